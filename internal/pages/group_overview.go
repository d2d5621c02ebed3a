package pages

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// patternsShown is how many of the most missed patterns a page names.
const patternsShown = 3

// newOverview is the organiser's page: what they can do, and the live table.
func (g *groupView) newOverview() page {
	return g.newPage(text.Message{}, classWidth, func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(g.openness(), ui.Space(2), ui.Faint.Say(g.attendance()))
			buildInColumns(s, g.organiserChoices(), organiserColumn, s.Button)
		})
		if len(g.report.Rows) == 0 {
			s.Centred(ui.Faint.Say(text.New("Add the names of your class. People with accounts of their own can join while the group is open.")))
			return
		}
		if missed := g.report.Missed; len(missed) > 0 {
			s.Inset(func() { g.buildMissed(s, missed) })
		} else {
			s.Gap() // so that no row moves at the first miss
		}
		s.Card(func() { g.buildLiveTable(s) })
	})
}

// The least widths of a column of buttons: the organiser's six, and any others.
const organiserColumn, choiceColumn = 24, 34

func (g *groupView) attendance() text.Message {
	return text.New("%d of %d here", g.report.Here, len(g.report.Rows))
}

// openness says whether the group is open, and asks for a frame each minute while it is.
func (g *groupView) openness() ui.Span {
	if !g.isOpen() {
		return ui.Faint.Say(text.New("Closed"))
	}
	minutes := (g.report.OpenUntil.Sub(g.Visitor.Now()) - 1).Truncate(time.Minute)
	g.redrawAt(g.report.OpenUntil.Add(-minutes))
	line := g.Visitor.JoinLine(g.code)
	return ui.Good.Say(text.New("Open for %d min: %s", int(minutes.Minutes())+1, line)).Copying(line)
}

// organiserChoices always has as many, so that no row of the table moves.
func (g *groupView) organiserChoices() []ui.Button {
	contest := ui.Button{Label: text.New("New tournament"), Do: g.planTournament}
	if open := g.report.Tournaments; len(open) > 0 {
		contest = g.tournamentButton(open[0], g.Visitor.Watch)
		contest.Detail = text.Message{}
	}
	contest.Key = 't'
	return []ui.Button{
		{Key: 'a', Label: text.New("Add names"), Do: func() { g.push(g.newAdding()) }},
		{Key: 's', Label: text.New("Assign lessons"), Do: func() { g.push(g.newAssigning()) }},
		g.doorButton(),
		{Key: 'p', Label: text.New("Projector"), Do: func() { g.push(groupProjector{g}) }},
		contest,
		{Key: 'm', Label: text.New("More"), Do: func() { g.push(g.newGroupSettings()) }},
	}
}

// doorButton opens or closes the group.
func (g *groupView) doorButton() ui.Button {
	if g.isOpen() {
		return ui.Button{Key: 'o', Label: text.New("Close the group"), Do: func() {
			g.organise(func(ctx context.Context, o group.Organiser) error { return o.Close(ctx) })
		}}
	}
	return ui.Button{Key: 'o', Label: text.New("Open the group"), Tone: ui.Strong, Do: func() {
		g.organise(func(ctx context.Context, o group.Organiser) error {
			_, err := o.Open(ctx)
			return err
		})
	}}
}

func (g *groupView) planTournament() { g.push(newPlannerFor(g.app, g.code)) }

func (g *groupView) buildMissed(s *ui.Sheet, missed []group.Pattern) {
	patterns := each(missed[:min(len(missed), patternsShown)], func(p group.Pattern) text.Message {
		return text.New("%s (%d)", wording.Pattern(g.Visitor.Catalog, p), p.Missed)
	})
	s.Text(ui.Faint.Say(text.New("Missed most:")), ui.Space(1), ui.Plain.Say(text.Join(", ", patterns...)))
}

// buildLiveTable has a row for each member, with what they are doing where there is room.
func (g *groupView) buildLiveTable(s *ui.Sheet) {
	const figureWidth, leastDoing, longName = 7, 22, 24
	rows := g.report.Rows
	nameWidth := min(widestName(rows), longName) + 2
	layOut := func(name, doing, done, points text.Message) text.Message {
		room := s.Width() - ui.ButtonMargins - 2*figureWidth
		names := min(nameWidth, room)
		return text.Raw(g.padded(name, names) + g.padded(doing, room-names) +
			fmt.Sprintf("%*s%*s", figureWidth, g.look.Say(done), figureWidth, g.look.Say(points)))
	}
	headed := 0
	buildInColumns(s, rows, ui.ButtonMargins+nameWidth+leastDoing+2*figureWidth, func(row *group.Row) {
		if s.Left() >= headed {
			headed = s.Left() + 1
			header := layOut(text.New("Name"), text.New("Now"), text.Sense("lessons", "Done"), text.Sense("short", "Points"))
			s.Line(ui.Space(ui.ButtonMargins-1), ui.Faint.Say(header))
		}
		tone, done := ui.Faint, text.Raw(strconv.Itoa(row.Lessons))
		if row.Here() {
			tone = ui.Strong
		}
		if len(row.Tasks) > 0 {
			done = text.New("%d/%d", row.Done, len(row.Tasks))
		}
		label := layOut(text.Raw(row.Name), wording.MemberDoing(g.Visitor.Catalog, row.Session), done, text.Raw(strconv.Itoa(row.Points)))
		s.Button(ui.Button{Label: label, Tone: tone, Do: func() { g.push(g.newMemberPage(row)) }})
	})
}

