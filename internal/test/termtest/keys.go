package termtest

import (
	"fmt"
	"image"
)

// What an xterm sends for the keys that are not text.
const (
	Up         = "\x1b[A"
	Down       = "\x1b[B"
	Right      = "\x1b[C"
	Left       = "\x1b[D"
	Home       = "\x1b[H"
	End        = "\x1b[F"
	PageUp     = "\x1b[5~"
	PageDown   = "\x1b[6~"
	Enter      = "\r"
	Tab        = "\t"
	Escape     = "\x1b"
	Backspace  = "\x7f"
	CtrlC      = "\x03"
	Delete     = "\x1b[3~"
	F2         = "\x1bOQ"
	ShiftUp    = "\x1b[1;2A"
	ShiftDown  = "\x1b[1;2B"
	ShiftRight = "\x1b[1;2C"
	ShiftLeft  = "\x1b[1;2D"
)

// A Button is a mouse button, by its number in a report.
type Button int

// The buttons. A wheel is only ever pressed.
const (
	LeftButton   Button = 0
	MiddleButton Button = 1
	RightButton  Button = 2
	WheelUp      Button = 64
	WheelDown    Button = 65
	BackButton   Button = 128
	// WithCtrl is added to a button.
	WithCtrl Button = 16
)

const motion = 32

func report(b Button, at image.Point, final rune) string {
	return fmt.Sprintf("\x1b[<%d;%d;%d%c", b, at.X+1, at.Y+1, final)
}

// Press encodes a button going down at a character, counted from 0.
func Press(b Button, at image.Point) string { return report(b, at, 'M') }

// Drag encodes the pointer moving with a button down.
func Drag(b Button, to image.Point) string { return report(b+motion, to, 'M') }

// Release encodes a button going up.
func Release(b Button, at image.Point) string { return report(b, at, 'm') }

// Click encodes a press and a release.
func Click(b Button, at image.Point) string { return Press(b, at) + Release(b, at) }

// ClickX10 is Click in the old encoding of one byte a number.
func ClickX10(b Button, at image.Point) string {
	const released, bias = 3, 32
	encode := func(b Button) string {
		return "\x1b[M" + string([]byte{byte(b + bias), byte(at.X + 1 + bias), byte(at.Y + 1 + bias)})
	}
	return encode(b) + encode(released)
}

// Paste encodes text as a bracketed paste.
func Paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }
