// Package termtest is an emulated terminal for tests to type into and assert on.
//
// A [Terminal] is both ends of a session: give it to the program as its output
// and as its input. It also has the methods of a client's PTY.
package termtest

import (
	"bytes"
	"image"
	"io"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// A Terminal is safe for concurrent use, but the methods that can fail the test
// belong on the test's goroutine.
type Terminal struct {
	tb      testing.TB
	environ []string
	resized chan struct{}
	clicked image.Point // by ClickText
	settle  func()      // returns when the program has nothing left to do, if that can be known

	mu      sync.Mutex
	changed *sync.Cond // broadcast on output, input and hang-up
	vt      *vt.Emulator
	modes   map[int]bool
	raw     []byte
	writes  int
	typed   bytes.Buffer
	hungUp  bool
}

// New returns a blank terminal that hangs up when the test ends. Its variables
// are environ, or TERM=xterm-256color if there are none.
func New(tb testing.TB, width, height int, environ ...string) *Terminal {
	tb.Helper()
	if len(environ) == 0 {
		environ = []string{"TERM=xterm-256color"}
	}
	t := &Terminal{
		tb: tb, environ: environ, resized: make(chan struct{}, 1), settle: func() {},
		vt: vt.NewEmulator(width, height), modes: map[int]bool{modeAutoWrap: true},
	}
	t.changed = sync.NewCond(&t.mu)
	t.vt.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.modes[mode.Mode()] = true },
		DisableMode: func(mode ansi.Mode) { t.modes[mode.Mode()] = false },
	})
	// This terminal answers no query. With the pipe open, one would block Write.
	if replies, ok := t.vt.InputPipe().(io.Closer); ok {
		_ = replies.Close()
	}
	tb.Cleanup(t.HangUp)
	return t
}

// InFakeTime is for a program in the same synctest bubble. Typing and waiting then go on
// only once it has nothing left to do, so a test never acts on a screen that is about to change.
func (t *Terminal) InFakeTime() { t.settle = synctest.Wait }

// Write feeds the program's output to the terminal.
func (t *Terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.changed.Broadcast()
	t.raw = append(t.raw, p...)
	t.writes++
	return t.vt.Write(p)
}

// Read returns what was typed. It blocks until there is some, or [Terminal.HangUp].
func (t *Terminal) Read(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for t.typed.Len() == 0 && !t.hungUp {
		t.changed.Wait()
	}
	return t.typed.Read(p)
}

// Type queues input for Read: text, or what this package's keys and mouse
// functions encode.
func (t *Terminal) Type(input ...string) {
	defer t.settle()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range input {
		t.typed.WriteString(s)
	}
	t.changed.Broadcast()
}

// HangUp ends the input, after what has been typed.
func (t *Terminal) HangUp() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.hungUp = true
	t.changed.Broadcast()
}

// Environ returns the terminal's variables.
func (t *Terminal) Environ() []string { return t.environ }

// Size returns the size in characters.
func (t *Terminal) Size() (width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.vt.Width(), t.vt.Height()
}

// Resized receives after [Terminal.Resize].
func (t *Terminal) Resized() <-chan struct{} { return t.resized }

// Resize changes the size of the window.
func (t *Terminal) Resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.vt.Resize(width, height)
	select {
	case t.resized <- struct{}{}:
	default:
	}
}

// Raw returns every byte written so far.
func (t *Terminal) Raw() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.raw)
}

// Writes counts the calls of Write.
func (t *Terminal) Writes() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.writes
}

const modeAutoWrap = 7

// Modes are the settings that a full-screen program changes. The zero value is
// how a shell expects to find them.
type Modes struct {
	AltScreen, CursorHidden, NoWrap bool
	// Mouse is set by any kind of mouse report, and Motion by mode 1003 alone.
	Mouse, Motion bool
	Paste         bool
}

// Modes returns the terminal's present modes.
func (t *Terminal) Modes() Modes {
	t.mu.Lock()
	defer t.mu.Unlock()
	return Modes{
		AltScreen:    t.vt.IsAltScreen(),
		CursorHidden: t.vt.CursorHidden(),
		NoWrap:       !t.modes[modeAutoWrap],
		Mouse:        t.modes[1000] || t.modes[1002] || t.modes[1003],
		Motion:       t.modes[1003],
		Paste:        t.modes[2004],
	}
}

// Restored reports whether the terminal is fit for a shell.
func (t *Terminal) Restored() bool { return t.Modes() == Modes{} }
