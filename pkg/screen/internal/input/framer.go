// Package input cuts a terminal's bytes into whole, harmless sequences.
//
// tcell's own parser trusts its terminal: it buffers without limit, repeats a
// key as often as a report says, and gives up on a sequence after 50 ms. It is
// therefore shown nothing but what a [Framer] lets through.
package input

import (
	"fmt"
	"image"
	"strings"
	"time"
	"unicode/utf8"
)

// The limits on what is held while waiting for the rest.
const (
	MaxSequence = 32       // a longer control sequence is dropped
	MaxPaste    = 32 << 10 // a longer paste is cut short; a school's list of names fits

	escapePatience   = 250 * time.Millisecond
	sequencePatience = time.Second
	pastePatience    = 5 * time.Second
)

const (
	esc      = 0x1b
	ctrlC    = 0x03
	bell     = 0x07
	pasteOn  = "\x1b[200~"
	pasteOff = "\x1b[201~"
	// escapeKey spells the Escape key so that tcell need not wait for more.
	escapeKey = "\x1b[27u"
	f2Key     = "\x1bOQ"
	// keypad is what the keys from ESC O j to ESC O y type in application mode.
	keypad = "*+,-./0123456789"
)

// Kind tells what a frame holds.
type Kind uint8

// The kinds of frame.
const (
	Key     Kind = iota // one character or key sequence
	Mouse               // one report in the SGR encoding
	Paste               // pasted text, which may be any bytes
	NotUTF8             // a byte or a few that were dropped, as another encoding sends them
)

// A Frame is one unit of input. Its bytes last until the callback returns.
type Frame struct {
	Kind  Kind
	Bytes []byte
	// At is where a Mouse frame points, from 0 and unchecked. Moved is set if it
	// reports motion, and Released if it reports a button going up.
	At              image.Point
	Moved, Released bool
	// Button is the one that went up: 1 is left, 2 middle, 3 right and 0 unknown.
	Button int
}

type state uint8

const (
	ground   state = iota
	inRune         // after the first byte of a UTF-8 character
	inEscape       // after ESC
	inCSI          // after ESC [
	inSS3          // after ESC O
	inX10          // after ESC [ M
	inLinuxF       // after ESC [ [
	inString       // after ESC ] and its like
	inPaste
)

// A Framer is the state between bytes. It is not safe for concurrent use.
type Framer struct {
	emit    func(Frame)
	state   state
	held    []byte
	count   int // bytes of this sequence, held or not; in a paste, of its end mark
	afterCR bool
}

// NewFramer returns a framer that calls emit for each frame.
func NewFramer(emit func(Frame)) *Framer { return &Framer{emit: emit} }

// Patience returns how long to wait for more bytes before calling Expire, or 0
// if nothing is pending.
func (f *Framer) Patience() time.Duration {
	switch f.state {
	case ground:
		return 0
	case inEscape, inString:
		return escapePatience
	case inPaste:
		return pastePatience
	default:
		return sequencePatience
	}
}

// Expire gives up on what is pending. A lone ESC was the Escape key.
func (f *Framer) Expire() {
	switch f.state {
	case inEscape:
		f.respell(escapeKey)
	case inPaste:
		f.endPaste()
	case inRune:
		f.emit(Frame{Kind: NotUTF8})
	default:
	}
	f.enter(ground)
}

// Feed takes the bytes of one read.
func (f *Framer) Feed(p []byte) {
	// Alt and a key arrive together. After a pause it was Escape, then the key.
	if f.state == inEscape && len(p) > 0 && p[0] != '[' && p[0] != 'O' {
		f.Expire()
	}
	for _, b := range p {
		f.feed(b)
	}
}

func (f *Framer) feed(b byte) {
	if b == ctrlC || f.interrupts(b) {
		f.Expire()
	}
	switch f.state {
	case ground:
		f.begin(b)
	case inRune:
		f.continueRune(b)
	case inEscape:
		f.continueEscape(b)
	case inCSI:
		f.continueCSI(b)
	case inSS3:
		f.continueSS3(b)
	case inX10:
		f.continueX10(b)
	case inLinuxF:
		if b == 'B' {
			f.respell(f2Key)
		}
		f.enter(ground)
	case inString:
		if f.count++; b == bell || f.count > MaxPaste {
			f.enter(ground)
		}
	case inPaste:
		f.continuePaste(b)
	}
}

// interrupts reports whether b cannot be part of what is pending.
func (f *Framer) interrupts(b byte) bool {
	switch f.state {
	case inRune:
		return utf8.RuneStart(b)
	case inCSI, inSS3, inLinuxF:
		return b < ' ' || b > '~'
	case inEscape, inString, inX10:
		return b == esc
	default:
		return false
	}
}

func (f *Framer) enter(s state) { f.state, f.held, f.count = s, f.held[:0], 0 }

func (f *Framer) hold(s state, b byte) { f.state, f.held = s, append(f.held, b) }

func (f *Framer) key(sequence []byte) {
	f.held = sequence
	f.emit(Frame{Kind: Key, Bytes: sequence})
	f.enter(ground)
}

