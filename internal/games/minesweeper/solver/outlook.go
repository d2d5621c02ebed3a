package solver

import (
	"context"
	"slices"
)

// An outlook is what comes of a guess.
type outlook struct {
	cell int
	risk float64
	// win is the chance to win the game with the best play afterwards. Unless it
	// is exact it is the network's estimate.
	win   float64
	exact bool
}

// newGuesser returns a guesser for a position that has just been counted, and
// leaves g and c as they are.
func newGuesser(ctx context.Context, g *grid, c *counter) (*guesser, error) {
	gs := &guesser{grid: g.clone(), counter: new(counter), net: fitted(), budget: guessBudget}
	c.settleCertain(gs.grid)
	return gs, gs.counter.count(ctx, gs.grid)
}

// bestGuess returns the cell most likely to win a position that has just been
// counted, and has unknown cells but no safe one. It passes over a shunned cell
// if the safest other is as good. When ctx ends it returns the best so far, which
// at worst is the safest.
func bestGuess(ctx context.Context, g *grid, c *counter, shunned func(cell int) bool) int {
	safest := func(cells []int) int {
		return slices.MinFunc(cells, func(a, b int) int { return compareChances(c.risk(g, a), c.risk(g, b)) })
	}
	cells := slices.Collect(g.all(unknown))
	gs, err := newGuesser(ctx, g, c)
	if err != nil {
		return safest(cells)
	}
	best, err := gs.guess(ctx)
	if err != nil {
		return safest(cells)
	}
	if e := (endgame{thorough: true}); e.loadAll(gs.grid, gs.counter, endgameLayouts) {
		if cell, _, ok := e.solve(ctx); ok {
			best = cell
		}
	}
	if others := slices.DeleteFunc(cells, shunned); shunned(best) && len(others) > 0 {
		both, err := outlooks(ctx, g, c, best, safest(others))
		if err == nil && compareChances(both[1].win, both[0].win) >= 0 {
			return both[1].cell
		}
	}
	return best
}

// outlooks weighs guesses at some covered cells, all by the same method, in a
// position that has just been counted and has no safe cell.
func outlooks(ctx context.Context, g *grid, c *counter, cells ...int) ([]outlook, error) {
	gs, err := newGuesser(ctx, g, c)
	if err != nil {
		return nil, err
	}
	list := make([]outlook, len(cells))
	e := endgame{thorough: true}
	exact := e.loadAll(gs.grid, gs.counter, endgameLayouts)
	for k, cell := range cells {
		list[k] = outlook{cell: cell, risk: c.risk(g, cell)}
		if exact && list[k].risk < 1 {
			list[k].win, exact = e.chanceBy(ctx, cell)
		}
	}
	for k, o := range list {
		if list[k].exact = exact; !exact && o.risk < 1 {
			guess := candidate{cell: o.cell}
			if err := gs.weigh(ctx, &guess, 0, 0); err != nil {
				return nil, err
			}
			list[k].win = guess.win
		}
	}
	return list, nil
}

// unavoidable reports whether a guess costs nothing that waiting could save, as
// in a 50/50 that no number will ever resolve. The position has just been counted,
// and may have safe cells elsewhere. In doubt the answer is no.
func unavoidable(ctx context.Context, g *grid, c *counter, cell int) bool {
	gs, err := newGuesser(ctx, g, c)
	if err != nil || gs.grid.cells[cell].state != unknown {
		return false
	}
	e := endgame{thorough: true}
	gs.regions.find(gs.grid)
	for _, region := range gs.regions.sealed(gs.grid, gs.counter) {
		if slices.Contains(region, cell) && e.loadSealed(gs.grid, gs.counter, region) {
			_, best, _ := e.solve(ctx)
			chance, ok := e.chanceBy(ctx, cell)
			return ok && chance == best
		}
	}
	tossed, err := gs.weighTosses(ctx)
	return err == nil && slices.Contains(tossed, cell)
}

// compareChances is like [cmp.Compare], but blind to rounding.
func compareChances(a, b float64) int {
	switch {
	case a*rounding < b:
		return -1
	case b*rounding < a:
		return 1
	}
	return 0
}
