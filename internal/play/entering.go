package play

import (
	"context"
	"errors"

	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// JoinTournament enters a tournament, or returns to the participant's entry. The code
// of one that is over leads to its successor. Without one, a newcomer only looks.
func (p *Participant) JoinTournament(ctx context.Context, id tournament.ID, claim Claim) (Play, error) {
	t, err := p.acquireLatest(ctx, id)
	if err != nil {
		return nil, err
	}
	defer t.Release()
	if p.Guest() {
		err = p.seatGuest(ctx, tournamentVenue{t}, claim, func(seat guestSeat) error {
			return p.enter(ctx, t, store.Identity{Rejoin: seat.key}, seat.name)
		})
	} else {
		err = p.enter(ctx, t, store.Identity{Player: p.Account.ID()}, p.Name())
	}
	if errors.Is(err, tournament.ErrOver) {
		p.attend(ctx, t, 0)
	} else if err != nil {
		return nil, err
	}
	return p.playing, nil
}

// AskForTournament returns what a screen asks before [Participant.JoinTournament], or nil.
func (p *Participant) AskForTournament(ctx context.Context, id tournament.ID) (*NameQuestion, error) {
	t, err := p.acquireLatest(ctx, id)
	if err != nil {
		return nil, err
	}
	defer t.Release()
	if t.State().Stage == tournament.Ended {
		return nil, nil
	}
	return p.nameQuestion(ctx, tournamentVenue{t})
}

// WatchTournament follows a tournament without playing.
func (p *Participant) WatchTournament(ctx context.Context, id tournament.ID) (Play, error) {
	t, err := p.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer t.Release()
	p.attend(ctx, t, 0)
	return p.playing, nil
}

func (p *Participant) acquire(ctx context.Context, id tournament.ID) (*referee.Tournament, error) {
	if err := p.Pace.Move(ctx); err != nil {
		return nil, err
	}
	return p.AcquireTournament(ctx, id)
}

// acquireLatest returns a tournament's successor if it has one.
func (p *Participant) acquireLatest(ctx context.Context, id tournament.ID) (*referee.Tournament, error) {
	t, err := p.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	successor := t.State().Successor
	if successor == 0 {
		return t, nil
	}
	t.Release()
	return p.acquire(ctx, successor)
}

// enter begins the play of an identity's entry, which it makes if there is none.
func (p *Participant) enter(ctx context.Context, t *referee.Tournament, who store.Identity, name string) (err error) {
	number := t.State().Known(who)
	if number == 0 {
		if number, err = t.Enter(ctx, who, name); err != nil {
			return err
		}
	}
	if t.State().Find(number) < 0 {
		return tournament.ErrRemoved
	}
	p.attend(ctx, t, number)
	return nil
}

// attend begins the play of a tournament, under an entrant's number or for zero as a watcher.
func (p *Participant) attend(ctx context.Context, t *referee.Tournament, number tournament.Number) {
	e := &Entry{participant: p}
	t.Retain()
	e.attach(t, number)
	if !p.OnScreen {
		e.nextRound = p.Now()
	}
	p.begin(e)
	e.audience().Subscribe(p.wake)
	_ = e.follow(ctx) // its sight tries again, and says what is wrong
}
