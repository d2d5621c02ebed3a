// Package localterm presents the process's own terminal as a [client.Client],
// so that local play runs the same code as play over SSH.
package localterm

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"os"
	"runtime"
	"sync"

	"golang.org/x/term"

	"example.com/arcade/internal/client"
)

// startingEnviron is the player's own environment, taken before the screens
// clear the variables that tcell would obey.
var startingEnviron = os.Environ()

// Open returns a client on the given streams, with no command, user or key. It
// has a Terminal only if in and out both are one.
//
// The terminal turns raw at the first read, so that a command that only prints
// can be interrupted as usual. Call restore before printing anything else, and
// before the process exits.
func Open(in, out, errOut *os.File) (c *client.Client, restore func()) {
	c = &client.Client{Addr: netip.AddrFrom4([4]byte{127, 0, 0, 1}), In: in, Out: out, Err: errOut}
	if !term.IsTerminal(int(in.Fd())) || !term.IsTerminal(int(out.Fd())) {
		return c, func() {}
	}
	t := &terminal{in: in, out: out, resized: make(chan struct{}, 1)}
	c.In, c.Terminal = t, t

	restoreOutput := enableSequences(out)
	ctx, cancel := context.WithCancel(context.Background())
	watch := t.sizeWatcher()
	var watching sync.WaitGroup
	watching.Go(func() { watch(ctx) })
	return c, sync.OnceFunc(func() {
		cancel()
		watching.Wait()
		t.restore()
		restoreOutput()
	})
}

type terminal struct {
	in, out *os.File
	resized chan struct{}

	mu       sync.Mutex
	cooked   *term.State // to go back to, once raw
	restored bool
}

func (t *terminal) Read(p []byte) (int, error) {
	if err := t.makeRaw(); err != nil {
		return 0, err
	}
	if runtime.GOOS == "windows" {
		return windowsConsole{t.in}.Read(p)
	}
	return t.in.Read(p)
}

func (t *terminal) makeRaw() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.restored {
		return io.EOF
	}
	if t.cooked != nil {
		return nil
	}
	cooked, err := term.MakeRaw(int(t.in.Fd()))
	if err != nil {
		return fmt.Errorf("put the terminal in raw mode: %w", err)
	}
	t.cooked = cooked
	return nil
}

func (t *terminal) restore() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.restored = true
	if t.cooked != nil {
		_ = term.Restore(int(t.in.Fd()), t.cooked) // fails only if the terminal has gone
	}
}

func (t *terminal) Environ() []string        { return append(platformEnviron(), startingEnviron...) }
func (t *terminal) Resized() <-chan struct{} { return t.resized }

// Size returns zeros if the terminal does not say.
func (t *terminal) Size() (width, height int) {
	width, height, _ = term.GetSize(int(t.out.Fd()))
	return width, height
}

func (t *terminal) signalResize() {
	select {
	case t.resized <- struct{}{}:
	default:
	}
}
