// Package presence knows who is connected to any node, and in which room. It is
// only memory: package cluster keeps it in step with the other nodes.
package presence

import (
	"cmp"
	"net/netip"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// A SessionID names a session on any node. It is positive.
type SessionID int64

// A Session is one visitor's presence. Nodes exchange it as JSON.
type Session struct {
	ID     SessionID          `json:"id"`
	Player store.PlayerID     `json:"player"` // zero for a guest
	Name   string             `json:"name"`
	Key    client.Fingerprint `json:"key"`
	Addr   netip.Addr         `json:"address"`
	Since  time.Time          `json:"since"`
	Place  Place              `json:"place,omitzero"`
	// Pass stands for the pass that it signed in with, if any.
	Pass          client.Fingerprint `json:"pass,omitempty"`
	NoInvitations bool               `json:"no_invitations,omitempty"`
	// Unconfirmed is set for a guest whose name is only for themselves and admins.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	// Roster is the group that made the account, and Follows the last one that it has shown.
	Roster  room.Code `json:"roster,omitempty"`
	Follows room.Code `json:"follows,omitempty"`
	// Login is the SSH user name of one who came as a guest, made fit to be a name.
	Login string `json:"login,omitempty"`
	// Node names its node for admins, and Remote is set if that is another one.
	Node   string `json:"node,omitempty"`
	Remote bool   `json:"-"`
}

// A Place is the room that a session is in. It is zero outside any.
type Place struct {
	room.Title

	Room   room.ID       `json:"room"`
	Member room.MemberID `json:"member"` // zero for a watcher
	Code   room.Code     `json:"code"`
	Mode   room.Mode     `json:"mode"`
	// Public is set if anyone may be told the code.
	Public bool `json:"public"`
	// Learning is set, with only the title, in a lesson or puzzles.
	Learning bool `json:"learning,omitempty"`
	// Exercise is set with it for a member of a group.
	Exercise Exercise `json:"exercise,omitzero"`
	// RoundTrip is that of a racer's link, as it was when they last got ready.
	RoundTrip time.Duration `json:"round_trip,omitempty"`
	// Tournament is set in place of Room and Member, with Entrant unless for a watcher.
	Tournament tournament.ID     `json:"tournament,omitempty"`
	Entrant    tournament.Number `json:"entrant,omitempty"`
}

// A Directory holds every session. It is safe for concurrent use.
type Directory struct {
	// Viewers are woken when the [Listing] has changed.
	Viewers room.Audience

	changed   *room.Throttle
	observers []func(before, after Session)

	mu       sync.RWMutex
	sessions map[SessionID]Session
	crowds   map[room.ID]Crowd
	listings map[room.Code]*Listing // by roster, until they must be made again
}

// New returns an empty directory.
func New() *Directory {
	d := &Directory{sessions: map[SessionID]Session{}, crowds: map[room.ID]Crowd{}, listings: map[room.Code]*Listing{}}
	d.changed = room.NewThrottle(listingInterval, d.publish)
	return d
}

// Observe has every change reported, with a zero session for none. It must be
// called before the first change, and observe must not block.
func (d *Directory) Observe(observe func(before, after Session)) {
	d.observers = append(d.observers, observe)
}

// Put adds or replaces a session.
func (d *Directory) Put(s Session) { d.edit(s.ID, func(old *Session) { *old = s }) }

// Update changes a session, unless it has ended.
func (d *Directory) Update(id SessionID, change func(*Session)) {
	d.edit(id, func(s *Session) {
		if s.ID != 0 {
			change(s)
		}
	})
}

// UpdatePlaces changes what this node's sessions in a room say of it.
func (d *Directory) UpdatePlaces(id room.ID, change func(*Place)) {
	for _, session := range d.Where(func(s Session) bool { return !s.Remote && s.Place.Room == id }) {
		d.Update(session.ID, func(s *Session) {
			if s.Place.Room == id { // or else it has moved on since
				change(&s.Place)
			}
		})
	}
}

// Remove takes a session out.
func (d *Directory) Remove(id SessionID) { d.edit(id, func(s *Session) { *s = Session{} }) }

func (d *Directory) edit(id SessionID, change func(*Session)) {
	d.mu.Lock()
	before := d.sessions[id]
	after := before
	change(&after)
	if after == before {
		d.mu.Unlock()
		return
	}
	d.drop(before)
	d.add(after)
	listingChanged := before.listed() != after.listed()
	if listingChanged && len(d.sessions) < listingStep { // a long listing waits for publish
		clear(d.listings)
	}
	d.mu.Unlock()

	if listingChanged {
		d.changed.Trigger()
	}
	for _, observe := range d.observers {
		observe(before, after)
	}
}

func (d *Directory) add(s Session) {
	if s.ID == 0 {
		return
	}
	d.sessions[s.ID] = s
	if s.Place.Room != 0 {
		d.crowds[s.Place.Room] = d.crowds[s.Place.Room].with(s)
	}
}

func (d *Directory) drop(s Session) {
	delete(d.sessions, s.ID)
	if s.Place.Room == 0 {
		return
	}
	if rest := d.crowds[s.Place.Room].without(s); rest.Size() > 0 {
		d.crowds[s.Place.Room] = rest
	} else {
		delete(d.crowds, s.Place.Room)
	}
}

// Session returns a session, or the zero one if it has ended.
func (d *Directory) Session(id SessionID) Session {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.sessions[id]
}

// Where returns the sessions that match, in no order.
func (d *Directory) Where(matches func(Session) bool) (found []Session) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, s := range d.sessions {
		if matches(s) {
			found = append(found, s)
		}
	}
	return found
}

