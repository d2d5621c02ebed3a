package play

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// A venue is where guests have seats: a room or a tournament.
type venue interface {
	// id is what its rejoin codes and visits go by.
	id() room.ID
	// guestSeats returns them as they are stored now, without visits and sessions.
	guestSeats(ctx context.Context) ([]guestSeat, error)
	// seatOf returns the key of the seat that a session has there, or zero.
	seatOf(presence.Place) room.MemberID
}

// A guestSeat is a guest's seat in a room, or their entry in a tournament.
type guestSeat struct {
	// key is the hash of its first rejoin code.
	key  room.MemberID
	name string
	// left is set if it was given up, which frees its name.
	left, removed bool

	visits   []store.Visit
	sessions []presence.Session
}

func (s guestSeat) lastVisit() store.Visit {
	if len(s.visits) == 0 {
		return store.Visit{}
	}
	return s.visits[len(s.visits)-1]
}

// cameFrom reports whether the seat was ever taken from an address and a login name.
func (s guestSeat) cameFrom(o store.Origin) bool {
	return slices.ContainsFunc(s.visits, func(v store.Visit) bool { return v.Login == o.Login })
}

func (s guestSeat) sharesAddress(o store.Origin) bool {
	return s.cameFrom(o) || slices.ContainsFunc(s.visits, func(v store.Visit) bool { return v.Address == o.Address })
}

// isNear reports whether a name is enough to take the seat back. Names are no secret,
// so that holds only in one classroom: behind one address, or on a private network.
func (s guestSeat) isNear(o store.Origin) bool {
	return s.sharesAddress(o) || o.Private && slices.ContainsFunc(s.visits, func(v store.Visit) bool { return v.Private })
}

// namesOf returns the seats' names in order, without the guest's mark.
func namesOf(seats []guestSeat) (names []string) {
	for _, s := range seats {
		names = append(names, account.PlainName(s.name))
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return names
}

// A seating is a venue's guests as one who arrives finds them.
type seating struct {
	place room.ID
	// origin is that of the one who arrives.
	origin store.Origin
	seats  []guestSeat
}

func (p *Participant) origin(place room.ID) store.Origin {
	hash := func(parts string) string {
		sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", place, parts))
		return base64.RawURLEncoding.EncodeToString(sum[:12])
	}
	addr := p.client.Addr
	return store.Origin{
		Address: hash(client.Network(addr).String()), Login: hash(addr.String() + " " + p.client.User),
		Private: addr.IsPrivate() || addr.IsLoopback() || addr.IsLinkLocalUnicast(),
	}
}

// readSeats reads the visits first, so that the seats and sessions are at least as new.
func (p *Participant) readSeats(ctx context.Context, v venue) (seating, error) {
	visits, err := p.store.Visits(ctx, v.id())
	if err != nil {
		return seating{}, err
	}
	seats, err := v.guestSeats(ctx)
	if err != nil {
		return seating{}, err
	}
	if err := p.arcade.Rooms.Cluster.ReadSessions(ctx); err != nil {
		return seating{}, err
	}
	byKey := make(map[room.MemberID]*guestSeat, len(seats))
	for i := range seats {
		byKey[seats[i].key] = &seats[i]
	}
	for _, visit := range visits {
		if seat := byKey[visit.Seat]; seat != nil {
			seat.visits = append(seat.visits, visit)
		}
	}
	own := p.Account.Session()
	for _, session := range p.presence.Where(func(s presence.Session) bool { return s.ID != own && v.seatOf(s.Place) != 0 }) {
		if seat := byKey[v.seatOf(session.Place)]; seat != nil {
			seat.sessions = append(seat.sessions, session)
		}
	}
	return seating{v.id(), p.origin(v.id()), seats}, nil
}

func (s seating) where(matches func(guestSeat) bool) []guestSeat {
	return slices.DeleteFunc(slices.Clone(s.seats), func(seat guestSeat) bool { return !matches(seat) })
}

// names returns those that a newcomer cannot have.
func (s seating) names() (names []string) {
	for _, seat := range s.seats {
		if !seat.left {
			names = append(names, seat.name)
		}
	}
	return names
}

// byCode finds the seat that a rejoin code was ever shown for. Whoever has taken it
// since under another code loses it. With the same code they are a second window.
func (s seating) byCode(secret codes.Secret) (_ choice, found bool) {
	hash := secret.Member(s.place)
	matches := s.where(func(seat guestSeat) bool {
		return seat.key == hash || slices.ContainsFunc(seat.visits, func(v store.Visit) bool { return v.Rejoin == hash })
	})
	if len(matches) == 0 {
		return choice{}, false
	}
	chosen := choice{guestSeat: matches[0]}
	if len(chosen.visits) > 0 && chosen.lastVisit().Rejoin != hash {
		chosen.displaced = chosen.sessions
	}
	return chosen, true
}

type roomVenue struct{ room *live.Room }

func (v roomVenue) id() room.ID { return v.room.ID }

func (v roomVenue) guestSeats(ctx context.Context) (seats []guestSeat, err error) {
	if err := v.room.Sync(ctx); err != nil {
		return nil, err
	}
	// Those who have left go last, as another may have their name by now.
	var left []guestSeat
	for _, m := range v.room.Table().Members() {
		seat := guestSeat{key: m.ID, name: m.Name, left: !m.Seated && !m.Removed, removed: m.Removed}
		switch {
		case !account.IsGuestName(m.Name): // a seat may have passed to an account
		case seat.left:
			left = append(left, seat)
		default:
			seats = append(seats, seat)
		}
	}
	return append(seats, left...), nil
}

func (v roomVenue) seatOf(place presence.Place) room.MemberID {
	if place.Room != v.room.ID {
		return 0
	}
	return place.Member
}

type tournamentVenue struct {
	tournament *referee.Tournament
}

func (v tournamentVenue) id() room.ID { return room.ID(v.tournament.State().Series) }

func (v tournamentVenue) guestSeats(ctx context.Context) (seats []guestSeat, err error) {
	err = v.tournament.Refresh(ctx)
	for _, e := range v.tournament.State().Entrants() {
		if e.Rejoin != 0 {
			seats = append(seats, guestSeat{key: e.Rejoin, name: e.Name, removed: e.Removed})
		}
	}
	return seats, err
}

func (v tournamentVenue) seatOf(place presence.Place) room.MemberID {
	state := v.tournament.State()
	if place.Tournament != state.ID || place.Entrant == 0 || place.Entrant > tournament.Number(len(state.Entrants())) {
		return 0
	}
	return state.Entrants()[place.Entrant-1].Rejoin
}
