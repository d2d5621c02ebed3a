package solver

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A Reason is one step of logic. Given Mines, Numbers alone prove that every
// cell of Safe is safe and every cell of Found is a mine. With [MineCount] they do
// together with the total of mines.
type Reason struct {
	Pattern Pattern
	// Numbers are open cells, in the order that the pattern names.
	Numbers []minesweeper.Point
	// Mines are the certain mines that the step takes as known: those that touch
	// its numbers, or with [MineCount] all.
	Mines       []minesweeper.Point
	Safe, Found []minesweeper.Point
	// Hardest is the hardest pattern that a player must see: Pattern, or one that
	// proves a mine of Mines that has no flag.
	Hardest Pattern
	// Refutation spells out a proof by [SeveralNumbers], if one can.
	Refutation *Refutation
}

// Reduced reports whether the reason is a pattern of two to four numbers that
// shows only once the known mines are taken off them.
func (r Reason) Reduced() bool {
	return len(r.Mines) > 0 && len(r.Numbers) > 1 && r.Pattern != MineCount && r.Pattern != SeveralNumbers
}

// Reasons returns what a player can work out in a position: each pattern that
// shows a safe cell or a mine without a flag, and then proofs for the safe cells
// that no such pattern shows. Each safe cell is in some reason, unless the work
// for those proofs runs out on a large board. A flag on a certain mine counts as
// knowing that mine.
//
// It fails as [Probabilities] does.
func Reasons(ctx context.Context, board Board) ([]Reason, error) {
	pos, err := analyze(ctx, board)
	if err != nil {
		return nil, err
	}
	r := newReasoner(pos.shown, pos.flaggedMines())
	var all []Reason
	for i := range pos.shown.all(open) {
		if reason, ok := r.allMines(i); ok && len(pos.unflagged(reason.Found)) > 0 {
			all = append(all, reason)
		}
	}
	explained := map[minesweeper.Point]bool{}
	fresh := func(p minesweeper.Point) bool { return !explained[p] }
	add := func(reasons ...Reason) {
		for _, reason := range reasons {
			for _, p := range reason.Safe {
				explained[p] = true
			}
		}
		all = append(all, reasons...)
	}
	for round := range r.rounds(ctx) {
		add(slices.DeleteFunc(round, func(reason Reason) bool {
			return len(reason.Found) == 0 && !slices.ContainsFunc(reason.Safe, fresh)
		})...)
	}
	p := newProver(r)
	for _, cell := range pos.safeCells() {
		if fresh(cell) && p.budget > 0 {
			reason, err := p.proveSafe(ctx, cell)
			if err != nil {
				return nil, err
			}
			add(reason)
		}
	}
	return all, interrupted(ctx)
}

// A reasoner finds mines as a player does, pattern by pattern, and remembers how.
type reasoner struct {
	// shown is the position with nothing deduced, and known has the mines so far.
	shown, known *grid
	// why holds the reason of each mine that was not given and took more than one number.
	why map[minesweeper.Point]Reason
}

// newReasoner starts from some given mines, and those that one number shows.
func newReasoner(shown *grid, given []int) *reasoner {
	r := &reasoner{shown: shown, known: shown.clone(), why: map[minesweeper.Point]Reason{}}
	for _, i := range given {
		r.known.settle(i, mined)
	}
	for i := range shown.all(open) {
		if r.full(i) {
			r.known.settleAround(i, r.known.cells[i].unknown, mined)
		}
	}
	return r
}

// full reports whether cell i is a number with a mine in each covered neighbour.
func (r *reasoner) full(i int) bool {
	c := r.shown.cells[i]
	return c.active() && int(c.need) == bits.OnesCount8(c.unknown)
}

func (r *reasoner) allMines(i int) (Reason, bool) {
	if !r.full(i) {
		return Reason{}, false
	}
	g := r.shown
	return Reason{Pattern: AllMines, Hardest: AllMines, Numbers: g.points([]int{i}), Found: g.points(g.unknownAround(i))}, true
}

// rounds yields the patterns that the known mines allow, again and again while
// they find new mines and ctx lasts.
func (r *reasoner) rounds(ctx context.Context) iter.Seq[[]Reason] {
	return func(yield func([]Reason) bool) {
		for more := true; more; {
			var round []Reason
			for _, s := range r.known.sightings() {
				round = append(round, r.reason(s))
			}
			more = r.learn(round) && ctx.Err() == nil
			if !yield(round) {
				return
			}
		}
	}
}

// learn takes in the mines that some reasons find, and reports whether there were any.
func (r *reasoner) learn(reasons []Reason) bool {
	before := len(r.why)
	for _, reason := range reasons {
		for _, p := range reason.Found {
			if i := r.known.index(p); r.known.cells[i].state == unknown {
				r.known.settle(i, mined)
				r.why[p] = reason
			}
		}
	}
	return len(r.why) > before
}

// reason adds to a sighting the known mines that it rests on.
func (r *reasoner) reason(s sighting) Reason {
	g := r.known
	var mines []int
	if s.pattern == MineCount {
		mines = slices.Collect(g.all(mined))
	}
	for _, number := range s.numbers {
		for _, offset := range g.around {
			if g.cells[number+offset].state == mined {
				mines = append(mines, number+offset)
			}
		}
	}
	slices.Sort(mines)
	reason := Reason{
		Pattern: s.pattern, Hardest: s.pattern,
		Numbers: g.points(s.numbers), Mines: g.points(slices.Compact(mines)), Safe: g.points(s.safe), Found: g.points(s.found),
	}
	for _, p := range reason.Mines {
		if earlier, ok := r.why[p]; ok {
			reason.Hardest = harder(reason.Hardest, earlier.Hardest)
		}
	}
	return reason
}

// recall returns how a mine was found, if it was. Of the numbers that show it by
// themselves, it takes the one that shows the most of the wanted mines and the
// fewest others.
func (r *reasoner) recall(mine minesweeper.Point, wanted []minesweeper.Point) (Reason, bool) {
	best, ok := r.why[mine]
	var most int
	for _, offset := range r.shown.around {
		reason, full := r.allMines(r.shown.index(mine) + offset)
		worth := -len(reason.Found)
		for _, p := range reason.Found {
			if slices.Contains(wanted, p) {
				worth += len(r.shown.around)
			}
		}
		if full && (!ok || worth > most) {
			best, most, ok = reason, worth, true
		}
	}
	return best, ok
}
