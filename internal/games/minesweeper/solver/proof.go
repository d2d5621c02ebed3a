package solver

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"
)

// A prover finds the numbers that show a cell to be safe.
type prover struct {
	// shown is the position with nothing deduced, and blank the same without its numbers.
	shown, blank *grid
	trial        grid
	counter      counter
	// budget is the work left for making proofs smaller. It is not a time, so that
	// a position always gets the same hint.
	budget int
}

const proofBudget = 2 << 20

// explain returns advice for the one of some safe cells that has the simplest proof.
func explain(ctx context.Context, board Board, cells []int) (Advice, error) {
	shown, err := readGrid(board)
	if err != nil {
		return Advice{}, err
	}
	if advice, ok := explainPlainly(shown, cells); ok {
		return advice, nil
	}
	p := prover{shown: shown, blank: newGrid(shown.Settings), budget: proofBudget}
	for i := range shown.all(open) {
		p.blank.settle(i, safe)
	}
	var best Advice
	for _, target := range cells {
		advice, err := p.prove(ctx, target)
		if err != nil {
			return Advice{}, err
		}
		if best.Reason == "" || simpler(advice, best) {
			best = advice
		}
		if p.budget < proofBudget/2 {
			break
		}
	}
	return best, nil
}

func simpler(a, b Advice) bool {
	order := []Reason{OneNumber, TwoNumbers, SeveralNumbers, MineCount}
	return cmp.Or(slices.Index(order, a.Reason)-slices.Index(order, b.Reason), len(a.Numbers)-len(b.Numbers)) < 0
}

// prove finds numbers that prove a safe cell. It takes in more and more of them,
// nearest first, and then drops those that it can do without.
func (p *prover) prove(ctx context.Context, target int) (Advice, error) {
	all := p.numbersByDistance(target)
	reason, numbers := MineCount, all
	for n := 8; n < 4*len(all); n *= 4 {
		nearest := all[:min(n, len(all))]
		proved, err := p.proves(ctx, nearest, target, SeveralNumbers)
		if err != nil {
			return Advice{}, err
		}
		if proved {
			reason, numbers = SeveralNumbers, nearest
			break
		}
	}
	for _, run := range []int{512, 64, 8, 1} {
		for end := len(numbers); end >= run && p.budget > 0; end -= run {
			fewer := slices.Concat(numbers[:end-run], numbers[end:])
			proved, err := p.proves(ctx, fewer, target, reason)
			if err != nil {
				return Advice{}, err
			}
			if proved {
				numbers = fewer
			}
		}
	}
	if reason == SeveralNumbers && len(numbers) == 2 {
		reason = TwoNumbers
	}
	return Advice{Cell: p.shown.point(target), Reason: reason, Numbers: p.shown.points(numbers)}, nil
}

// numbersByDistance returns the numbers that touch a covered cell.
func (p *prover) numbersByDistance(target int) []int {
	g, from := p.shown, p.shown.point(target)
	distance := func(i int) int {
		to := g.point(i)
		return (to.X-from.X)*(to.X-from.X) + (to.Y-from.Y)*(to.Y-from.Y)
	}
	numbers := slices.DeleteFunc(slices.Collect(g.all(open)), func(i int) bool { return !g.cells[i].active() })
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(distance(a)-distance(b), a-b) })
	return numbers
}

// proves reports whether a mine on target contradicts the numbers.
func (p *prover) proves(ctx context.Context, numbers []int, target int, reason Reason) (bool, error) {
	if err := interrupted(ctx); err != nil {
		return false, err
	}
	g := &p.trial
	g.set(p.blank)
	g.settle(target, mined)
	for _, i := range numbers {
		g.show(i, int(p.shown.cells[i].need))
	}
	g.deduce()
	before := p.counter.work
	var err error
	if reason == MineCount {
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

// plainProofs finds the proofs that a player sees at a glance: one number or
// two, given the mines of numbers that have no more covered cells than mines.
type plainProofs struct {
	// shown is the position with nothing deduced, and marked has those mines.
	shown, marked *grid
	wanted        []bool
	best          Advice
}

func explainPlainly(shown *grid, cells []int) (Advice, bool) {
	p := plainProofs{shown: shown, marked: shown.clone(), wanted: make([]bool, len(shown.cells))}
	for _, i := range cells {
		p.wanted[i] = true
	}
	g := p.marked
	for i := range g.all(open) {
		if p.full(i) {
			g.settleAround(i, g.cells[i].unknown, mined)
		}
	}
	for a := range g.all(open) {
		if g.cells[a].need == 0 {
			p.offer(OneNumber, g.cells[a].unknown, a)
			continue
		}
		for _, o := range overlaps {
			b := a + o.dy*g.stride + o.dx
			if g.cells[b].state == open && int(g.cells[b].need-g.cells[a].need) == bits.OnesCount8(g.cells[b].unknown&^o.ofB) {
				p.offer(TwoNumbers, g.cells[a].unknown&^o.ofA, a, b)
			}
		}
	}
	return p.best, p.best.Reason != ""
}

// full reports whether cell i is a number with a mine in each covered neighbour.
func (p *plainProofs) full(i int) bool {
	c := p.shown.cells[i]
	return c.state == open && int(c.need) == bits.OnesCount8(c.unknown)
}

// offer considers a proof that the cells in some directions from numbers[0] are safe.
func (p *plainProofs) offer(reason Reason, directions uint8, numbers ...int) {
	g := p.shown
	for target := range g.toward(numbers[0], directions) {
		if !p.wanted[target] {
			continue
		}
		var mines []int
		for _, number := range numbers {
			for i := range g.toward(number, g.cells[number].unknown) {
				if p.marked.cells[i].state == mined && !slices.Contains(mines, i) {
					mines = append(mines, i)
				}
			}
		}
		advice := Advice{Cell: g.point(target), Reason: reason, Numbers: g.points(p.withWitnesses(numbers, mines)), Mines: g.points(mines)}
		if p.best.Reason == "" || simpler(advice, p.best) {
			p.best = advice
		}
		return
	}
}

// withWitnesses adds to numbers a full number for each of the mines that has none.
func (p *plainProofs) withWitnesses(numbers, mines []int) []int {
	for _, mine := range mines {
		witnesses := slices.DeleteFunc(slices.Collect(p.shown.toward(mine, 0xff)), func(i int) bool { return !p.full(i) })
		if !slices.ContainsFunc(witnesses, func(i int) bool { return slices.Contains(numbers, i) }) {
			numbers = append(numbers, witnesses[0])
		}
	}
	return numbers
}
