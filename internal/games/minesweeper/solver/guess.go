package solver

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
)

// rounding is the factor by which two equal chances may seem to differ.
const rounding = 1 + 1e-9

// These figures were tuned by self-play on Expert.
const (
	// stall is what being stuck costs beyond the risk of the next guess, since that
	// guess may lead nowhere.
	stall = 0.07
	// Each safe cell in hand shrinks the stall and the next risk by these factors.
	stallDecay, riskDecay = 0.5, 0.3
	// secondShare is the weight of the second lowest risk in the next risk.
	secondShare = 0.25
	// hope is the most that the numbers not yet looked at are taken to be worth.
	hope = 0.96
	// negligible is the chance below which those numbers are not looked at.
	negligible = 0.02
)

// guessBudget limits the work of looking ahead from one position.
const guessBudget = 1 << 20

// A guesser chooses a cell when none is safe.
type guesser struct {
	// grid is the position, with all that is certain settled, and counter its count.
	grid    *grid
	counter *counter

	endgame endgame
	regions regions
	// trial is a position that might come, and ahead its count.
	trial grid
	ahead counter
	// relief is for each cell the chance of losing a toss that opening it avoids.
	relief []float64
	budget int
}

// guess returns the cell that it thinks most likely to win the game.
func (gs *guesser) guess(ctx context.Context) (int, error) {
	g, e := gs.grid, &gs.endgame
	for region := range gs.regions.of(g) {
		if e.loadSealed(g, gs.counter, region) {
			if cell, _, ok := e.solve(ctx); ok {
				return cell, nil
			}
		}
	}
	if e.loadAll(g, gs.counter) {
		if cell, _, ok := e.solve(ctx); ok {
			return cell, nil
		}
	}
	return gs.choose(ctx, slices.Collect(gs.grid.all(unknown)))
}

// choose returns the best of some unknown cells, looking one move ahead.
func (gs *guesser) choose(ctx context.Context, cells []int) (int, error) {
	gs.budget = guessBudget
	forced, err := gs.weighTosses(ctx)
	if err != nil {
		return 0, err
	}
	if len(forced) > 0 && slices.Contains(cells, forced[0]) {
		return forced[0], nil
	}
	list := gs.candidates(cells)
	best, bestWorth := list[0].cell, 0.0
	for _, c := range list {
		if c.safety*c.bonus <= bestWorth || gs.budget < 0 {
			break
		}
		worth, err := gs.worth(ctx, c, bestWorth/c.bonus)
		if err != nil {
			return 0, err
		}
		if worth *= c.bonus; worth > bestWorth*rounding {
			best, bestWorth = c.cell, worth
		}
	}
	return best, nil
}

// A candidate is a cell, with the factors that limit its worth.
type candidate struct {
	cell          int
	safety, bonus float64
}

// candidates puts the most promising cells first. Of remote cells that are alike
// it keeps one.
func (gs *guesser) candidates(cells []int) []candidate {
	var list []candidate
	var seen [9]bool
	for _, i := range cells {
		if neighbors := bits.OnesCount8(gs.grid.cells[i].unknown); gs.relief[i] == 0 && gs.remote(i) {
			if seen[neighbors] {
				continue
			}
			seen[neighbors] = true
		}
		list = append(list, candidate{i, 1 - gs.counter.risk(gs.grid, i), 1 + gs.relief[i]})
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.safety*b.bonus, a.safety*a.bonus) })
	return list
}

// remote reports whether neither cell i nor its unknown neighbours touch a number.
func (gs *guesser) remote(i int) bool {
	for n := range gs.grid.toward(i, gs.grid.cells[i].unknown) {
		if gs.counter.groupOf(n) != nil {
			return false
		}
	}
	return gs.counter.groupOf(i) == nil
}

// worth sums the prospects after each number that a cell can show, weighted by
// its chance. It returns 0 once they look unable to beat toBeat.
func (gs *guesser) worth(ctx context.Context, c candidate, toBeat float64) (float64, error) {
	here := gs.grid.cells[c.cell]
	worth, left := 0.0, c.safety
	for mines := range bits.OnesCount8(here.unknown) + 1 {
		gs.trial.set(gs.grid)
		gs.trial.show(c.cell, mines-int(here.need))
		chance, err := gs.countTrial(ctx)
		if err != nil {
			return 0, err
		}
		if chance == 0 {
			continue
		}
		worth, left = worth+chance*gs.prospects(), left-chance
		// A cell that can show only one number is all risk and no news.
		if chance*rounding >= c.safety || worth+left*hope <= toBeat {
			return 0, nil
		}
		if left < negligible {
			return worth * c.safety / (c.safety - left), nil
		}
	}
	return worth, nil
}

// countTrial counts the trial position, and returns how likely it is.
func (gs *guesser) countTrial(ctx context.Context) (float64, error) {
	before := gs.ahead.work
	err := gs.ahead.count(ctx, &gs.trial)
	gs.budget -= len(gs.trial.cells)/8 + gs.ahead.work - before
	switch {
	case err == nil:
		return gs.ahead.total.over(gs.counter.total), nil
	case isContradiction(err):
		return 0, nil
	}
	return 0, err
}

// prospects estimates the chance to get going again from the trial position.
func (gs *guesser) prospects() float64 {
	g, c := &gs.trial, &gs.ahead
	safeCells := 0
	for _, i := range g.trail[len(gs.grid.trail):] {
		if g.cells[i].state == safe && g.cells[i].unknown != 0 {
			safeCells++
		}
	}
	least, second := 1.0, 1.0
	consider := func(risk float64, cells int) {
		if risk == 0 {
			safeCells += cells
		} else if cells > 0 {
			least, second = min(least, risk), min(second, max(least, risk))
		}
	}
	for k := range c.groups {
		consider(c.groups[k].risk, c.groups[k].size)
	}
	consider(c.freeRisk, c.free)
	if least == 1 {
		return 1
	}
	if second < 1 {
		least += secondShare * (second - least)
	}
	return 1 - stall*math.Pow(stallDecay, float64(safeCells)) - least*math.Pow(riskDecay, float64(safeCells))
}
