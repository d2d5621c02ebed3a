package room

import "sync"

// A Cursor is where a player points, and the part of a move that they have
// composed. Cursors are not part of the log.
type Cursor struct {
	X, Y  int
	Draft string
}

// An Audience is everyone looking at a room on this node. A viewer is a channel
// with room for one signal, so one who falls behind skips to the latest table.
type Audience struct {
	mu      sync.Mutex
	viewers map[chan<- struct{}]struct{}
	cursors map[MemberID]Cursor
}

// Subscribe signals wake after every change.
func (a *Audience) Subscribe(wake chan<- struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.viewers == nil {
		a.viewers = map[chan<- struct{}]struct{}{}
	}
	a.viewers[wake] = struct{}{}
}

// Unsubscribe undoes Subscribe.
func (a *Audience) Unsubscribe(wake chan<- struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.viewers, wake)
}

// Wake signals every viewer, without waiting for any.
func (a *Audience) Wake() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for wake := range a.viewers {
		Signal(wake)
	}
}

// Signal leaves a signal in a channel unless one is waiting there.
func Signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Point moves a member's cursor. The caller decides when to wake the viewers.
func (a *Audience) Point(id MemberID, cursor Cursor) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.cursors == nil {
		a.cursors = map[MemberID]Cursor{}
	}
	a.cursors[id] = cursor
}

// CursorOf returns where a member points, if that is known.
func (a *Audience) CursorOf(id MemberID) (cursor Cursor, known bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	cursor, known = a.cursors[id]
	return cursor, known
}

func (a *Audience) forgetCursors() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.cursors = nil
}
