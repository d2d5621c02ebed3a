package play

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// A Deal returns what happens at the start of a game.
type Deal func(context.Context) (engine.Step, error)

// PlayAlone returns to the participant's room for a spec, or opens one. If the last
// game there is over, the next begins where the mode has one.
func (p *Participant) PlayAlone(ctx context.Context, spec room.Spec, deal Deal) (*Seat, error) {
	seat, err := p.soloSeat(ctx, spec, deal)
	if err != nil || !spec.Mode.Offers(room.Restart) || !seat.room.Table().Over() {
		return seat, err
	}
	if err := seat.New(ctx); err != nil {
		p.Close()
		return nil, err
	}
	return seat, nil
}

// Practise is [Participant.PlayAlone] on puzzles that stand in for a daily.
func (p *Participant) Practise(ctx context.Context, spec room.Spec, variant game.Variant) (*Seat, error) {
	seat, err := p.PlayAlone(ctx, spec, game.DealerOf(variant).Puzzle)
	if err == nil {
		seat.practice = true
	}
	return seat, err
}

// soloSeat returns to the participant's room for a spec, or opens one.
func (p *Participant) soloSeat(ctx context.Context, spec room.Spec, deal Deal) (*Seat, error) {
	return retryTaken(func() (*Seat, error) {
		if p.Guest() {
			return p.open(ctx, spec, deal)
		}
		id, err := p.store.SoloRoom(ctx, p.Account.ID(), spec)
		if errors.Is(err, store.ErrNotFound) {
			return p.open(ctx, spec, deal)
		} else if err != nil {
			return nil, err
		}
		seat, err := p.seatIn(ctx, id)
		if err != nil {
			return nil, err
		}
		return seat.resume(ctx)
	})
}

// retryTaken tries again after a clash of room codes, or after another window
// has opened the same solo room first.
func retryTaken(try func() (*Seat, error)) (seat *Seat, err error) {
	for range 5 {
		if seat, err = try(); !errors.Is(err, store.ErrTaken) {
			break
		}
	}
	return seat, err
}

// open makes a room and seats the participant in it.
func (p *Participant) open(ctx context.Context, spec room.Spec, deal Deal) (*Seat, error) {
	if err := p.Pace.Move(ctx); err != nil {
		return nil, err
	}
	if err := p.awaitGame(ctx); err != nil {
		return nil, err
	}
	step, err := deal(ctx)
	if err != nil {
		return nil, err
	}
	seat := p.newSeat(nil, 0)
	seat.room, err = p.arcade.Rooms.Open(ctx, spec, func(id room.ID) room.Request {
		seat.member = p.founder(id)
		opening := room.Opening{Game: room.NewGameID(), Step: step, Hidden: p.Account.Preferences().Private}
		return seat.request("open", seat.actor().Open(opening))
	})
	if err != nil {
		return nil, err
	}
	seat.started = seat.room.Table().Game()
	p.spend([]room.Event{{Kind: room.KindRound, Body: string(spec.Args) + string(step.Secret)}})
	return seat.take(nil)
}

// founder returns who the participant is in a room that they open.
func (p *Participant) founder(id room.ID) room.MemberID {
	if p.Guest() {
		return p.guest.rejoin.Member(id)
	}
	return p.Account.ID().Member()
}

// Resume returns to a room from [history.Reader.Unfinished].
func (p *Participant) Resume(ctx context.Context, id room.ID) (Play, error) {
	seat, err := p.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	if seat.Spec().Mode.InTournament() {
		seat.room.Release()
		event, err := p.store.TournamentOf(ctx, id)
		if err != nil {
			return nil, err
		}
		return p.JoinTournament(ctx, event, Claim{})
	}
	return seat.resume(ctx)
}

func (s *Seat) resume(ctx context.Context) (*Seat, error) {
	table := s.room.Table()
	err := table.Admits(s.member)
	private := s.participant.Account.Preferences().Private
	followsPreference := !table.Spec.Mode.Shared() && table.Spec.Mode.Offers(room.Hide)
	if err == nil && followsPreference && private != table.Hidden() {
		_, err = s.do(ctx, "hide", s.actor().Hide(private))
	}
	s.recallRival(ctx)
	return s.take(err)
}

// seatIn returns the participant's seat in a room, not yet taken.
func (p *Participant) seatIn(ctx context.Context, id room.ID) (_ *Seat, err error) {
	member := p.guest.rejoin.Member(id)
	if !p.Guest() {
		if member, err = p.store.MemberOf(ctx, id, p.Account.ID()); err != nil {
			return nil, err
		}
	}
	r, err := p.arcade.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	return p.newSeat(r, member), nil
}
