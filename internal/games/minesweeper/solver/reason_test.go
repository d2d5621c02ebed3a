package solver

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine/minesweeper"
)

func names(cells []point) (list []string) {
	for _, p := range cells {
		list = append(list, fmt.Sprintf("%d,%d", p.X+1, p.Y+1))
	}
	return list
}

func TestReasonsNameTheirPatterns(t *testing.T) {
	for _, c := range []struct {
		board position
		want  string // the pattern, the numbers, the known mines, the safe cells and the mines found
	}{
		{parse(2, "1.1..."), "all mines [1,1] [] [] [2,1]"},
		{parse(2, "1.1..."), "one number [3,1] [2,1] [4,1] []"},
		{parse(1, "0F.."), "one number [1,1] [] [2,1] []"},
		{parse(3, "11... ....."), "1-1 [1,1 2,1] [] [3,1 3,2] []"},
		{parse(2, "..... ..1.. 11111"), "hole [3,3 3,2] [] [2,1 3,1 4,1] []"},
		{parse(4, "...... .2122."), "1-2 [4,2 3,2] [] [2,1] [5,1]"},
		{parse(2, "..... 11211"), "1-2-1 [2,2 3,2 4,2] [] [1,1 3,1 5,1] [2,1 4,1]"},
		{parse(2, ".0 .1 .2 .2 .1 .0"), "1-2-2-1 [2,2 2,3 2,4 2,5] [] [1,1 1,2 1,5 1,6] [1,3 1,4]"},
		{parse(3, "..... 12321 01.10"), "1-2-1 [2,2 3,2 4,2] [3,3] [1,1 3,1 5,1] [2,1 4,1]"},
		{parse(4, "22... ....."), "one number [2,1] [1,2 2,2] [3,1 3,2] []"},
		{parse(1, ".1.."), "mine count [2,1] [] [4,1] []"},
		{parse(1, "1..."), "mine count [] [2,1] [3,1 4,1] []"},
	} {
		var got []string
		for _, r := range expect.Must(Reasons(t.Context(), c.board)) {
			got = append(got, fmt.Sprint(r.Pattern, " ", names(r.Numbers), names(r.Mines), names(r.Safe), names(r.Found)))
		}
		if !slices.Contains(got, c.want) {
			t.Errorf("got %q, want %s in\n%v", got, c.want, c.board)
		}
	}
}

// A claim checks a reason by trying layouts, with none of the solver's code.
type claim struct {
	board   Board
	numbers []point
	counted bool
}

// possible reports whether some layout has the fixed cells as they are, and fits
// the numbers and, if counted is set, the total.
func (c claim) possible(fixed map[point]bool) bool {
	s := c.board.Settings()
	var next *point
	for _, number := range c.numbers {
		need, room := int(c.board.At(number)), 0
		for p := range s.Neighbors(number) {
			if mine, known := fixed[p]; mine {
				need--
			} else if !known && !c.board.At(p).IsOpen() {
				if room++; next == nil {
					next = &p
				}
			}
		}
		if need < 0 || need > room {
			return false
		}
	}
	if next == nil {
		return !c.counted || c.totalFits(fixed)
	}
	defer delete(fixed, *next)
	return slices.ContainsFunc([]bool{false, true}, func(mine bool) bool {
		fixed[*next] = mine
		return c.possible(fixed)
	})
}

func (c claim) totalFits(fixed map[point]bool) bool {
	s := c.board.Settings()
	left, room := s.Mines, s.Width*s.Height-len(openCells(c.board))-len(fixed)
	for _, mine := range fixed {
		if mine {
			left--
		}
	}
	return 0 <= left && left <= room
}

// faultInReason holds a reason to what [Reason] promises.
func faultInReason(b Board, r Reason) string {
	odds, given := expect.Must(Probabilities(context.Background(), b)), map[point]bool{}
	for _, p := range r.Mines {
		if given[p] = true; odds[p.Y][p.X] != 1 {
			return "a known mine is not certain"
		}
	}
	c := claim{b, r.Numbers, r.Pattern == MineCount}
	proves := func(c claim, p point, mine bool) bool {
		otherwise := maps.Clone(given)
		otherwise[p] = !mine
		return !b.At(p).IsOpen() && !given[p] && !c.possible(otherwise)
	}
	switch {
	case len(r.Safe)+len(r.Found) == 0 || !c.possible(given):
		return "it says nothing"
	case slices.ContainsFunc(r.Safe, func(p point) bool { return !proves(c, p, false) }):
		return "the numbers do not prove a safe cell"
	case slices.ContainsFunc(r.Found, func(p point) bool { return !proves(c, p, true) }):
		return "the numbers do not prove a mine"
	case r.Pattern == SeveralNumbers && len(r.Numbers) < 3 && len(r.Safe) > 0:
		return "a pattern went unnamed"
	}
	return faultInName(b, r) + faultInRefutation(b, r)
}

