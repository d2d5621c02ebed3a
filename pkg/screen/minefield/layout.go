package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A scale is one size of cell, which is twice as many characters wide as high.
type scale struct{ rows int }

const (
	// Cells of mediumRows have a seam above their row of text.
	mediumRows = 2
	// From pictureRows up, numbers, flags and mines are drawn in pixels.
	pictureRows = 3
	maxRows     = 5
)

func (s scale) size() image.Point { return image.Pt(2*s.rows, s.rows) }

// middle returns where a cell's one character of text goes.
func (s scale) middle() image.Point {
	if s.rows == mediumRows {
		return image.Pt(1, 1)
	}
	return image.Pt(s.rows-1, (s.rows-1)/2)
}

// face returns a cell's width without the gap that all but the smallest have.
func (s scale) face() int { return max(2*s.rows-1, 2) }

// seamRows returns the rows of the seam that is above each cell, and under the last.
func (s scale) seamRows() int {
	if s.rows == mediumRows {
		return 1
	}
	return 0
}

// A console is where the counters and the face are, and how much room they take.
type console struct{ above, beside int }

var (
	slimConsole = console{above: 3}
	// roomyConsole has a row to spare, so that the face touches nothing.
	roomyConsole = console{above: 4}
	// tallConsole is drawn in pixels.
	tallConsole = console{above: 5}
	// sideConsole stands at the left, in a window that has too few rows for another.
	sideConsole = console{above: 1, beside: lineCounterWidth + margin}
)

// The panel's other measures.
const (
	margin       = 2
	footer       = 1
	minPanel     = 24
	minTallPanel = 52
	faceWidth    = 7
	faceHeight   = 3
	// minSideRows is the height of field that the side console needs.
	minSideRows = 14
	// spareRows are left for what is said under the board, before the header grows.
	spareRows = 1
	// fewestCells are in sight each way, however large the player wants them.
	fewestCells = 4
)

// A layout is where everything was last drawn.
type layout struct {
	scale   scale
	console console
	// lastSeam is the rows of the seam under the cells, which a low window goes without.
	lastSeam int
	visible  image.Point // in cells
	panel    image.Rectangle
	field    image.Rectangle
	face     image.Rectangle
}

func panelSize(cells image.Point, s scale, c console) image.Point {
	width := max(cells.X*s.size().X+2*margin, minPanel)
	return image.Pt(c.beside+width, c.above+cells.Y*s.rows+footer)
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
		s.rows = min(s.rows, mediumRows)
	}
	for s.rows > 1 && !fits(panelSize(needed, s, slimConsole), room) && !b.fitsBeside(s, room) {
		s.rows--
	}
	return s
}

// fitsBeside reports whether the side console saves the board from the smallest cells.
func (b *board) fitsBeside(s scale, room image.Point) bool {
	return s.rows == mediumRows && b.size.Y*s.rows >= minSideRows && fits(panelSize(b.size, s, sideConsole), room)
}

func (b *board) chooseConsole(s scale, room image.Point, profile screen.Profile) console {
	leaves := func(c console, rows int) bool { return fits(panelSize(b.size, s, c), room.Sub(image.Pt(0, rows))) }
	switch {
	case profile.Pixels() && leaves(tallConsole, s.seamRows()) && panelSize(b.size, s, tallConsole).X >= minTallPanel:
		return tallConsole
	case profile.Fine() && leaves(roomyConsole, s.seamRows()+spareRows):
		return roomyConsole
	case !leaves(slimConsole, 0) && b.fitsBeside(s, room):
		return sideConsole
	}
	return slimConsole
}

// arrange puts as many cells as fit in the middle of area.
func (b *board) arrange(area image.Rectangle, profile screen.Profile) layout {
	room := area.Size()
	s := b.chooseScale(room, profile)
	l := layout{scale: s, console: b.chooseConsole(s, room, profile)}

	forCells := room.Sub(image.Pt(l.console.beside+2*margin, l.console.above+footer))
	l.visible = clamp(image.Pt(forCells.X/s.size().X, forCells.Y/s.rows), b.size)
	if profile.Depth == screen.NoColor && l.visible.X < b.size.X { // the rows' numbers stand further off
		l.visible.X = max((forCells.X-2)/s.size().X, 0)
	}

	size := panelSize(l.visible, s, l.console)
	l.lastSeam = min(s.seamRows(), max(room.Y-size.Y, 0))
	size.Y += l.lastSeam
	l.panel = image.Rectangle{Max: size}.Add(area.Min.Add(room.Sub(size).Div(2)))
	l.field = l.across(l.visible.X*s.size().X, l.panel.Min.Y+l.console.above, l.visible.Y*s.rows)
	l.face = b.placeFace(&l)
	return l
}

// placeFace returns the face's area. In a header, the counters have the same rows.
func (b *board) placeFace(l *layout) image.Rectangle {
	top := l.panel.Min.Y
	axisAbove := l.visible != b.size || b.scene.Axes && l.lastSeam == 0
	switch {
	case l.console == sideConsole:
		corner := image.Pt(l.panel.Min.X+margin+(lineCounterWidth-faceWidth)/2, l.field.Min.Y+(l.field.Dy()-faceHeight+1)/2)
		return image.Rect(0, 0, faceWidth, faceHeight).Add(corner)
	case l.console == tallConsole:
		return l.across(faceWidth, top, tallConsole.above)
	case l.visible.X < b.size.X: // a scroll bar runs beneath it
		return l.across(faceWidth, top, 1)
	case l.console == slimConsole && axisAbove && l.visible == b.size && l.panel.Dx() >= minTallPanel:
		return l.across(faceWidth, top, faceHeight-1)
	case l.console == slimConsole && axisAbove: // the legend needs the first row
		return l.across(faceWidth, top+1, 1)
	case l.console == roomyConsole && l.scale.seamRows() > 0 && !axisAbove: // the seam leaves a gap below
		return l.across(faceWidth, top+1, faceHeight)
	}
	return l.across(faceWidth, top, faceHeight)
}

// across returns a rectangle in the middle of the part of the panel that has the field.
func (l *layout) across(width, top, height int) image.Rectangle {
	left := l.panel.Min.X + l.console.beside
	return image.Rect(0, 0, width, height).Add(image.Pt(left+(l.panel.Max.X-left-width)/2, top))
}

// footerRow returns the panel's last row.
func (l *layout) footerRow() int { return l.panel.Max.Y - footer }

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
