package lessons

import (
	"math/rand/v2"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/mastermind"
)

var testTeacher = teacher{pool.Unhurried(), func(rules.Settings) game.Variant { return nil }}

// check follows the hints, and compares each step's claim with the solver.
func check(t *testing.T, exercise game.Exercise) {
	t.Helper()
	state := exercise.Start
	for _, task := range exercise.Tasks {
		g, view := task.Goal.(goal), state.View().(rules.View)
		left := solver.At(view.Settings(), view.Rows()).Remaining()
		if (left == 1) != (g.ask == theSecret) || g.Reached(view) {
			t.Errorf("%q: %d codes fit %v", g.say, left, view.Rows())
		}
		move := expect.Must(g.Hint(t.Context(), view)).Move
		expect.Equal(t, expect.Must(g.Objection(t.Context(), view, move)).Text.String(), "")
		state = expect.Must(state.Apply(move))
		if status := state.View().Status(); !g.Reached(state.View()) || status == engine.Lost || g.ask == theSecret && status != engine.Won {
			t.Errorf("%q: after %v the game is %s", g.say, move, status)
		}
	}
}

func TestEachStepHasTheAnswerThatItClaims(t *testing.T) {
	for _, l := range all {
		for _, exercise := range expect.Must(testTeacher.exercises(l)) {
			check(t, exercise)
		}
	}
}

func TestEveryRowAtEveryStepGetsAFittingAnswer(t *testing.T) {
	t.Parallel()
	for _, l := range all {
		for _, exercise := range expect.Must(testTeacher.exercises(l)) {
			for i, task := range exercise.Tasks {
				view := exercise.Start.View().(rules.View)
				for _, guess := range everyGuess(view.Settings()) {
					if !expect.Must(task.Objection(t.Context(), view, guess)).Text.IsZero() {
						continue
					}
					next := expect.Must(exercise.Start.Apply(guess))
					if status := next.View().Status(); status == engine.Lost || !task.Reached(next.View()) {
						t.Errorf("%s: %v stands, and leaves the game %s", l.id, guess, status)
					}
					check(t, game.Exercise{Start: next, Tasks: exercise.Tasks[i+1:]})
				}
				exercise.Start = expect.Must(exercise.Start.Apply(expect.Must(task.Hint(t.Context(), view)).Move))
			}
		}
	}
}

func everyGuess(s rules.Settings) []rules.Guess {
	guesses := []rules.Guess{""}
	for range s.Holes {
		var longer []rules.Guess
		for _, start := range guesses {
			for color := range s.Colors {
				longer = append(longer, start+rules.Guess(rune('1'+color)))
			}
		}
		guesses = longer
	}
	return guesses
}

// Pins line up from the left, so a first peg that earned one would teach a false rule.
func TestTheFirstBlackPinsAreNotEarnedByTheFirstPeg(t *testing.T) {
	b := pins.boards[0]
	for _, s := range b.steps[:len(b.steps)-1] {
		if s.answer[0] == b.secret[0] {
			t.Errorf("%s begins as the secret %s does", s.answer, b.secret)
		}
	}
}

func TestOneCodeFitsAPuzzle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, k := range kinds {
		for range 20 {
			check(t, expect.Must(testTeacher.pose(t.Context(), rng, k.ID)))
		}
	}
}

func TestAWrongGuessIsExplained(t *testing.T) {
	exercises := expect.Must(testTeacher.exercises(guessing))
	for i, c := range []struct{ guess, want string }{
		{"5555", "If 5555 were the secret, row 1 would have 0 black and 0 white. But it has 0 black and 1 white."},
		{"113", "2 of the codes that are left would each give 113 the same pins: 2 black, 0 white."},
	} {
		objection := expect.Must(exercises[i].Tasks[0].Objection(t.Context(), exercises[i].Start.View(), rules.Guess(c.guess)))
		expect.Contains(t, objection.Text.String(), c.want)
	}
}

func BenchmarkPose(b *testing.B) {
	for _, k := range kinds {
		b.Run(string(k.ID), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				expect.Must(testTeacher.pose(b.Context(), rng, k.ID))
			}
		})
	}
}
