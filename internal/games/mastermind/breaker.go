package mastermind

import (
	"context"
	"fmt"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// breaker is the game.Variant in which the player breaks the code.
type breaker struct {
	board
}

func (breaker) Prepare(context.Context) (engine.Step, error) { return engine.Step{}, nil }

func (b breaker) Deal(_ context.Context, _ engine.View, move engine.Move) (engine.Secret, error) {
	return b.Shuffle(game.Rand(), move), nil
}

func (b breaker) Puzzle(context.Context) (engine.Step, error) {
	return engine.Step{Secret: b.Shuffle(game.Rand(), nil)}, nil
}

func (b breaker) Moves() []game.Term {
	return []game.Term{{
		Text:    "guess " + "112212"[:b.Holes],
		Meaning: fmt.Sprintf("try a code: %d digits from 1 to %d", b.Holes, b.Colors),
	}}
}

func (b breaker) Show(view engine.View) []string {
	return append(b.describe(viewOf(view)), b.standing(viewOf(view)))
}

func (b breaker) Tell(_ engine.View, _ engine.Move, after engine.View) string {
	view := viewOf(after)
	rows := view.Rows()
	if len(rows) == 0 {
		return b.standing(view)
	}
	return rowText(len(rows)-1, rows[len(rows)-1]) + " " + b.standing(view)
}

func (b breaker) standing(view mastermind.View) string {
	used, _ := view.Progress()
	switch {
	case view.Status() == engine.Won:
		return "You won in " + guesses(used) + "."
	case !view.Status().Ended():
		return guesses(b.Guesses-used) + " left."
	case view.Secret() == "":
		return "You lost."
	}
	return "You lost. The secret was " + spell(view.Secret()) + "."
}

func (b breaker) Hint(ctx context.Context, view engine.View) (game.Advice, error) {
	if view.Status().Ended() {
		return game.Advice{}, engine.ErrEnded
	}
	return b.advise(ctx, viewOf(view).Rows(), func(ctx context.Context, position solver.Position) (game.Advice, error) {
		best, err := position.Best(ctx)
		if err != nil {
			return game.Advice{}, err
		}
		return game.Advice{Text: hintText(best, position.Remaining()), Move: mastermind.Guess(best.Guess)}, nil
	})
}

func hintText(best solver.Rating, left int) string {
	switch {
	case left == 1:
		return fmt.Sprintf("Try %s: it is the only code that fits.", best.Guess)
	case best.Basis == solver.FewestGuesses:
		return fmt.Sprintf("Try %s: optimal for the %d codes left, at %.2f guesses on average.", best.Guess, left, best.Figure)
	case best.Basis == solver.BestChance:
		return fmt.Sprintf("Try %s: the best chance to win in time, %s with %d codes.", best.Guess, percent(best.Figure), left)
	case best.Basis == solver.Sampled:
		return fmt.Sprintf("Try %s: leaves at most %.0f of %d codes (a heuristic, sampled).", best.Guess, best.Figure, left)
	}
	return fmt.Sprintf("Try %s: leaves at most %.0f of %d codes (Knuth's heuristic).", best.Guess, best.Figure, left)
}

// Coach passes over a draft that is not yet a full row.
func (b breaker) Coach(ctx context.Context, view engine.View, draft engine.Move) (game.Advice, error) {
	rows := viewOf(view).Rows()
	return b.advise(ctx, rows, func(_ context.Context, position solver.Position) (game.Advice, error) {
		advice := game.Advice{Text: remaining(position.Remaining())}
		if code, ok := b.fullRow(draft); ok {
			verdict := b.check(code, rows)
			advice.Text, advice.Evidence = advice.Text+" "+verdict.Text, verdict.Evidence
		}
		return advice, nil
	})
}

func (b breaker) fullRow(draft engine.Move) (mastermind.Code, bool) {
	guess, _ := draft.(mastermind.Guess)
	parsed, err := b.ParseMove(guess.String())
	return mastermind.Code(guess), err == nil && parsed == guess
}

// check says whether code can be the secret, and if not, why.
func (b breaker) check(code mastermind.Code, rows []mastermind.Row) game.Advice {
	for i, row := range rows {
		if would := mastermind.Score(code, row.Guess); would != row.Feedback {
			return game.Advice{Text: fmt.Sprintf("%s contradicts row %d (would be %s).", code, i+1, pins(would)), Evidence: evidence(i)}
		}
	}
	for _, peg := range code {
		if b.Distinct && strings.Count(string(code), string(peg)) > 1 {
			return game.Advice{Text: fmt.Sprintf("%s repeats a colour, so it is not the secret.", code)}
		}
	}
	return game.Advice{Text: fmt.Sprintf("%s could be the secret.", code)}
}
