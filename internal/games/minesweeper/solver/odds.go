package solver

import (
	"context"
	"math"
	"slices"
)

// Probabilities returns each cell's chance of holding a mine, as rows, with NaN
// for open cells. All layouts that fit the numbers and the total of mines count
// as equally likely. A chance is 0 or 1 if and only if the cell is certain.
//
// It fails with [ErrTooHard] or a [*ContradictionError].
func Probabilities(ctx context.Context, board Board) ([][]float64, error) {
	g, c, err := countBoard(ctx, board)
	if err != nil {
		return nil, err
	}
	odds := make([]float64, 0, g.Width*g.Height)
	for p := range g.Points() {
		if i := g.index(p); g.cells[i].state == open {
			odds = append(odds, math.NaN())
		} else {
			odds = append(odds, c.risk(g, i))
		}
	}
	return slices.Collect(slices.Chunk(odds, g.Width)), nil
}

func countBoard(ctx context.Context, board Board) (*grid, *counter, error) {
	if err := interrupted(ctx); err != nil {
		return nil, nil, err
	}
	g, err := readGrid(board)
	if err != nil {
		return nil, nil, err
	}
	c := new(counter)
	return g, c, c.count(ctx, g)
}
