package lobby

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// Host opens a shared room. A listed one appears in the hall, and any other can
// be found only by its code. The caller reads a race's words with [game.ParseRace].
func (v *Visitor) Host(ctx context.Context, g game.Game, variant game.Variant, mode room.Mode, listed bool) (*Seat, error) {
	if modes := v.Modes(g); !slices.Contains(modes, mode) {
		return nil, fmt.Errorf("%s has no mode %.20q: use one of %v", g.About().Title, mode, modes)
	}
	if game.Solitary(variant) {
		return nil, fmt.Errorf("%s is for one player only", variant.Label())
	}
	spec := room.Spec{Mode: mode, Game: g.About().Name, Args: variant.Args(), Listed: listed}
	return retryTaken(func() (*Seat, error) {
		return v.open(ctx, spec, func(ctx context.Context) (engine.Step, error) {
			step, err := game.DealerOf(variant).Prepare(ctx)
			if mode.Contest() {
				return engine.Step{}, err // a contest deals when it starts
			}
			return step, err
		})
	})
}

// Join takes a seat in a shared room, or returns to one that the visitor has.
func (v *Visitor) Join(ctx context.Context, code string) (*Seat, error) {
	id, err := v.find(ctx, code)
	if err != nil {
		return nil, err
	}
	seat, err := v.approach(ctx, id)
	if err != nil {
		return nil, err
	}
	return seat.join(ctx)
}

// Rejoin gives a guest back the seat that a [Seat.RejoinCode] belongs to.
func (v *Visitor) Rejoin(ctx context.Context, code, rejoinCode string) (*Seat, error) {
	if !v.Guest() {
		return nil, errors.New("a rejoin code is for guests: your key gets your own seat back with join alone")
	}
	id, err := v.find(ctx, code)
	if err != nil {
		return nil, err
	}
	r, err := v.lobby.rooms.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	secret := parseSecretCode(rejoinCode)
	seat := v.newSeat(r, secret.member(id))
	err = v.lobby.tryCode(v.client.Addr, errors.New("that rejoin code has no seat in this room"), func() error {
		if !r.Table().Knows(seat.member) {
			return store.ErrNotFound
		}
		return nil
	})
	if err != nil {
		return seat.take(err)
	}
	v.rejoin = secret
	v.mu.Lock()
	v.account.Name = r.Table().Name(seat.member)
	v.mu.Unlock()
	v.lobby.amend(v.session, func(s *Session) { s.Name = r.Table().Name(seat.member) })
	return seat.join(ctx)
}

func (s *Seat) join(ctx context.Context) (*Seat, error) {
	_, err := s.command(ctx, "join", s.actor().Join())
	return s.take(err)
}

// Watch seats the visitor as a watcher of any open room.
func (v *Visitor) Watch(ctx context.Context, code string) (*Seat, error) {
	id, err := v.find(ctx, code)
	if err != nil {
		return nil, err
	}
	r, err := v.lobby.rooms.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	return v.newSeat(r, 0).take(r.Table().Admits(0))
}

// find looks a room up by its code.
func (v *Visitor) find(ctx context.Context, text string) (id room.ID, err error) {
	l, code := v.lobby, parseRoomCode(text)
	// One prankster must not keep a whole classroom out of the listed rooms.
	if l.wrongCodes.exhausted(v.client.Addr) {
		if id, public := l.hall.publicRoom(code); public {
			return id, nil
		}
	}
	wrong := fmt.Errorf("there is no room %.40q: it has ended, or the code is wrong", code)
	err = l.tryCode(v.client.Addr, wrong, func() error {
		id, err = l.store.RoomByCode(ctx, code)
		return err
	})
	return id, err
}
