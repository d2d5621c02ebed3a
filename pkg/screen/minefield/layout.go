package minefield

import "image"

// A scale is one size of cell, in characters.
type scale struct {
	size image.Point
	// face is the part of the cell's one row of text that marks may cover, and
	// glyph the column of the digit.
	face  image.Rectangle
	glyph int
}

var scales = [...]scale{
	{image.Pt(2, 1), image.Rect(0, 0, 2, 1), 0},
	{image.Pt(4, 2), image.Rect(0, 0, 3, 1), 1},
	{image.Pt(6, 3), image.Rect(1, 1, 5, 2), 2},
}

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
)

// A layout is where everything was last drawn.
type layout struct {
	scale       int
	header      int
	visible     image.Point // in cells
	panel       image.Rectangle
	field       image.Rectangle
	face, flags image.Rectangle
}

func panelSize(cells image.Point, s scale, header int) image.Point {
	return image.Pt(max(cells.X*s.size.X+2*margin, minPanel), header+cells.Y*s.size.Y+footer)
}

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// arrange picks the largest cells at which the whole board fits in area, or else
// shows as many of the smallest as fit.
func arrange(area image.Rectangle, cells image.Point, pixels bool) layout {
	room := area.Size()
	l := layout{header: slimHeader, scale: len(scales) - 1}
	for l.scale > 0 && !fits(panelSize(cells, scales[l.scale], slimHeader), room) {
		l.scale--
	}
	s := scales[l.scale]
	faceWidth := slimFaceWidth
	if tall := panelSize(cells, s, tallHeader); pixels && fits(tall, room) && tall.X >= minTallPanel {
		l.header, faceWidth = tallHeader, tallFaceWidth
	}
	l.visible = clamp(image.Pt((room.X-2*margin)/s.size.X, (room.Y-l.header-footer)/s.size.Y), cells)

	size := panelSize(l.visible, s, l.header)
	l.panel = image.Rectangle{Max: size}.Add(area.Min.Add(room.Sub(size).Div(2)))
	across := func(width, top, height int) image.Rectangle {
		return image.Rect(0, 0, width, height).Add(image.Pt(l.panel.Min.X+(size.X-width)/2, top))
	}
	l.field = across(l.visible.X*s.size.X, l.panel.Min.Y+l.header, l.visible.Y*s.size.Y)
	l.face = across(faceWidth, l.panel.Min.Y, l.header)
	l.flags = across(flagButtonWidth, l.field.Max.Y, footer)
	return l
}

// clamp keeps p between zero and limit.
func clamp(p, limit image.Point) image.Point {
	return image.Pt(max(min(p.X, limit.X), 0), max(min(p.Y, limit.Y), 0))
}

// scroll settles the origin, keeping a cell of context around a chased one.
func (b *board) scroll() {
	visible := b.layout.visible
	if b.chase != nil {
		context := clamp(visible.Sub(image.Pt(2, 2)), image.Pt(1, 1))
		last := b.chase.Sub(context)
		first := b.chase.Add(context).Sub(visible).Add(image.Pt(1, 1))
		b.origin = first.Add(clamp(b.origin.Sub(first), last.Sub(first)))
		b.chase = nil
	}
	b.origin = clamp(b.origin, b.size.Sub(visible))
}

// cellAt returns the cell under a place in the window.
func (b *board) cellAt(at image.Point) (cell image.Point, ok bool) {
	size, offset := scales[b.layout.scale].size, at.Sub(b.layout.field.Min)
	cell = b.origin.Add(image.Pt(offset.X/size.X, offset.Y/size.Y))
	return cell, at.In(b.layout.field) && cell.In(image.Rectangle{Max: b.size})
}

// corner returns where a cell is drawn, if it is in sight.
func (b *board) corner(cell image.Point) (at image.Point, ok bool) {
	size, offset := scales[b.layout.scale].size, cell.Sub(b.origin)
	at = b.layout.field.Min.Add(image.Pt(offset.X*size.X, offset.Y*size.Y))
	return at, offset.In(image.Rectangle{Max: b.layout.visible})
}

// An edge is a strip of the panel that shows, and scrolls to, more of the board.
type edge struct {
	area  image.Rectangle
	way   image.Point
	arrow rune
	more  bool
}

func (b *board) edges() [4]edge {
	f, end := b.layout.field, b.origin.Add(b.layout.visible)
	return [...]edge{
		{image.Rect(f.Min.X-margin, f.Min.Y-1, f.Max.X+margin, f.Min.Y), image.Pt(0, -1), '▲', b.origin.Y > 0},
		{image.Rect(f.Min.X-margin, f.Max.Y, f.Max.X+margin, f.Max.Y+1), image.Pt(0, 1), '▼', end.Y < b.size.Y},
		{image.Rect(f.Min.X-margin, f.Min.Y, f.Min.X, f.Max.Y), image.Pt(-1, 0), '◄', b.origin.X > 0},
		{image.Rect(f.Max.X, f.Min.Y, f.Max.X+margin, f.Max.Y), image.Pt(1, 0), '►', end.X < b.size.X},
	}
}
