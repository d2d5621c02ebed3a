package mines

import (
	"context"
	"errors"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A player plays whole games: logic while it lasts, and then a guess.
type player struct {
	*sweeper
}

func newPlayer(s minesweeper.Settings, p probe) *player {
	return &player{sweeper: newSweeper(s, p)}
}

// play reports whether it won. It fails only when ctx ends.
func (p *player) play(ctx context.Context, start int) (won bool, err error) {
	p.restart()
	for next := start; p.try(next); {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		switch err = p.sweep(ctx); {
		case errors.Is(err, errOutOfRoom):
			for next = range p.all(unknown) {
				break
			}
		case err != nil:
			return false, err
		case p.cleared():
			return true, nil
		default:
			next = p.counter.safest(&p.grid)[0]
		}
	}
	return false, nil
}
