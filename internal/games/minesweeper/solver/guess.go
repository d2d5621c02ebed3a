package solver

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"example.com/arcade/internal/games/minesweeper/solver/network"
)

// rounding is the factor by which two equal chances may seem to differ.
const rounding = 1 + 1e-9

// How widely and how far a guesser looks. More of either wins little, for much time.
const (
	// Of the cells with at least promiseShare of the best promise, firstBreadth are
	// weighed for this guess, and nextBreadth for the one after it.
	firstBreadth, nextBreadth = 16, 4
	promiseShare              = 0.86
	// Up to finalists of them, with at least finalShare of the best chance, are
	// weighed again, with each line followed that has a chance of 1/finalReach.
	finalists  = 3
	finalShare = 0.985
	finalReach = 100
	// fewSafe is the most safe cells in hand at which a line is followed.
	fewSafe = 4
	// negligible is the chance below which a cell's last numbers are not looked at.
	negligible = 0.02
	// guessBudget limits the work of looking ahead from one position.
	guessBudget = 1 << 20
)

// A guesser chooses a cell when none is safe.
type guesser struct {
	// grid is the position, with all that is certain settled, and counter its count.
	grid    *grid
	counter *counter
	// net estimates the chance to win a position from its traits.
	net *network.Network

	endgame   endgame
	regions   regions
	describer describer
	// trial is a position that might come, and ahead its count.
	trial grid
	ahead counter
	// deeper looks ahead from trial.
	deeper *guesser
	// relief is for each cell the chance of losing a toss that opening it avoids.
	relief []float64
	budget int
}

// A candidate is a cell that may be the best guess.
type candidate struct {
	cell int
	// promise is a rough figure that decides which cells are weighed at all.
	promise float64
	// win is the estimated chance to win the game.
	win float64
	// dead says that the cell can show only one number: all risk and no news.
	dead bool
}

// guess returns the cell that it thinks most likely to win the game.
func (gs *guesser) guess(ctx context.Context) (int, error) {
	if cell, ok := gs.solveSealed(ctx); ok {
		return cell, nil
	}
	if gs.endgame.loadAll(gs.grid, gs.counter, endgameLayouts) {
		if cell, _, ok := gs.endgame.solve(ctx); ok {
			return cell, nil
		}
	}
	list, err := gs.choose(ctx)
	if err != nil {
		return 0, err
	}
	return gs.lookCloser(ctx, list), nil
}

// solveSealed returns the best guess in a region that is a game of its own.
func (gs *guesser) solveSealed(ctx context.Context) (cell int, ok bool) {
	gs.regions.find(gs.grid)
	for _, cells := range gs.regions.sealed(gs.grid, gs.counter) {
		if gs.endgame.loadSealed(gs.grid, gs.counter, cells) {
			if cell, _, ok := gs.endgame.solve(ctx); ok {
				return cell, true
			}
		}
	}
	return 0, false
}

// choose returns the guesses that are worth a thought, best first.
func (gs *guesser) choose(ctx context.Context) ([]candidate, error) {
	gs.budget = guessBudget
	forced, err := gs.weighTosses(ctx)
	if err != nil {
		return nil, err
	}
	if len(forced) > 0 {
		c := candidate{cell: forced[0]}
		err := gs.weigh(ctx, &c, 0, 0)
		return []candidate{c}, err
	}
	return gs.rank(ctx, firstBreadth)
}

// rank weighs the most promising cells one guess ahead, and returns them best
// first. It returns a dead one only if it finds no other.
func (gs *guesser) rank(ctx context.Context, breadth int) ([]candidate, error) {
	all := gs.candidates()
	var live []candidate
	best := 0.0
	for k := range all {
		c := &all[k]
		if len(live) == breadth || len(live) > 0 && c.promise < promiseShare*live[0].promise || k > 0 && gs.budget < 0 {
			break
		}
		if err := gs.weigh(ctx, c, best, 0); err != nil {
			return nil, err
		}
		if !c.dead {
			live, best = append(live, *c), max(best, c.win)
		}
	}
	if len(live) == 0 {
		return all[:1], nil
	}
	slices.SortStableFunc(live, func(a, b candidate) int { return cmp.Compare(b.win, a.win) })
	return live, nil
}

