package solver

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// ErrCleared means that a position has no safe cell left to open.
var ErrCleared = errors.New("every safe cell is open")

// A Basis is what a hint rests on.
type Basis string

// The bases of a hint.
const (
	FirstClick Basis = "first click" // nothing is open, and the rules spare the first cell
	Proof      Basis = "proof"       // the cell is certain to be safe
	Guess      Basis = "guess"       // no cell is, and this one is the most likely to win
)

// Advice is a cell to open, and why.
type Advice struct {
	Cell  minesweeper.Point
	Basis Basis
	// Flagged says that the cell has a flag to take off first. On a safe cell
	// that flag is wrong.
	Flagged bool

	// Reason is a [Proof]'s last step, and has Cell among its safe cells.
	Reason Reason
	// Earlier goes back from there, for up to 12 steps: each finds a mine that
	// Reason, or a step before it in the list, takes as known.
	Earlier []Reason

	// Risk is a [Guess]'s chance of a mine, and LeastRisk the lowest on the board.
	Risk, LeastRisk float64
	// Unavoidable says that no number will ever make the guess safer, as in a 50/50.
	Unavoidable bool
}

// Hint returns the safe cell with the simplest proof that it finds, close to near
// if there is a choice, or else the guess that is most likely to win the game. It
// names a flagged safe cell only if every safe cell is flagged.
//
// It fails with [ErrCleared], or as [Probabilities] does.
func Hint(ctx context.Context, board Board, near minesweeper.Point) (Advice, error) {
	a, err := analyze(ctx, board)
	// What the cheap rules found holds even without a count.
	if err != nil && (!errors.Is(err, errOutOfRoom) || len(a.safeCells()) == 0) {
		return Advice{}, err
	}
	var advice Advice
	switch cells := a.safeCells(); {
	case len(cells) == 0 && a.solved.unknown == 0:
		return Advice{}, ErrCleared
	case a.shown.untouched():
		advice, err = Advice{Cell: a.preferUnflagged(slices.Collect(a.shown.Points()))[0], Basis: FirstClick}, nil
	case len(cells) > 0:
		advice, err = a.prove(ctx, a.preferUnflagged(cells), near)
	default:
		advice = a.guess(ctx)
	}
	advice.Flagged = a.flagged(advice.Cell)
	return advice, err
}

func (a analysis) preferUnflagged(cells []minesweeper.Point) []minesweeper.Point {
	if unflagged := a.unflagged(cells); len(unflagged) > 0 {
		return unflagged
	}
	return cells
}

func (a analysis) prove(ctx context.Context, cells []minesweeper.Point, near minesweeper.Point) (Advice, error) {
	best, err := a.simplest(ctx, cells, near)
	if err != nil {
		return Advice{}, err
	}
	earlier, _ := a.trace(ctx, best.reason.Mines) // the proof stands, however far back it could be traced
	return Advice{Cell: best.cell, Basis: Proof, Reason: best.reason, Earlier: earlier}, nil
}

func (a analysis) guess(ctx context.Context) Advice {
	g, c := a.solved, a.counter
	cell := bestGuess(ctx, g, c, func(i int) bool { return a.flagged(g.point(i)) })
	return Advice{Cell: g.point(cell), Basis: Guess, Risk: c.risk(g, cell), LeastRisk: a.leastRisk(), Unavoidable: unavoidable(ctx, g, c, cell)}
}

// leastRisk returns the lowest chance of a mine among the covered cells.
func (a analysis) leastRisk() float64 {
	least := 1.0
	for i := range a.shown.all(unknown) {
		least = min(least, a.counter.risk(a.solved, i))
	}
	return least
}
