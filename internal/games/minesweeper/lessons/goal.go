package lessons

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A goal lets every move stand that is proven right, whether the step asks for
// it or not, and no other. So all flags are right, and all chords are safe.
type goal struct {
	step

	pool *pool.Pool
}

func (g goal) Reached(view engine.View) bool {
	_, pending := g.pending(view.(rules.View))
	return !pending
}

// pending returns the next move that the step asks for, if one is left.
func (g goal) pending(view rules.View) (rules.Move, bool) {
	covered := func(p rules.Point) bool { return view.At(p) == rules.Covered }
	if i := slices.IndexFunc(g.flag, covered); i >= 0 {
		return flag(g.flag[i]), true
	}
	if i := slices.IndexFunc(g.open, covered); i >= 0 {
		return open(g.open[i]), true
	}
	for _, number := range g.chord {
		if slices.ContainsFunc(slices.Collect(view.Settings().Neighbors(number)), covered) {
			return open(number), true
		}
	}
	return rules.Move{}, false
}

func (g goal) asksFor(move rules.Move) bool {
	return move.Action == rules.Flag && slices.Contains(g.flag, move.At) ||
		move.Action == rules.Open && slices.Contains(slices.Concat(g.open, g.chord), move.At)
}

func (g goal) Objection(ctx context.Context, view engine.View, move engine.Move) (game.Advice, error) {
	position, m := view.(rules.View), move.(rules.Move)
	if g.asksFor(m) {
		return game.Advice{}, nil
	}
	if len(g.ratherThan) > 0 || position.Status() == engine.Ready {
		return g.marked(g.otherwise), nil
	}
	objection, err := object(ctx, g.pool, position, m)
	if err == nil && objection.Text.IsZero() && !g.otherwise.IsZero() {
		objection = g.marked(g.otherwise)
	}
	return objection, err
}

func (g goal) Hint(ctx context.Context, view engine.View) (game.Advice, error) {
	position := view.(rules.View)
	move, _ := g.pending(position)
	cell := files.FormatCell(move.At)
	var hint game.Advice
	switch {
	case position.At(move.At).IsOpen():
		hint = game.Advice{Text: text.New("The %v at %s has all its flags. Open it, and the cells around it open.", position.At(move.At), cell), Evidence: cells{move.At}.marks()}
	case len(g.ratherThan) > 0:
		hint = game.Advice{Text: g.otherwise, Guess: true}
	case position.Status() == engine.Ready:
		hint = game.Advice{Text: text.New("Open %s.", cell)}
	default:
		var err error
		if hint, err = prove(ctx, g.pool, position, move); err != nil {
			return hint, err
		}
	}
	hint.Move, hint.Axes = move, true
	return hint, nil
}

// object says why a move is not proven right, unless it is.
func object(ctx context.Context, solvers *pool.Pool, view rules.View, move rules.Move) (game.Advice, error) {
	cell := files.FormatCell(move.At)
	if view.At(move.At) == rules.Flagged && move.Action == rules.Unflag {
		return game.Advice{Text: text.New("The flag at %s is right, so it stays.", cell), Axes: true}, nil
	}
	if view.At(move.At) != rules.Covered || move.Action == rules.Unflag {
		return game.Advice{}, nil
	}
	odds, err := pool.Run(ctx, solvers, pool.Hint, func(ctx context.Context) ([][]float64, error) { return solver.Probabilities(ctx, view) })
	if err != nil {
		return game.Advice{}, err
	}
	switch risk, opens := odds[move.At.Y][move.At.X], move.Action == rules.Open; {
	case opens && risk == 0, !opens && risk == 1:
		return game.Advice{}, nil
	case risk == 1:
		return prove(ctx, solvers, view, flag(move.At))
	case risk == 0:
		return prove(ctx, solvers, view, open(move.At))
	case opens:
		return game.Advice{Text: text.New("Nothing proves that %s is safe: its chance of a mine is %s.", cell, explain.Percent(risk)), Axes: true}, nil
	default:
		return game.Advice{Text: text.New("Nothing proves a mine at %s: the chance is only %s.", cell, explain.Percent(risk)), Axes: true}, nil
	}
}

// prove gives the easiest reason for a move that is certain to be right.
func prove(ctx context.Context, solvers *pool.Pool, view rules.View, move rules.Move) (game.Advice, error) {
	reasons, err := pool.Run(ctx, solvers, pool.Hint, func(ctx context.Context) ([]solver.Reason, error) { return solver.Reasons(ctx, view) })
	if err != nil {
		return game.Advice{}, err
	}
	reasons = slices.DeleteFunc(reasons, func(r solver.Reason) bool {
		return !slices.Contains(r.Safe, move.At) && !slices.Contains(r.Found, move.At)
	})
	if len(reasons) == 0 { // the solver spells out every safe cell, but not every mine
		return game.Advice{
			Text:  text.New("Cell %s is a mine: without one there, the numbers and the mine counter cannot all be right.", files.FormatCell(move.At)),
			Mines: cells{move.At}.marks(), Axes: true,
		}, nil
	}
	order := solver.Patterns()
	easiest := slices.MinFunc(reasons, func(a, b solver.Reason) int { return slices.Index(order, a.Hardest) - slices.Index(order, b.Hardest) })
	return explain.Reason(view, easiest, move.At), nil
}
