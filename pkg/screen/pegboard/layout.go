package pegboard

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A scale is one size of peg.
type scale struct {
	// pitch is the room of one peg, with its gap; line is the row of its digit.
	pitch image.Point
	line  int
	// pinPitch is the columns from one pin to the next.
	pinPitch int
}

// smallDisc is the least pitch at which a pin is more than one character.
const smallDisc = 4

var (
	smallest = scale{image.Pt(4, 1), 0, 1}
	// usual is the least at which pegs and pins both read well.
	usual         = scale{image.Pt(6, 2), 1, 3}
	smallestRound = scale{image.Pt(6, 3), 1, 3}
	// scales go from worst to best.
	scales = [...]scale{
		smallest, {image.Pt(4, 1), 0, 2}, {image.Pt(4, 1), 0, 3},
		{image.Pt(6, 2), 1, 2}, usual,
		smallestRound, {image.Pt(6, 3), 1, 4},
		{image.Pt(10, 5), 2, 6}, {image.Pt(14, 7), 3, 8},
	}
)

func (s scale) flat() bool  { return s.pitch.Y == 1 }
func (s scale) round() bool { return s.pitch.Y >= 3 }

// pictured reports whether digits are drawn in pixels.
func (s scale) pictured() bool { return s.pitch.Y >= 5 }

const (
	footer    = 1  // for the buttons of the notes
	gutter    = 4  // for the rows' numbers
	noteWidth = 44 // the most that is set aside for notes
)

// A layout is where everything was last drawn.
type layout struct {
	scale

	profile     screen.Profile
	holes       int
	visible     int // rows
	panel       image.Rectangle
	secret      image.Rectangle
	rows        image.Rectangle
	tray        image.Rectangle
	trayColumns int
	up, down    image.Rectangle
	notes       image.Rectangle
	tools       image.Rectangle
}

func (s scale) pinsWidth(holes int) int {
	spare := max(3-s.pinPitch, 1)
	if s.pinPitch == smallDisc { // such a pin has two columns in its middle
		spare++
	}
	return max(holes*s.pinPitch+spare, len("[ OK ]"))
}

// plan lays the board out around the origin.
func (b *board) plan(s scale, visible int) layout {
	l := layout{scale: s, holes: b.settings.Holes, visible: visible}
	l.rows = image.Rect(0, 0, gutter+l.holes*s.pitch.X+1+s.pinsWidth(l.holes), visible*s.pitch.Y)
	slots, secretRows := len(b.trayKeys()), s.pitch.Y+1
	if b.scene.Composing {
		secretRows = 0
	}
	switch {
	case s.flat():
		l.planSmall(slots, secretRows)
	case s.round():
		l.planLarge(slots, secretRows)
	default:
		l.planMedium(slots, secretRows)
	}
	l.tools = image.Rect(l.notes.Min.X, l.panel.Max.Y-1, l.panel.Max.X, l.panel.Max.Y)
	return l
}

func (l *layout) traySize(slots, columns int) image.Rectangle {
	l.trayColumns = columns
	return image.Rect(0, 0, columns*l.pitch.X, (slots+columns-1)/columns*l.pitch.Y)
}

// planSmall stacks the secret, the rows and the tray.
func (l *layout) planSmall(slots, secretRows int) {
	tray := l.traySize(slots, slots)
	l.rows.Max.X = max(l.rows.Max.X+1, tray.Dx()+2)
	l.secret = image.Rect(0, 1, l.rows.Max.X, 2)
	l.rows = l.rows.Add(image.Pt(0, 1+secretRows))
	l.tray = tray.Add(image.Pt((l.rows.Dx()-tray.Dx())/2, l.rows.Max.Y+1))
	l.panel = image.Rect(0, 0, l.rows.Max.X, l.tray.Max.Y+1)
}

// planMedium has the secret above the rows and the tray beside them.
func (l *layout) planMedium(slots, secretRows int) {
	l.secret = image.Rect(0, 0, l.rows.Max.X, l.pitch.Y)
	l.rows = l.rows.Add(image.Pt(0, secretRows))
	fit := l.rows.Max.Y / l.pitch.Y
	tray := l.traySize(slots, (slots+fit-1)/fit)
	l.tray = tray.Add(image.Pt(l.rows.Max.X+1, l.rows.Max.Y-tray.Dy()))
	l.panel = image.Rect(0, 0, l.tray.Max.X+1, l.rows.Max.Y+1)
}

