// Package solver solves Minesweeper: exact odds, hints with their proofs,
// reviews of moves, boards that need no guess, and a player.
//
// Whatever advises or plays sees only what a player sees, and trusts no flag.
// Every function is safe for concurrent use, works in bounded memory and returns
// soon after its context ends.
package solver

import (
	"context"
	"errors"
	"fmt"

	"example.com/arcade/internal/pool"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A Board is a position as a player sees it, such as a [minesweeper.View]. Its
// sides are at most [minesweeper.MaxLayoutSide]. Every cell that shows no number
// counts as covered.
type Board interface {
	Settings() minesweeper.Settings
	At(p minesweeper.Point) minesweeper.Cell
}

// ErrTooHard means that a position needs more memory than the solver allows
// itself, or more time than the context's deadline. In the second case the error
// is also a [context.DeadlineExceeded].
var ErrTooHard = errors.New("the position is too hard to solve")

// A ContradictionError means that no layout fits a position.
type ContradictionError struct {
	// Cell is a number that takes part in the contradiction.
	Cell minesweeper.Point
	// MineCount is set if the numbers agree, but not with the total of mines.
	MineCount bool
}

func (e *ContradictionError) Error() string {
	if e.MineCount {
		return fmt.Sprintf("the number at cell %v and the others fit no layout with this many mines", e.Cell)
	}
	return fmt.Sprintf("the number at cell %v contradicts the cells around it", e.Cell)
}

func isContradiction(err error) bool {
	_, ok := errors.AsType[*ContradictionError](err)
	return ok
}

// interrupted returns the error to give up with, or nil while ctx lasts.
func interrupted(ctx context.Context) error {
	err := pool.Yield(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%w in time: %w", ErrTooHard, err)
	}
	return err
}

// checkSize is more lenient than [minesweeper.Settings.Validate], as files are.
func checkSize(s minesweeper.Settings) error {
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > minesweeper.MaxLayoutSide {
		return fmt.Errorf("a board's sides must be from 1 to %d, not %dx%d", minesweeper.MaxLayoutSide, s.Width, s.Height)
	}
	if cells := s.Width * s.Height; s.Mines < 0 || s.Mines > cells {
		return fmt.Errorf("mines must be from 0 to %d on a %dx%d board, not %d", cells, s.Width, s.Height, s.Mines)
	}
	return nil
}

func checkCell(s minesweeper.Settings, p minesweeper.Point) error {
	if !s.Contains(p) {
		return fmt.Errorf("cell %v is off the board: columns run from 1 to %d and rows from 1 to %d", p, s.Width, s.Height)
	}
	return nil
}
