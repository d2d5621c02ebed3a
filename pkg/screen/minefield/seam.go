package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A cell of two rows has no middle row for its digit. So such cells are drawn a
// little lower than they lie: the upper row is a seam, whose top is the end of the
// cell above. A click on a seam goes to the lower cell, which has most of it.

// A surface is what borders on a seam.
type surface uint8

const (
	outside surface = iota
	raised
	flat
)

func (s sign) surface() surface {
	if s.raised() {
		return raised
	}
	return flat
}

// drawSeam draws the seam between two rows of cells, if cells of this size have one.
func (l *look) drawSeam(c *screen.Canvas, at image.Point, above, below []surface, behind screen.Color) {
	if l.scale.rows != mediumRows {
		return
	}
	for x := range below {
		middle, end := l.seam(above[x], below[x], behind)
		c.Put(at.X+x*l.scale.size().X, at.Y, middle, middle, middle, end)
	}
}

// seam returns what lies between two cells' faces, and between the gaps at their right.
func (l *look) seam(above, below surface, behind screen.Color) (middle, end screen.Char) {
	floor := l.floor[0]
	switch {
	case !l.profile.Pixels():
		blank := l.line.On(floor).Char(' ')
		return blank, blank
	case above == flat && below == flat && l.profile.Fine():
		return l.grid.On(floor).Char('─'), l.grid.On(floor).Char('┼')
	}
	split := func(top, bottom screen.Color) screen.Char {
		if top == bottom {
			return top.On(top).Char(' ')
		}
		return bottom.On(top).Char(l.lowerPart())
	}
	gap := [...]screen.Color{outside: behind, raised: l.shadow, flat: floor}
	edge := [...]screen.Color{outside: behind, raised: l.sheen, flat: floor}
	return split(gap[above], edge[below]), split(gap[above], gap[below])
}

// tintEdge gives the lit edge of a raised cell the colour of its face.
func (l *look) tintEdge(c *screen.Canvas, at image.Point) {
	if l.scale.rows != mediumRows || !l.profile.Pixels() {
		return
	}
	edge := c.Background(at.X, at.Y+1).On(c.Background(at.X, at.Y)).Char(l.lowerPart())
	c.Put(at.X, at.Y, edge, edge, edge)
}

// lowerPart returns the glyph for the part of a seam that shows the lower cell.
func (l *look) lowerPart() rune {
	if l.profile.Fine() {
		return '▅'
	}
	return '▄'
}
