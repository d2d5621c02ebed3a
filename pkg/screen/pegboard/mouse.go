package pegboard

import (
	"image"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// A carry is a peg that the left button has picked up.
type carry struct {
	digit    byte // 0 for none
	from, at image.Point
}

func (b *board) press(event screen.Event) screen.Action {
	l, at := &b.layout, event.At
	b.carry = carry{}
	switch note := b.noteAt(at); {
	case note != nil && event.Button == screen.LeftButton:
		return screen.Action{Note: note}
	case at.In(l.up):
		b.first--
	case at.In(l.down):
		b.first++
	case !b.playable() || event.Button == screen.MiddleButton:
	case event.Button == screen.RightButton || event.Ctrl:
		if b.takesNotes() {
			b.noteClick(at)
		}
	case b.reversed:
		return b.pressReversed(at)
	case at.In(l.pins(len(b.rows) - b.first)):
		return b.pressKey(screen.KeyEnter)
	case at.In(l.tools) && b.takesNotes():
		for _, t := range b.tools() {
			if at.In(t.area) {
				return b.pressKey(t.key)
			}
		}
	default:
		b.pickUp(at)
	}
	return screen.Action{}
}

func (b *board) pressKey(key screen.Key) screen.Action {
	return b.key(screen.Event{Kind: screen.KeyPress, Key: key})
}

func (b *board) pressReversed(at image.Point) screen.Action {
	if slot, ok := b.slotAt(at); ok {
		return b.pressKey(pinKeys[slot])
	}
	if hole, ok := b.layout.holeIn(b.layout.secret, at); ok {
		b.cycle(&b.code[hole], 1)
	} else if at.In(b.layout.pins(len(b.rows) - b.first)) {
		b.answer = mastermind.Feedback{}
	}
	return screen.Action{}
}

// pickUp takes a peg from the tray or a row. A row's number copies the whole row.
func (b *board) pickUp(at image.Point) {
	if slot, ok := b.slotAt(at); ok {
		b.carry = carry{byte('1' + slot), at, at}
		return
	}
	switch row, hole, inHole := b.holeAt(at); {
	case !at.In(b.layout.rows) || row > len(b.rows):
	case inHole:
		if digit := b.pegAt(row, hole); digit != empty {
			b.carry = carry{digit, at, at}
		}
		if row == len(b.rows) {
			b.hole, b.draft[hole] = hole, empty
		}
	case row < len(b.rows) && at.X < b.layout.rows.Min.X+gutter:
		copy(b.draft, b.rows[row].Guess)
	}
}

// target returns the hole of the active row that a peg has been carried to.
func (b *board) target() (hole int, ok bool) {
	row, hole, ok := b.holeAt(b.carry.at)
	ok = ok && b.carry.digit != 0 && row == len(b.rows) && b.playable()
	return hole, ok && !b.carry.from.In(b.layout.hole(row-b.first, hole))
}

// drop puts the carried peg in the hole under the pointer. Let go where it was
// in the tray, it goes to the selected hole.
func (b *board) drop(at image.Point) screen.Action {
	b.carry.at = at
	hole, carried := b.target()
	digit, from := b.carry.digit, b.carry.from
	b.carry = carry{}
	if carried {
		b.hole = hole
	} else if slot, ok := b.slotAt(at); !ok || digit == 0 || !from.In(b.layout.slot(slot)) || !b.playable() {
		return screen.Action{}
	}
	return b.pressKey(screen.Key(digit))
}

func (b *board) slotAt(at image.Point) (slot int, ok bool) {
	for i := range b.trayKeys() {
		if at.In(b.layout.slot(i)) {
			return i, true
		}
	}
	return 0, false
}

// holeAt returns the row of the game under a place, and the hole if there is one.
func (b *board) holeAt(at image.Point) (row, hole int, ok bool) {
	if !at.In(b.layout.rows) {
		return 0, 0, false
	}
	n := (at.Y - b.layout.rows.Min.Y) / b.layout.pitch.Y
	hole, ok = b.layout.holeIn(b.layout.row(n), at)
	return b.first + n, hole, ok
}

// pegAt returns a digit of a row that is played or active.
func (b *board) pegAt(row, hole int) byte {
	if row < len(b.rows) {
		return b.rows[row].Guess[hole]
	}
	return b.draft[hole]
}
