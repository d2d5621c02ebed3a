package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// scrollStep is how many cells a notch of the wheel or a click on an arrow moves.
const scrollStep = 3

func (b *board) pan(way image.Point) {
	b.origin = b.origin.Add(way.Mul(scrollStep))
	b.scroll()
}

// scroll settles the origin.
func (b *board) scroll() {
	for _, cell := range b.reveal {
		b.bringIntoSight(cell)
	}
	if b.chase != nil {
		b.bringIntoSight(*b.chase)
	}
	b.reveal, b.chase = nil, nil
	b.origin = clamp(b.origin, b.size.Sub(b.layout.visible))
}

// bringIntoSight scrolls no further than shows a cell with one of context around it.
func (b *board) bringIntoSight(cell image.Point) {
	visible := b.layout.visible
	context := clamp(visible.Sub(image.Pt(2, 2)), image.Pt(1, 1))
	last := cell.Sub(context)
	first := cell.Add(context).Sub(visible).Add(image.Pt(1, 1))
	b.origin = first.Add(clamp(b.origin.Sub(first), last.Sub(first)))
}

// A scrollbar shows which part of the board is in sight, along one way.
type scrollbar struct {
	area image.Rectangle
	way  image.Point
	// end is the length of each end, which has an arrow while there is more.
	end                   int
	first, visible, total int     // in cells
	glyphs                [4]rune // back, track, thumb and on
}

func (b *board) scrollbars() [2]scrollbar {
	f, v := b.layout.field, b.layout.visible
	return [...]scrollbar{
		{image.Rect(f.Min.X, f.Min.Y-2, f.Max.X, f.Min.Y-1), image.Pt(1, 0), 2, b.origin.X, v.X, b.size.X, [...]rune{'◄', '─', '■', '►'}},
		{image.Rect(f.Max.X, f.Min.Y, f.Max.X+margin, f.Max.Y), image.Pt(0, 1), 1, b.origin.Y, v.Y, b.size.Y, [...]rune{'▲', '│', '█', '▼'}},
	}
}

func (s scrollbar) along(p image.Point) int { return p.X*s.way.X + p.Y*s.way.Y }

func (s scrollbar) track() int { return s.along(s.area.Size()) - 2*s.end }

// click returns how far a click scrolls: a step at either end, and on the track
// to the part that it stands for.
func (s scrollbar) click(at image.Point) image.Point {
	switch n := s.along(at.Sub(s.area.Min)) - s.end; {
	case !at.In(s.area):
		return image.Point{}
	case n < 0:
		return s.way.Mul(-scrollStep)
	case n >= s.track():
		return s.way.Mul(scrollStep)
	default:
		return s.way.Mul((2*n+1)*s.total/(2*s.track()) - s.visible/2 - s.first)
	}
}

func (s scrollbar) draw(c *screen.Canvas, style screen.Style) {
	if s.visible == s.total {
		return
	}
	put := func(n int, glyph rune) {
		at := s.area.Min.Add(s.way.Mul(n))
		c.Put(at.X+s.way.Y, at.Y, style.Char(glyph))
	}
	track, hidden := s.track(), s.total-s.visible
	thumb := max(track*s.visible/s.total, 1)
	start := ((track-thumb)*s.first + hidden/2) / hidden
	for n := range track {
		if start <= n && n < start+thumb {
			put(s.end+n, s.glyphs[2])
		} else {
			put(s.end+n, s.glyphs[1])
		}
	}
	if s.first > 0 {
		put(0, s.glyphs[0])
	}
	if s.first < hidden {
		put(track+2*s.end-1, s.glyphs[3])
	}
}
