package solver

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A Refutation shows a cell to be safe by supposing a mine on it, and following
// that from number to number until one cannot be met.
type Refutation struct {
	Cell  minesweeper.Point
	Steps []Consequence
	// Broken is the number that ends up with too many mines, or else too few.
	Broken  minesweeper.Point
	TooMany bool
}

// A Consequence is what one number, or a pattern of them, would force.
type Consequence struct {
	Numbers, Mines, Safe []minesweeper.Point
}

// A prover finds a reason for a certain cell that no pattern shows.
type prover struct {
	*reasoner

	// blank has the known mines, and none of the numbers.
	blank   *grid
	trial   grid
	counter counter
	// budget is the work left for making proofs smaller. It is not a time, so that
	// a position always gets the same hint.
	budget int
}

const proofBudget = 2 << 20

// maxSteps is the longest refutation that is worth reading.
const maxSteps = 20

func newProver(r *reasoner) *prover {
	p := &prover{reasoner: r, blank: newGrid(r.shown.Settings), budget: proofBudget}
	for i := range r.known.all(open) {
		p.blank.settle(i, safe)
	}
	for i := range r.known.all(mined) {
		p.blank.settle(i, mined)
	}
	return p
}

// A supposition is the state that a cell cannot have.
type supposition struct {
	cell  int
	state state
}

// proveSafe returns a reason for a safe cell, with the others that it proves.
func (p *prover) proveSafe(ctx context.Context, cell minesweeper.Point) (Reason, error) {
	target := p.shown.index(cell)
	s, err := p.narrow(ctx, supposition{target, mined})
	if err != nil {
		return Reason{}, err
	}
	if s.safe, err = p.provenSafe(ctx, s, target); err != nil {
		return Reason{}, err
	}
	reason := p.reason(s)
	if s.pattern == SeveralNumbers {
		reason.Refutation = p.refute(s.numbers, target)
	}
	return reason, nil
}

// proveMine returns a reason for a certain mine.
func (p *prover) proveMine(ctx context.Context, cell minesweeper.Point) (Reason, error) {
	s, err := p.narrow(ctx, supposition{p.shown.index(cell), safe})
	s.found = []int{p.shown.index(cell)}
	return p.reason(s), err
}

// narrow finds numbers that rule out a supposition. It takes in more and more of
// them, nearest first, and then drops those that it can do without.
func (p *prover) narrow(ctx context.Context, wrong supposition) (sighting, error) {
	all := p.numbersByDistance(wrong.cell)
	s := sighting{pattern: MineCount, numbers: all}
	for n := 8; n == 8 || n < 4*len(all); n *= 4 {
		nearest := all[:min(n, len(all))]
		proved, err := p.rulesOut(ctx, SeveralNumbers, nearest, wrong)
		if err != nil {
			return sighting{}, err
		}
		if proved {
			s = sighting{pattern: SeveralNumbers, numbers: nearest}
			break
		}
	}
	for _, run := range []int{512, 64, 8, 1} {
		for end := len(s.numbers); end >= run && p.budget > 0; end -= run {
			fewer := slices.Concat(s.numbers[:end-run], s.numbers[end:])
			proved, err := p.rulesOut(ctx, s.pattern, fewer, wrong)
			if err != nil {
				return sighting{}, err
			}
			if proved {
				s.numbers = fewer
			}
		}
	}
	return s, nil
}

// numbersByDistance returns the numbers that touch an unknown cell.
func (p *prover) numbersByDistance(target int) []int {
	g, from := p.known, p.known.point(target)
	distance := func(i int) int {
		to := g.point(i)
		return (to.X-from.X)*(to.X-from.X) + (to.Y-from.Y)*(to.Y-from.Y)
	}
	numbers := slices.DeleteFunc(slices.Collect(g.all(open)), func(i int) bool { return !g.cells[i].active() })
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(distance(a)-distance(b), a-b) })
	return numbers
}

// only returns the trial grid, with the known mines and just these numbers.
func (p *prover) only(numbers []int) *grid {
	p.trial.set(p.blank)
	for _, i := range numbers {
		p.trial.show(i, int(p.shown.cells[i].need))
	}
	return &p.trial
}

// rulesOut reports whether a supposition contradicts the numbers, or for
// [MineCount] the numbers and the total.
func (p *prover) rulesOut(ctx context.Context, pattern Pattern, numbers []int, wrong supposition) (bool, error) {
	if err := interrupted(ctx); err != nil {
		return false, err
	}
	g := p.only(numbers)
	g.settle(wrong.cell, wrong.state)
	g.deduce()
	before := p.counter.work
	var err error
	if pattern == MineCount {
		err = p.counter.count(ctx, g)
	} else {
		err = p.counter.build(ctx, g)
	}
	p.budget -= len(g.cells) + 16*len(numbers) + 4*(p.counter.work-before)
	if isContradiction(err) {
		return true, nil
	}
	if errors.Is(err, errOutOfRoom) {
		return false, nil
	}
	return false, err
}

// provenSafe returns the cells that the numbers of a proof for target show to be safe.
func (p *prover) provenSafe(ctx context.Context, s sighting, target int) ([]int, error) {
	if s.pattern == MineCount {
		g := p.only(s.numbers)
		if err := p.counter.count(ctx, g); errors.Is(err, errOutOfRoom) {
			return []int{target}, nil
		} else if err != nil {
			return nil, err
		}
		return slices.DeleteFunc(slices.Collect(p.known.all(unknown)), func(i int) bool { return p.counter.risk(g, i) > 0 }), nil
	}
	var touched, proven []int
	for _, number := range s.numbers {
		touched = append(touched, p.known.unknownAround(number)...)
	}
	slices.Sort(touched)
	for _, i := range slices.Compact(touched) {
		proved := i == target
		if !proved && p.budget > 0 {
			var err error
			if proved, err = p.rulesOut(ctx, s.pattern, s.numbers, supposition{i, mined}); err != nil {
				return nil, err
			}
		}
		if proved {
			proven = append(proven, i)
		}
	}
	return proven, nil
}

// refute returns nil if patterns do not lead to a contradiction.
func (p *prover) refute(numbers []int, target int) *Refutation {
	g := p.only(numbers)
	g.settle(target, mined)
	room := func(i int) int8 { return int8(bits.OnesCount8(g.cells[i].unknown)) }
	broken := func(i int) bool { return g.cells[i].need < 0 || g.cells[i].need > room(i) }
	full := func(i int) bool { return room(i) > 0 && g.cells[i].need == room(i) }
	r := Refutation{Cell: g.point(target)}
	for len(r.Steps) < maxSteps {
		if k := slices.IndexFunc(numbers, broken); k >= 0 {
			r.Broken, r.TooMany = g.point(numbers[k]), g.cells[numbers[k]].need < 0
			return &r
		}
		var next sighting
		if k := slices.IndexFunc(numbers, full); k >= 0 {
			next = sighting{numbers: numbers[k : k+1], found: g.unknownAround(numbers[k])}
		} else if seen := g.sightings(); len(seen) > 0 {
			next = seen[0]
		} else {
			break
		}
		r.Steps = append(r.Steps, Consequence{g.points(next.numbers), g.points(next.found), g.points(next.safe)})
		for _, i := range next.found {
			g.settle(i, mined)
		}
		for _, i := range next.safe {
			g.settle(i, safe)
		}
	}
	return nil
}
