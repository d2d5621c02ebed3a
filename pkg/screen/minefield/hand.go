package minefield

import "example.com/arcade/pkg/screen"

// A gesture is what the mouse asks of the cell under the pointer.
type gesture uint8

const (
	nothing gesture = iota
	opening
	flagging
	chording
)

// A hand is the buttons of classic Minesweeper. Alone, the left one opens as it
// goes up and the right one flags as it goes down. Any two, or the middle one,
// chord as the first goes up, and the other's release does nothing.
type hand struct {
	down [screen.RightButton + 1]bool
	// pending is what the next release does.
	pending gesture
}

// press returns what is done at once. With ctrl the left button flags, as on a Mac.
func (h *hand) press(button screen.Button, ctrl bool) (now gesture) {
	if h.down[button] { // a release was lost
		*h = hand{}
	}
	switch {
	case h.down != (hand{}).down, button == screen.MiddleButton:
		h.pending = chording
	case button == screen.RightButton, ctrl:
		now = flagging
	default:
		h.pending = opening
	}
	h.down[button] = true
	return now
}

func (h *hand) release(button screen.Button) (now gesture) {
	if h.down[button] {
		h.down[button], now, h.pending = false, h.pending, nothing
	}
	return now
}
