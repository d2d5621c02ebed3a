package mastermind

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// A grade says how a guess compares with the best one.
type grade int

const (
	asGood grade = iota
	weaker
	mistake
)

// How much worse than the best a guess must be to count as a mistake.
const (
	extraGuesses = 0.25 // on average
	timesAsMany  = 1.5  // codes left
)

// A comparison is one row of a review.
type comparison struct {
	best, played  solver.Rating
	before, after int // codes remaining
}

// Review takes a turn in the pool for each row, so that hints get between.
func (b breaker) Review(ctx context.Context, record game.Record) game.Review {
	var review game.Review
	rows, turns, good := viewOf(record.Final).Rows(), guessTurns(record), 0
	for i := range min(len(rows), len(turns)) {
		c, err := pool.Run(ctx, b.pool, pool.Review, func(ctx context.Context) (comparison, error) {
			position := solver.At(b.Settings, rows[:i])
			best, played, err := position.Compare(ctx, rows[i].Guess)
			return comparison{best, played, position.Remaining(), position.After(rows[i]).Remaining()}, err
		})
		if err != nil {
			review.Summary.Text = text.New("The review ran out of time after %d of %s.", i, guesses(len(rows)))
			return review
		}
		note := game.Note{Turn: turns[i], Text: c.note(), Marked: c.grade() == mistake, Left: c.after, Of: c.before}
		if c.grade() == asGood {
			good++
		} else {
			note.Better = mastermind.Guess(c.best.Guess)
		}
		if note.Marked {
			review.Summary.Evidence = append(review.Summary.Evidence, evidence(i)...)
		}
		review.Notes = append(review.Notes, note)
	}
	review.Summary.Text = b.verdict(record.Final.Status(), len(rows), good)
	return review
}

// guessTurns returns the index of the turn that played each row.
func guessTurns(record game.Record) (turns []int) {
	for i, turn := range record.Turns {
		if _, ok := turn.Move.(mastermind.Guess); ok {
			turns = append(turns, i)
		}
	}
	return turns
}

func (b breaker) verdict(status engine.Status, used, good int) text.Message {
	result := text.New("Not solved in %s.", guesses(used))
	switch {
	case used == 0:
		return text.New("Given up before the first guess.")
	case status == engine.Won:
		result = text.New("Won in %s.", guesses(used))
	case used < b.Guesses:
		result = text.New("Stopped after %s.", guesses(used)) // given up, or beaten in a duel
	}
	return text.New("%s %d of %d matched the best choice.", result, good, used)
}

func (c comparison) grade() grade {
	played, best := c.played.Figure, c.best.Figure
	worse, muchWorse := played > best, played >= timesAsMany*best
	switch c.best.Basis {
	case solver.FewestGuesses:
		muchWorse = played >= best+extraGuesses
	case solver.BestChance:
		worse, muchWorse = played < best, timesAsMany*played <= best
	case solver.WorstCase, solver.AverageCase, solver.Sampled:
	}
	switch {
	case muchWorse:
		return mistake
	case worse:
		return weaker
	}
	return asGood
}

func (c comparison) note() text.Message {
	if c.before == 1 {
		if c.played.Guess == c.best.Guess {
			return text.New("The only code left.")
		}
		return text.New("Only %s was left.", c.best.Guess)
	}
	return text.New("%d of %d codes left. %s", c.after, c.before, c.remark())
}

func (c comparison) remark() text.Message {
	best, played, good := c.best, c.played, c.grade() == asGood
	switch {
	case good && (best.Basis == solver.FewestGuesses || best.Basis == solver.BestChance):
		return text.New("No guess was better.")
	case good && best.Basis == solver.WorstCase:
		return text.New("No guess had a better worst case.")
	case good && best.Basis == solver.AverageCase:
		return text.New("No guess left fewer on average.")
	case good:
		return text.New("No better guess was found.")
	case best.Basis == solver.FewestGuesses:
		return text.New("%s saves %.2f guesses on average.", best.Guess, max(played.Figure-best.Figure, 0.01))
	case best.Basis == solver.BestChance:
		return text.New("Chance to win %s; with %s, %s.", percent(played.Figure), best.Guess, percent(best.Figure))
	case best.Basis == solver.WorstCase:
		return text.New("Up to %.0f could remain; with %s, %.0f.", played.Figure, best.Guess, best.Figure)
	}
	return text.New("On average %.1f remain; with %s, %.1f.", played.Figure, best.Guess, best.Figure)
}
