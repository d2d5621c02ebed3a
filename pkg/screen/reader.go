package screen

import (
	"image"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"example.com/arcade/pkg/screen/internal/input"
)

const (
	// floodEvents in one read are more than fingers make. Each then costs the
	// client floodPause, so that no client keeps a core busy.
	floodEvents = 16
	floodPause  = 200 * time.Microsecond
)

var keys = map[tcell.Key]Key{
	tcell.KeyUp: KeyUp, tcell.KeyDown: KeyDown, tcell.KeyLeft: KeyLeft, tcell.KeyRight: KeyRight,
	tcell.KeyHome: KeyHome, tcell.KeyEnd: KeyEnd, tcell.KeyPgUp: KeyPageUp, tcell.KeyPgDn: KeyPageDown,
	tcell.KeyEnter: KeyEnter, tcell.KeyTab: KeyTab, tcell.KeyBacktab: KeyBacktab,
	tcell.KeyBackspace: KeyBackspace, tcell.KeyDelete: KeyDelete, tcell.KeyEscape: KeyEscape,
	tcell.KeyCtrlC: KeyCtrlC, tcell.KeyCtrlL: KeyCtrlL, tcell.KeyCtrlU: KeyCtrlU, tcell.KeyCtrlW: KeyCtrlW, tcell.KeyCtrlO: KeyCtrlO,
	tcell.KeyCtrlA: KeyHome, tcell.KeyCtrlE: KeyEnd, tcell.KeyF2: KeyF2, tcell.KeyCtrlY: KeyCtrlY,
}

var buttons = map[tcell.ButtonMask]Button{
	tcell.ButtonPrimary: LeftButton, tcell.ButtonMiddle: MiddleButton, tcell.ButtonSecondary: RightButton,
}

var wheels = map[tcell.ButtonMask]image.Point{
	tcell.WheelUp: {Y: -1}, tcell.WheelDown: {Y: 1}, tcell.WheelLeft: {X: -1}, tcell.WheelRight: {X: 1},
}

// A reader turns bytes into events: the framer cuts them, and tcell reads them.
type reader struct {
	events chan Event
	closed chan struct{}
	size   func() image.Point

	mu       sync.Mutex // shared with the timer
	framer   *input.Framer
	timer    *time.Timer
	deadline time.Time
	ended    bool
	parser   tcell.InputProcessor
	parsed   chan tcell.Event
	held     []Button // in the order of pressing
	frames   int
}

func newReader(size func() image.Point) *reader {
	r := &reader{
		events: make(chan Event, 8),
		closed: make(chan struct{}),
		parsed: make(chan tcell.Event, 4),
		size:   size,
	}
	r.framer, r.parser = input.NewFramer(r.decode), tcell.NewInputProcessor(r.parsed)
	r.timer = time.AfterFunc(time.Hour, r.expire)
	r.timer.Stop()
	return r
}

// run reads until the input ends, or has more after the screen was closed.
func (r *reader) run(in io.Reader) {
	defer r.end()
	buf := make([]byte, 256)
	for {
		n, err := in.Read(buf)
		var pause time.Duration
		if frames := r.feed(buf[:n]); frames > floodEvents {
			pause = time.Duration(frames) * floodPause
		}
		if err != nil || !r.rest(pause) {
			return
		}
	}
}

// rest waits, and reports whether the screen is still open.
func (r *reader) rest(pause time.Duration) bool {
	if pause > 0 {
		select {
		case <-time.After(pause):
		case <-r.closed:
		}
	}
	select {
	case <-r.closed:
		return false
	default:
		return true
	}
}

func (r *reader) feed(p []byte) (frames int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.frames = 0
	r.framer.Feed(p)
	if patience := r.framer.Patience(); patience > 0 {
		r.deadline = time.Now().Add(patience)
		r.timer.Reset(patience)
	}
	return r.frames
}

func (r *reader) expire() {
	r.mu.Lock()
	defer r.mu.Unlock()
	// More may have been fed while this call waited for the lock.
	if !r.ended && !time.Now().Before(r.deadline) {
		r.framer.Expire()
	}
}

func (r *reader) end() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer.Stop()
	r.ended = true
	close(r.events)
}

func (r *reader) post(event Event) {
	select {
	case r.events <- event:
	case <-r.closed:
	}
}

func (r *reader) decode(frame input.Frame) {
	r.frames++
	notUTF8 := Event{Kind: KeyPress, Key: KeyNotUTF8}
	if frame.Kind == input.NotUTF8 {
		r.post(notUTF8)
		return
	}
	if frame.Kind == input.Paste {
		pasted := string(frame.Bytes)
		r.post(Event{Kind: Paste, Text: Clean(pasted), Lines: cleanLines(pasted), Cut: len(pasted) >= input.MaxPaste})
		if len(pasted) < input.MaxPaste && !utf8.ValidString(pasted) {
			r.post(notUTF8)
		}
		return
	}
	r.parser.ScanUTF8(frame.Bytes)
	for len(r.parsed) > 0 {
		switch event := (<-r.parsed).(type) {
		case *tcell.EventKey:
			r.decodeKey(event)
		case *tcell.EventMouse:
			r.decodeMouse(event, frame)
		}
	}
}

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	pastedField = regexp.MustCompile(`[^\t\n]+`)
)

// cleanLines is [Clean] for what lies between tabs and line ends.
func cleanLines(pasted string) string {
	return pastedField.ReplaceAllStringFunc(lineEnds.Replace(pasted), Clean)
}

func (r *reader) decodeKey(event *tcell.EventKey) {
	key, known := Key(event.Rune()), true
	if event.Key() != tcell.KeyRune {
		key, known = keys[event.Key()]
	}
	if known {
		r.post(modified(Event{Kind: KeyPress, Key: key}, event.Modifiers()))
	}
}

// modified adds Shift and Ctrl to an event, unless they are part of its key.
func modified(event Event, held tcell.ModMask) Event {
	if event.Kind != KeyPress || KeyRight <= event.Key && event.Key <= KeyUp {
		event.Shift, event.Ctrl = held&tcell.ModShift != 0, held&tcell.ModCtrl != 0
	}
	return event
}

// decodeMouse takes the place from the frame, because tcell would move a click
// outside the window to its edge.
func (r *reader) decodeMouse(report *tcell.EventMouse, frame input.Frame) {
	event := modified(Event{At: frame.At, Scroll: wheels[report.Buttons()]}, report.Modifiers())
	inside := event.At.In(image.Rectangle{Max: r.size()})
	if !inside {
		event.At = image.Pt(-1, -1)
	}
	switch {
	case frame.Released:
		r.release(Button(frame.Button), event)
		return
	case frame.Moved && len(r.held) > 0:
		event.Kind, event.Button = Drag, r.held[len(r.held)-1]
	case frame.Moved || !inside:
		return
	case event.Scroll != image.Point{}:
		if event.Kind = Wheel; event.Shift {
			event.Scroll = image.Pt(event.Scroll.Y, event.Scroll.X)
		}
	case buttons[report.Buttons()] != 0:
		event.Kind, event.Button = Press, buttons[report.Buttons()]
		if slices.Contains(r.held, event.Button) { // its release was lost, and so may others be
			r.held = r.held[:0]
		}
		r.held = append(r.held, event.Button)
	default:
		return
	}
	r.post(event)
}

// release lets go of a button, or of all if the terminal does not say which.
func (r *reader) release(button Button, event Event) {
	r.held = slices.DeleteFunc(r.held, func(held Button) bool {
		if button != 0 && button != held {
			return false
		}
		event.Kind, event.Button = Release, held
		r.post(event)
		return true
	})
}
