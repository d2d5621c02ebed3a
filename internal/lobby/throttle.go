package lobby

import (
	"sync"
	"time"
)

// A throttle runs an action soon after each trigger, but at most once an
// interval. It costs nothing while it is not triggered.
type throttle struct {
	action func()

	mu       sync.Mutex
	interval time.Duration
	next     time.Time // the earliest time for another run
	pending  bool
}

func newThrottle(interval time.Duration, action func()) *throttle {
	return &throttle{interval: interval, action: action}
}

// setInterval takes effect after the next run.
func (t *throttle) setInterval(interval time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.interval = interval
}

func (t *throttle) trigger() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.pending {
		t.pending = true
		time.AfterFunc(time.Until(t.next), t.run)
	}
}

func (t *throttle) run() {
	t.mu.Lock()
	t.pending, t.next = false, time.Now().Add(t.interval)
	t.mu.Unlock()
	t.action()
}
