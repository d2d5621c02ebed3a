package lessons

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A judge explains moves, by no other patterns than the player has been taught.
type judge struct {
	pool   *pool.Pool
	taught []solver.Pattern
}

// object says why a move is not proven right, unless it is.
func (j judge) object(ctx context.Context, view rules.View, move rules.Move) (game.Advice, error) {
	cell := explain.Cell(move.At)
	if view.At(move.At) == rules.Flagged && move.Action == rules.Unflag {
		return game.Advice{Text: text.New("The flag at %s is right, so it stays.", cell), Axes: true}, nil
	}
	if view.At(move.At) != rules.Covered || move.Action == rules.Unflag {
		return game.Advice{}, nil
	}
	odds, err := pool.Run(ctx, j.pool, pool.Hint, func(ctx context.Context) ([][]float64, error) { return solver.Probabilities(ctx, view) })
	if err != nil {
		return game.Advice{}, err
	}
	switch risk, opens := odds[move.At.Y][move.At.X], move.Action == rules.Open; {
	case opens && risk == 0, !opens && risk == 1:
		return game.Advice{}, nil
	case risk == 1:
		return j.prove(ctx, view, flag(move.At))
	case risk == 0:
		return j.prove(ctx, view, open(move.At))
	case opens:
		return game.Advice{Text: text.New("Nothing proves that %s is safe: its chance of a mine is %s.", cell, explain.Percent(risk)), Axes: true}, nil
	default:
		return game.Advice{Text: text.New("Nothing proves a mine at %s: the chance is only %s.", cell, explain.Percent(risk)), Axes: true}, nil
	}
}

// prove gives the easiest reason for a move that is certain to be right.
func (j judge) prove(ctx context.Context, view rules.View, move rules.Move) (game.Advice, error) {
	reasons, err := pool.Run(ctx, j.pool, pool.Hint, func(ctx context.Context) ([]solver.Reason, error) { return solver.Reasons(ctx, view) })
	if err != nil {
		return game.Advice{}, err
	}
	reasons = slices.DeleteFunc(reasons, func(r solver.Reason) bool {
		applies := slices.Contains(r.Safe, move.At) || slices.Contains(r.Found, move.At)
		return !applies || !slices.Contains(j.taught, r.Pattern)
	})
	if len(reasons) == 0 {
		return j.state(move), nil
	}
	order := solver.Patterns()
	easiest := slices.MinFunc(reasons, func(a, b solver.Reason) int { return slices.Index(order, a.Hardest) - slices.Index(order, b.Hardest) })
	return explain.Reason(view, easiest, move.At), nil
}

// state says what a cell holds, where the proof is for a later lesson or is one
// that the solver does not spell out.
func (j judge) state(right rules.Move) game.Advice {
	cell, marked := explain.Cell(right.At), cells{right.At}.marks()
	switch {
	case right.Action == rules.Open:
		return game.Advice{Text: text.New("Cell %s has no mine. Flag a cell only when the numbers prove one.", cell), Safe: marked, Axes: true}
	case slices.Contains(j.taught, solver.MineCount):
		return game.Advice{Text: text.New("Cell %s is a mine: without one there, the numbers and the mine counter cannot all be right.", cell), Mines: marked, Axes: true}
	}
	return game.Advice{Text: text.New("Cell %s is a mine. Open a cell only when the numbers prove it safe.", cell), Mines: marked, Axes: true}
}

// idle says why a move does nothing, if it does.
func idle(view rules.View, move rules.Move) game.Advice {
	sign, cell := view.At(move.At), explain.Cell(move.At)
	var covered, flags int
	for n := range view.Settings().Neighbors(move.At) {
		if view.At(n) == rules.Flagged {
			flags++
		} else if view.At(n) == rules.Covered {
			covered++
		}
	}
	var why text.Message
	switch {
	case sign == rules.Flagged && move.Action == rules.Flag:
		why = text.New("Cell %s has its flag already.", cell)
	case sign == rules.Covered && move.Action == rules.Unflag:
		why = text.New("Cell %s has no flag.", cell)
	case !sign.IsOpen():
	case covered == 0:
		why = text.New("Cell %s is open already. Choose a covered one.", cell)
	case flags != int(sign):
		why = text.New("Cell %s is open already. Its neighbours open only once all its mines have flags.", cell)
	}
	return game.Advice{Text: why, Axes: !why.IsZero()}
}
