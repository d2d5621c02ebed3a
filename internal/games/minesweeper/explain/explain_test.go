package explain_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/test/expect"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A position is a [solver.Board] in the characters of [rules.Cell.String].
type position struct {
	mines int
	rows  []string
}

func (b position) Settings() rules.Settings {
	return rules.Settings{Width: len(b.rows[0]), Height: len(b.rows), Mines: b.mines}
}

func (b position) At(p rules.Point) rules.Cell {
	return rules.Cell(strings.IndexByte("012345678.F", b.rows[p.Y][p.X]))
}

func remarks(advice game.Advice) (all []string) {
	for n := range len(advice.More) + 1 {
		all = append(all, advice.Step(n).Text.String())
	}
	return all
}

func TestHintsGoBackStepByStep(t *testing.T) {
	for rows, want := range map[string][]string{
		"..2.2.... 33212.... .1001.... 22001.... .2122.... .3....... .........": {
			"Cell 6,3 is safe. Reduced 1-1 pattern. Given the mine at 4,1, the 2 at 5,1 acts as a 1, and the 2 at 5,2 as a 1.",
			"1-1 pattern: wherever the 2 (now 1) at 5,1 has its mine, the 2 (now 1) at 5,2 touches it too, and so has no other.",
			"Cell 4,1 is a mine. The 1 at 4,2 touches no other covered cell.",
		},
		"..2.2.... 33212.... .10012.1. 22001..1. .2122.... 23.3.4... .213.....": {
			"Cell 8,2 is safe. A mine there would, step by step, give the 1 at 5,3 too many mines.",
			"Suppose that 8,2 were a mine. Then the 1 at 8,3 would have all its mines, and none on its 6 other cells.",
			"Then the 2 at 6,3 would need mines on 6,2 and 6,4.",
			"But then the 1 at 5,3 would touch too many mines. So 8,2 is no mine.",
		},
	} {
		board := position{13, strings.Fields(rows)}
		advice := explain.Hint(board, expect.Must(solver.Hint(t.Context(), board, rules.Point{X: 7, Y: 2})))
		if got := remarks(advice); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}

func TestAGuessIsMarkedAsOneAndHasNoReason(t *testing.T) {
	board := position{1, []string{"..", "11"}}
	if advice := explain.Hint(board, expect.Must(solver.Hint(t.Context(), board, rules.Point{}))); !advice.Guess || advice.Reason != nil || advice.Safe != nil {
		t.Errorf("got %+v", advice)
	}
}

var numberAt = regexp.MustCompile(`[Tt]he (\d)(?: \(now \d\))?(?: in the hole)? at (\d+),(\d+)`)

// checkWords holds a hint to its JSON, its marks and its board.
func checkWords(t *testing.T, board solver.Board, advice game.Advice) {
	t.Helper()
	var reason struct{ Numbers, Mines, Safe []string }
	encoded := expect.Must(json.Marshal(advice.Reason))
	expect.NoError(t, json.Unmarshal(encoded, &reason))
	said := advice.Text.String()
	if len(reason.Mines) <= 3 && slices.ContainsFunc(reason.Mines, func(mine string) bool { return !strings.Contains(said, mine) }) {
		t.Errorf("%q leaves out a mine of %s", said, encoded)
	}
	if strings.Contains(string(encoded), "null") || len(advice.Evidence) != len(reason.Numbers) || len(advice.Safe) != len(reason.Safe) || advice.Guess {
		t.Errorf("%+v does not go with %s", advice, encoded)
	}
	for _, remark := range remarks(advice) {
		if len(remark) > 190 || strings.Contains(remark, "%!") {
			t.Errorf("not a short remark: %q", remark)
		}
		for _, named := range numberAt.FindAllStringSubmatch(remark, -1) {
			move := expect.Must(board.Settings().ParseMove("open " + named[2] + " " + named[3]))
			if at := move.(rules.Move).At; board.At(at).String() != named[1] {
				t.Errorf("%q, but %s shows %v", remark, files.FormatCell(at), board.At(at))
			}
		}
	}
}

func TestEveryHintAndReasonOfWholeGamesIsWorded(t *testing.T) {
	rng, size := rand.New(rand.NewPCG(1, 2)), rules.Settings{Width: 9, Height: 7, Mines: 13}
	for n := range 18 {
		last := rules.Point{X: 3, Y: 3}
		layout := expect.Must(solver.Deal(t.Context(), rng, size, last, solver.Grades()[1+n%3]))
		for state := expect.Must(expect.Must(size.Start()).Deal(layout.Secret())); ; {
			state = expect.Must(state.Apply(rules.Move{Action: rules.Open, At: last}))
			view := state.View().(rules.View)
			if view.Status().Ended() {
				break
			}
			hint := expect.Must(solver.Hint(t.Context(), view, last))
			checkWords(t, view, explain.Hint(view, hint))
			for _, reason := range expect.Must(solver.Reasons(t.Context(), view)) {
				if len(reason.Safe) > 0 {
					checkWords(t, view, explain.Reason(view, reason, reason.Safe[0]))
				}
			}
			last = hint.Cell
		}
	}
}
