package minefield

import (
	"image"
	"math"
	"strconv"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// odds returns a covered cell's chance of a mine, or NaN.
func (b *board) odds(cell image.Point) float64 {
	if cell.Y >= len(b.scene.Odds) || cell.X >= len(b.scene.Odds[cell.Y]) || !b.signAt(cell).raised() {
		return math.NaN()
	}
	return b.scene.Odds[cell.Y][cell.X]
}

func (b *board) drawOdds(c *screen.Canvas) {
	if b.scene.Odds == nil {
		return
	}
	for y := range b.layout.visible.Y {
		for x := range b.layout.visible.X {
			cell := b.origin.Add(image.Pt(x, y))
			switch odds := b.odds(cell); {
			case math.IsNaN(odds):
			case b.layout.scale.rows == 1 && (cell.X|cell.Y)&1 == 1 && b.remote(cell):
				b.drawTint(c, cell, odds)
			default:
				b.drawChance(c, cell, odds)
			}
		}
	}
}

// remote reports whether a cell is plain and touches no open one. All such cells
// have the same odds, which on small cells would make a wall of figures.
func (b *board) remote(cell image.Point) bool {
	for n := range b.view.Settings().Neighbors(minesweeper.Point(cell)) {
		if b.view.At(n).IsOpen() {
			return false
		}
	}
	return b.at(cell) == minesweeper.Covered
}

// drawTint shows a small cell's odds by colour, and leaves the figure to a neighbour.
func (b *board) drawTint(c *screen.Canvas, cell image.Point, odds float64) {
	if _, heat := describeOdds(odds); c.Profile().Fine() {
		at, _ := b.corner(cell)
		c.Text(at.X, at.Y, smallCover, b.look.line.On(b.look.heat[heat]).Underline())
	}
}

// drawChance writes the chance of a mine on a cell, unless its flag says as much.
func (b *board) drawChance(c *screen.Canvas, cell image.Point, odds float64) {
	text, heat := describeOdds(odds)
	if b.at(cell) == minesweeper.Flagged && text == certain {
		return
	}
	at, _ := b.corner(cell)
	s, style := b.layout.scale, b.look.ink.On(b.look.heat[heat])
	if s.rows == 1 && (cell.X+cell.Y)&1 == 0 {
		style = style.Underline() // or neighbours would read as one number
	}
	if s.rows >= pictureRows {
		b.look.tint(c, at, cover, b.look.heat[heat])
	}
	if s.face() > len(text) && text != certain && text != safe {
		text += "%"
	}
	y := at.Y + s.middle().Y
	c.Fill(image.Rect(at.X, y, at.X+s.face(), y+1), style.Char(' '))
	c.Text(at.X+(s.face()-len(text))/2, y, text, style)
}

const safe, certain = "ok", "!!"

// describeOdds returns two characters and an index into the palette's heat.
// Only what is proven reads as safe or certain.
func describeOdds(odds float64) (text string, heat int) {
	const epsilon = 1e-12
	switch {
	case odds < epsilon:
		return safe, 0
	case odds > 1-epsilon:
		return certain, 4
	}
	percent := min(max(int(math.Round(100*odds)), 1), 99)
	if text = strconv.Itoa(percent); len(text) == 1 {
		text = " " + text
	}
	return text, 1 + min(percent/20, 2)
}
