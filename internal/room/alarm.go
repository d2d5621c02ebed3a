package room

import (
	"context"
	"sync"
	"time"
)

const (
	// alarmMargin covers a correction of the log's clock while an alarm is set.
	alarmMargin = 10 * time.Millisecond
	alarmRetry  = time.Second
)

// An alarm rings when time alone changes a room: as a countdown or a time limit
// ends. Every node that has the room sets one, and the log settles which acts.
type alarm struct {
	mu      sync.Mutex
	due     time.Time
	timer   *time.Timer
	stopped bool
}

// due returns when time will next change the table, or zero for never.
func (t *Table) due(now func() time.Time) time.Time {
	switch {
	case t.closed || t.Over():
		return time.Time{}
	case !t.round.starts.IsZero() && now().Before(t.round.starts):
		return t.round.starts
	}
	return t.Deadline()
}

// schedule sets the alarm for the latest table, and not sooner than after least.
func (r *Room) schedule(least time.Duration) {
	a := &r.alarm
	a.mu.Lock()
	defer a.mu.Unlock()
	due := r.Table().due(r.log.Now)
	if due.Equal(a.due) {
		return
	}
	a.due = due
	if a.timer != nil {
		a.timer.Stop()
	}
	if !due.IsZero() && !a.stopped {
		a.timer = time.AfterFunc(max(due.Sub(r.log.Now())+alarmMargin, least), r.ring)
	}
}

func (r *Room) ring() {
	r.Wake()
	var pause time.Duration
	if r.Table().overdue(r.log.Now()) {
		if _, err := r.Do(context.Background(), Request{Command: Expire}); err != nil {
			pause = alarmRetry
		}
	}
	r.alarm.mu.Lock()
	r.alarm.due = time.Time{}
	r.alarm.mu.Unlock()
	r.schedule(pause)
}

// Stop ends the room's timekeeping. A game whose time runs out after that ends
// when the room is next loaded.
func (r *Room) Stop() {
	r.alarm.mu.Lock()
	defer r.alarm.mu.Unlock()
	r.alarm.stopped = true
	if r.alarm.timer != nil {
		r.alarm.timer.Stop()
	}
}
