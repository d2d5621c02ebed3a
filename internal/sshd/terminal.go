package sshd

import (
	"image"
	"math"
	"slices"
	"sync"
)

// A terminal is a [client.Terminal] that keeps only the latest size.
type terminal struct {
	environ []string
	resized chan struct{}

	mu sync.Mutex
	// window is what the client has, and size the part of it that the share allows.
	window, size image.Point
	share        *windowShare // set while the handler runs
}

func newTerminal(width, height uint32) *terminal {
	window := windowOf(width, height)
	return &terminal{resized: make(chan struct{}, 1), window: window, size: window}
}

// windowOf keeps each side within what an int holds on any machine.
func windowOf(width, height uint32) image.Point {
	return image.Pt(int(min(width, math.MaxInt32)), int(min(height, math.MaxInt32)))
}

// limit holds the size to a share until release is called.
func (t *terminal) limit(share *windowShare) (release func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.share, t.size = share, share.fit(t.window)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.share = nil
		share.release()
	}
}

func (t *terminal) resize(width, height uint32) {
	t.mu.Lock()
	defer t.mu.Unlock()
	window := windowOf(width, height)
	if window != t.window {
		t.window = window
		t.refit()
		t.signal()
	}
}

// grow gives a window that was cut down the room that others have left since.
func (t *terminal) grow() {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.size
	if before == t.window {
		return
	}
	t.refit()
	if t.size != before {
		t.signal()
	}
}

// refit works out the size. The caller holds t.mu.
func (t *terminal) refit() {
	t.size = t.window
	if t.share != nil {
		t.size = t.share.fit(t.window)
	}
}

func (t *terminal) signal() {
	select {
	case t.resized <- struct{}{}:
	default:
	}
}

func (t *terminal) Environ() []string        { return slices.Clone(t.environ) }
func (t *terminal) Resized() <-chan struct{} { return t.resized }

func (t *terminal) Size() (width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size.X, t.size.Y
}
