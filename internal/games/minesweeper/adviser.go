package minesweeper

import (
	"context"
	"errors"
	"image"
	"math"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var errTooHard = text.Error{Message: text.New("the position is too hard to solve in time: open more cells and ask again"), Cause: solver.ErrTooHard}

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

func hintText(view rules.View, hint solver.Advice) text.Message {
	cell := files.FormatCell(hint.Cell)
	switch {
	case hint.Reason == solver.BestGuess && hint.Flagged:
		return text.New("No cell is safe. Unflag %s: it is the best guess, at %s risk.", cell, percent(hint.Risk))
	case hint.Reason == solver.BestGuess:
		return text.New("No cell is safe. The best guess is %s, at %s risk.", cell, percent(hint.Risk))
	case hint.Flagged:
		return text.New("Unflag %s, it is safe: %s.", cell, proofText(view, hint))
	}
	return text.New("Cell %s is safe: %s.", cell, proofText(view, hint))
}

func proofText(view rules.View, hint solver.Advice) text.Message {
	number := func(i int) rules.Cell { return view.At(hint.Numbers[i]) }
	at := func(i int) string { return files.FormatCell(hint.Numbers[i]) }
	switch {
	case hint.Reason == solver.FirstClick:
		return text.New("the first open never hits a mine")
	case hint.Reason == solver.OneNumber && number(0) == 0:
		return text.New("the 0 at %s touches no mine", at(0))
	case hint.Reason == solver.OneNumber:
		return text.New("the %v at %s already has all its mines", number(0), at(0))
	case hint.Reason == solver.TwoNumbers:
		return text.New("the %v at %s and the %v at %s rule it out", number(0), at(0), number(1), at(1))
	case hint.Reason == solver.SeveralNumbers:
		return text.New("%d numbers together rule it out", len(hint.Numbers))
	}
	return text.New("the count of mines left rules it out")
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
		summary = text.New("Risk at %s: %s. %s", files.FormatCell(move.At), percent(odds[move.At.Y][move.At.X]), summary)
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
		return text.New("No cell is safe. The least risk is %s, at %s.", percent(least), files.FormatCell(best))
	}
	return text.New("%s and %s.", text.Plural(safe, "%d safe cell", "%d safe cells"), text.Plural(certain, "%d certain mine", "%d certain mines"))
}

// percent rounds no chance to a certainty.
func percent(chance float64) text.Message {
	tenths := permille(chance)
	if tenths%10 == 0 {
		return text.New("%d%%", tenths/10)
	}
	return text.New("%.1f%%", float64(tenths)/10)
}

func permille(chance float64) int {
	if 0 < chance && chance < 1 {
		chance = min(max(chance, 0.001), 0.999)
	}
	return int(math.RoundToEven(1000 * chance))
}

func imagePoints(cells []rules.Point) []image.Point {
	points := make([]image.Point, len(cells))
	for i, cell := range cells {
		points[i] = image.Point(cell)
	}
	return points
}
