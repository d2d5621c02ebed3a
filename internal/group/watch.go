package group

import (
	"context"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// A Watch is an organiser's view of where one member is. A session has one at most.
type Watch struct {
	Group  room.Code
	Member store.Member
	// SeesRounds is set if the organiser is no member, and so has nothing to gain from a
	// tournament's board.
	SeesRounds bool

	access Access
}

// Watch returns the watch of a member.
func (o Organiser) Watch(ctx context.Context, m store.Member) (*Watch, error) {
	if !m.Plays {
		return nil, text.Errorf("%s only organises the group", m.Name)
	}
	return &Watch{Group: o.Group.Code, Member: m, SeesRounds: !o.plays, access: o.access}, o.access.accounts.Cluster.ReadSessions(ctx)
}

// Start has the organiser's session woken whenever the member moves on.
func (w *Watch) Start() {
	w.access.mu.Lock()
	defer w.access.mu.Unlock()
	w.access.watched[w.access.wake] = w.Member.Player
}

// Stop undoes [Watch.Start].
func (w *Watch) Stop() {
	w.access.mu.Lock()
	defer w.access.mu.Unlock()
	delete(w.access.watched, w.access.wake)
}

// Session returns the member's session, which is zero while they are away.
func (w *Watch) Session() (chosen presence.Session) {
	for _, session := range w.access.accounts.Presence.Where(func(s presence.Session) bool { return s.Player == w.Member.Player }) {
		chosen = busier(chosen, session)
	}
	return chosen
}
