package lobby

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// Comings and goings make menus redraw once a hallInterval at most, and for each
// hallStep of sessions that takes as long again. Otherwise their cost would grow
// with the square of the crowd.
const (
	hallInterval = 250 * time.Millisecond
	hallStep     = 500
)

// A Session is one visitor's presence. Nodes exchange it as JSON.
type Session struct {
	ID     int64              `json:"id"`
	Player store.PlayerID     `json:"player"`
	Name   string             `json:"name"`
	Key    client.Fingerprint `json:"key"`
	Addr   netip.Addr         `json:"address"`
	Since  time.Time          `json:"since"`
	Place  Place              `json:"place,omitzero"`
}

// A Place is the room that a session is in.
type Place struct {
	Room   room.ID       `json:"room"`
	Member room.MemberID `json:"member"` // zero for a watcher
	Code   room.Code     `json:"code"`
	Mode   room.Mode     `json:"mode"`
	Title  string        `json:"title"`
	// Public is set if anyone may be told the code.
	Public bool `json:"public"`
}

// A hall knows every session of every node, and who is in which room.
type hall struct {
	viewers room.Audience
	changed *throttle
	stir    func(room.ID) // called when a room's crowd has changed

	mu       sync.RWMutex
	sessions map[int64]Session
	crowds   map[room.ID]*crowd
	listing  *Hall // nil when it must be made again
}

type crowd struct {
	watchers int
	players  []Session
}

func newHall(stir func(room.ID)) *hall {
	h := &hall{stir: stir, sessions: map[int64]Session{}, crowds: map[room.ID]*crowd{}}
	h.changed = newThrottle(hallInterval, h.publish)
	return h
}

// publish has the menus show the changes so far.
func (h *hall) publish() {
	h.changed.setInterval(hallInterval * time.Duration(1+h.expire()/hallStep))
	h.viewers.Wake()
}

// expire drops the listing, and returns the number of sessions.
func (h *hall) expire() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.listing = nil
	return len(h.sessions)
}

// edit changes a session, which is zero if it is new and is removed if it ends
// up without an id.
func (h *hall) edit(id int64, change func(*Session)) {
	h.mu.Lock()
	before := h.sessions[id]
	after := before
	change(&after)
	if after == before {
		h.mu.Unlock()
		return
	}
	h.uncount(before)
	h.count(after)
	if len(h.sessions) < hallStep { // a long listing waits for publish
		h.listing = nil
	}
	h.mu.Unlock()

	h.changed.trigger()
	h.stir(before.Place.Room)
	h.stir(after.Place.Room)
}

func (h *hall) count(s Session) {
	if s.ID == 0 {
		return
	}
	h.sessions[s.ID] = s
	if s.Place.Room == 0 {
		return
	}
	c := h.crowds[s.Place.Room]
	if c == nil {
		c = &crowd{}
		h.crowds[s.Place.Room] = c
	}
	if s.Place.Member == 0 {
		c.watchers++
	} else {
		c.players = append(slices.Clip(c.players), s)
	}
}

func (h *hall) uncount(s Session) {
	delete(h.sessions, s.ID)
	c := h.crowds[s.Place.Room]
	if c == nil {
		return
	}
	if s.Place.Member == 0 {
		c.watchers--
	} else {
		c.players = slices.DeleteFunc(slices.Clone(c.players), func(p Session) bool { return p.ID == s.ID })
	}
	if c.size() == 0 {
		delete(h.crowds, s.Place.Room)
	}
}

func (h *hall) session(id int64) Session {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.sessions[id]
}

func (h *hall) all() []Session {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.Collect(maps.Values(h.sessions))
}

// crowd returns who is in a room now. It does not change afterwards.
func (h *hall) crowd(id room.ID) crowd {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if c := h.crowds[id]; c != nil {
		return *c
	}
	return crowd{}
}

// publicRoom finds a room whose code anyone may be told.
func (h *hall) publicRoom(code room.Code) (room.ID, bool) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for id, c := range h.crowds {
		if c.public() && c.players[0].Place.Code == code {
			return id, true
		}
	}
	return 0, false
}

func (c crowd) public() bool { return len(c.players) > 0 && c.players[0].Place.Public }

func (c crowd) size() int { return c.watchers + len(c.players) }

// name returns a member's present name, or "" if they are away.
func (c crowd) name(id room.MemberID) string {
	for i := range c.players {
		if c.players[i].Place.Member == id {
			return c.players[i].Name
		}
	}
	return ""
}

func (c crowd) has(id room.MemberID) bool { return c.name(id) != "" }

// arrive, amend and depart keep the presence of this node's own sessions.

func (l *Lobby) arrive(s Session) {
	l.hall.edit(s.ID, func(slot *Session) { *slot = s })
	l.peers.tellSession(s.ID)
}

func (l *Lobby) amend(id int64, change func(*Session)) {
	l.hall.edit(id, func(s *Session) {
		if s.ID != 0 {
			change(s)
		}
	})
	l.peers.tellSession(id)
}

func (l *Lobby) depart(id int64) {
	l.amend(id, func(s *Session) { *s = Session{} })
}