// lookCloser decides between the guesses at the head of a ranking. If that is too
// much work, the ranking stands.
func (gs *guesser) lookCloser(ctx context.Context, ranking []candidate) int {
	// Cells with the same chance are mirror images.
	list := slices.CompactFunc(ranking, func(a, b candidate) bool { return math.Abs(a.win-b.win) < 1e-6*a.win })
	list = list[:min(len(list), finalists)]
	floor := finalShare * list[0].win
	if list = slices.DeleteFunc(list, func(c candidate) bool { return c.win < floor }); len(list) == 1 {
		return list[0].cell
	}
	for k := range list {
		if err := gs.weigh(ctx, &list[k], 0, finalReach); err != nil || gs.budget < 0 {
			return list[0].cell
		}
	}
	return slices.MaxFunc(list, func(a, b candidate) int { return cmp.Compare(a.win, b.win) }).cell
}

// candidates returns the unknown cells, the most promising first. Of those that
// are far from any number, and alike, it keeps one.
func (gs *guesser) candidates() []candidate {
	g, c := gs.grid, gs.counter
	var list []candidate
	var seen [9]bool
	for i := range g.all(unknown) {
		relief := 0.0
		if gs.relief != nil {
			relief = gs.relief[i]
		}
		if neighbors := bits.OnesCount8(g.cells[i].unknown); neighbors >= 5 && relief == 0 && c.remote(g, i) {
			if seen[neighbors] {
				continue
			}
			seen[neighbors] = true
		}
		v := c.neighborhoodOf(g, i)
		news := c.leadsOn(g, i, v)
		list = append(list, candidate{cell: i, promise: (1 - c.risk(g, i)) * (1 + relief) * (1 + 0.06*v.outward + 0.12*news)})
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	return list
}

// weigh sums the chances to win after each number that a cell can show. It is
// rough once the cell looks unable to beat toBeat. It looks further after each
// number whose chance, times reach, is at least 1.
func (gs *guesser) weigh(ctx context.Context, c *candidate, toBeat, reach float64) error {
	here, safety := gs.grid.cells[c.cell], 1-gs.counter.risk(gs.grid, c.cell)
	sum, left, hope := 0.0, safety, 0.0
	for mines := range bits.OnesCount8(here.unknown) + 1 {
		gs.trial.set(gs.grid)
		gs.trial.show(c.cell, mines-int(here.need))
		chance, err := gs.tryOut(ctx, gs.ahead.countSettled)
		if err != nil {
			return err
		}
		if chance == 0 {
			continue
		}
		win, err := gs.appraiseTrial(ctx, chance*reach)
		if err != nil {
			return err
		}
		sum, left, hope = sum+chance*win, left-chance, max(hope, win)
		c.win, c.dead = sum+left*win, chance*rounding >= safety
		if left < negligible*safety || left < safety/2 && sum+left*hope < toBeat {
			break
		}
	}
	return nil
}

// tryOut counts the trial position, and returns how likely it is.
func (gs *guesser) tryOut(ctx context.Context, count func(context.Context, *grid) error) (float64, error) {
	before := gs.ahead.work
	err := count(ctx, &gs.trial)
	gs.budget -= len(gs.trial.cells)/4 + gs.ahead.work - before
	switch {
	case err == nil:
		return gs.ahead.total.over(gs.counter.total), nil
	case isContradiction(err):
		return 0, nil
	}
	return 0, err
}

// appraiseTrial estimates the chance to win the trial position. With a reach of 1
// or more it makes the next move there, unless the way on is plain.
func (gs *guesser) appraiseTrial(ctx context.Context, reach float64) (float64, error) {
	further := reach >= 1 && gs.trial.unknown > 0 && gs.budget >= 0
	if further {
		gs.regions.find(&gs.trial)
	}
	safe := gs.regions.safe
	if !further || len(safe) > fewSafe {
		return gs.net.Chance(gs.describer.describe(&gs.trial, &gs.ahead)), nil
	}
	if gs.deeper == nil {
		gs.deeper = &guesser{grid: &gs.trial, counter: &gs.ahead, net: gs.net}
	}
	gs.deeper.budget = gs.budget
	defer func() { gs.budget = gs.deeper.budget }()
	if len(safe) > 0 {
		// Less reach keeps a line of likely numbers from running on.
		next := candidate{cell: safe[0]}
		err := gs.deeper.weigh(ctx, &next, 0, reach/2)
		return next.win, err
	}
	list, err := gs.deeper.rank(ctx, nextBreadth)
	if err != nil {
		return 0, err
	}
	return list[0].win, nil
}
