package files

import (
	"time"

	"example.com/arcade/pkg/engine/minesweeper"
)

// cellPixels is the side of a cell where a replay names no other.
const cellPixels, maxCellPixels = 16, 255

// An action is what the mouse does, spelled as in a RAWVF.
type action string

const (
	leftPress     action = "lc"
	leftRelease   action = "lr"
	rightPress    action = "rc"
	rightRelease  action = "rr"
	middlePress   action = "mc"
	middleRelease action = "mr"
	shiftPress    action = "sc" // the left button, with Shift held
	motion        action = "mv"
	toggleMarks   action = "mt" // turns question marks on or off
)

// An event is an action on a cell, which may be off the board.
type event struct {
	at     time.Duration
	action action
	cell   minesweeper.Point
}

// cellAt returns the cell under a pixel.
func cellAt(x, y, square int) minesweeper.Point {
	if x < 0 || y < 0 {
		return minesweeper.Point{X: -1, Y: -1}
	}
	return minesweeper.Point{X: x / square, Y: y / square}
}

// A mouse turns a replay's events into moves, as the classic game does.
type mouse struct {
	table         *table
	questionMarks bool
	leftChords    bool // a left click on a number is a chord

	left, right, middle, shift bool // what is held
	// chorded is set once the left button, though still held, has had its effect.
	chorded bool
}

func newMouse(layout minesweeper.Layout) *mouse { return &mouse{table: newTable(layout)} }

func (m *mouse) take(e event) {
	m.table.now = e.at
	switch e.action {
	case leftPress, shiftPress:
		m.left, m.shift, m.chorded = !m.middle, e.action == shiftPress, false
	case leftRelease:
		m.releaseLeft(e.cell)
	case rightPress:
		if m.right, m.shift = !m.middle, false; m.right && !m.left {
			m.table.mark(e.cell, m.questionMarks)
		}
	case rightRelease:
		if m.right && m.left {
			m.chorded = true
			m.table.chord(e.cell)
		}
		m.right = false
	case middlePress:
		m.left, m.right, m.middle = false, false, true
	case middleRelease:
		if m.middle {
			m.table.chord(e.cell)
		}
		m.middle = false
	case toggleMarks:
		m.questionMarks = !m.questionMarks
	case motion:
	}
}

func (m *mouse) releaseLeft(cell minesweeper.Point) {
	switch {
	// Some programs record from the first release on, without its press.
	case !m.left && m.table.first != nil:
	case m.right, m.shift, m.leftChords && m.table.isOpen(cell):
		m.table.chord(cell)
	case !m.chorded:
		m.table.open(cell)
	}
	m.left, m.shift, m.chorded = false, false, false
}
