package screen

import (
	"image"
	"slices"
	"unicode"
)

// An Event is something that the player did.
type Event struct {
	Kind EventKind
	// Key is set for KeyPress.
	Key Key
	// Button is set for Press, Drag and Release, and At for those and Wheel. A
	// release outside the window is at (-1, -1).
	Button Button
	At     image.Point
	// Scroll is the direction of a Wheel: one step in X or in Y.
	Scroll image.Point
	// Text is what a Paste holds, cleaned. See also [Event.Meant].
	Text string
	// Lines is Text with its tabs and line ends kept, the latter as "\n". Cut is set
	// if the paste reached the limit, so that its end may be missing.
	Lines string
	Cut   bool
	// Shift and Ctrl tell what was held with an arrow key or a mouse button.
	Shift, Ctrl bool
}

// EventKind tells which fields of an event are set.
type EventKind uint8

// The kinds of event. Every Drag and Release follows a Press of that button,
// and several buttons may be down at once.
const (
	KeyPress EventKind = iota + 1
	Press
	Drag
	Release
	Wheel
	Paste
)

// A Button is a mouse button.
type Button uint8

// The buttons.
const (
	LeftButton Button = iota + 1
	MiddleButton
	RightButton
)

// A Key is a printable character, or one of the negative constants.
type Key rune

// The keys that are not characters. Ctrl-A and Ctrl-E arrive as Home and End.
const (
	KeyUp Key = -1 - iota
	KeyDown
	KeyLeft
	KeyRight
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyEnter
	KeyTab
	KeyBacktab
	KeyBackspace
	KeyDelete
	KeyEscape
	KeyCtrlC
	KeyCtrlL
	KeyCtrlU
	KeyCtrlW
	KeyF2
	KeyCtrlO
	// KeyNotUTF8 stands for a character in another encoding, which cannot be read.
	// It also follows a paste that had one.
	KeyNotUTF8
	KeyCtrlY
)

// The characters of the Russian, Ukrainian and French keyboards, over those of
// the same keys on an American one. The French 6 is left out, since it is a minus.
var (
	foreignKeys  = []rune(`йцукенгшщзфыівапролдячсмитьбю&é"'(è_çà`)
	americanKeys = []rune(`qwertyuiopassdfghjklzxcvbnm,.123457890`)
)

// Meant returns the event with Key as the shortcut that was meant, whatever the
// state of Caps Lock and the keyboard's layout. Text is then the character that
// was typed, for a text field to take. Other events stay as they are.
func (e Event) Meant() Event {
	if e.Key < ' ' || e.Text != "" {
		return e
	}
	typed := rune(e.Key)
	meant := unicode.ToLower(typed)
	if i := slices.Index(foreignKeys, meant); i >= 0 {
		meant = americanKeys[i]
	}
	e.Key, e.Text = Key(meant), string(typed)
	return e
}

// Direction returns the step that an arrow key or one of hjkl stands for, and
// the zero point for any other event.
func (e Event) Direction() image.Point {
	switch e.Key {
	case KeyUp, 'k':
		return image.Pt(0, -1)
	case KeyDown, 'j':
		return image.Pt(0, 1)
	case KeyLeft, 'h':
		return image.Pt(-1, 0)
	case KeyRight, 'l':
		return image.Pt(1, 0)
	default:
		return image.Point{}
	}
}
