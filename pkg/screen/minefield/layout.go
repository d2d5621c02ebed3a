package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A scale is one size of cell, which is twice as many characters wide as high.
type scale struct{ rows int }

const (
	// From pictureRows up, numbers, flags and mines are drawn in pixels.
	pictureRows = 3
	maxRows     = 5
)

func (s scale) size() image.Point { return image.Pt(2*s.rows, s.rows) }

// middle returns where a cell's one character of text goes.
func (s scale) middle() image.Point { return image.Pt(s.rows-1, (s.rows-1)/2) }

// face returns a cell's width without the gap that all but the smallest have.
func (s scale) face() int { return max(2*s.rows-1, 2) }

// The heights of the header, and the panel's other measures.
const (
	slimHeader = 3
	tallHeader = 5 // with counters and face drawn in pixels

	margin        = 2
	footer        = 1
	minPanel      = 24
	minTallPanel  = 52
	slimFaceWidth = 6
	tallFaceWidth = 7
	// fewestCells are in sight each way, however large the player wants them.
	fewestCells = 4
)

// A layout is where everything was last drawn.
type layout struct {
	scale   scale
	header  int
	visible image.Point // in cells
	panel   image.Rectangle
	field   image.Rectangle
	face    image.Rectangle
}

func panelSize(cells image.Point, s scale, header int) image.Point {
	return image.Pt(max(cells.X*s.size().X+2*margin, minPanel), header+cells.Y*s.rows+footer)
}

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// chooseScale returns the size that the player asked for, or else the largest at
// which the whole board fits.
func (b *board) chooseScale(room image.Point, profile screen.Profile) scale {
	s, needed := scale{maxRows}, b.size
	if rows := b.scene.Options.CellRows; rows > 0 {
		s.rows, needed = min(rows, maxRows), clamp(b.size, image.Pt(fewestCells, fewestCells))
	}
	if !profile.Pixels() { // a character would be lost in a larger cell
		s.rows = min(s.rows, pictureRows-1)
	}
	for s.rows > 1 && !fits(panelSize(needed, s, slimHeader), room) {
		s.rows--
	}
	return s
}

// arrange puts as many cells as fit in the middle of area.
func (b *board) arrange(area image.Rectangle, profile screen.Profile) layout {
	room := area.Size()
	s := b.chooseScale(room, profile)
	l, faceWidth := layout{header: slimHeader, scale: s}, slimFaceWidth
	if tall := panelSize(b.size, s, tallHeader); profile.Pixels() && fits(tall, room) && tall.X >= minTallPanel {
		l.header, faceWidth = tallHeader, tallFaceWidth
	}
	l.visible = clamp(image.Pt((room.X-2*margin)/s.size().X, (room.Y-l.header-footer)/s.rows), b.size)

	if profile.Depth == screen.NoColor && l.visible.X < b.size.X { // the rows' numbers stand further off
		l.visible.X = max((room.X-2*margin-2)/s.size().X, 0)
	}
	size := panelSize(l.visible, s, l.header)
	l.panel = image.Rectangle{Max: size}.Add(area.Min.Add(room.Sub(size).Div(2)))
	l.field = l.across(l.visible.X*s.size().X, l.panel.Min.Y+l.header, l.visible.Y*s.rows)
	l.face = l.across(faceWidth, l.panel.Min.Y, l.header)
	switch {
	case l.visible.X < b.size.X: // a scroll bar runs beneath it
		l.face.Max.Y = l.face.Min.Y + 1
	case l.header == slimHeader && (b.scene.Axes || l.visible != b.size): // between the legend and the axis
		l.face.Min.Y, l.face.Max.Y = l.face.Min.Y+1, l.face.Max.Y-1
	}
	return l
}

// across returns a rectangle in the middle of the panel's width.
func (l *layout) across(width, top, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(image.Pt(l.panel.Min.X+(l.panel.Dx()-width)/2, top))
}

// clamp keeps p between zero and limit.
func clamp(p, limit image.Point) image.Point {
	return image.Pt(max(min(p.X, limit.X), 0), max(min(p.Y, limit.Y), 0))
}

// cellAt returns the cell under a place in the window.
func (b *board) cellAt(at image.Point) (cell image.Point, ok bool) {
	if !at.In(b.layout.field) {
		return cell, false
	}
	size, offset := b.layout.scale.size(), at.Sub(b.layout.field.Min)
	cell = b.origin.Add(image.Pt(offset.X/size.X, offset.Y/size.Y))
	return cell, cell.In(image.Rectangle{Max: b.size})
}

// corner returns where a cell is drawn, if it is in sight.
func (b *board) corner(cell image.Point) (at image.Point, ok bool) {
	size, offset := b.layout.scale.size(), cell.Sub(b.origin)
	at = b.layout.field.Min.Add(image.Pt(offset.X*size.X, offset.Y*size.Y))
	return at, offset.In(image.Rectangle{Max: b.layout.visible})
}
