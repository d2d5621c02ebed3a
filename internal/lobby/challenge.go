package lobby

import (
	"context"

	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
)

// Challenge seats the visitor at the board of a finished game. It needs the
// game's replay, and so gives away nothing that others can still play for.
func (v *Visitor) Challenge(ctx context.Context, origin room.Origin) (*Seat, error) {
	replay, err := v.History.Replay(ctx, origin.Game)
	if err != nil {
		return nil, err
	}
	start, err := replay.Start(origin.Board)
	if err != nil {
		return nil, err
	}
	seat, err := v.playOn(ctx, room.Spec{Setup: replay.Setup(origin.Board)}, func(context.Context) (engine.Step, error) { return start, nil })
	if err == nil && seat.rival == nil {
		seat.rival = replay.Boards[origin.Board].Rival()
	}
	return seat, err
}

// Rival returns whom a challenge is played against. It is nil in other games, for
// watchers, and once the replay has expired.
func (s *Seat) Rival() *history.Rival { return s.rival }

// recallRival is for a challenge that is continued, which can do without.
func (s *Seat) recallRival(ctx context.Context) {
	origin := s.Spec().Origin
	if origin.Game == "" {
		return
	}
	if replay, err := s.visitor.History.Replay(ctx, origin.Game); err == nil && origin.Board < len(replay.Boards) {
		s.rival = replay.Boards[origin.Board].Rival()
	}
}
