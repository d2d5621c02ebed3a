package minesweeper

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var errTooHard = text.Wrap(solver.ErrTooHard, text.New("the position is too hard to solve in time: open more cells and ask again"))

// advise runs one of the solver's functions on a game in progress.
func advise[T any](ctx context.Context, solvers *pool.Pool, view rules.View, solve func(context.Context, solver.Board) (T, error)) (T, error) {
	if view.Status().Ended() {
		var none T
		return none, engine.ErrEnded
	}
	result, err := pool.Run(ctx, solvers, pool.Hint, func(ctx context.Context) (T, error) { return solve(ctx, view) })
	if errors.Is(err, solver.ErrTooHard) {
		err = errTooHard
	}
	return result, err
}

func (v variant) Hint(ctx context.Context, view engine.View, last engine.Move) (game.Advice, error) {
	position := view.(rules.View)
	move, _ := last.(rules.Move)
	hint, err := advise(ctx, v.pool, position, func(ctx context.Context, board solver.Board) (solver.Advice, error) {
		return solver.Hint(ctx, board, move.At)
	})
	if err != nil {
		return game.Advice{}, err
	}
	if hint.Basis == solver.FirstClick && v.imported != nil {
		// An imported board's mines are fixed, so its first click is a guess like any other.
		risk := ratio(v.settings.Mines, v.settings.Width*v.settings.Height)
		hint.Basis, hint.Risk, hint.LeastRisk = solver.Guess, risk, risk
	}
	return explain.Hint(position, hint), nil
}

func (variant) Coaching() game.Coaching {
	return game.Coaching{Word: "odds", Key: 'o', Label: text.New("odds"), Action: text.New("Show the odds")}
}

func (v variant) Coach(ctx context.Context, view engine.View, draft engine.Move) (game.Advice, error) {
	position := view.(rules.View)
	odds, err := advise(ctx, v.pool, position, solver.Probabilities)
	if err != nil {
		return game.Advice{}, err
	}
	if position.Status() == engine.Ready && v.imported == nil {
		return game.Advice{Text: text.New("Every cell is safe for the first open; these odds are for the others."), Odds: odds}, nil
	}
	summary := oddsText(position, odds)
	if move, ok := draft.(rules.Move); ok && v.settings.Contains(move.At) && !position.At(move.At).IsOpen() {
		summary = text.New("Risk at %s: %s. %s", explain.Cell(move.At), explain.Percent(odds[move.At.Y][move.At.X]), summary)
	}
	return game.Advice{Text: summary, Odds: odds}, nil
}

func oddsText(view rules.View, odds [][]float64) text.Message {
	var safe, certain int
	var best rules.Point
	least := 1.0
	for p := range view.Settings().Points() {
		risk := odds[p.Y][p.X]
		switch risk {
		case 0:
			safe++
		case 1:
			certain++
		}
		if risk < least {
			best, least = p, risk
		}
	}
	if safe == 0 {
		return text.New("No cell is safe. The least risk is %s, at %s.", explain.Percent(least), explain.Cell(best))
	}
	return text.New("%s and %s.", text.Plural(safe, "%d safe cell", "%d safe cells"), text.Plural(certain, "%d certain mine", "%d certain mines"))
}
