package live

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// Puzzle returns the start of a sealed puzzle. The first to ask has it dealt, and
// all nodes agree on that deal.
func (rs *Rooms) Puzzle(ctx context.Context, seal room.Seal, variant game.Variant) (engine.Step, error) {
	puzzle, err := rs.Store.Puzzle(ctx, seal.Puzzle)
	if errors.Is(err, store.ErrNotFound) {
		puzzle, err = rs.deal(ctx, seal, variant)
	}
	if err != nil {
		return engine.Step{}, err
	}
	return puzzle.Step(variant)
}

func (rs *Rooms) deal(ctx context.Context, seal room.Seal, variant game.Variant) (room.Puzzle, error) {
	step, err := game.DealerOf(variant).Puzzle(ctx)
	if err != nil {
		return room.Puzzle{}, err
	}
	return rs.Store.OfferPuzzle(ctx, seal, room.PuzzleOf(step))
}

// checkSeal lets a finished game show its solution if its puzzle has opened early.
func (r *Room) checkSeal(ctx context.Context) error {
	t := r.Table()
	if !t.Over() || !t.Sealed(r.rooms.Store.Now()) {
		return nil
	}
	opens, err := r.rooms.Store.PuzzleOpens(ctx, t.Spec.Seal.Puzzle)
	if err == nil {
		r.Unseal(opens)
	}
	return err
}
