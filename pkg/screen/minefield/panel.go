package minefield

import (
	"image"
	"time"

	"example.com/arcade/pkg/screen"
)

// drawPanel draws all that is around the cells.
func (b *board) drawPanel(c *screen.Canvas) {
	l, style := &b.layout, b.look.panelInk.On(b.look.panel)
	for _, part := range around(l.field, l.panel) {
		c.Fill(part, style.Char(' '))
	}
	if c.Profile().Depth == screen.NoColor {
		c.Outline(image.Rect(l.panel.Min.X, l.field.Min.Y-1, l.panel.Max.X, l.panel.Max.Y), style)
	}
	mines, seconds := b.view.MinesLeft(), int(b.scene.Elapsed/time.Second)
	b.drawCounter(c, mineCounter, mines)
	b.drawCounter(c, timeCounter, seconds)
	b.drawFace(c)
	if b.counterKind() != textCounter { // pictures are no use to a screen reader
		clock := b.scene.Say("%d s", seconds)
		c.Text(l.panel.Min.X+1, l.footerRow(), b.scene.Say("%d left", mines), style)
		c.Text(l.panel.Max.X-1-screen.Width(clock), l.footerRow(), clock, style)
	}
	for _, bar := range b.scrollbars() {
		bar.draw(c, style)
	}
	b.drawFlagButton(c, style)
}

// around returns the parts of outer that are not in inner.
func around(inner, outer image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
	}
}

func (b *board) flagButton() image.Rectangle {
	const around = 4 // spaces and the key
	width := max(screen.Width(b.flagLabels[0]), screen.Width(b.flagLabels[1])) + around
	return b.layout.across(width, b.layout.footerRow(), footer)
}

func (b *board) drawFlagButton(c *screen.Canvas, style screen.Style) {
	if !b.playable() {
		return
	}
	area, label := b.flagButton(), b.flagLabels[0]
	if b.flagMode {
		label, style = b.flagLabels[1], b.look.black.On(b.look.face).Solid()
	}
	c.Fill(area, style.Char(' '))
	c.Put(area.Min.X+1, area.Min.Y, style.Bold().Underline().Char('m'))
	c.Text(area.Min.X+3, area.Min.Y, label, style)
}
