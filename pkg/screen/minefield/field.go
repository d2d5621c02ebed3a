package minefield

import (
	"image"
	"strings"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func (b *board) Draw(c *screen.Canvas) image.Rectangle {
	b.layout = b.arrange(c.Bounds(), c.Profile())
	if key := (lookKey{c.Profile(), b.layout.scale}); b.look == nil || b.look.lookKey != key {
		b.look = lookFor(key)
	}
	b.scroll()
	b.drawPanel(c)
	b.drawCells(c)
	b.drawOdds(c)
	b.drawAdvice(c)
	b.drawCursors(c)
	b.drawHeld(c)
	needed := b.layout.panel
	if b.view.Status().Ended() {
		needed.Max.Y -= footer
	}
	return needed.Union(b.drawLegend(c))
}

// signAt returns what a cell shows when nothing marks it.
func (b *board) signAt(cell image.Point) sign {
	s := sign(b.at(cell))
	if s == cover && len(b.questioned) > 0 && b.questioned[cell] && !b.scene.ReadOnly {
		return question
	}
	return s
}

func (b *board) drawCells(c *screen.Canvas) {
	const widest = len(tile{}[0])
	var tiles [minesweeper.MaxSide]*tile
	var chars [screen.MaxWidth + widest]screen.Char
	size, field, row := b.layout.scale.size(), b.layout.field, tiles[:b.layout.visible.X]
	for y := range b.layout.visible.Y {
		for x := range row {
			cell := b.origin.Add(image.Pt(x, y))
			row[x] = &b.look.tiles[b.signAt(cell)][(cell.X+cell.Y)&1]
		}
		for line := range size.Y {
			for x, t := range row {
				*(*[widest]screen.Char)(chars[x*size.X:]) = t[line] // quicker than copying a part
			}
			c.Put(field.Min.X, field.Min.Y+y*size.Y+line, chars[:field.Dx()]...)
		}
	}
}

func (s scale) put(c *screen.Canvas, at image.Point, t *tile) {
	for y := range s.rows {
		c.Put(at.X, at.Y+y, t[y][:s.size().X]...)
	}
}

// drawHeld shows as pressed what a release would open.
func (b *board) drawHeld(c *screen.Canvas) {
	cell, ok := b.heldCell()
	switch {
	case !ok:
	case b.at(cell).IsOpen() && b.at(cell) != 0:
		for n := range b.view.Settings().Neighbors(minesweeper.Point(cell)) {
			b.drawPressed(c, image.Point(n))
		}
	case b.grip.pending == opening && !b.flagMode:
		b.drawPressed(c, cell)
	}
}

func (b *board) drawPressed(c *screen.Canvas, cell image.Point) {
	if at, ok := b.corner(cell); ok && b.at(cell) == minesweeper.Covered {
		b.layout.scale.put(c, at, &b.look.tiles[0][(cell.X+cell.Y)&1])
	}
}

// emblem is a game half played, with . for a covered cell and F for a flag.
var emblem = [...]string{"..F1001F2F2...", "..321011213F..", "...F1000002..."}

func (b *board) Emblem(c *screen.Canvas) {
	area, s := c.Bounds(), scale{1}
	if c.Profile().Pixels() {
		s.rows = min(max(area.Dy()/len(emblem), 1), maxRows)
	}
	look, size := lookFor(lookKey{c.Profile(), s}), s.size()
	columns := min(len(emblem[0]), area.Dx()/size.X)
	skipped := (len(emblem[0]) - columns) / 2
	corner := area.Min.Add(image.Pt((area.Dx()-columns*size.X)/2, 0))
	for y, row := range emblem {
		for x, cell := range row[skipped:][:columns] {
			s.put(c, corner.Add(image.Pt(x*size.X, y*size.Y)), &look.tiles[strings.IndexRune("012345678.F", cell)][(x+y)&1])
		}
	}
}
