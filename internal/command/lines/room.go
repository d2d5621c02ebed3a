package lines

import (
	"context"

	"example.com/arcade/internal/text"
)

func (s *session) change(ctx context.Context, argument string) answer {
	if argument == "" {
		return answer{err: text.Errorf("say what changes: a game, its settings, --mode, --limit or --penalty")}
	}
	if err := s.Seat.Refresh(ctx); err != nil {
		return answer{err: err}
	}
	setup, err := s.ReadSetup(argument, s.Seat.Spec().Setup)
	if err == nil {
		err = s.Seat.Change(ctx, setup)
	}
	return answer{err: err}
}

func (s *session) sit(ctx context.Context, _ string) answer {
	seat, err := s.Seat.Sit(ctx)
	if err == nil {
		s.Seat = seat
	}
	return done(err)
}
