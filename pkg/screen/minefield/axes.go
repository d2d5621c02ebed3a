package minefield

import (
	"image"
	"strconv"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// hasAxes reports whether columns and rows are numbered. The numbers take no room
// of their own, so that no cell moves under the pointer when they come and go.
func (b *board) hasAxes() bool { return b.scene.Axes || b.scrolled() }

func (b *board) scrolled() bool { return b.layout.visible != b.size }

func (b *board) drawAxes(c *screen.Canvas) {
	if !b.hasAxes() {
		return
	}
	plain := b.look.panelInk.On(b.look.panel)
	named, s, field := image.Pt(-1, -1), b.layout.scale, b.layout.field
	if move, ok := b.scene.Proposed.(minesweeper.Move); ok {
		named = image.Point(move.At)
	}
	label := func(x, y, n int, bright bool) {
		style := plain.Solid() // without colour, numbers would pass for cells
		if bright {
			style = b.look.black.On(b.look.face).Bold()
		}
		var digits [3]byte
		for i, digit := range strconv.AppendInt(digits[:0], int64(n+1), 10) {
			c.Put(x+i, y, style.Char(rune(digit)))
		}
	}
	row := field.Min.Y - 1
	if row < b.layout.face.Max.Y && b.layout.lastSeam > 0 && b.layout.console != sideConsole { // the last seam makes way, so the face need not
		row = field.Max.Y
		c.Fill(image.Rect(field.Min.X, row, field.Max.X, row+1), plain.Char(' '))
	}
	for x := range b.layout.visible.X {
		// Above the smallest cells, numbers of two digits would run together.
		if n := b.origin.X + x; s.rows > 1 || labelWidth(n) == 1 || (n^named.X)&1 == 0 {
			label(field.Min.X+x*s.size().X+s.middle().X-min(labelWidth(n)/2, s.middle().X), row, n, n == named.X)
		}
	}
	edge := field.Min.X
	if c.Profile().Depth == screen.NoColor && edge-labelWidth(b.origin.Y+b.layout.visible.Y-1) > c.Bounds().Min.X {
		edge-- // only a gap parts them from the digits of the first column
	}
	for y := range b.layout.visible.Y {
		n := b.origin.Y + y
		label(edge-labelWidth(n), field.Min.Y+y*s.rows+s.middle().Y, n, n == named.Y)
	}
}

// labelWidth returns the digits in the number of a column or row, counted from 0.
func labelWidth(n int) int { return 1 + min((n+1)/10, 1) + (n+1)/100 }
