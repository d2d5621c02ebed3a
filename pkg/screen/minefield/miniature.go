package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

var _ screen.Miniature = (*board)(nil)

// miniatureScale returns the largest cells at which the field fits, or else none.
func (b *board) miniatureScale(room image.Point, profile screen.Profile) (s scale, ok bool) {
	s.rows = 1
	if profile.Pixels() {
		s.rows = maxRows
	}
	for ; s.rows > 0; s.rows-- {
		if fits(s.fieldSize(b.size), room) {
			return s, true
		}
	}
	return s, false
}

func (s scale) fieldSize(cells image.Point) image.Point {
	return image.Pt(cells.X*s.size().X, cells.Y*s.rows+s.seamRows())
}

func (b *board) MiniatureSize(room image.Point, profile screen.Profile) image.Point {
	if s, ok := b.miniatureScale(room, profile); ok {
		return s.fieldSize(b.size)
	}
	if inPixels := image.Pt(b.size.X, (b.size.Y+1)/2); profile.Pixels() && fits(inPixels, room) {
		return inPixels
	}
	return image.Point{}
}

func (b *board) DrawMiniature(c *screen.Canvas) {
	corner := c.Bounds().Min
	if s, ok := b.miniatureScale(c.Bounds().Size(), c.Profile()); ok {
		lookFor(lookKey{c.Profile(), s}).drawCells(c, corner, image.Rectangle{Max: b.size}, c.Background(corner.X, corner.Y), b.signAt)
		return
	}
	look := lookFor(lookKey{c.Profile(), scale{1}})
	for p := range b.view.Settings().Points() {
		pixel := image.Rect(0, 0, 1, 1).Add(image.Pt(corner.X+p.X, 2*corner.Y+p.Y))
		c.Paint(pixel, look.pixel(b.signAt(image.Point(p))))
	}
}

// pixel returns the one colour that stands for a sign.
func (l *look) pixel(s sign) screen.Color {
	switch s {
	case 0:
		return l.floor[0]
	case cover, question:
		return l.shadow
	case flag, mine:
		return l.inkOf(s)
	case hitMine, wrongFlag:
		return l.face
	default:
		return l.sheen
	}
}
