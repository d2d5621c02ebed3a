package solver

import (
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestReviewVerdicts(t *testing.T) {
	for _, c := range []struct {
		name    string
		board   position
		targets []point
		verdict Verdict
		risk    float64
		missed  Pattern
	}{
		{"first move", parse(1, "F. .."), []point{at(1, 1)}, FirstMove, 0.25, ""},
		{"safe", parse(1, ".1.."), []point{at(3, 0)}, SafeMove, 0, ""},
		{"needless risk", parse(3, "11... ....."), []point{at(0, 1)}, Mistake, 0.5, OneOne},
		{"a mine that one number shows", parse(2, "1..."), []point{at(1, 0)}, Mistake, 1, AllMines},
		{"a mine that a pattern shows", parse(2, "..... 11211"), []point{at(1, 0)}, Mistake, 1, OneTwoOne},
		{"chord that must hit", parse(2, ".1....."), []point{at(0, 0), at(2, 0)}, Mistake, 1, ""},
		{"early 50/50", parse(2, ".. 11 00 .. .."), []point{at(0, 0)}, Unavoidable, 0.5, ""},
		{"good guess", parse(11, "1....... "+strings.Repeat("........ ", 7)), []point{at(7, 7)}, GoodGuess, 1.0 / 6, ""},
		{"reckless guess", parse(11, "1....... "+strings.Repeat("........ ", 7)), []point{at(1, 1)}, RecklessGuess, 1.0 / 3, ""},
	} {
		got := expect.Must(Review(t.Context(), c.board, c.targets))
		if got.Verdict != c.verdict || !sameChance(got.Risk, c.risk) || got.Missed.Hardest != c.missed {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
	if _, err := Review(t.Context(), parse(1, ".1.."), []point{at(4, 0)}); err == nil {
		t.Error("a cell off the board was judged")
	}
}

func TestReviewMatchesBruteForce(t *testing.T) {
	skipIfShort(t)
	rng := seeded(3)
	for range 1000 {
		b := scattered(rng, smallSize(rng), 0.4)
		s, layouts := b.Settings(), bruteForce(b, openCells(b), true)
		targets := make([]point, 1+rng.IntN(3))
		for i := range targets {
			targets[i] = at(rng.IntN(s.Width), rng.IntN(s.Height))
		}
		safeCells := slices.DeleteFunc(slices.Collect(s.Points()), func(p point) bool {
			return b.At(p).IsOpen() || share(layouts, setOf(s, p)) > 0
		})
		got, risk := expect.Must(Review(t.Context(), b, targets)), share(layouts, setOf(s, targets...))
		if !sameChance(got.Risk, risk) || !slices.Equal(got.Safe, safeCells) {
			t.Fatalf("got %+v for %v, want risk %v and safe cells %v in\n%v", got, targets, risk, safeCells, b)
		}
		if got.Missed.Pattern != "" && faultInReason(b, got.Missed) != "" || got.Verdict == Mistake && len(safeCells) > 0 && !slices.Contains(safeCells, *got.Better) {
			t.Fatalf("got %+v for %v, which explains nothing in\n%v", got, targets, b)
		}
	}
}
