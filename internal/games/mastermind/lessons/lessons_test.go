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

var testTeacher = teacher{pool.New(), func(rules.Settings) game.Variant { return nil }}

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
