//go:build unix

package localterm_test

import (
	"errors"
	"io"
	"os"
	"reflect"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"go.uber.org/goleak"
	"golang.org/x/term"

	"example.com/arcade/internal/localterm"
	"example.com/arcade/internal/test/arcadetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func openPTY(t *testing.T) (outer, inner *os.File) {
	t.Helper()
	outer, inner, err := pty.Open()
	if err != nil {
		t.Skipf("no PTY: %v", err)
	}
	t.Cleanup(func() {
		outer.Close()
		inner.Close()
	})
	return outer, inner
}

func TestATerminalIsRawFromTheFirstReadUntilRestored(t *testing.T) {
	outer, inner := openPTY(t)
	before, _ := term.GetState(int(inner.Fd()))
	raw := func() bool {
		now, _ := term.GetState(int(inner.Fd()))
		return !reflect.DeepEqual(now, before)
	}
	c, restore := localterm.Open(inner, inner, inner)
	defer restore()
	if raw() {
		t.Error("the terminal is raw before any read")
	}

	read := make(chan string)
	go func() {
		key := make([]byte, 8)
		n, _ := c.In.Read(key)
		read <- string(key[:n])
	}()
	arcadetest.Eventually(t, "raw mode", raw)
	if _, err := outer.WriteString("\x03"); err != nil {
		t.Fatal(err)
	}
	if got := arcadetest.Receive(t, "a key", read); got != "\x03" {
		t.Errorf("read %q, want Ctrl-C", got)
	}

	restore()
	if _, err := c.In.Read(make([]byte, 1)); !errors.Is(err, io.EOF) || raw() {
		t.Errorf("after restore a read gave %v, and raw is %t", err, raw())
	}
}

func TestResizing(t *testing.T) {
	outer, inner := openPTY(t)
	c, restore := localterm.Open(inner, inner, inner)
	defer restore()
	// The PTY is not this process's controlling terminal, so the kernel sends no signal.
	if err := errors.Join(pty.Setsize(outer, &pty.Winsize{Cols: 100, Rows: 30}), syscall.Kill(os.Getpid(), syscall.SIGWINCH)); err != nil {
		t.Fatal(err)
	}
	arcadetest.Receive(t, "a resize", c.Terminal.Resized())
	if width, height := c.Terminal.Size(); width != 100 || height != 30 {
		t.Errorf("the size is %dx%d", width, height)
	}
}

func TestAPipeMeansNoTerminal(t *testing.T) {
	_, inner := openPTY(t)
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	for _, streams := range [][2]*os.File{{r, inner}, {inner, w}} {
		c, restore := localterm.Open(streams[0], streams[1], inner)
		if c.Terminal != nil || !c.Addr.IsLoopback() {
			t.Errorf("got %+v", c)
		}
		restore()
	}
}
