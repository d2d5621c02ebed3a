package presence

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
)

const (
	// listingInterval is the least time between two redraws of the menus when
	// people come and go.
	listingInterval = 250 * time.Millisecond
	// listingStep adds another listingInterval for every 500 sessions. Otherwise
	// the cost of redrawing would grow with the square of the crowd.
	listingStep = 500
)

// A Listing is what anyone may know of who is here and which rooms are open. It
// is shared and must not be changed.
type Listing struct {
	// People has each player once, in order of name.
	People []Person
	// Guests counts the others, whose names are not confirmed.
	Guests int
	// Rooms has the listed rooms that a player is in, in order of code. But each
	// address's first comes before any's second, so that none fills a short list.
	Rooms []OpenRoom
}

// Count returns how many are here, listed or not.
func (l *Listing) Count() int { return len(l.People) + l.Guests }

// A Person is someone who is connected.
type Person struct {
	Name  string
	Doing Activity
	// Code is set if they play in a room that anyone may watch.
	Code room.Code
}

// An Activity is what anyone may know of a place. It is zero outside any room.
type Activity struct {
	Watching, Learning bool
	// Mode and Title are set for a player, and Title for a learner.
	Mode  room.Mode
	Title room.Title
}

// Doing returns what anyone may know of the place.
func (p Place) Doing() Activity {
	if p.Learning {
		return Activity{Learning: true, Title: p.Title}
	}
	if p.Member == 0 && p.Entrant == 0 {
		return Activity{Watching: p.Room != 0 || p.Tournament != 0}
	}
	return Activity{Mode: p.Mode, Title: p.Title}
}

// An OpenRoom is a shared room that anyone may join.
type OpenRoom struct {
	Code     room.Code
	Mode     room.Mode
	Title    room.Title
	Players  []string // those who are present
	Watchers int
}

// publish has the menus show the changes so far.
func (d *Directory) publish() {
	d.changed.SetInterval(listingInterval * time.Duration(1+d.expire()/listingStep))
	d.Viewers.Wake()
}

// expire drops the listing, and returns the number of sessions.
func (d *Directory) expire() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	clear(d.listings)
	return len(d.sessions)
}

// FreshListing is [Directory.Listing] as of now.
func (d *Directory) FreshListing(roster room.Code) *Listing {
	d.expire()
	return d.Listing(roster)
}

// Listing has the sessions of one group's roster, or with "" all that are on none. It is
// cheap enough to call for every frame. With hundreds present it may be a few seconds behind.
func (d *Directory) Listing(roster room.Code) *Listing {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.listings[roster] == nil {
		people, guests := d.people(roster)
		d.listings[roster] = &Listing{People: people, Guests: guests, Rooms: d.openRooms(roster)}
	}
	return d.listings[roster]
}

func (d *Directory) openRooms(roster room.Code) []OpenRoom {
	byNetwork := map[netip.Prefix][]OpenRoom{}
	for _, c := range d.crowds {
		place := c.place()
		if !place.Public || !place.Mode.Shared() || c.roster() != roster {
			continue
		}
		open := OpenRoom{Code: place.Code, Mode: place.Mode, Title: place.Title, Watchers: c.Watchers}
		for _, s := range c.players {
			if !slices.Contains(open.Players, s.Name) {
				open.Players = append(open.Players, s.Name)
			}
		}
		network := client.Network(c.players[0].Addr)
		byNetwork[network] = append(byNetwork[network], open)
	}
	return takeTurns(byNetwork)
}

// takeTurns lists each network's first room, then each one's second, and so on.
func takeTurns(byNetwork map[netip.Prefix][]OpenRoom) (rooms []OpenRoom) {
	byCode := func(a, b OpenRoom) int { return cmp.Compare(a.Code, b.Code) }
	turn := map[room.Code]int{}
	for _, own := range byNetwork {
		slices.SortFunc(own, byCode)
		for i, open := range own {
			turn[open.Code] = i
		}
		rooms = append(rooms, own...)
	}
	slices.SortFunc(rooms, func(a, b OpenRoom) int { return cmp.Or(cmp.Compare(turn[a.Code], turn[b.Code]), byCode(a, b)) })
	return rooms
}

// people shows each player by the latest session that plays, if one does, and
// counts the guests who are not to be shown.
func (d *Directory) people(roster room.Code) (people []Person, guests int) {
	shown := map[int64]Session{}
	for _, s := range d.sessions {
		if s.Roster != roster {
			continue
		}
		if s.Unconfirmed {
			guests++
			continue
		}
		who := cmp.Or(int64(s.Player), -int64(s.ID))
		other, seen := shown[who]
		if plays, otherPlays := s.Place.Member != 0, other.Place.Member != 0; !seen || plays && !otherPlays ||
			plays == otherPlays && s.Since.After(other.Since) {
			shown[who] = s
		}
	}
	people = make([]Person, 0, len(shown))
	for _, s := range shown {
		person := Person{Name: s.Name, Doing: s.Place.Doing()}
		if s.Place.Public && s.Place.Member != 0 {
			person.Code = s.Place.Code
		}
		people = append(people, person)
	}
	slices.SortFunc(people, func(a, b Person) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Code, b.Code)) })
	return people, guests
}
