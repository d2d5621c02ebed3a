package live

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// DailyPuzzle returns the puzzle that all nodes agree on, drawing it if need be.
func (rs *Rooms) DailyPuzzle(ctx context.Context, spec room.Spec, variant game.Variant) (step engine.Step, err error) {
	puzzle, err := rs.Store.DailyPuzzle(ctx, spec.Game, spec.Day)
	if errors.Is(err, store.ErrNotFound) {
		if step, err = game.DealerOf(variant).Puzzle(ctx); err != nil {
			return step, err
		}
		offer := store.Puzzle{Secret: step.Secret}
		if step.Move != nil {
			offer.Move = step.Move.String()
		}
		puzzle, err = rs.Store.OfferDailyPuzzle(ctx, spec.Game, spec.Day, offer)
	}
	step = engine.Step{Secret: puzzle.Secret}
	if err == nil && puzzle.Move != "" {
		step.Move, err = variant.ParseMove(puzzle.Move)
	}
	return step, err
}
