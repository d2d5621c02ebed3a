package room

import (
	"context"
	"sync"
	"time"
)

// A Throttle runs an action soon after each trigger, but at most once an
// interval. It costs nothing while it is not triggered.
type Throttle struct {
	action func()

	mu       sync.Mutex
	interval time.Duration
	next     time.Time // the earliest time for another run
	pending  bool
}

// NewThrottle returns a throttle for an action.
func NewThrottle(interval time.Duration, action func()) *Throttle {
	return &Throttle{interval: interval, action: action}
}

// SetInterval takes effect after the next run.
func (t *Throttle) SetInterval(interval time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.interval = interval
}

// Trigger asks for a run, and does not wait for it.
func (t *Throttle) Trigger() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.pending {
		t.pending = true
		time.AfterFunc(time.Until(t.next), t.run)
	}
}

func (t *Throttle) run() {
	t.mu.Lock()
	t.pending, t.next = false, time.Now().Add(t.interval)
	t.mu.Unlock()
	t.action()
}

// Sleep waits, and reports false if ctx ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
