package mastermind

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// A skill is how one of the computer's levels plays.
type skill struct {
	// overlooks is the chance, for each row, that a guess takes no account of it.
	overlooks float64
	// optimal plays the solver's guess, and not just any code that fits.
	optimal bool
	// ponders is the time for a guess.
	ponders time.Duration
}

// skills are in order of strength.
var skills = [game.Strongest]skill{
	{overlooks: 0.52, ponders: 45 * time.Second},
	{overlooks: 0.34, ponders: 26 * time.Second},
	{overlooks: 0.165, ponders: 15 * time.Second},
	{ponders: 9 * time.Second},
	{optimal: true, ponders: 5 * time.Second},
}

// Rated implements [game.Rated].
func (f definition) Rated() game.Variant { return f.standard() }

// Computer implements [game.Opponent].
func (breaker) Computer(strength game.Strength, rng *rand.Rand) game.Computer {
	return guesser{skills[strength-game.Weakest], rng}
}

// A guesser is the computer in one game.
type guesser struct {
	skill
	rng *rand.Rand
}

func (g guesser) Next(ctx context.Context, view engine.View) (engine.Move, time.Duration, error) {
	board := viewOf(view)
	pause := game.Roughly(g.rng, g.ponders, 0.35)
	if len(board.Rows()) == 0 {
		pause /= 3 // there is nothing to work out yet
	}
	if !g.optimal {
		return mastermind.Guess(g.plausible(board)), pause, ctx.Err()
	}
	best, err := solver.At(board.Settings(), board.Rows()).Best(ctx)
	return mastermind.Guess(best.Guess), pause, err
}

// plausible returns a code that has not been tried, and that fits the rows which
// the guesser has not overlooked. There is one, since the secret is such a code.
func (g guesser) plausible(board mastermind.View) mastermind.Code {
	heeded := slices.DeleteFunc(board.Rows(), func(mastermind.Row) bool { return g.rng.Float64() < g.overlooks })
	position := solver.At(board.Settings(), heeded)
	for {
		code := position.Any(g.rng)
		tried := slices.ContainsFunc(board.Rows(), func(row mastermind.Row) bool { return row.Guess == code })
		if !tried {
			return code
		}
	}
}
