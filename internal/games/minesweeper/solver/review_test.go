package solver

import (
	"reflect"
	"slices"
	"testing"
)

func TestReviewVerdicts(t *testing.T) {
	for _, c := range []struct {
		name    string
		board   position
		targets []point
		want    Judgement
	}{
		{"first move", parse(1, "F. .."), []point{at(1, 1)}, Judgement{FirstMove, 0.25, 0.25, nil}},
		{"safe", parse(1, ".1.."), []point{at(3, 0)}, Judgement{SafeMove, 0, 0, []point{at(3, 0)}}},
		{"needless risk", parse(1, ".1.F"), []point{at(0, 0)}, Judgement{Mistake, 0.5, 0, []point{at(3, 0)}}},
		{"forced", parse(2, ".1....."), []point{at(0, 0)}, Judgement{ForcedGuess, 0.5, 0.25, nil}},
		{"certain mine", parse(2, "1..."), []point{at(1, 0)}, Judgement{Mistake, 1, 0.5, nil}},
		{"chord that must hit", parse(2, ".1....."), []point{at(0, 0), at(2, 0)}, Judgement{Mistake, 1, 0.25, nil}},
	} {
		if got := must(Review(t.Context(), c.board, c.targets)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
	if _, err := Review(t.Context(), parse(1, ".1.."), []point{at(4, 0)}); err == nil {
		t.Error("a cell off the board was judged")
	}
}

func TestReviewMatchesBruteForce(t *testing.T) {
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
		got, risk := must(Review(t.Context(), b, targets)), share(layouts, setOf(s, targets...))
		if !sameChance(got.Risk, risk) || !slices.Equal(got.Safe, safeCells) {
			t.Fatalf("got %+v for %v, want risk %v and safe cells %v in\n%v", got, targets, risk, safeCells, b)
		}
	}
}