// planLarge has all else beside the rows, so that seven of them fit in 80x24.
func (l *layout) planLarge(slots, secretRows int) {
	const legendRows, toolHoles = 4, 4 // the tools are as wide as so many holes
	columns := 3
	if slots == len(pinKeys) && l.holes > columns {
		columns = slots
	}
	side := image.Rect(0, 0, max(l.holes, toolHoles)*l.pitch.X+2, 0).Add(image.Pt(l.rows.Max.X, 0))
	l.secret = image.Rect(side.Min.X-gutter, 1, side.Max.X, 1+l.pitch.Y)
	l.secret.Min.X += max(toolHoles-l.holes, 0) * l.pitch.X / 2
	tray, top := l.traySize(slots, columns), 0
	if secretRows > 0 {
		top = secretRows + 1 + legendRows
	}
	height := max(l.rows.Max.Y, top+tray.Dy()+min(secretRows, footer))
	l.tray = tray.Add(image.Pt(side.Min.X+(side.Dx()-tray.Dx())/2-1, top+(height-top-tray.Dy())/2))
	l.panel = image.Rect(0, 0, side.Max.X, height)
	l.notes = image.Rect(side.Min.X+1, secretRows+1, side.Max.X, height)
}

func (b *board) measure(s scale, visible int) image.Point { return b.plan(s, visible).panel.Size() }

// arrange picks the largest pegs at which the whole board fits in area, or else
// shows as many rows of the smallest as fit.
func (b *board) arrange(area image.Rectangle, profile screen.Profile) layout {
	room, rows := area.Size(), b.rowCount()
	flatRows := max(min(rows, rows+room.Y-b.measure(smallest, rows).Y), 1)
	l, wanted := b.plan(smallest, flatRows), b.scene.Options.CellRows
	for _, s := range scales {
		visible := rows
		if s.flat() {
			visible = flatRows
		}
		allowed := (profile.Fine() || !s.round()) && (wanted <= 0 || s.pitch.Y <= wanted)
		if better := b.plan(s, visible); allowed && better.panel.In(image.Rectangle{Max: room}) {
			l = better
		}
	}
	spare := room.Sub(l.panel.Size())
	shift := area.Min.Add(spare.Div(2))
	if len(b.scene.Notes) > 0 && !l.round() { // the board steps aside for them
		shift.X = min(shift.X, area.Min.X+max(spare.X-noteWidth, min(spare.X, 1)))
		l.notes = image.Rect(l.panel.Max.X+1, 0, max(area.Max.X-shift.X, l.panel.Max.X+1), l.panel.Max.Y)
	}
	for _, r := range [...]*image.Rectangle{&l.panel, &l.secret, &l.rows, &l.tray, &l.notes, &l.tools} {
		*r = r.Add(shift)
	}
	if l.visible < rows {
		l.up = image.Rect(l.rows.Min.X, l.rows.Min.Y-1, l.rows.Max.X, l.rows.Min.Y)
		l.down = l.up.Add(image.Pt(0, l.rows.Dy()+1))
	}
	l.profile = profile
	return l
}

// scroll settles which row is the first in sight.
func (b *board) scroll() {
	if b.chase {
		active := min(len(b.rows), b.rowCount()-1)
		b.first, b.chase = min(max(b.first, active-b.layout.visible+1), active), false
	}
	b.first = max(min(b.first, b.rowCount()-b.layout.visible), 0)
}

// row returns the area of the nth row in sight, which is empty for any other.
func (l *layout) row(n int) image.Rectangle {
	top := l.rows.Min.Y + n*l.pitch.Y
	return image.Rect(l.rows.Min.X, top, l.rows.Max.X, top+l.pitch.Y).Intersect(l.rows)
}

// column returns the part of a row that a hole takes.
func (l *layout) column(row image.Rectangle, hole int) image.Rectangle {
	row.Min.X += gutter + hole*l.pitch.X
	row.Max.X = row.Min.X + l.pitch.X
	return row
}

// holeIn returns the hole of a row that is under a place.
func (l *layout) holeIn(row image.Rectangle, at image.Point) (hole int, ok bool) {
	for hole := range l.holes {
		if at.In(l.column(row, hole)) {
			return hole, true
		}
	}
	return 0, false
}

func (l *layout) hole(n, hole int) image.Rectangle { return l.column(l.row(n), hole) }

func (l *layout) pins(n int) image.Rectangle {
	r := l.hole(n, l.holes)
	r.Min.X++
	r.Max.X = r.Min.X + l.pinsWidth(l.holes)
	return r
}

func (l *layout) slot(i int) image.Rectangle {
	return image.Rectangle{Max: l.pitch}.Add(l.tray.Min).Add(image.Pt(i%l.trayColumns*l.pitch.X, i/l.trayColumns*l.pitch.Y))
}
