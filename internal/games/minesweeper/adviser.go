package minesweeper

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var errTooHard = fmt.Errorf("%w in time: open more cells and ask again", solver.ErrTooHard)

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

func (v variant) Hint(ctx context.Context, view engine.View) (game.Advice, error) {
	position := view.(rules.View)
	hint, err := advise(ctx, v.pool, position, solver.Hint)
	if err != nil {
		return game.Advice{}, err
	}
	if hint.Reason == solver.FirstClick && v.imported != nil {
		// This layout does not make way for the first open.
		hint.Reason, hint.Risk = solver.BestGuess, ratio(v.settings.Mines, v.settings.Width*v.settings.Height)
	}
	move := rules.Move{Action: rules.Open, At: hint.Cell}
	if hint.Flagged {
		move.Action = rules.Unflag
	}
	return game.Advice{Text: hintText(position, hint), Move: move, Evidence: imagePoints(hint.Numbers)}, nil
}

func hintText(view rules.View, hint solver.Advice) string {
	cell := files.FormatCell(hint.Cell)
	switch {
	case hint.Reason == solver.BestGuess && hint.Flagged:
		return fmt.Sprintf("No cell is safe. Unflag %s: it is the best guess, at %s risk.", cell, percent(hint.Risk))
	case hint.Reason == solver.BestGuess:
		return fmt.Sprintf("No cell is safe. The best guess is %s, at %s risk.", cell, percent(hint.Risk))
	case hint.Flagged:
		return fmt.Sprintf("Unflag %s, it is safe: %s.", cell, proofText(view, hint))
	}
	return fmt.Sprintf("Cell %s is safe: %s.", cell, proofText(view, hint))
}

func proofText(view rules.View, hint solver.Advice) string {
	number := func(i int) string {
		return fmt.Sprintf("the %v at %s", view.At(hint.Numbers[i]), files.FormatCell(hint.Numbers[i]))
	}
	switch {
	case hint.Reason == solver.FirstClick:
		return "the first open never hits a mine"
	case hint.Reason == solver.OneNumber && view.At(hint.Numbers[0]) == 0:
		return number(0) + " touches no mine"
	case hint.Reason == solver.OneNumber:
		return number(0) + " already has all its mines"
	case hint.Reason == solver.TwoNumbers:
		return number(0) + " and " + number(1) + " rule it out"
	case hint.Reason == solver.SeveralNumbers:
		return count(len(hint.Numbers), "number") + " together rule it out"
	}
	return "the count of mines left rules it out"
}

func (v variant) Coach(ctx context.Context, view engine.View, draft engine.Move) (game.Advice, error) {
	position := view.(rules.View)
	odds, err := advise(ctx, v.pool, position, solver.Probabilities)
	if err != nil {
		return game.Advice{}, err
	}
	if position.Status() == engine.Ready && v.imported == nil {
		return game.Advice{Text: "Every cell is safe for the first open; these odds are for the others.", Odds: odds}, nil
	}
	text := oddsText(position, odds)
	if move, ok := draft.(rules.Move); ok && v.settings.Contains(move.At) && !position.At(move.At).IsOpen() {
		text = fmt.Sprintf("Risk at %s: %s. %s", files.FormatCell(move.At), percent(odds[move.At.Y][move.At.X]), text)
	}
	return game.Advice{Text: text, Odds: odds}, nil
}

func oddsText(view rules.View, odds [][]float64) string {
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
		return fmt.Sprintf("No cell is safe. The least risk is %s, at %s.", percent(least), files.FormatCell(best))
	}
	return fmt.Sprintf("%s and %s.", count(safe, "safe cell"), count(certain, "certain mine"))
}

// percent rounds no chance to a certainty.
func percent(chance float64) string {
	if 0 < chance && chance < 1 {
		chance = min(max(chance, 0.001), 0.999)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*chance), ".0") + "%"
}

func imagePoints(cells []rules.Point) []image.Point {
	points := make([]image.Point, len(cells))
	for i, cell := range cells {
		points[i] = image.Point(cell)
	}
	return points
}
