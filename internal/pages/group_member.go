package pages

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/group"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const (
	// classWidth lets a class stand in several columns in a large window.
	classWidth = 160
	// manyNames is how many names call for a field to search them.
	manyNames = 48
	// tableTop is how many rows of the season's table a member's page has.
	tableTop = 5
)

// newDoor is where a pupil picks their name, and where an account joins.
func (g *groupView) newDoor() page {
	search := ui.Editor{Limit: roster.MaxNameWidth}
	return g.newPage(text.New("Who are you?"), classWidth, func(s *ui.Sheet) {
		if !g.isOpen() {
			s.Card(func() { s.Centred(errorSpan(group.ErrClosed)) })
			return
		}
		rows := slices.DeleteFunc(slices.Clone(g.report.Rows), func(row *group.Row) bool { return !row.OnRoster })
		if len(rows) > 0 {
			s.Centred(ui.Strong.Say(text.New("Click your name.")))
			s.Card(func() { g.buildNames(s, rows, &search) })
		}
		switch {
		case g.Visitor.Account.MustBePublic() == nil && !g.role().Plays:
			s.Card(func() {
				s.Button(ui.Button{Label: text.New("Join with my own account, %s", g.Visitor.Name()), Do: g.join})
			})
		case len(rows) == 0:
			s.Card(func() {
				s.Text(ui.Plain.Say(text.New("This group has no list of names. To join it, connect with a key, or get a pass from the menu.")))
			})
		}
	})
}

func (g *groupView) buildNames(s *ui.Sheet, rows []*group.Row, search *ui.Editor) {
	here := text.New("here")
	width := widestName(rows) + ui.ButtonMargins + g.look.Width(ui.Faint.Say(here)) + 2
	if len(rows) > manyNames {
		wanted := text.LooseKey(search.Text())
		rows = slices.DeleteFunc(rows, func(row *group.Row) bool { return !strings.Contains(text.LooseKey(row.Name), wanted) })
		s.Input(text.New("Find"), search, func() { s.Focus(1) })
		s.Gap()
	}
	buildInColumns(s, rows, width, func(row *group.Row) {
		// A name in use can be clicked too, since its holder may have lost their link.
		button := ui.Button{Label: text.Raw(row.Name), Tone: ui.Strong, Do: func() { g.pick(row.Name) }}
		if row.Here() {
			button.Tone, button.Detail = ui.Faint, here
		}
		s.Button(button)
	})
}

func (g *groupView) pick(name string) {
	g.enter(func(ctx context.Context) error {
		_, err := g.Visitor.Groups.Pick(ctx, string(g.code), name)
		return err
	})
}

func (g *groupView) join() {
	g.enter(func(ctx context.Context) error {
		_, err := g.Visitor.Groups.Join(ctx, string(g.code))
		return err
	})
}

// enter goes from the door to the member's page. What lay between that and the menu
// may have been another account's.
func (g *groupView) enter(admit func(context.Context) error) {
	if g.change(admit) {
		g.stack = []page{newMenu(g.app)}
		g.push(g.newHome())
	}
}

// newHome is a member's page: what to do now, the tournaments that are on, and the table.
func (g *groupView) newHome() page {
	return g.newPage(text.Message{}, wideSheet, func(s *ui.Sheet) {
		own := g.report.Row(g.Visitor.Account.ID())
		if own == nil {
			s.Card(func() { s.Centred(ui.Bad.Say(text.New("You are no longer in this group."))) })
			return
		}
		s.Centred(ui.Good.Say(text.New("Hello, %s!", own.Name)))
		s.Card(func() { g.buildAgenda(s, own) })
		if g.report.Table != nil && g.report.Table[0].Points > 0 {
			s.Card(func() { g.buildTableTop(s, own) })
		}
		s.Card(func() { g.buildMemberChoices(s, own) })
	})
}

// buildAgenda puts what is wanted next first, so that Enter starts it.
func (g *groupView) buildAgenda(s *ui.Sheet, own *group.Row) {
	for i, t := range g.report.Tournaments {
		button := g.tournamentButton(t, g.Visitor.Join)
		if i == 0 {
			button.Key = 't'
		}
		s.Button(button)
	}
	const tasksShown = 5
	undone := slices.DeleteFunc(slices.Clone(own.Tasks), group.Task.IsDone)
	for _, task := range undone[:min(len(undone), tasksShown)] {
		s.Button(ui.Button{Label: g.taskTitle(s, task), Tone: ui.Strong, Detail: wording.TaskState(task), Do: func() { g.startTask(task) }})
	}
	switch {
	case len(undone) > 0:
		s.Entry(text.Message{}, text.New("%d of %d done", own.Done, len(own.Tasks)))
	case len(own.Tasks) > 0:
		s.Centred(ui.Good.Say(text.New("You have done all that is assigned.")))
	case len(g.report.Tournaments) == 0:
		s.Centred(ui.Faint.Say(text.New("Nothing is assigned, and no tournament is on.")))
	}
}

