package solver

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A player plays whole games: logic while it lasts, and then a guess.
type player struct {
	*sweeper

	guesser guesser
}

func newPlayer(s minesweeper.Settings, p probe) *player {
	sw := newSweeper(s, p)
	return &player{sw, guesser{grid: &sw.grid, counter: &sw.counter}}
}

// play reports whether it won. It fails only when ctx ends.
func (p *player) play(ctx context.Context, start int) (won bool, err error) {
	p.restart()
	for next := start; p.try(next); {
		if next, err = p.advance(ctx); err != nil || next == 0 {
			return err == nil, err
		}
	}
	return false, nil
}

// advance opens all that is safe. It returns the cell to guess, or 0 after a win.
func (p *player) advance(ctx context.Context) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	next, err := 0, p.sweep(ctx)
	if err == nil && !p.cleared() {
		// The guesser needs a count without the mines that the last one found.
		if err = p.counter.count(ctx, &p.grid); err == nil {
			next, err = p.guesser.guess(ctx)
		}
	}
	if errors.Is(err, errOutOfRoom) {
		// The game must go on, if only with a blind guess.
		return slices.IndexFunc(p.cells, func(c cell) bool { return c.state == unknown }), nil
	}
	return next, err
}