// Empty reports whether nobody is connected.
func (d *Directory) Empty() bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return len(d.sessions) == 0
}

// Crowd returns who is in a room now.
func (d *Directory) Crowd(id room.ID) Crowd {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.crowds[id]
}

// PublicRoom finds a room whose code anyone may be told.
func (d *Directory) PublicRoom(code room.Code) (room.ID, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for id, c := range d.crowds {
		if place := c.place(); place.Public && place.Code == code {
			return id, true
		}
	}
	return 0, false
}

// A Crowd is who is in one room at one moment. It is immutable.
type Crowd struct {
	Watchers int
	players  []Session
}

func (c Crowd) with(s Session) Crowd {
	if s.Place.Member == 0 {
		return Crowd{c.Watchers + 1, c.players}
	}
	return Crowd{c.Watchers, append(slices.Clip(c.players), s)}
}

func (c Crowd) without(s Session) Crowd {
	if s.Place.Member == 0 {
		return Crowd{c.Watchers - 1, c.players}
	}
	return Crowd{c.Watchers, slices.DeleteFunc(slices.Clone(c.players), func(p Session) bool { return p.ID == s.ID })}
}

// place returns the room as its players report it, or zero without any.
func (c Crowd) place() Place {
	if len(c.players) == 0 {
		return Place{}
	}
	return c.players[0].Place
}

// roster returns the group whose roster a player is on, or "" if none is.
func (c Crowd) roster() (code room.Code) {
	for i := range c.players {
		code = cmp.Or(code, c.players[i].Roster)
	}
	return code
}

// Size counts the sessions.
func (c Crowd) Size() int { return c.Watchers + len(c.players) }

// Name returns a member's present name, or "" if they are away.
func (c Crowd) Name(id room.MemberID) string {
	for i := range c.players {
		if c.players[i].Place.Member == id {
			return c.players[i].Name
		}
	}
	return ""
}

// RoundTrip returns that of a member's link, or zero if it is not known.
func (c Crowd) RoundTrip(id room.MemberID) (longest time.Duration) {
	for i := range c.players {
		if place := &c.players[i].Place; place.Member == id {
			longest = max(longest, place.RoundTrip)
		}
	}
	return longest
}

// Has reports whether a member is connected.
func (c Crowd) Has(id room.MemberID) bool { return c.Name(id) != "" }
