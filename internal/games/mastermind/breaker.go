package mastermind

import (
	"context"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

var _ interface {
	game.Adviser
	game.Duelist
	game.Opponent
	game.PartDescriber
	game.Reviewer
	game.Sharer
	game.Shorthand
} = breaker{}

// breaker is the [game.Variant] in which the player breaks the code.
type breaker struct {
	variant
}

func (b breaker) Moves() []game.Term {
	return []game.Term{{
		Text:    "guess " + "112212"[:b.Holes],
		Meaning: text.New("try a code: %d digits from 1 to %d", b.Holes, b.Colors),
	}}
}

// Show claims no win, since a solved board may be another's, or second in a race.
func (b breaker) Show(view engine.View) []text.Message {
	if view.Status() == engine.Won {
		return b.describe(viewOf(view))
	}
	return append(b.describe(viewOf(view)), b.standing(viewOf(view)))
}

func (b breaker) Tell(_ engine.View, _ engine.Move, after engine.View) []text.Message {
	return append(lastRow(viewOf(after)), b.standing(viewOf(after)))
}

func (b breaker) standing(view mastermind.View) text.Message {
	used, _ := view.Progress()
	switch {
	case view.Status() == engine.Won:
		return text.Plural(used, "You won in %d guess.", "You won in %d guesses.")
	case !view.Status().Ended():
		return text.Plural(b.Guesses-used, "%d guess left.", "%d guesses left.")
	case view.Secret() == "":
		return text.New("You lost.")
	}
	return text.New("You lost. The secret was %s.", spell(view.Secret()))
}

func (b breaker) Hint(ctx context.Context, view engine.View, _ engine.Move) (game.Advice, error) {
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

func hintText(best solver.Rating, left int) text.Message {
	switch {
	case left == 1:
		return text.New("Try %s: it is the only code that fits.", best.Guess)
	case best.Basis == solver.FewestGuesses:
		return text.New("Try %s: optimal for the %d codes left, at %.2f guesses on average.", best.Guess, left, best.Figure)
	case best.Basis == solver.BestChance:
		return text.New("Try %s: the best chance to win in time, %s with %d codes.", best.Guess, percent(best.Figure), left)
	case best.Basis == solver.WorstCase:
		return text.New("Try %s: leaves at most %.0f of %d codes (Knuth's heuristic).", best.Guess, best.Figure, left)
	case best.Basis == solver.Sampled:
		return text.New("Try %s: leaves %.1f of %d codes on average (sampled).", best.Guess, best.Figure, left)
	}
	return text.New("Try %s: leaves %.1f of %d codes on average (a heuristic).", best.Guess, best.Figure, left)
}

// Coach passes over a draft that is not yet a full row.
func (b breaker) Coach(ctx context.Context, view engine.View, draft engine.Move) (game.Advice, error) {
	rows := viewOf(view).Rows()
	return b.advise(ctx, rows, func(_ context.Context, position solver.Position) (game.Advice, error) {
		advice := game.Advice{Text: remaining(position.Remaining())}
		if code, ok := b.fullRow(draft); ok {
			verdict := b.check(code, rows)
			advice.Text, advice.Evidence = text.Join(" ", advice.Text, verdict.Text), verdict.Evidence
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
			return game.Advice{Text: text.New("%s contradicts row %d (would be %s).", code, i+1, pins(would)), Evidence: evidence(i)}
		}
	}
	for _, peg := range code {
		if b.Distinct && strings.Count(string(code), string(peg)) > 1 {
			return game.Advice{Text: text.New("%s repeats a colour, so it is not the secret.", code)}
		}
	}
	return game.Advice{Text: text.New("%s could be the secret.", code)}
}

// Closeness implements [game.Gauge] by the best row, in which a black pin counts
// as two white ones.
func (b breaker) Closeness(view engine.View) (done, total int) {
	for _, row := range viewOf(view).Rows() {
		done = max(done, 2*row.Black+row.White)
	}
	return done, 2 * b.Holes
}