// padded fits a message to exactly a width, with a space at its end.
func (g *groupView) padded(m text.Message, width int) string {
	words := g.look.Say(g.look.Fit(m, width-1))
	return words + strings.Repeat(" ", max(width-screen.Width(words), 0))
}

// newMemberPage is what a row of the live table leads to.
func (g *groupView) newMemberPage(first *group.Row) page {
	return g.newPage(text.Message{}, wideSheet, func(s *ui.Sheet) {
		row := cmp.Or(g.report.Row(first.Player), first)
		s.Card(func() {
			s.Text(ui.Accent.Say(text.Raw(row.Name)), ui.Space(2), ui.Faint.Say(wording.MemberDoing(g.Visitor.Catalog, row.Session)))
			buildInColumns(s, g.choicesFor(row.Member), choiceColumn, s.Button)
		})
		s.Card(func() {
			s.Text(ui.Plain.Say(text.Join(", ",
				text.Plural(row.Lessons, "%d lesson", "%d lessons"), text.Plural(row.Puzzles(), "%d puzzle", "%d puzzles"), wording.Points(row.Points))))
			if missed := group.MissedBy(row); len(missed) > 0 {
				g.buildMissed(s, missed)
			}
			for _, task := range row.Tasks {
				s.Entry(g.taskTitle(s, task), wording.TaskState(task))
			}
		})
	})
}

func (g *groupView) choicesFor(m store.Member) []ui.Button {
	watch := ui.Button{Key: 'w', Label: text.New("Watch their board"), Tone: ui.Strong, Do: func() {
		g.openPlay(func(ctx context.Context) (play.Play, error) {
			o, err := g.Visitor.Groups.Organise(ctx, string(g.code))
			if err != nil {
				return nil, err
			}
			return g.Visitor.Supervise(ctx, o, m)
		})
	}}
	remove := ui.Button{Key: 'x', Label: text.New("Remove"), Do: func() { g.askToRemove(m) }}
	if !m.OnRoster {
		return []ui.Button{watch, remove}
	}
	return []ui.Button{
		watch,
		{Key: 'f', Label: text.New("Free the name"), Do: func() {
			if g.organise(func(ctx context.Context, o group.Organiser) error { return o.Free(ctx, m) }) {
				g.notice = ui.Good.Say(text.New("The name %s is free.", m.Name))
			}
		}},
		{Key: 'r', Label: text.New("Rename"), Do: func() {
			g.askOrganiser(text.New("Rename"), text.New("Name"), m.Name, func(ctx context.Context, o group.Organiser, name string) error {
				return o.Rename(ctx, m, name)
			})
		}},
		{Key: 'c', Label: text.New("Replace the card"), Do: func() { g.askToReplaceCard(m) }},
		remove,
	}
}

// askOrganiser asks for one line, and changes the group with it.
func (g *groupView) askOrganiser(title, label text.Message, initial string, change func(context.Context, group.Organiser, string) error) {
	g.push(g.newTextPrompt(textPrompt{
		title: title, label: label, verb: text.New("OK"), initial: initial,
		answer: func(typed string) {
			if g.organise(func(ctx context.Context, o group.Organiser) error { return change(ctx, o, typed) }) {
				g.pop()
			}
		},
	}))
}

func (g *groupView) askToRemove(m store.Member) {
	consequence := text.New("%s keeps their account and their games.", m.Name)
	if m.OnRoster {
		consequence = wording.MemberDeletion(m.Name)
	}
	g.warnAndConfirm(text.New("Remove %s", m.Name), consequence, func() {
		if g.organise(func(ctx context.Context, o group.Organiser) error { return o.Remove(ctx, m) }) {
			g.pop()
		}
	})
}

func (g *groupView) askToReplaceCard(m store.Member) {
	g.warnAndConfirm(text.New("Replace the card"), text.New("The new pass of %s is shown on this screen, and their earlier cards stop working.", m.Name), func() {
		var card account.IssuedPass
		replaced := g.organise(func(ctx context.Context, o group.Organiser) (err error) {
			card, err = o.ReplaceCard(ctx, m)
			return err
		})
		if !replaced {
			return
		}
		g.push(g.newPage(text.Raw(m.Name), wideSheet, func(s *ui.Sheet) {
			s.Card(func() {
				s.Text(ui.Plain.Say(text.New("To play, type this line. Keep it to yourself.")))
				s.Text(ui.Copyable(cmp.Or(card.Line, string(card.Pass))))
			})
			s.Centred(ui.Faint.Say(wording.CardReplaced(m.Name)))
		}))
	})
}
