package files

import (
	"errors"
	"fmt"
	"strings"

	"example.com/arcade/pkg/engine/minesweeper"
)

// cellPixels is the side of a cell in a RAWVF.
const cellPixels = 16

// timeSymbols spell an event's time. Some programs write a decimal comma.
const timeSymbols = "0123456789.,-"

// An action is what the mouse does in a RAWVF event.
type action string

const (
	leftPress     action = "lc"
	leftRelease   action = "lr"
	rightPress    action = "rc"
	rightRelease  action = "rr"
	middlePress   action = "mc"
	middleRelease action = "mr"
	shiftClick    action = "sc"
	motion        action = "mv"
)

// An event is an action on a cell, which may be off the board.
type event struct {
	action action
	cell   minesweeper.Point
}

// parseEvent returns the zero event for a line that only reports an effect.
func parseEvent(line string) (event, error) {
	if strings.EqualFold(line, string(keyBoard)+":") {
		return event{}, errors.New("a second board begins here, and a RAWVF holds one")
	}
	if strings.IndexAny(line, timeSymbols) != 0 {
		return event{}, nil
	}
	lead, rest, hasPixels := strings.Cut(strings.ToLower(line), "(")
	words := strings.FieldsFunc(lead, isBlank)
	if strings.Trim(words[0], timeSymbols) != "" {
		return event{}, nil
	}
	if len(words) == 1 || len(words[1]) == 1 {
		return event{}, damagedEvent(line)
	}
	switch a := action(words[1]); a {
	case leftPress, leftRelease, rightPress, rightRelease, middlePress, middleRelease, shiftClick, motion:
		cell, ok := cellOfNumbers(words[2:])
		if hasPixels {
			cell, ok = cellOfPixels(rest)
		}
		if !ok {
			return event{}, damagedEvent(line)
		}
		return event{a, cell}, nil
	}
	return event{}, nil
}

func damagedEvent(line string) error {
	return fmt.Errorf("the event %.40q is damaged or cut short: it should read like \"1.250 lr 4 1 (56 8)\"", line)
}

func cellOfNumbers(words []string) (minesweeper.Point, bool) {
	p, ok := parsePair(words)
	return minesweeper.Point{X: p.X - 1, Y: p.Y - 1}, ok
}

// cellOfPixels reads what follows the opening parenthesis.
func cellOfPixels(text string) (minesweeper.Point, bool) {
	inside, _, closed := strings.Cut(text, ")")
	p, ok := parsePair(strings.FieldsFunc(inside, isBlank))
	if p.X < 0 || p.Y < 0 {
		return minesweeper.Point{X: -1, Y: -1}, ok && closed
	}
	return minesweeper.Point{X: p.X / cellPixels, Y: p.Y / cellPixels}, ok && closed
}

// A mouse follows a replay up to its first open. Not every release of the left
// button is one: it may be off the board, on a flag, or the end of a chord.
type mouse struct {
	board       minesweeper.Settings
	left, right bool
	chording    bool
	// A cell's right clicks take it through a cycle of marks: none, a flag and,
	// in some games, a question mark.
	rightClicks map[minesweeper.Point]int
	cycle       int
}

func newMouse(board minesweeper.Settings, questionMarks bool) *mouse {
	m := &mouse{board: board, rightClicks: map[minesweeper.Point]int{}, cycle: 2}
	if questionMarks {
		m.cycle++
	}
	return m
}

// opens takes the next event and reports whether it opens its cell.
func (m *mouse) opens(e event) bool {
	switch e.action {
	case leftPress:
		m.left, m.chording = true, m.right
	case shiftClick:
		m.left, m.chording = true, true
	case rightPress:
		m.right, m.chording = true, m.left
		if !m.left && m.board.Contains(e.cell) {
			m.rightClicks[e.cell]++
		}
	case rightRelease:
		m.right = false
	case leftRelease:
		chord := m.chording
		m.left, m.chording = false, false
		return !chord && m.board.Contains(e.cell) && m.rightClicks[e.cell]%m.cycle != 1
	case middlePress, middleRelease, motion:
	}
	return false
}
