package store

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// A Puzzle is the start of a daily that is the same for all.
type Puzzle struct {
	Secret engine.Secret
	Move   string // a line for the game to parse, or empty
}

// DailyPuzzle returns a day's puzzle, if it has been drawn.
func (s *Store) DailyPuzzle(ctx context.Context, name game.Name, day score.Day) (Puzzle, error) {
	return fetch(ctx, s, func(t tx) (Puzzle, error) { return dailyPuzzle(t, name, day) })
}

// OfferDailyPuzzle returns the day's puzzle, which is the offer unless another
// came first.
func (s *Store) OfferDailyPuzzle(ctx context.Context, name game.Name, day score.Day, offer Puzzle) (Puzzle, error) {
	return change(ctx, s, func(t tx) (Puzzle, error) {
		err := t.exec(`INSERT INTO dailies (game, day, secret, move, expires_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			name, day, offer.Secret, offer.Move, instant(day.Add(2).Start()))
		if err != nil {
			return Puzzle{}, err
		}
		return dailyPuzzle(t, name, day)
	})
}

func dailyPuzzle(t tx, name game.Name, day score.Day) (Puzzle, error) {
	return first(t, func(p *Puzzle) []any { return []any{&p.Secret, &p.Move} },
		`SELECT secret, move FROM dailies WHERE game = $1 AND day = $2`, name, day)
}

// markAttempt uses up a daily for every key of an account.
func markAttempt(t tx, player PlayerID, spec room.Spec) error {
	keys, err := keysOf(t, player)
	if err != nil {
		return err
	}
	for _, key := range keys {
		err := t.require(ErrAttempted, `INSERT INTO marks (subject, kind, label, reason, expires_at)
			VALUES ($1, $2, '', '', $3) ON CONFLICT DO NOTHING`,
			key.Fingerprint, "daily "+string(spec.Game)+" "+string(spec.Day), instant(spec.Day.Add(2).Start()))
		if err != nil {
			return err
		}
	}
	return nil
}
