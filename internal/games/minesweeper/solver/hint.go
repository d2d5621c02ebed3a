package solver

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// ErrCleared means that a position has no safe cell left to open.
var ErrCleared = errors.New("every safe cell is open")

// A Reason is the kind of argument behind a hint.
type Reason string

// The reasons of a hint.
const (
	// FirstClick is for an untouched board, on which the rules spare the first cell.
	FirstClick Reason = "first click"
	// OneNumber means that the first of the numbers already touches all its mines.
	OneNumber Reason = "one number"
	// TwoNumbers means that the first two of the numbers leave no mine for the cell.
	TwoNumbers Reason = "two numbers"
	// SeveralNumbers means that it takes all the numbers together.
	SeveralNumbers Reason = "several numbers"
	// MineCount means that it takes the numbers and the total of mines.
	MineCount Reason = "mine count"
	// BestGuess means that no cell is safe, and none has a lower risk than this.
	BestGuess Reason = "best guess"
)

// Advice is a cell to open, and why.
type Advice struct {
	Cell   minesweeper.Point
	Reason Reason
	// Risk is the cell's chance of a mine. It is 0 except for a [BestGuess].
	Risk float64
	// Numbers is a small set of open cells that prove the cell safe by themselves,
	// or with the total of mines for [MineCount].
	Numbers []minesweeper.Point
	// Mines lists the plain mines that [OneNumber] and [TwoNumbers] build on. The
	// numbers after the first one or two prove them.
	Mines []minesweeper.Point
	// Flagged says that the cell has a flag to take off first. On a safe cell
	// that flag is wrong.
	Flagged bool
}

// Hint returns the safe cell with the simplest proof that it finds, or else the
// best guess: of the cells with the least risk, the one most likely to lead on.
// It names a flagged cell only if no other is as safe.
//
// It fails with [ErrCleared], or as [Probabilities] does.
func Hint(ctx context.Context, board Board) (Advice, error) {
	g, c, err := countBoard(ctx, board)
	var cells []int
	switch {
	case err == nil:
		cells = c.safest(g)
	case errors.Is(err, errOutOfRoom):
		// What the cheap rules found still holds.
		if cells = slices.Collect(g.all(safe)); len(cells) == 0 {
			return Advice{}, err
		}
	default:
		return Advice{}, err
	}
	if len(cells) == 0 {
		return Advice{}, ErrCleared
	}
	flagged := func(i int) bool { return board.At(g.point(i)) == minesweeper.Flagged }
	if unflagged := slices.DeleteFunc(slices.Clone(cells), flagged); len(unflagged) > 0 {
		cells = unflagged
	}
	var advice Advice
	switch risk := c.risk(g, cells[0]); {
	case g.untouched():
		advice = Advice{Cell: g.point(cells[0]), Reason: FirstClick}
	case risk > 0:
		advice = Advice{Cell: g.point(mostTelling(ctx, g, c, cells)), Reason: BestGuess, Risk: risk}
	default:
		if advice, err = explain(ctx, board, cells); err != nil {
			return Advice{}, err
		}
	}
	advice.Flagged = flagged(g.index(advice.Cell))
	return advice, nil
}

// mostTelling returns the one of some equally risky cells that is most likely to
// lead on. If finding that is too hard, any of them will do.
func mostTelling(ctx context.Context, g *grid, c *counter, cells []int) int {
	c.settleCertain(g)
	if len(cells) > 1 && c.count(ctx, g) == nil {
		gs := guesser{grid: g, counter: c}
		if best, err := gs.choose(ctx, cells); err == nil {
			return best
		}
	}
	return cells[0]
}

// safest returns the covered cells with the least risk, unless all are mined.
func (c *counter) safest(g *grid) []int {
	covered := slices.AppendSeq(slices.Collect(g.all(safe)), g.all(unknown))
	least := 1.0
	for _, i := range covered {
		least = min(least, c.risk(g, i))
	}
	return slices.DeleteFunc(covered, func(i int) bool { return c.risk(g, i) == 1 || c.risk(g, i) > least*rounding })
}
