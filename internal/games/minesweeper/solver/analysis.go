package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// An analysis is a position with what is certain in it.
type analysis struct {
	board Board
	// shown has nothing deduced. solved has all that is certain, and counter its count.
	shown, solved *grid
	counter       *counter
}

// analyze counts a position. If that fails with [errOutOfRoom], the analysis has
// what the cheap rules found, and no count.
func analyze(ctx context.Context, board Board) (analysis, error) {
	g, c, err := countBoard(ctx, board)
	if err != nil && !errors.Is(err, errOutOfRoom) {
		return analysis{}, err
	}
	if err == nil && c.anyCertain() {
		c.settleCertain(g)
		err = c.count(ctx, g)
	}
	shown, readErr := readGrid(board)
	return analysis{board, shown, g, c}, errors.Join(err, readErr)
}

func (a analysis) safeCells() []minesweeper.Point {
	return a.solved.points(slices.Collect(a.solved.all(safe)))
}

func (a analysis) flagged(p minesweeper.Point) bool { return a.board.At(p) == minesweeper.Flagged }

func (a analysis) unflagged(cells []minesweeper.Point) []minesweeper.Point {
	return slices.DeleteFunc(slices.Clone(cells), a.flagged)
}

// flaggedMines returns the flags that are provably right.
func (a analysis) flaggedMines() []int {
	return slices.DeleteFunc(slices.Collect(a.solved.all(mined)), func(i int) bool { return !a.flagged(a.solved.point(i)) })
}

// A choice is a safe cell with its reason.
type choice struct {
	cell   minesweeper.Point
	reason Reason
	// depth is 0 for one number, 1 for a pattern, and 2 for any other proof. effort
	// settles ties.
	depth, effort int
}

// simplest returns the one of some safe cells that is easiest to see. Of cells
// that are about as easy, it takes the closest to near.
func (a analysis) simplest(ctx context.Context, cells []minesweeper.Point, near minesweeper.Point) (choice, error) {
	wanted := make(map[minesweeper.Point]bool, len(cells))
	for _, p := range cells {
		wanted[p] = true
	}
	var choices []choice
	r := newReasoner(a.shown, a.flaggedMines())
	for round := range r.rounds(ctx) {
		for _, reason := range round {
			for _, p := range reason.Safe {
				if wanted[p] {
					choices = append(choices, a.rate(p, reason, near))
				}
			}
		}
		if len(choices) > 0 {
			return easiest(choices), nil
		}
	}
	p := newProver(r)
	for _, cell := range slices.SortedStableFunc(slices.Values(cells), func(p, q minesweeper.Point) int { return steps(p, near) - steps(q, near) }) {
		reason, err := p.proveSafe(ctx, cell)
		if err != nil {
			return choice{}, err
		}
		if choices = append(choices, a.rate(cell, reason, near)); p.budget < proofBudget/2 {
			break
		}
	}
	return easiest(choices), nil
}

// rate measures effort in steps across the board.
func (a analysis) rate(cell minesweeper.Point, reason Reason, near minesweeper.Point) choice {
	const perNumber, unnamed, unexplained = 4, 2, 12
	c := choice{cell, reason, 1, steps(cell, near) + len(a.unflagged(reason.Mines))}
	switch reason.Pattern {
	case AllMines, OneNumber:
		c.depth = 0
	case OneOne, Hole, OneTwo, OneTwoOne, OneTwoTwoOne:
	case TwoNumbers:
		c.effort += unnamed
	case MineCount, SeveralNumbers:
		c.depth, c.effort = 2, c.effort+perNumber*len(reason.Numbers)
		if reason.Pattern == SeveralNumbers && reason.Refutation == nil {
			c.effort += unexplained
		}
	}
	return c
}

func easiest(choices []choice) choice {
	return slices.MinFunc(choices, func(a, b choice) int { return cmp.Or(a.depth-b.depth, a.effort-b.effort) })
}

// steps counts the moves of a chess king between two cells.
func steps(a, b minesweeper.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// maxEarlier limits how far back a proof is traced.
const maxEarlier = 12

// trace returns reasons for certain mines, those without a flag first, and then
// for the mines that these reasons take as known. None rests on a flag. With an
// error it returns those that it has.
func (a analysis) trace(ctx context.Context, mines []minesweeper.Point) ([]Reason, error) {
	if len(mines) == 0 {
		return nil, nil
	}
	r := newReasoner(a.shown, nil)
	for range r.rounds(ctx) {
		continue
	}
	var (
		p       *prover
		reasons []Reason
		found   []minesweeper.Point
	)
	pending := append(a.unflagged(mines), mines...)
	for len(pending) > 0 && len(reasons) < maxEarlier {
		reason, ok := r.recall(pending[0], pending)
		if !ok {
			if p == nil {
				p = newProver(r)
			}
			var err error
			if reason, err = p.proveMine(ctx, pending[0]); err != nil {
				return reasons, err
			}
		}
		reasons, found = append(reasons, reason), append(found, reason.Found...)
		pending = slices.DeleteFunc(append(pending, reason.Mines...), func(p minesweeper.Point) bool { return slices.Contains(found, p) })
	}
	return reasons, nil
}
