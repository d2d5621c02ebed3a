package lobby

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// Host opens a shared room. A listed one appears in the listing, and any other can
// be found only by its code.
func (v *Visitor) Host(ctx context.Context, setup room.Setup, listed bool) (*Seat, error) {
	deal, err := v.checkShared(&setup)
	if err != nil {
		return nil, err
	}
	return retryTaken(func() (*Seat, error) { return v.open(ctx, room.Spec{Setup: setup, Listed: listed}, deal) })
}

// checkShared refuses a setup that cannot be played together, drops a penalty that
// its game has no use for, and returns its dealer.
func (v *Visitor) checkShared(setup *room.Setup) (dealer, error) {
	rules, err := v.Catalog.Rules(*setup)
	if err != nil {
		return nil, err
	}
	if game.Solitary(rules.Variant) {
		return nil, solitary(rules.Variant)
	}
	if modes := room.SharedModes(rules.Variant); !slices.Contains(modes, setup.Mode) {
		return nil, text.Errorf("%s has no mode %.20q: use one of %v", rules.About.Title, setup.Mode, modes)
	}
	if _, forgives := rules.Variant.(game.Forgiver); !forgives {
		setup.Terms.Penalty = 0
	}
	return game.DealerOf(rules.Variant).Prepare, setup.Terms.Check()
}

// Join takes a seat in a shared room, or returns to one that the visitor has.
func (v *Visitor) Join(ctx context.Context, code string) (*Seat, error) {
	id, event, err := v.find(ctx, code)
	if err != nil {
		return nil, err
	} else if event != 0 {
		return v.attend(ctx, event, v.asPlayer)
	}
	return v.join(ctx, id)
}

// Sit gives a watcher a free seat, which replaces this one unless there is an error.
func (s *Seat) Sit(ctx context.Context) (*Seat, error) {
	if !s.Watching() {
		return s, nil
	}
	if s.entry != nil {
		return s.visitor.attend(ctx, s.entry.state.ID, s.visitor.asPlayer)
	}
	return s.visitor.join(ctx, s.room.ID)
}

func (v *Visitor) join(ctx context.Context, id room.ID) (*Seat, error) {
	seat, err := v.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	return seat.join(ctx)
}

// Rejoin gives a guest back the seat that a [Seat.RejoinCode] belongs to.
func (v *Visitor) Rejoin(ctx context.Context, code, rejoinCode string) (*Seat, error) {
	if !v.Guest() {
		return nil, text.Errorf("a rejoin code is for guests: your key gets your own seat back with join alone")
	}
	id, event, err := v.find(ctx, code)
	if err != nil {
		return nil, err
	} else if event != 0 {
		return v.attend(ctx, event, v.asRejoiner(codes.ParseSecret(rejoinCode)))
	}
	secret := codes.ParseSecret(rejoinCode)
	err = v.lobby.wrongCodes.Try(v.client.Addr, errWrongRejoin, func() error {
		return v.lobby.store.FindGuest(ctx, store.Seat{Room: id, Member: secret.Member(id)})
	})
	if err != nil {
		return nil, err
	}
	v.rejoin = secret
	seat, err := v.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	name := seat.room.Table().Name(seat.member)
	v.Account.ResumeName(ctx, name, seat.room.Crowd().Name(seat.member) == name)
	return seat.join(ctx)
}

func (s *Seat) join(ctx context.Context) (*Seat, error) {
	s.visitor.Account.AvoidNames(ctx, s.room.Table().OtherNames(s.member))
	_, err := s.command(ctx, "join", s.actor().Join())
	return s.take(err)
}

// Watch seats the visitor as a watcher of any open room.
func (v *Visitor) Watch(ctx context.Context, code string) (*Seat, error) {
	id, event, err := v.find(ctx, code)
	if err != nil {
		return nil, err
	} else if event != 0 {
		return v.attend(ctx, event, asWatcher)
	}
	r, err := v.lobby.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	return v.newSeat(r, 0).take(r.Table().Admits(0))
}

// find looks a room, or else a tournament, up by its code.
func (v *Visitor) find(ctx context.Context, typed string) (id room.ID, event tournament.ID, err error) {
	l, code := v.lobby, codes.ParseRoom(typed)
	// One prankster must not keep a whole classroom out of the listed rooms.
	if l.wrongCodes.Exhausted(v.client.Addr) {
		if id, public := l.presence.PublicRoom(code); public {
			return id, 0, nil
		} else if event = v.knownTournament(ctx, code); event != 0 {
			return 0, event, nil
		}
	}
	err = l.wrongCodes.Try(v.client.Addr, text.Errorf("there is no room %.40q: it has ended, or the code is wrong", code), func() error {
		if id, err = l.store.RoomByCode(ctx, code); errors.Is(err, store.ErrNotFound) {
			event, err = l.store.TournamentByCode(ctx, code)
		}
		return err
	})
	return id, event, err
}
