package solver

import (
	"context"

	"example.com/arcade/pkg/engine/minesweeper"
)

// Glance returns the patterns that show a safe cell to a player who trusts every
// flag. Unlike [Reasons] it counts no layouts, so it is quick, and finds nothing
// that takes [MineCount] or [SeveralNumbers].
func Glance(ctx context.Context, board Board) ([]Reason, error) {
	g, err := readGrid(board)
	if err != nil {
		return nil, err
	}
	var flags []int
	for p := range g.Points() {
		if board.At(p) == minesweeper.Flagged {
			flags = append(flags, g.index(p))
		}
	}
	var reasons []Reason
	for round := range newReasoner(g, flags).rounds(ctx) {
		for _, reason := range round {
			if len(reason.Safe) > 0 {
				reasons = append(reasons, reason)
			}
		}
	}
	return reasons, interrupted(ctx)
}
