package lobby

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.com/arcade/internal/room"
)

// A Hall is who is here and which rooms are open, on all nodes. It is shared
// and must not be changed.
type Hall struct {
	// People has each player once, in order of name.
	People []Person
	// Rooms has the listed rooms that a player is in, in order of code.
	Rooms []OpenRoom
}

// A Person is someone who is connected.
type Person struct {
	Name string
	// Doing is a phrase such as "playing Minesweeper, Expert".
	Doing string
	// Code is set if they play in a room that anyone may watch.
	Code room.Code
}

// An OpenRoom is a shared room that anyone may join.
type OpenRoom struct {
	Code     room.Code
	Mode     room.Mode
	Title    string
	Players  []string // those who are present
	Watchers int
}

// Hall returns who is here. From then until the visitor takes a seat, changes
// to it signal [Visitor.Wake]. It is cheap enough to call for every frame, and
// with hundreds present it may be a few seconds behind.
func (v *Visitor) Hall() *Hall {
	if v.seat == nil {
		v.lobby.hall.viewers.Subscribe(v.wake)
	}
	return v.lobby.hall.list()
}

// FreshHall is [Visitor.Hall] as of now, after asking the other nodes.
func (v *Visitor) FreshHall(ctx context.Context) (*Hall, error) {
	err := v.lobby.peers.readSessions(ctx)
	v.lobby.hall.expire()
	return v.lobby.hall.list(), err
}

func (h *hall) list() *Hall {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.listing == nil {
		h.listing = &Hall{People: h.people()}
		for _, c := range h.crowds {
			if c.public() && c.players[0].Place.Mode.Shared() {
				h.listing.add(c)
			}
		}
		slices.SortFunc(h.listing.Rooms, func(a, b OpenRoom) int { return cmp.Compare(a.Code, b.Code) })
	}
	return h.listing
}

func (h *Hall) add(c *crowd) {
	place := c.players[0].Place
	open := OpenRoom{Code: place.Code, Mode: place.Mode, Title: place.Title, Watchers: c.watchers}
	for _, s := range c.players {
		if !slices.Contains(open.Players, s.Name) {
			open.Players = append(open.Players, s.Name)
		}
	}
	h.Rooms = append(h.Rooms, open)
}

// people shows each player by the latest session that plays, if one does.
func (h *hall) people() []Person {
	shown := map[int64]Session{}
	for _, s := range h.sessions {
		who := cmp.Or(int64(s.Player), -s.ID)
		other, seen := shown[who]
		if plays, otherPlays := s.Place.Member != 0, other.Place.Member != 0; !seen || plays && !otherPlays ||
			plays == otherPlays && s.Since.After(other.Since) {
			shown[who] = s
		}
	}
	people := make([]Person, 0, len(shown))
	for s := range maps.Values(shown) {
		person := Person{Name: s.Name, Doing: s.Place.Doing()}
		if s.Place.Public && s.Place.Member != 0 {
			person.Code = s.Place.Code
		}
		people = append(people, person)
	}
	slices.SortFunc(people, func(a, b Person) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Code, b.Code)) })
	return people
}

// Doing puts a place into words that anyone may read.
func (p Place) Doing() string {
	switch {
	case p.Room == 0:
		return "in the lobby"
	case p.Member == 0:
		return "watching"
	case p.Mode.Shared():
		return "playing " + p.Title + " (" + string(p.Mode) + ")"
	}
	return "playing " + p.Title
}
