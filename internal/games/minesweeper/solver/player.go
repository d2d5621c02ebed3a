package solver

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/games/minesweeper/solver/network"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A player plays whole games: logic while it lasts, and then a guess.
type player struct {
	*sweeper

	guesser guesser
	// book holds the guesses for the positions that games begin with.
	book map[string]int
}

func newPlayer(s minesweeper.Settings, p probe, net *network.Network) *player {
	sw := newSweeper(s, p)
	return &player{sw, guesser{grid: &sw.grid, counter: &sw.counter, net: net}, map[string]int{}}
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
	next, err := 0, p.sweepAndCount(ctx)
	if err == nil && !p.cleared() {
		next, err = p.guess(ctx)
	}
	if errors.Is(err, errOutOfRoom) {
		// The game must go on, if only with a blind guess.
		return slices.IndexFunc(p.cells, func(c cell) bool { return c.state == unknown }), nil
	}
	return next, err
}

// sweepAndCount ends with a count that leaves out every certain mine.
func (p *player) sweepAndCount(ctx context.Context) error {
	if err := p.sweep(ctx); err != nil || p.cleared() || !p.counter.anyCertain() {
		return err
	}
	return p.counter.count(ctx, &p.grid)
}

func (p *player) guess(ctx context.Context) (int, error) {
	beginning := p.beginning()
	if cell, ok := p.book[beginning]; ok {
		return cell, nil
	}
	cell, err := p.guesser.guess(ctx)
	const maxBook = 1 << 16
	if err == nil && beginning != "" && len(p.book) < maxBook {
		p.book[beginning] = cell
	}
	return cell, err
}

// beginning identifies a position with so few known cells that it will come
// again. It is empty for any other.
func (g *grid) beginning() string {
	const few = 16
	if len(g.trail) > few {
		return ""
	}
	var key []byte
	for _, i := range slices.Sorted(slices.Values(g.trail)) {
		key = append(key, byte(i), byte(i>>8), byte(g.cells[i].state), byte(g.cells[i].need))
	}
	return string(key)
}
