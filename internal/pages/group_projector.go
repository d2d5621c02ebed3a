package pages

import (
	"errors"
	"slices"

	"example.com/arcade/internal/group"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A groupProjector shows a room how to get into a group, and who has come.
type groupProjector struct{ *groupView }

func (p groupProjector) refresh() { p.follow() }

func (p groupProjector) draw(c *screen.Canvas) {
	p.drawTitle(c, text.Raw(p.report.Title), p.attendance())
	keys := []ui.Binding{backKey}
	if p.role().Organises {
		door := p.doorButton()
		keys = []ui.Binding{ui.Bind(door.Key, door.Label), backKey}
	}
	p.keyBar.Draw(c, &p.look, keys, 1)

	l := &column{c, &p.look, body(c, 0)}
	l.rest.Min.X, l.rest.Max.X = 1, l.rest.Max.X-1
	l.sayBelow(p.message())
	l.take(l.rest.Dy() / 16)
	switch {
	case p.gone != nil && !errors.Is(p.gone, store.ErrUnavailable):
		l.say(errorSpan(p.gone))
	case p.isOpen():
		p.drawLine(l)
		p.drawArrivals(l)
	case p.role().Belongs():
		l.say(ui.Bad.Say(text.New("The group is closed, so nobody else gets in.")))
		p.drawArrivals(l)
	default:
		l.say(errorSpan(group.ErrClosed))
	}
}

// drawLine draws what to type, as large as the names leave room for.
func (p groupProjector) drawLine(l *column) {
	_, across := p.nameColumns(l)
	nameRows := divideUp(len(p.report.Rows), across) + 1
	p.drawJoinLine(l, p.code, min(nameRows, l.rest.Dy()*2/3))
	l.say(ui.Faint.Say(text.New("Type this line, and click your name.")))
}

// nameMargins is what a name takes besides itself: its mark, its padding and a gap.
const nameMargins = 4

func (p groupProjector) nameColumns(l *column) (width, across int) {
	width = min(widestName(p.report.Rows)+nameMargins, l.rest.Dx())
	return width, l.rest.Dx() / width
}

// drawArrivals has every name in a place of its own, so that those who are missing
// stand out. If they do not fit, it has only those who have come.
func (p groupProjector) drawArrivals(l *column) {
	l.take(1)
	rows := p.report.Rows
	width, across := p.nameColumns(l)
	if len(rows) > across*l.rest.Dy() {
		rows = slices.DeleteFunc(slices.Clone(rows), func(row *group.Row) bool { return !row.Here() })
		slices.SortFunc(rows, func(a, b *group.Row) int { return b.Session.Since.Compare(a.Session.Since) })
		rows = rows[:min(len(rows), across*l.rest.Dy())]
	}
	down := max(divideUp(len(rows), across), 1)
	across = divideUp(len(rows), down)
	pitch := min(max(l.rest.Dy()/down, 1), 2)
	left := l.rest.Min.X + (l.rest.Dx()-across*width)/2
	for i, row := range rows {
		name := p.look.Say(p.look.Fit(text.Raw(row.Name), width-nameMargins))
		tag := ui.Faint.Say(text.Raw("  " + name))
		if row.Here() {
			tag = ui.PlayerTone(i).Say(text.Raw("+ " + name + " "))
		}
		p.look.Write(l.c, left+i/down*width, l.rest.Min.Y+i%down*pitch, tag)
	}
}

func (p groupProjector) handle(event screen.Event) {
	switch door := p.doorButton(); {
	case event.Key == 'q' || event.Key == screen.KeyEscape:
		p.pop()
	case event.Key == door.Key && p.role().Organises:
		door.Do()
	}
}
