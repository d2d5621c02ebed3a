package pages

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// An adding is the page on which names are typed or pasted. It shows what was read,
// and stores nothing until it is told to.
type adding struct {
	groupPage

	view   *groupView
	editor ui.Editor
	// steps has the list after each name or paste, so that the last can be taken back.
	steps []group.Addition
}

func (g *groupView) newAdding() page {
	p := &adding{view: g, editor: ui.Editor{Limit: 2 * roster.MaxNameWidth}, steps: []group.Addition{{}}}
	p.groupPage = g.newPage(text.New("Add names"), classWidth, p.build)
	return p
}

func (p *adding) read() group.Addition { return p.steps[len(p.steps)-1] }

func (p *adding) handle(event screen.Event) {
	switch {
	case event.Kind != screen.Paste || !strings.ContainsAny(strings.TrimSpace(event.Lines), "\n\t"):
		p.groupPage.handle(event)
	case event.Cut:
		p.ok(text.Errorf("that is too much to paste at once: copy only the columns with names"))
	default:
		p.takePaste(event.Lines)
	}
}

// takePaste leaves out the names that are here already, so that pasting twice adds nobody.
func (p *adding) takePaste(lines string) {
	pasted, err := roster.Read([]byte(lines))
	if !p.ok(err) {
		return
	}
	list := p.read().List
	list = list.Append(slices.DeleteFunc(pasted.Names, list.Has)...)
	list.Skipped = slices.Concat(list.Skipped, pasted.Skipped)
	if p.preview(list) {
		p.sheet.Focus(1)
	}
}

func (p *adding) takeTyped() bool {
	if strings.TrimSpace(p.editor.Text()) == "" {
		return true
	}
	typed, err := roster.Read([]byte(p.editor.Text()))
	if !p.ok(err) || !p.preview(p.read().Append(typed.Names...)) {
		return false
	}
	p.editor.Set("")
	return true
}

func (p *adding) preview(list roster.List) bool {
	if len(list.Names) > store.MaxMembers {
		return p.ok(store.ErrGroupFull)
	}
	var next group.Addition
	previewed := p.view.organise(func(ctx context.Context, o group.Organiser) (err error) {
		next, err = o.Preview(ctx, list)
		return err
	})
	if previewed {
		p.steps = append(p.steps, next)
	}
	return previewed
}

func (p *adding) store() {
	var added group.Addition
	stored := p.takeTyped() && p.view.organise(func(ctx context.Context, o group.Organiser) (err error) {
		added, err = o.Add(ctx, p.read().List)
		return err
	})
	if stored {
		p.pop()
		p.notice = ui.Good.Say(wording.Added(len(added.New)))
	}
}

func (p *adding) build(s *ui.Sheet) {
	read := p.read()
	s.Expect(s.Height())
	s.Card(func() {
		s.Text(ui.Faint.Say(text.New("Type a name and press Enter, or paste a list or the columns of a spreadsheet.")))
		s.Input(text.New("Name"), &p.editor, func() { p.takeTyped() })
		if len(p.steps) > 1 {
			s.Button(ui.Button{Label: text.Plural(len(read.New), "Add %d member", "Add %d members"), Tone: ui.Strong, Do: p.store})
			s.Button(ui.Button{Label: text.New("Take the last step back"), Do: func() { p.steps = p.steps[:len(p.steps)-1] }})
		}
	})
	if len(read.Names) == 0 {
		return
	}
	s.Card(func() {
		widest := slices.Max(each(read.Names, screen.Width))
		buildInColumns(s, read.Names, widest+2, func(name string) {
			if slices.Contains(read.New, name) {
				s.Line(ui.Good.Say(text.Raw("+ " + name)))
			} else {
				s.Line(ui.Faint.Say(text.Raw("= " + name)))
			}
		})
		if len(read.New) < len(read.Names) {
			s.Text(ui.Faint.Say(text.New("= is in the group already. For another person of that name, add an initial.")))
		}
		for _, line := range read.Skipped {
			s.Text(ui.Faint.Say(text.New("Read as a heading or note: %s", line)))
		}
	})
}

// An assigning is the page that sets lessons and puzzles. It has a draft for each game.
type assigning struct {
	*groupView

	games  []game.Game
	drafts []draft
	chosen int
}

type draft struct {
	store.Assignment

	before store.Assignment
	// countAnew is for setting the same number of puzzles again.
	countAnew bool
}

func (g *groupView) newAssigning() page {
	p := &assigning{groupView: g}
	for _, subject := range g.Visitor.Catalog.Games() {
		if !game.Has[game.Teacher](subject) {
			continue
		}
		now := store.Assignment{Game: subject.About().Name}
		for _, assigned := range g.report.Assignments {
			if assigned.Game == now.Game {
				now = assigned
			}
		}
		p.games, p.drafts = append(p.games, subject), append(p.drafts, draft{Assignment: now, before: now})
	}
	return g.newPage(text.New("Assign lessons"), wideSheet, p.build)
}

