package lessons

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var testTeacher = teacher{pool.Unhurried(), func(rules.Settings) game.Variant { return nil }}

func TestEachStepHasTheOneAnswerThatItClaims(t *testing.T) {
	for _, l := range all {
		t.Run(string(l.id), func(t *testing.T) {
			for _, b := range l.boards {
				state := expect.Must(b.start())
				expect.Equal(t, strings.Join(viewOf(state).Rows(), " "), strings.ReplaceAll(strings.Join(strings.Fields(b.picture), " "), "*", "."))
				for _, s := range b.steps {
					checkClaim(t, viewOf(state), s)
					state = followHints(t, state, goal{s, judge{testTeacher.pool, taughtUpTo(l)}})
				}
			}
		})
	}
}

func checkClaim(t *testing.T, view rules.View, s step) {
	t.Helper()
	odds := expect.Must(solver.Probabilities(t.Context(), view))
	risk := func(p rules.Point) float64 { return odds[p.Y][p.X] }
	certain := map[float64]cells{}
	for p := range view.Settings().Points() {
		nearClue := slices.ContainsFunc(slices.Collect(view.Settings().Neighbors(p)), func(n rules.Point) bool { return slices.Contains(s.clues, n) })
		if view.At(p) == rules.Flagged && risk(p) != 1 {
			t.Errorf("%q: nothing proves the flag at %v", s.say, p)
		} else if view.At(p) == rules.Covered && (nearClue || s.clues == nil) {
			certain[risk(p)] = append(certain[risk(p)], p)
		}
	}
	gamble := s.ratherThan != nil || view.Status() == engine.Ready
	for chance, claimed := range map[float64]cells{0: s.open, 1: s.flag} {
		if !s.otherwise.IsZero() { // it may ask for a part
			certain[chance] = slices.DeleteFunc(certain[chance], func(p rules.Point) bool { return claimed != nil && !slices.Contains(claimed, p) })
		}
		if claimed != nil && !gamble && !slices.Equal(claimed, certain[chance]) {
			t.Errorf("%q claims %v, but the solver finds %v", s.say, claimed, certain[chance])
		}
	}
	for _, p := range s.mines {
		expect.EqualFor(t, "the mine shown", risk(p), 1)
	}
	for _, worse := range s.ratherThan {
		if slices.Contains(slices.Concat(odds...), 0) || risk(s.open[0]) >= risk(worse) {
			t.Errorf("%q: the odds are %v", s.say, odds)
		}
	}
}

// followHints reaches a goal, and checks on the way that no move which may stand
// loses the game or puts a flag on a safe cell.
func followHints(t *testing.T, state engine.State, g game.Goal) engine.State {
	t.Helper()
	if g.Reached(state.View()) {
		t.Fatalf("there is nothing to do at %v", viewOf(state).Rows())
	}
	for moves := 0; !g.Reached(state.View()); moves++ {
		if moves > 8 {
			t.Fatalf("hints lead nowhere at %v", viewOf(state).Rows())
		}
		for p := range viewOf(state).Settings().Points() {
			for _, move := range []rules.Move{open(p), flag(p)} {
				next, err := state.Apply(move)
				if err == nil && expect.Must(g.Objection(t.Context(), state.View(), move)).Text.IsZero() &&
					(next.View().Status() == engine.Lost || viewOf(next.Resign()).At(p) == rules.WrongFlag) {
					t.Errorf("%v may stand at %v", move, viewOf(state).Rows())
				}
			}
		}
		hint := expect.Must(g.Hint(t.Context(), state.View()))
		expect.Equal(t, expect.Must(g.Objection(t.Context(), state.View(), hint.Move)).Text.String(), "")
		state = expect.Must(state.Apply(hint.Move))
	}
	return state
}

func TestEachPatternsLessonShowsThatPattern(t *testing.T) {
	for pattern, l := range map[solver.Pattern]lesson{
		solver.AllMines: flags, solver.OneOne: oneOne, solver.Hole: hole, solver.OneTwo: oneTwo, solver.OneTwoOne: oneTwoOne,
		solver.OneTwoTwoOne: oneTwoTwoOne, solver.TwoNumbers: twoNumbers, solver.SeveralNumbers: severalNumbers, solver.MineCount: counting,
	} {
		reasons := expect.Must(solver.Reasons(t.Context(), viewOf(expect.Must(l.boards[0].start()))))
		if !slices.ContainsFunc(reasons, func(r solver.Reason) bool { return r.Pattern == pattern }) {
			t.Errorf("lesson %s has %v", l.id, reasons)
		}
	}
}

func TestAPuzzleNeedsItsPattern(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, pattern := range drilled() {
		for range 3 {
			puzzle := expect.Must(testTeacher.pose(t.Context(), rng, game.SkillID(pattern)))
			view := viewOf(puzzle.Start)
			plain := pattern == solver.OneNumber || pattern == solver.AllMines
			for _, r := range expect.Must(solver.Reasons(t.Context(), view)) {
				if len(r.Safe) > 0 && r.Hardest != pattern && !plain {
					t.Errorf("%s also solves the %s puzzle %v", r.Hardest, pattern, view.Rows())
				}
			}
			followHints(t, puzzle.Start, puzzle.Tasks[0])
		}
	}
}

func BenchmarkPose(b *testing.B) {
	for _, pattern := range drilled() {
		b.Run(string(pattern), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				expect.Must(testTeacher.pose(b.Context(), rng, game.SkillID(pattern)))
			}
		})
	}
}
