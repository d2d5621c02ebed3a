package minefield

import (
	"image"
	"math"
	"slices"
	"strconv"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// A risk is a range of odds that has one shade.
type risk uint8

const (
	noRisk risk = iota
	slightRisk
	fairRisk
	highRisk
	graveRisk
	certainRisk
	risks
)

// riskLimits are the percentages that the ranges stay under.
var riskLimits = [...]int{slightRisk: 10, fairRisk: 25, highRisk: 50}

// epsilon allows for rounding, so that only what is proven is safe or certain.
const epsilon = 1e-12

func riskOf(odds float64) risk {
	switch {
	case odds < epsilon:
		return noRisk
	case odds > 1-epsilon:
		return certainRisk
	}
	r := slightRisk
	for r < graveRisk && percent(odds) >= riskLimits[r] {
		r++
	}
	return r
}

// percent rounds no chance to a certainty.
func percent(odds float64) int { return min(max(int(math.Round(100*odds)), 1), 99) }

// riskGlyph returns what a shade shows besides its colour. With few colours, or
// none, the glyph alone tells the risk.
func (l *look) riskGlyph(r risk) rune {
	switch {
	case r == noRisk:
		return l.glyphs[tick]
	case r == certainRisk:
		return l.glyphs[mine]
	case l.profile.Fine():
		return ' '
	}
	return [...]rune{slightRisk: '.', fairRisk: ':', highRisk: '+', graveRisk: '!'}[r]
}

// shade returns the face of a covered cell that has a risk.
func (l *look) shade(r risk) (t tile) {
	style, middle := l.ink.On(l.heat[r]), l.scale.middle()
	switch {
	case l.scale.rows >= pictureRows:
		t = l.picture(cover, l.ink, l.heat[r], l.shadow)
	case l.scale.rows == 1 && l.profile.Fine():
		l.writeCover(&t[0], l.heat[r])
		style = style.Underline()
	default:
		t.fill(style.Char(' '))
	}
	if glyph := l.riskGlyph(r); glyph != ' ' {
		t[middle.Y][middle.X] = style.Char(glyph)
	}
	return t
}

// odds returns a covered cell's chance of a mine, or NaN.
func (b *board) odds(cell image.Point) float64 {
	if cell.Y >= len(b.scene.Odds) || cell.X >= len(b.scene.Odds[cell.Y]) || !b.signAt(cell).raised() {
		return math.NaN()
	}
	return b.scene.Odds[cell.Y][cell.X]
}

// bestGuesses returns a few of the cells with the least risk, unless some are safe.
// No two touch, so that their figures do not run together.
func (b *board) bestGuesses() (best []image.Point) {
	const most = 4
	if b.scene.Odds == nil {
		return nil
	}
	least := 1 - epsilon
	for p := range b.view.Settings().Points() {
		cell := image.Point(p)
		touches := func(other image.Point) bool { return cell.In(image.Rect(-1, -1, 2, 2).Add(other)) }
		switch odds := b.odds(cell); {
		case odds < epsilon:
			return nil
		case odds < least-epsilon:
			best, least = append(best[:0], cell), odds
		case odds < least+epsilon && len(best) < most && !slices.ContainsFunc(best, touches):
			best = append(best, cell)
		}
	}
	return best
}

// drawOdds shades the covered cells. Those that have room for it also get a figure,
// where it is their own.
func (b *board) drawOdds(c *screen.Canvas) {
	if b.scene.Odds == nil {
		return
	}
	s := b.layout.scale
	for y := range b.layout.visible.Y {
		for x := range b.layout.visible.X {
			cell := b.origin.Add(image.Pt(x, y))
			odds := b.odds(cell)
			if math.IsNaN(odds) || riskOf(odds) == certainRisk && b.at(cell) == minesweeper.Flagged {
				continue
			}
			at, _ := b.corner(cell)
			s.putFace(c, at, &b.look.shades[riskOf(odds)])
			b.look.tintEdge(c, at)
			if s.rows > 1 && !b.remote(cell) {
				b.drawFigure(c, cell, b.look.ink.On(b.look.heat[riskOf(odds)]))
			}
		}
	}
	for _, cell := range b.best {
		b.drawFigure(c, cell, b.look.bestFigure())
	}
}

// bestFigure is the style of the odds of a best guess.
func (l *look) bestFigure() screen.Style { return l.heat[noRisk].On(l.ink).Bold().Underline() }

// remote reports whether a cell is plain and touches no open one. All such cells
// have the same odds.
func (b *board) remote(cell image.Point) bool {
	for n := range b.view.Settings().Neighbors(minesweeper.Point(cell)) {
		if b.view.At(n).IsOpen() {
			return false
		}
	}
	return b.at(cell) == minesweeper.Covered
}

// drawFigure writes a cell's chance of a mine in percent, if it is in doubt.
func (b *board) drawFigure(c *screen.Canvas, cell image.Point, style screen.Style) {
	at, inSight := b.corner(cell)
	odds := b.odds(cell)
	if !inSight || math.IsNaN(odds) || riskOf(odds) == noRisk || riskOf(odds) == certainRisk {
		return
	}
	s := b.layout.scale
	figure := strconv.Itoa(percent(odds))
	if len(figure) < s.face() {
		figure += "%"
	}
	c.Text(at.X+(s.face()-len(figure)+1)/2, at.Y+s.middle().Y, figure, style)
}