// lacks returns how many mines a number has beyond the known ones, and its other covered cells.
func lacks(b Board, number point, known map[point]bool) (need int, cells []point) {
	need = int(b.At(number))
	for p := range b.Settings().Neighbors(number) {
		if mine, settled := known[p]; mine {
			need--
		} else if !settled && !b.At(p).IsOpen() {
			cells = append(cells, p)
		}
	}
	return need, cells
}

func setOfMines(mines []point) map[point]bool {
	known := map[point]bool{}
	for _, p := range mines {
		known[p] = true
	}
	return known
}

func faultInName(b Board, r Reason) string {
	var acts []int
	for _, number := range r.Numbers {
		need, _ := lacks(b, number, setOfMines(r.Mines))
		acts = append(acts, need)
	}
	names := map[Pattern][]int{OneNumber: {0}, OneOne: {1, 1}, Hole: {1, 1}, OneTwo: {2, 1}, OneTwoOne: {1, 2, 1}, OneTwoTwoOne: {1, 2, 2, 1}}
	if want, named := names[r.Pattern]; named && !slices.Equal(acts, want) {
		return "the numbers do not spell the pattern"
	}
	return ""
}

func faultInRefutation(b Board, r Reason) string {
	if r.Refutation == nil {
		return ""
	}
	known := setOfMines(append([]point{r.Refutation.Cell}, r.Mines...))
	for _, step := range r.Refutation.Steps {
		c := claim{board: b, numbers: step.Numbers}
		for _, p := range slices.Concat(step.Mines, step.Safe) {
			mine := slices.Contains(step.Mines, p)
			if known[p] = !mine; c.possible(known) {
				return "a consequence does not follow"
			}
			known[p] = mine
		}
	}
	if need, cells := lacks(b, r.Refutation.Broken, known); r.Refutation.TooMany && need >= 0 || !r.Refutation.TooMany && need <= len(cells) {
		return "the refutation ends in no contradiction"
	}
	return ""
}

func faultInReasons(b Board, reasons []Reason) string {
	var explained []point
	for _, reason := range reasons {
		if fault := faultInReason(b, reason); fault != "" {
			return string(reason.Pattern) + ": " + fault
		}
		explained = append(explained, reason.Safe...)
	}
	odds := expect.Must(Probabilities(context.Background(), b))
	for p := range b.Settings().Points() {
		if odds[p.Y][p.X] == 0 && !slices.Contains(explained, p) {
			return "cell " + p.String() + " has no reason"
		}
	}
	return ""
}

func TestEveryReasonProvesItsCellsInScatteredPositions(t *testing.T) {
	rng := seeded(23)
	for range 1000 {
		b := scattered(rng, smallSize(rng), 0.4)
		if fault := faultInReasons(b, expect.Must(Reasons(t.Context(), b))); fault != "" {
			t.Fatalf("%s in\n%v", fault, b)
		}
	}
}

func TestEveryReasonProvesItsCellsInWholeGames(t *testing.T) {
	skipIfShort(t)
	rng, seen, start := seeded(24), map[Pattern]int{}, at(2, 2)
	for game := range 12 {
		m := newMatch(expect.Must(Deal(t.Context(), rng, size(9, 8, 16), start, Grades()[1+game%3])))
		for last := start; ; {
			if m.open(last); m.view().Status().Ended() {
				break
			}
			// Some flags are right, and some wrong.
			b := draw(m.view().Settings(), func(p point) minesweeper.Cell {
				if c := m.view().At(p); c.IsOpen() || game%2 == 0 || rng.IntN(3) > 0 {
					return c
				}
				return minesweeper.Flagged
			})
			hint, reasons := expect.Must(Hint(t.Context(), b, last)), expect.Must(Reasons(t.Context(), b))
			if fault := faultInHint(b, hint) + faultInReasons(b, reasons); fault != "" || hint.Basis != Proof {
				t.Fatalf("%s for %+v in\n%v", fault, hint, b)
			}
			for _, reason := range reasons {
				seen[reason.Pattern]++
			}
			last = hint.Cell
		}
	}
	if len(seen) != len(Patterns()) {
		t.Errorf("only these patterns came up: %v", seen)
	}
}