// taskTitle leaves the game out of a lesson's title in a narrow window.
func (g *groupView) taskTitle(s *ui.Sheet, task group.Task) text.Message {
	if task.Lesson != "" && s.Width() < sheetWidth {
		return wording.TaskBriefly(g.Visitor.Catalog, task)
	}
	return wording.TaskTitle(g.Visitor.Catalog, task)
}

func (g *groupView) tournamentButton(t store.Tournament, enter func(context.Context, string) (play.Play, error)) ui.Button {
	return ui.Button{
		Label: wording.TournamentTitle(t.Plan), Tone: ui.Accent, Detail: wording.Stage(t.Schedule, t.Phase(g.Visitor.Now())),
		Do: func() {
			g.openPlay(func(ctx context.Context) (play.Play, error) { return enter(ctx, string(t.Code)) })
		},
	}
}

func (g *groupView) startTask(task group.Task) {
	g.openPlay(func(ctx context.Context) (play.Play, error) {
		subject, err := g.Visitor.Catalog.Game(task.Game)
		switch {
		case err != nil:
			return nil, err
		case task.Lesson == "":
			return g.Visitor.Puzzles(ctx, subject, learn.Drill)
		}
		return g.Visitor.Lesson(ctx, subject, task.Lesson)
	})
}

func (g *groupView) buildTableTop(s *ui.Sheet, own *group.Row) {
	s.Heading(text.New("Season %d", g.report.Season))
	for i, row := range g.report.Table {
		if i < tableTop && row.Points > 0 || row == own {
			g.buildTableRow(s, row)
		}
	}
}

func (g *groupView) buildTableRow(s *ui.Sheet, row *group.Row) {
	tone := ui.Plain
	if row.Player == g.Visitor.Account.ID() {
		tone = ui.Good
	}
	place, points := ui.Faint.Say(text.Raw(fmt.Sprintf("%3d  ", row.Place))), tone.Say(wording.Points(row.Points))
	name := tone.Say(g.look.Fit(text.Raw(row.Name), s.Width()-g.look.Width(place, points)-2))
	s.Line(place, name, ui.Space(s.Width()-g.look.Width(place, name, points)), points)
}

func (g *groupView) buildMemberChoices(s *ui.Sheet, own *group.Row) {
	choices := []ui.Button{
		{Key: 'm', Label: text.New("All games"), Do: g.returnToMenu},
		{Key: 's', Label: text.New("Season table"), Do: g.openTable},
		{Key: 'b', Label: text.New("Leaderboards"), Do: func() { g.push(newScoresAmong(g.app, g.code)) }},
	}
	if g.isOpen() && slices.ContainsFunc(g.report.Rows, func(row *group.Row) bool { return row.OnRoster }) {
		choices = append(choices, ui.Button{Key: 'i', Label: text.New("I am someone else"), Do: func() { g.push(g.newDoor()) }})
	}
	if !own.OnRoster {
		choices = append(choices, ui.Button{Label: text.New("Leave the group"), Do: g.askToQuit})
	}
	buildInColumns(s, choices, choiceColumn, s.Button)
}

func (g *groupView) returnToMenu() {
	g.stack = g.stack[:1]
	g.top().refresh()
}

func (g *groupView) askToQuit() {
	g.warnAndConfirm(text.New("Leave the group"), text.New("You keep your account and your games."), func() {
		if g.change(func(ctx context.Context) error { return g.Visitor.Groups.Quit(ctx, string(g.code)) }) {
			g.closeGroupPages()
		}
	})
}

func (g *groupView) closeGroupPages() {
	g.stack = slices.DeleteFunc(g.stack, isGroupPage)
	g.top().refresh()
}

func isGroupPage(p page) bool {
	_, is := p.(groupPage)
	return is
}

// openTable shows the table of the present season, and leads to the earlier ones.
func (g *groupView) openTable() {
	var earlier *group.Report
	choose := func(i int) {
		earlier, _ = load(g.app, func(ctx context.Context) (*group.Report, error) {
			return g.Visitor.Groups.Report(ctx, string(g.code), i+1)
		})
	}
	g.push(g.newPage(text.New("Season table"), classWidth, func(s *ui.Sheet) {
		shown := g.report
		if earlier != nil && earlier.Shown < g.report.Season {
			shown = earlier
		}
		var seasons []text.Message
		for i := range g.report.Season {
			seasons = append(seasons, text.Raw(strconv.Itoa(i+1)))
		}
		s.Card(func() {
			const figures = 18 // columns
			s.Choice(text.New("Season"), seasons, shown.Shown-1, choose)
			s.Gap()
			buildInColumns(s, shown.Table, widestName(shown.Table)+figures, func(row *group.Row) { g.buildTableRow(s, row) })
		})
	}))
}
