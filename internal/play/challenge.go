package play

import (
	"context"

	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
)

// Challenge seats the participant at the board of a finished game. It needs the
// game's replay, and so gives away nothing that others can still play for.
func (p *Participant) Challenge(ctx context.Context, origin room.Origin) (*Seat, error) {
	replay, err := p.History.Replay(ctx, origin.Game)
	if err != nil {
		return nil, err
	}
	start, err := replay.Start(origin.Board)
	if err != nil {
		return nil, err
	}
	seat, err := p.PlayAlone(ctx, room.Spec{Setup: replay.Setup(origin.Board)}, func(context.Context) (engine.Step, error) { return start, nil })
	if err == nil && seat.rival == nil {
		seat.rival = replay.Rival(origin.Board, p.Name())
	}
	return seat, err
}

// recallRival is for a challenge that is continued, which can do without.
func (s *Seat) recallRival(ctx context.Context) {
	origin := s.Spec().Origin
	if origin.Game == "" {
		return
	}
	if replay, err := s.participant.History.Replay(ctx, origin.Game); err == nil && origin.Board < len(replay.Boards) {
		s.rival = replay.Rival(origin.Board, s.participant.Name())
	}
}

func playAgain(ctx context.Context, p *Participant, _ string) (Answer, error) {
	s := p.Seat()
	if s == nil {
		return Answer{}, errNotOver
	}
	t := s.room.Table()
	if _, err := s.record(t); err != nil {
		return Answer{}, err
	}
	origin := s.origin(t)
	origin.Game = t.Game() // if there is no origin, the challenge says why
	_, err := p.Challenge(ctx, origin)
	return Answer{}, err
}
