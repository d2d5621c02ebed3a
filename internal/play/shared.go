package play

import (
	"context"
	"slices"
	"time"

	"example.com/arcade/internal/account"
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
	seat, err := retryTaken(func() (*Seat, error) { return p.open(ctx, room.Spec{Setup: setup, Listed: listed}, deal) })
	if err == nil && p.Guest() {
		_ = p.recordVisit(ctx, seat.room.ID, guestSeat{key: seat.member})
	}
	return seat, err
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
	if _, hasPenalties := rules.Variant.(game.PenaltyRules); !hasPenalties {
		setup.Terms = setup.Terms.WithPenalty(0)
	}
	return game.DealerOf(rules.Variant).Prepare, setup.Terms.Check()
}

// ForOneOnly refuses to share a variant that is [game.Solitary].
func ForOneOnly(v game.Variant) error { return text.Errorf("%s is for one player only", v.Label()) }

// JoinRoom takes a seat in a shared room, or returns to one that the participant has.
// A guest's rejoin code also leads back to a solo game.
func (p *Participant) JoinRoom(ctx context.Context, id room.ID, claim Claim) (seat *Seat, err error) {
	if err := p.checkWatchers(ctx, id); err != nil {
		return nil, err
	}
	if !p.Guest() {
		if seat, err = p.seatIn(ctx, id); err != nil {
			return nil, err
		}
		return seat.join(ctx, p.Name())
	}
	r, err := p.arcade.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer r.Release()
	if !r.Table().Spec.Mode.Shared() && claim.Rejoin == "" {
		claim.Name = "" // so that the room says why it has no seat
	}
	err = p.seatGuest(ctx, roomVenue{r}, claim, func(chosen guestSeat) error {
		held, err := p.arcade.Rooms.Acquire(ctx, id)
		if err == nil {
			seat, err = p.newSeat(held, chosen.key).join(ctx, chosen.name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return seat, nil
}

// AskForRoom returns what a screen asks before [Participant.JoinRoom], or nil.
func (p *Participant) AskForRoom(ctx context.Context, id room.ID) (*NameQuestion, error) {
	r, err := p.arcade.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer r.Release()
	if !r.Table().Spec.Mode.Shared() {
		return nil, nil
	}
	return p.nameQuestion(ctx, roomVenue{r})
}

// join sits down under a name. A guest's must not be another player's.
func (s *Seat) join(ctx context.Context, name string) (*Seat, error) {
	actor := s.actor()
	actor.Name = name
	_, err := s.command(ctx, "join", func(t *room.Table, now time.Time) ([]room.Event, error) {
		events, err := actor.Join()(t, now)
		taken := account.ResemblesAny(name, t.OtherNames(s.member))
		if len(events) > 0 && taken && s.participant.Guest() {
			return nil, store.ErrNameTaken
		}
		return events, err
	})
	return s.take(err)
}

// sitDown gives a watcher a free seat.
func sitDown(ctx context.Context, s *Seat, _ string) (_ Answer, err error) {
	if s.watching() {
		_, err = s.participant.JoinRoom(ctx, s.room.ID, Claim{})
	}
	return Done(), err
}

// WatchRoom seats the participant as a watcher of any open room.
func (p *Participant) WatchRoom(ctx context.Context, id room.ID) (*Seat, error) {
	seat, err := p.watcherSeat(ctx, id)
	if err != nil {
		return nil, err
	}
	return seat.take(seat.room.Table().Admits(0))
}

// watcherSeat returns a watcher's seat in a room, not yet taken.
func (p *Participant) watcherSeat(ctx context.Context, id room.ID) (*Seat, error) {
	if err := p.store.MaySeeRoom(ctx, id, p.Account.ID()); err != nil {
		return nil, err
	}
	r, err := p.arcade.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	seat := p.newSeat(r, 0)
	seat.arrived = r.Table().Seq()
	return seat, nil
}

// Oversee seats an admin as a watcher, even where watching is off. They see what
// any watcher would, and are counted as one.
func (p *Participant) Oversee(ctx context.Context, admin account.Admin, code string) (Play, error) {
	id, err := admin.Tournament(ctx, code)
	if err != nil {
		return nil, err
	}
	if id != 0 {
		return p.WatchTournament(ctx, id)
	}
	r, err := admin.Watch(ctx, code)
	if err != nil {
		return nil, err
	}
	seat := p.newSeat(r, 0)
	seat.oversees = true
	return seat.take(seat.admission(r.Table()))
}
