package pages

import (
	"context"

	"example.com/arcade/internal/group"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// buildGroupEntry leads those who are in a group there, and says what they have to do.
func (m *menu) buildGroupEntry(s *ui.Sheet) {
	if len(m.groups) == 0 {
		return
	}
	entry := m.entry('g', text.New("Groups"), text.Message{}, newGroups)
	if only := m.groups[0]; len(m.groups) == 1 {
		entry.Label, entry.Do = text.Raw(only.Title), func() { m.openGroup(only.Code) }
	}
	toDo := 0
	for _, subject := range m.subjects {
		for _, lesson := range subject.Lessons {
			if !subject.Progress.Done(lesson.ID) && group.Assigns(m.groups, subject.Game.About().Name, lesson.ID) {
				toDo++
			}
		}
	}
	if toDo > 0 {
		entry.Tone, entry.Detail = ui.Good, text.Plural(toDo, "%d lesson to do", "%d lessons to do")
	}
	s.Button(entry)
}

// newGroups lists the visitor's groups, and leads to a new one.
func newGroups(a *app) page {
	var groups []store.Membership
	var loadedAt int
	p := a.newSheet(text.New("Groups"), func(s *ui.Sheet) { a.buildGroups(s, groups) })
	p.update = func() {
		if loadedAt != a.pushes {
			groups, _ = load(a, a.Visitor.Groups.List)
			loadedAt = a.pushes
		}
	}
	return p
}

func (a *app) buildGroups(s *ui.Sheet, groups []store.Membership) {
	s.Card(func() {
		for _, m := range groups {
			s.Button(ui.Button{Label: text.Raw(m.Title), Detail: wording.Role(m.Role), Do: func() { a.openGroup(m.Code) }})
		}
		if len(groups) > 0 {
			s.Gap()
		}
		if a.Visitor.Account.MustBePublic() == nil {
			s.Button(ui.Button{Key: 'n', Label: text.New("New group"), Tone: ui.Strong, Do: a.askNewGroup})
		}
		s.Button(ui.Button{Key: 'e', Label: text.New("Enter a code"), Do: a.askGroupCode})
		if a.Visitor.Guest() {
			s.Text(ui.Faint.Say(text.New("Making a group takes an account: connect with a key, or get a pass.")))
		}
	})
	s.Centred(ui.Faint.Say(text.New("A group is the same people every week: a class for a term, or an office for a season.")))
}

// askForGroup asks for one line, and opens the group that it leads to.
func (a *app) askForGroup(title, label text.Message, find func(ctx context.Context, typed string) (room.Code, error)) {
	a.push(a.newTextPrompt(textPrompt{
		title: title, label: label, verb: text.New("OK"),
		answer: func(typed string) {
			code, found := load(a, func(ctx context.Context) (room.Code, error) { return find(ctx, typed) })
			if found {
				a.pop()
				a.openGroup(code)
			}
		},
	}))
}

func (a *app) askGroupCode() {
	a.askForGroup(text.New("Enter a code"), text.New("Code"), func(ctx context.Context, code string) (room.Code, error) {
		found, err := a.Visitor.Groups.Find(ctx, code)
		return found.Code, err
	})
}

func (a *app) askNewGroup() {
	a.askForGroup(text.New("New group"), text.New("Title"), func(ctx context.Context, title string) (room.Code, error) {
		made, err := a.Visitor.Groups.New(ctx, title)
		return made.Group.Code, err
	})
}
