package lessons

import (
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// mentions has the words by which an answer gives away that it uses a pattern.
var mentions = map[solver.Pattern][]string{
	solver.OneOne: {"1-1 pattern"}, solver.Hole: {"Hole pattern"}, solver.OneTwo: {"1-2 pattern"},
	solver.OneTwoOne: {"1-2-1"}, solver.OneTwoTwoOne: {"1-2-2-1"},
	solver.SeveralNumbers: {"step by step", "no way of placing"}, solver.MineCount: {"counter", "Mine count"},
}

func TestEveryCellAtEveryStepGetsAFittingAnswer(t *testing.T) {
	t.Parallel()
	for _, l := range all {
		for _, exercise := range expect.Must(testTeacher.exercises(l)) {
			state := exercise.Start
			for i := range exercise.Tasks {
				for p := range viewOf(state).Settings().Points() {
					for _, action := range []rules.Action{rules.Open, rules.Flag, rules.Unflag} {
						checkAnswer(t, l, exercise.Tasks[i:], state, rules.Move{Action: action, At: p})
					}
				}
				state = finish(t, state, exercise.Tasks[i:i+1])
			}
		}
	}
}

// checkAnswer wants a move to be refused by the rules, objected to in words that the
// player knows, or else to be real progress after which the board can be finished.
func checkAnswer(t *testing.T, l lesson, tasks []game.Task, state engine.State, move rules.Move) {
	t.Helper()
	next, err := state.Apply(move)
	if err != nil {
		return
	}
	objection := expect.Must(tasks[0].Objection(t.Context(), state.View(), move))
	if objection.Text.IsZero() {
		if slices.Equal(viewOf(state).Rows(), viewOf(next).Rows()) {
			t.Errorf("%s: %v does nothing at %v, and nothing says why", l.id, move, viewOf(state).Rows())
		}
		finish(t, next, tasks)
		return
	}
	var words strings.Builder
	for n := range len(objection.More) + 1 {
		words.WriteString(objection.Step(n).Text.String())
	}
	for pattern, phrases := range mentions {
		mentioned := slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(words.String(), phrase) })
		if mentioned && !slices.Contains(taughtUpTo(l), pattern) {
			t.Errorf("%s: %v gets %q, before that is taught", l.id, move, words.String())
		}
	}
}

// finish follows the hints to the end of some tasks.
func finish(t *testing.T, state engine.State, tasks []game.Task) engine.State {
	t.Helper()
	for _, task := range tasks {
		for moves := 0; !task.Reached(state.View()); moves++ {
			if moves > 8 {
				t.Fatalf("hints lead nowhere at %v", viewOf(state).Rows())
			}
			state = expect.Must(state.Apply(expect.Must(task.Hint(t.Context(), state.View())).Move))
		}
	}
	return state
}
