package referee

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/engine"
)

// Known returns the number of an account or of a rejoin code, or zero.
func (s *State) Known(who store.Identity) tournament.Number {
	return tournament.Number(1 + slices.IndexFunc(s.entrants, func(e store.Entrant) bool {
		return who.Player != 0 && e.Player == who.Player || who.Rejoin != 0 && e.Rejoin == who.Rejoin
	}))
}

// Enter returns an identity's number, which is a new one if it has none.
func (t *Tournament) Enter(ctx context.Context, who store.Identity, name string) (tournament.Number, error) {
	number, err := t.store.Enter(ctx, t.id, who, name)
	return number, t.changed(ctx, err)
}

// Adopt gives the entry of a rejoin code to an account, unless that has one.
func (t *Tournament) Adopt(ctx context.Context, rejoin room.MemberID, player store.PlayerID) error {
	return t.changed(ctx, t.store.AdoptEntry(ctx, t.id, rejoin, player))
}

// Heat returns an entrant's room in their round of a state, and opens it if the round
// is on. It returns nil if they have none. The caller must release the room.
func (t *Tournament) Heat(ctx context.Context, s *State, number tournament.Number) (*live.Room, error) {
	id, opened := s.heats[number]
	if !opened && s.Stage == tournament.Playing {
		heat, err := t.openHeat(ctx, s, s.entrants[number-1])
		if errors.Is(err, tournament.ErrNoRound) {
			return nil, nil
		} else if !errors.Is(err, store.ErrTaken) {
			t.rooms.Cluster.Changed(topic)
			t.expire()
			return heat, err
		}
		// Another of their sessions was first.
		if err := t.Refresh(ctx); err != nil || t.State().RoundOf(number) != s.RoundOf(number) {
			return nil, err
		}
		return t.Heat(ctx, t.State(), number)
	}
	if !opened {
		return nil, nil
	}
	heat, err := t.rooms.Acquire(ctx, id)
	if errors.Is(err, room.ErrClosed) {
		return nil, nil // it has been swept
	}
	return heat, err
}

func (t *Tournament) openHeat(ctx context.Context, s *State, e store.Entrant) (*live.Room, error) {
	round := s.RoundOf(e.Number)
	if !s.Offers(round, t.store.Now()) {
		return nil, tournament.ErrNoRound
	}
	step, err := t.puzzleOf(ctx, s, round)
	if err != nil {
		return nil, err
	}
	setup, starts, err := s.HeatAt(t.store.Now())
	if err != nil {
		return nil, err
	}
	opening := room.Opening{Game: room.NewGameID(), Step: step, Starts: starts}
	actor := room.Actor{ID: e.Player.Member(), Name: e.Name}
	if e.Player == 0 {
		actor.ID = -room.MemberID(e.Number)
	}
	spec := room.Spec{Setup: setup, Seal: s.Seal(round), Heat: room.HeatKey{Tournament: int64(t.id), Round: round, Entrant: int(e.Number)}}
	return t.rooms.Open(ctx, spec, func(room.ID) room.Request { return room.Request{Command: actor.Open(opening)} })
}

// puzzleOf returns the start of a round. In a self-paced tournament the first player to
// reach the round has it dealt.
func (t *Tournament) puzzleOf(ctx context.Context, s *State, round int) (engine.Step, error) {
	if s.SelfPaced() {
		return t.rooms.Puzzle(ctx, s.Seal(round), s.Rules.Variant)
	}
	return s.puzzle.Step(s.Rules.Variant)
}
