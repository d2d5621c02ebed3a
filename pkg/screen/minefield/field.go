package minefield

import (
	"image"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func (b *board) Draw(c *screen.Canvas) image.Rectangle {
	b.layout = arrange(c.Bounds(), b.size, c.Profile().Pixels())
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
	if b.view.Status().Ended() && b.layout.visible == b.size {
		needed.Max.Y -= footer
	}
	return needed
}

func (b *board) drawCells(c *screen.Canvas) {
	var tiles [minesweeper.MaxSide]*tile
	var chars [screen.MaxWidth + len(tileRow{})]screen.Char
	size, field, row := scales[b.layout.scale].size, b.layout.field, tiles[:b.layout.visible.X]
	for y := range b.layout.visible.Y {
		for x := range row {
			cell := minesweeper.Point{X: b.origin.X + x, Y: b.origin.Y + y}
			row[x] = &b.look.tiles[b.view.At(cell)][(cell.X+cell.Y)&1]
		}
		for line := range size.Y {
			for x, t := range row {
				*(*tileRow)(chars[x*size.X:]) = t[line] // quicker than copying a part
			}
			c.Put(field.Min.X, field.Min.Y+y*size.Y+line, chars[:field.Dx()]...)
		}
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
	case b.grip.button == screen.LeftButton && !b.flagMode:
		b.drawPressed(c, cell)
	}
}

func (b *board) drawPressed(c *screen.Canvas, cell image.Point) {
	if at, ok := b.corner(cell); ok && b.at(cell) == minesweeper.Covered {
		size := scales[b.layout.scale].size
		for y := range size.Y {
			c.Put(at.X, at.Y+y, b.look.tiles[0][(cell.X+cell.Y)&1][y][:size.X]...)
		}
	}
}
