package play

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// JoinTournament enters a tournament, or returns to the participant's entry.
func (p *Participant) JoinTournament(ctx context.Context, id tournament.ID) (Play, error) {
	return p.attend(ctx, id, p.asPlayer)
}

// RejoinTournament gives a guest back the entry that a [Sight.Rejoin] belongs to.
func (p *Participant) RejoinTournament(ctx context.Context, id tournament.ID, secret codes.Secret) (Play, error) {
	return p.attend(ctx, id, p.asRejoiner(secret))
}

// WatchTournament follows a tournament without playing.
func (p *Participant) WatchTournament(ctx context.Context, id tournament.ID) (Play, error) {
	return p.attend(ctx, id, func(context.Context, *referee.Tournament) (tournament.Number, error) { return 0, nil })
}

// attend begins the play of a tournament, under the number that choose returns.
func (p *Participant) attend(ctx context.Context, id tournament.ID, choose func(context.Context, *referee.Tournament) (tournament.Number, error)) (Play, error) {
	if err := p.Pace.Move(ctx); err != nil {
		return nil, err
	}
	t, err := p.AcquireTournament(ctx, id)
	if err != nil {
		return nil, err
	}
	number, err := choose(ctx, t)
	if err == nil && number != 0 && t.State().Find(number) < 0 {
		err = tournament.ErrRemoved
	}
	if err != nil {
		t.Release()
		return nil, err
	}
	if p.Guest() && number != 0 {
		p.guest.entry = id
	}
	e := &Entry{participant: p, tournament: t, number: number, state: t.State()}
	p.begin(e)
	e.audience().Subscribe(p.wake)
	_ = e.follow(ctx) // its sight tries again, and says what is wrong
	return e, nil
}

func (p *Participant) identity(id tournament.ID, rejoin codes.Secret) store.Identity {
	if !p.Guest() {
		return store.Identity{Player: p.Account.ID()}
	}
	origin := sha256.Sum256(fmt.Appendf(nil, "%d %s %s", id, p.client.Addr, p.client.User))
	return store.Identity{Rejoin: rejoin.Member(room.ID(id)), Origin: base64.RawURLEncoding.EncodeToString(origin[:12])}
}

// asPlayer finds the participant's entry, or makes one. Someone who comes after the
// end only looks.
func (p *Participant) asPlayer(ctx context.Context, t *referee.Tournament) (tournament.Number, error) {
	state := t.State()
	who := p.identity(state.ID, p.guest.rejoin)
	if number := state.Known(who); number != 0 || state.Stage == tournament.Ended {
		return number, nil
	}
	if !p.Guest() {
		return t.Enter(ctx, who, p.Name())
	}
	away, err := t.Away(ctx, p.Name())
	if err != nil {
		return 0, err
	}
	if number := referee.Returning(away, who.Origin, p.Name()); number != 0 {
		if t.State().Find(number) >= 0 {
			p.Account.ResumeName(ctx, t.State().Name(number), false)
		}
		return number, nil
	}
	names := make([]string, 0, len(away)+1)
	for _, e := range away {
		names = append(names, e.Name)
	}
	if own := p.Name(); slices.ContainsFunc(t.State().Rows, func(r referee.Row) bool { return r.Name == own }) {
		names = append(names, own) // its entrant is here under another
	}
	p.Account.AvoidNames(ctx, names)
	return t.Enter(ctx, who, p.Name())
}

// asRejoiner finds the entry of a guest's rejoin code.
func (p *Participant) asRejoiner(secret codes.Secret) func(context.Context, *referee.Tournament) (tournament.Number, error) {
	return func(ctx context.Context, t *referee.Tournament) (number tournament.Number, err error) {
		state := t.State()
		err = p.arcade.WrongCodes.Try(p.client.Addr, errWrongRejoin, func() error {
			if number = state.Known(p.identity(state.ID, secret)); number == 0 {
				return store.ErrNotFound
			}
			return nil
		})
		if row := state.Find(number); row >= 0 {
			p.guest.rejoin = secret
			p.Account.ResumeName(ctx, state.Name(number), state.Rows[row].Here)
		}
		return number, err
	}
}