// respell emits, for what is held, the same key as tcell knows it.
func (f *Framer) respell(sequence string) { f.key(append(f.held[:0], sequence...)) }

func (f *Framer) begin(b byte) {
	afterCR := f.afterCR
	f.afterCR = b == '\r'
	switch {
	case b == esc:
		f.hold(inEscape, b)
	case b == 0 || b == '\n' && afterCR:
	case b == '\n':
		f.key(append(f.held, '\r'))
	case b < utf8.RuneSelf:
		f.key(append(f.held, b))
	default:
		f.continueRune(b)
	}
}

func (f *Framer) continueRune(b byte) {
	const lastControl = 0x9f
	if f.hold(inRune, b); !utf8.FullRune(f.held) {
		return
	}
	switch r, _ := utf8.DecodeRune(f.held); {
	case r == utf8.RuneError:
		f.emit(Frame{Kind: NotUTF8})
	case r > lastControl:
		f.key(f.held)
	}
	f.enter(ground)
}

func (f *Framer) continueEscape(b byte) {
	switch b {
	case '[':
		f.hold(inCSI, b)
	case 'O':
		f.hold(inSS3, b)
	case '\t': // Shift-Tab on the Linux console
		f.key(append(f.held, b))
	case ']', 'P', 'X', '^', '_':
		f.enter(inString)
	default: // Alt and a key, or the end of a string
		f.enter(ground)
	}
}

func (f *Framer) continueSS3(b byte) {
	switch {
	case b == 'M':
		f.respell("\r")
	case 'j' <= b && b <= 'y':
		f.respell(keypad[b-'j':][:1])
	case '0' <= b && b <= '9': // a modifier, in its older place
		f.state, f.held, f.count = inCSI, append(f.held[:1], '[', '1', ';', b), len("1;2")
	default:
		f.key(append(f.held, b))
	}
}

func (f *Framer) continueCSI(b byte) {
	if f.count++; len(f.held) < MaxSequence {
		f.held = append(f.held, b)
	}
	switch first := f.count == 1; {
	case b == '$' && f.count <= len("24$") && f.held[2] != '?': // Shift in rxvt, where others have ;2~
		f.key(append(f.held[:len(f.held)-1], ";2~"...))
	case b < '@' && f.count <= MaxPaste:
	case first && b == 'M':
		f.enter(inX10)
	case first && b == '[':
		f.enter(inLinuxF)
	case string(f.held) == pasteOn:
		f.enter(inPaste)
	case len(f.held) == MaxSequence:
		f.enter(ground)
	case f.held[2] == '<':
		f.mouse()
	case strings.IndexByte("ABCDFHZ~", b) >= 0, first && 'a' <= b && b <= 'd': // the keys; all else is a report
		f.key(f.held)
	default:
		f.enter(ground)
	}
}

// mouse emits the SGR report that is held, if it is well formed and of the wheel
// or one of three buttons. tcell would take a thumb button for the left one.
func (f *Framer) mouse() {
	const buttonBits, motion, wheel, extraButtons = 0b11, 32, 64, 128
	defer f.enter(ground)
	final := f.held[len(f.held)-1]
	var numbers [3]int
	n := 0
	for _, b := range f.held[len("\x1b[<") : len(f.held)-1] {
		switch {
		case b == ';' && n < len(numbers)-1:
			n++
		case '0' <= b && b <= '9' && numbers[n] < 1e5:
			numbers[n] = numbers[n]*10 + int(b-'0')
		default:
			return
		}
	}
	code := numbers[0]
	if n == len(numbers)-1 && code < extraButtons && (final == 'M' || final == 'm' && code < wheel) {
		f.emit(Frame{
			Kind: Mouse, Bytes: f.held, At: image.Pt(numbers[1]-1, numbers[2]-1),
			Moved: code&motion != 0, Released: final == 'm', Button: (code + 1) & buttonBits,
		})
	}
}

// continueX10 translates the old report of three bytes, each 32 too high.
func (f *Framer) continueX10(b byte) {
	const bias, buttonBits, released = 32, 0b11100011, 3
	if f.hold(inX10, max(b, bias)-bias); len(f.held) < 3 {
		return
	}
	button, x, y, final := f.held[0], f.held[1], f.held[2], 'M'
	if button&buttonBits == released {
		final = 'm'
	}
	f.held = fmt.Appendf(f.held[:0], "\x1b[<%d;%d;%d%c", button, x, y, final)
	f.mouse()
}

func (f *Framer) continuePaste(b byte) {
	if b != pasteOff[f.count] {
		f.count = 0
	}
	if b == pasteOff[f.count] {
		if f.count++; f.count == len(pasteOff) {
			f.endPaste()
		}
	} else if len(f.held) < MaxPaste {
		f.held = append(f.held, b)
	}
}

func (f *Framer) endPaste() {
	f.emit(Frame{Kind: Paste, Bytes: f.held})
	f.held = nil
	f.enter(ground)
}
