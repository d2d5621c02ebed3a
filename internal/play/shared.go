package play

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// Host opens a shared room. A listed one appears in the listing, and any other can
// be found only by its code.
func (p *Participant) Host(ctx context.Context, setup room.Setup, listed bool) (*Seat, error) {
	deal, err := p.checkShared(&setup)
	if err != nil {
		return nil, err
	}
	return retryTaken(func() (*Seat, error) { return p.open(ctx, room.Spec{Setup: setup, Listed: listed}, deal) })
}

// checkShared refuses a setup that cannot be played together, drops a penalty that
// its game has no use for, and returns its dealer.
func (p *Participant) checkShared(setup *room.Setup) (Deal, error) {
	rules, err := p.Catalog.Rules(*setup)
	if err != nil {
		return nil, err
	}
	if game.Solitary(rules.Variant) {
		return nil, ForOneOnly(rules.Variant)
	}
	if modes := room.SharedModes(rules.Variant); !slices.Contains(modes, setup.Mode) {
		return nil, text.Errorf("%s has no mode %.20q: use one of %v", rules.About.Title, setup.Mode, modes)
	}
	if _, forgives := rules.Variant.(game.Forgiver); !forgives {
		setup.Terms = setup.Terms.WithPenalty(0)
	}
	return game.DealerOf(rules.Variant).Prepare, setup.Terms.Check()
}

// ForOneOnly refuses to share a variant that is [game.Solitary].
func ForOneOnly(v game.Variant) error { return text.Errorf("%s is for one player only", v.Label()) }

// JoinRoom takes a seat in a shared room, or returns to one that the participant has.
func (p *Participant) JoinRoom(ctx context.Context, id room.ID) (*Seat, error) {
	if err := p.checkWatchers(ctx, id); err != nil {
		return nil, err
	}
	seat, err := p.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	return seat.join(ctx)
}

// RejoinRoom gives a guest back the seat that a [Sight.Rejoin] belongs to.
func (p *Participant) RejoinRoom(ctx context.Context, id room.ID, secret codes.Secret) (*Seat, error) {
	err := p.arcade.WrongCodes.Try(p.client.Addr, errWrongRejoin, func() error {
		return p.store.FindGuest(ctx, store.Seat{Room: id, Member: secret.Member(id)})
	})
	if err != nil {
		return nil, err
	}
	p.guest.rejoin = secret
	seat, err := p.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	name := seat.room.Table().Name(seat.member)
	p.Account.ResumeName(ctx, name, seat.room.Crowd().Name(seat.member) == name)
	return seat.join(ctx)
}

func (s *Seat) join(ctx context.Context) (*Seat, error) {
	s.participant.Account.AvoidNames(ctx, s.room.Table().OtherNames(s.member))
	_, err := s.command(ctx, "join", s.actor().Join())
	return s.take(err)
}

// sitDown gives a watcher a free seat.
func sitDown(ctx context.Context, s *Seat, _ string) (_ Answer, err error) {
	if s.watching() {
		_, err = s.participant.JoinRoom(ctx, s.room.ID)
	}
	return Done(), err
}

// WatchRoom seats the participant as a watcher of any open room.
func (p *Participant) WatchRoom(ctx context.Context, id room.ID) (*Seat, error) {
	if err := p.store.MaySeeRoom(ctx, id, p.Account.ID()); err != nil {
		return nil, err
	}
	r, err := p.arcade.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	seat := p.newSeat(r, 0)
	seat.arrived = r.Table().Seq()
	return seat.take(r.Table().Admits(0))
}

// Oversee seats an admin as a watcher, even where watching is off. They see what
// any watcher would, and are counted as one.
func (p *Participant) Oversee(ctx context.Context, admin account.Admin, code string) (*Seat, error) {
	r, err := admin.Watch(ctx, code)
	if err != nil {
		return nil, err
	}
	seat := p.newSeat(r, 0)
	seat.oversees = true
	return seat.take(seat.admission(r.Table()))
}
