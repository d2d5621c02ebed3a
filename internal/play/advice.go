package play

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Hint proposes a move, and makes the game unranked. Like Coach and Review it
// may take a moment, so a screen calls it on another goroutine.
func (s *Seat) Hint(ctx context.Context) (game.Advice, error) {
	return s.advise(ctx, func(a game.Adviser, sight room.Sight) (game.Advice, error) {
		return a.Hint(ctx, sight.View, sight.Last)
	})
}

// Coach describes the position and a draft move, which may be nil. It makes the
// game unranked.
func (s *Seat) Coach(ctx context.Context, draft engine.Move) (game.Advice, error) {
	return s.advise(ctx, func(a game.Adviser, sight room.Sight) (game.Advice, error) { return a.Coach(ctx, sight.View, draft) })
}

// advise gives advice only after the game has been marked for it.
func (s *Seat) advise(ctx context.Context, ask func(game.Adviser, room.Sight) (game.Advice, error)) (game.Advice, error) {
	if err := s.participant.Pace.Costly(ctx); err != nil {
		return game.Advice{}, err
	}
	if err := s.room.Sync(ctx); err != nil {
		return game.Advice{}, err
	}
	t, now := s.room.Table(), s.participant.Now()
	adviser, ok := t.Rules.Variant.(game.Adviser)
	if !ok {
		return game.Advice{}, text.Errorf("this game gives no hints")
	}
	assist := s.actor().Assist(t.Game())
	if _, err := assist(t, now); err != nil {
		return game.Advice{}, err
	}
	advice, err := ask(adviser, t.Sight(s.member, 0, now))
	if err != nil {
		return game.Advice{}, err
	}
	if _, err := s.room.Do(ctx, room.Request{Command: assist}); err != nil {
		return game.Advice{}, err
	}
	return advice, nil
}

func (s *Seat) record(t *room.Table) (game.Record, error) {
	s.mu.Lock()
	focus := s.focus
	s.mu.Unlock()
	if err := s.admission(t); err != nil && !errors.Is(err, room.ErrClosed) { // as the end of a round closes its heats
		return game.Record{}, err
	}
	record, over := t.Record(s.member, focus, s.participant.Now())
	if !over {
		return game.Record{}, errNotOver
	}
	return record, nil
}

// Turns returns the turns that the notes of [Seat.Review] refer to, or none
// until the game is over for everyone.
func (s *Seat) Turns() []game.Turn {
	record, _ := s.record(s.room.Table())
	return record.Turns
}

// Review comments on the finished game that the sight shows.
func (s *Seat) Review(ctx context.Context) (game.Review, error) {
	t := s.room.Table()
	record, err := s.record(t)
	if err != nil {
		return game.Review{}, err
	}
	review, err := s.participant.History.Review(ctx, t.Rules.Variant, record)
	// A challenge counts nowhere. Noting it would have the last loss in history counted twice.
	if err == nil && !s.watching() && !t.Spec.Mode.Together() && t.Spec.Origin.Game == "" {
		_ = s.participant.Learning.NoteLoss(ctx, t.Spec.Game, t.Game(), record, review) // the store has logged why
	}
	return review, err
}

var errNotOver = text.Errorf("that comes when the game is over for everyone")

// coachOn asks the coach about a line that is meant as the next move, if one is given.
func coachOn(ctx context.Context, s *Seat, line string) (Answer, error) {
	sight, err := s.Sight()
	if err != nil {
		return Answer{}, err
	}
	draft, err := game.ReadMove(sight.Rules.Variant, sight.View, line)
	if draft == nil && err == nil && line != "" {
		_, err = sight.Rules.Variant.ParseMove(line) // for its account of the moves
	}
	if err != nil {
		return Answer{}, err
	}
	advice, err := s.Coach(ctx, draft)
	return Answer{Advice: &advice}, err
}

func reviewGame(ctx context.Context, p *Participant, _ string) (Answer, error) {
	s := p.Seat()
	if s == nil {
		return Answer{}, errNotOver
	}
	review, err := s.Review(ctx)
	return Answer{Review: &review}, err
}