func (p *assigning) build(s *ui.Sheet) {
	if len(p.games) == 0 {
		return
	}
	d, lessons := &p.drafts[p.chosen], game.CourseOf(p.games[p.chosen]).Lessons
	s.Card(func() {
		titles := each(p.games, func(g game.Game) text.Message { return g.About().Title })
		s.Choice(text.New("Game"), titles, p.chosen, func(i int) { p.chosen = i })
		s.Number(text.New("Puzzles"), &d.Puzzles, 0, group.MaxPuzzles, p.save)
		if d.before.Puzzles > 0 {
			s.Switch(text.New("Count anew"), d.countAnew, func(on bool) { d.countAnew = on })
		}
		s.Button(ui.Button{Key: 'a', Label: text.New("All lessons, or none"), Do: func() { d.toggleAll(lessons) }})
		s.Button(ui.Button{Key: 's', Label: text.New("Save"), Tone: ui.Strong, Do: p.save})
	})
	s.Card(func() {
		buildInColumns(s, lessons, choiceColumn, func(lesson game.Lesson) {
			box, tone := "[ ]", ui.Plain
			if slices.Contains(d.Lessons, lesson.ID) {
				box, tone = "[x]", ui.Good
			}
			s.Button(ui.Button{Label: text.Join(" ", text.Raw(box), lesson.Title), Tone: tone, Do: func() { d.toggle(lesson.ID) }})
		})
	})
}

func (d *draft) toggle(lesson game.LessonID) {
	others := slices.DeleteFunc(slices.Clone(d.Lessons), func(id game.LessonID) bool { return id == lesson })
	if len(others) == len(d.Lessons) {
		others = append(others, lesson)
	}
	d.Lessons = others
}

func (d *draft) toggleAll(lessons []game.Lesson) {
	if len(d.Lessons) == len(lessons) {
		d.Lessons = nil
	} else {
		d.Lessons = each(lessons, func(lesson game.Lesson) game.LessonID { return lesson.ID })
	}
}

func (p *assigning) save() {
	saved := p.organise(func(ctx context.Context, o group.Organiser) error {
		for _, d := range p.drafts {
			counting := store.CountOn
			if d.countAnew || d.before.Puzzles == 0 {
				counting = store.CountAnew
			}
			if _, err := o.Assign(ctx, d.Assignment, counting); err != nil {
				return err
			}
		}
		return nil
	})
	if saved {
		p.pop()
	}
}

// newGroupSettings has what an organiser needs less often.
func (g *groupView) newGroupSettings() page {
	return g.newPage(text.New("More"), wideSheet, func(s *ui.Sheet) {
		s.Card(func() {
			buildInColumns(s, g.rareChoices(), choiceColumn, s.Button)
			for _, t := range g.report.Tournaments {
				s.Button(g.tournamentButton(t, g.Visitor.Watch))
			}
		})
		s.Card(func() {
			s.Pair(ui.Faint.Say(text.New("Organisers")), ui.Plain.Say(text.Raw(strings.Join(g.report.Organisers, ", "))))
			s.Gap()
			s.Text(ui.Faint.Say(text.New("For a spreadsheet, or for cards to print, put one of these after the ssh line that you came with:")))
			s.Text(ui.Copyable(fmt.Sprintf("group report %s --csv > report.csv", g.code)))
			s.Text(ui.Copyable(fmt.Sprintf("group passes %s > cards.txt", g.code)))
		})
	})
}

func (g *groupView) rareChoices() []ui.Button {
	own := ui.Button{Key: 'i', Label: text.New("Play as a member"), Do: g.join}
	if g.role().Plays {
		own = ui.Button{Key: 'i', Label: text.New("My page as a member"), Do: func() { g.push(g.newHome()) }}
	}
	addOrganiser := func(ctx context.Context, o group.Organiser, name string) error {
		_, err := o.AddOrganiser(ctx, name)
		return err
	}
	retitle := func(ctx context.Context, o group.Organiser, title string) error { return o.Retitle(ctx, title) }
	return []ui.Button{
		{Key: 's', Label: text.New("Season table"), Do: g.openTable},
		{Key: 'b', Label: text.New("Leaderboards"), Do: func() { g.push(newScoresAmong(g.app, g.code)) }},
		{Key: 't', Label: text.New("New tournament"), Do: g.planTournament},
		{Key: 'n', Label: text.New("New season"), Do: g.askForNewSeason},
		own,
		{Key: 'o', Label: text.New("Add an organiser"), Do: func() { g.askOrganiser(text.New("Add an organiser"), text.New("Account"), "", addOrganiser) }},
		{Key: 'r', Label: text.New("Rename the group"), Do: func() { g.askOrganiser(text.New("Rename the group"), text.New("Title"), g.report.Title, retitle) }},
		{Label: text.New("Leave the group"), Do: g.askToQuit},
		{Key: 'x', Label: text.New("Delete the group"), Do: g.askToDelete},
	}
}

func (g *groupView) askForNewSeason() {
	g.warnAndConfirm(text.New("New season"), text.New("The table starts again from zero. That of season %d stays.", g.report.Season), func() {
		renewed := g.organise(func(ctx context.Context, o group.Organiser) error {
			_, err := o.NewSeason(ctx)
			return err
		})
		if renewed {
			g.openTable()
		}
	})
}

func (g *groupView) askToDelete() {
	g.warnAndConfirm(text.New("Delete the group"), wording.GroupDeletion(g.report), func() {
		if g.organise(func(ctx context.Context, o group.Organiser) error { return o.Delete(ctx) }) {
			g.closeGroupPages()
			g.notice = ui.Good.Say(text.New("The group %s has been deleted.", g.report.Title))
		}
	})
}
