package pegboard

import (
	"image"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

var (
	_ screen.Miniature  = (*board)(nil)
	_ screen.NoteDrawer = (*board)(nil)
)

// miniature lays out the last rows that fit, with the largest pegs that show all.
// A game that was lost ends with its secret.
func (b *board) miniature(room image.Point, profile screen.Profile) layout {
	l := layout{scale: scale{smallest.pitch, 0, 2}, profile: profile, holes: b.settings.Holes, visible: len(b.rows)}
	if b.view.Status() == engine.Lost && b.view.Secret() != "" {
		l.visible++
	}
	size := func(s scale) image.Point {
		return image.Pt(gutter+l.holes*s.pitch.X+1+s.pinsWidth(l.holes), l.visible*s.pitch.Y)
	}
	for _, s := range scales {
		if s.round() && profile.Fine() && size(s).X <= room.X && size(s).Y <= room.Y {
			l.scale = s
		}
	}
	l.visible = min(l.visible, room.Y)
	if size(l.scale).X <= room.X {
		l.rows = image.Rectangle{Max: size(l.scale)}
	}
	return l
}

func (b *board) MiniatureSize(room image.Point, profile screen.Profile) image.Point {
	l := b.miniature(room, profile)
	return l.rows.Size()
}

func (b *board) DrawMiniature(c *screen.Canvas) {
	l := b.miniature(c.Bounds().Size(), c.Profile())
	l.rows = l.rows.Add(c.Bounds().Min)
	p := &painter{Canvas: c, layout: &l, palette: paletteFor(l.profile)}
	p.Fill(l.rows, p.text.On(p.board).Char(' '))

	played := l.visible
	if b.view.Status() == engine.Lost && b.view.Secret() != "" {
		played--
		p.code(p.row(played), string(b.view.Secret()))
		p.label(p.pins(played), p.row(played).Min.Y+p.line, b.scene.Say("secret"), p.text.On(p.board))
	}
	for n := range played {
		index := len(b.rows) - played + n
		p.rowNumber(p.row(n), index, p.faint)
		p.code(p.row(n), string(b.rows[index].Guess))
		b.drawScore(p, p.pins(n), b.rows[index].Feedback)
	}
}

func (b *board) DrawNote(c *screen.Canvas, note screen.Note) {
	l := layout{scale: smallest, profile: c.Profile(), holes: b.settings.Holes}
	b.drawNote(&painter{Canvas: c, layout: &l, palette: paletteFor(l.profile)}, c.Bounds(), note)
}
