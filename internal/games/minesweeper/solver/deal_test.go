package solver

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestDealNeedsNoGuess(t *testing.T) {
	sizes := []settings{
		minesweeper.Beginner(), minesweeper.Expert(), size(30, 16, 170), size(9, 9, 40), size(9, 9, 60),
		size(1, 30, 5), size(30, 1, 1), size(3, 60, 30), size(2, 1, 1), size(8, 8, 63),
	}
	if !testing.Short() {
		sizes = append(sizes, size(30, 16, 220), size(100, 100, 2000))
	}
	rng := seeded(8)
	for _, s := range sizes {
		for _, first := range []point{at(0, 0), at(s.Width/2, s.Height-1), at(s.Width/2, s.Height/2)} {
			layout, err := Deal(t.Context(), rng, s, first, Ungraded)
			if err != nil || layout.Settings() != s || !expect.Must(NoGuess(t.Context(), layout, first)) {
				t.Errorf("%v from %v: got %s, %v", s, first, layout.Secret(), err)
			}
		}
	}
}

func TestDealIsRepeatable(t *testing.T) {
	deal := func(seed uint64) string {
		return string(expect.Must(Deal(t.Context(), seeded(seed), size(30, 16, 170), at(4, 4), Ungraded)).Secret())
	}
	if first, again, other := deal(1), deal(1), deal(2); first != again || first == other {
		t.Errorf("seeds 1, 1 and 2 gave\n%s\n%s\n%s", first, again, other)
	}
}

// anyNoGuess tries every layout.
func anyNoGuess(s settings, first point) bool {
	cells := slices.Collect(s.Points())
	for set := range uint32(1) << len(cells) {
		if bits.OnesCount32(set) == s.Mines {
			mines := slices.DeleteFunc(slices.Clone(cells), func(p point) bool { return setOf(s, p)&cellSet(set) == 0 })
			if expect.Must(NoGuess(context.Background(), expect.Must(minesweeper.NewLayout(s.Width, s.Height, mines)), first)) {
				return true
			}
		}
	}
	return false
}

// A countdown is a context that ends once it has been asked so many times, which
// limits a search without a clock.
type countdown struct {
	context.Context

	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestDealFindsEverySmallBoardThatExists(t *testing.T) {
	for _, s := range []settings{size(1, 7, 0), size(2, 2, 0), size(2, 5, 0), size(3, 3, 0), size(4, 3, 0)} {
		for s.Mines = 1; s.Mines < s.Width*s.Height; s.Mines++ {
			for _, first := range []point{at(0, 0), at(0, 1), at(s.Width/2, s.Height/2)} {
				d := newDealer(seeded(9), s, first)
				got := d.deal(&countdown{t.Context(), 2000})
				if got != anyNoGuess(s, first) || got && !expect.Must(NoGuess(t.Context(), expect.Must(d.field.layout()), first)) {
					t.Errorf("%v from %v: dealt is %v", s, first, got)
				}
			}
		}
	}
}

// The clock of a bubble stands still while anything runs, so a search that
// waited for its time limit would never end.
func TestHopelessDealsAreRefusedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, s := range []settings{size(2, 2, 1), size(3, 3, 4), size(8, 8, 62), size(30, 16, 472), size(100, 2, 31)} {
			if _, err := Deal(t.Context(), seeded(1), s, at(1, 1), Ungraded); !errors.Is(err, ErrNoLayout) {
				t.Errorf("%v: got %v", s, err)
			}
		}
	})
}

func TestDealGivesUp(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := Deal(ctx, seeded(1), size(100, 100, 6000), at(50, 50), Ungraded); !errors.Is(err, ErrNoLayout) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	if _, err := Deal(t.Context(), seeded(1), size(8, 8, 64), at(0, 0), Ungraded); err == nil {
		t.Error("a full board was dealt")
	}
	if _, err := Deal(t.Context(), seeded(1), size(8, 8, 10), at(8, 0), Ungraded); err == nil {
		t.Error("a first click off the board was taken")
	}
}

// A survey holds averages over many layouts.
type survey struct {
	frequency map[point]float64
	// clustering is the number of mines next to a mine.
	clustering, bbbv float64
}

func takeSurvey(s settings, boards int, deal func() minesweeper.Layout) survey {
	sv := survey{frequency: map[point]float64{}}
	for range boards {
		layout := deal()
		sv.bbbv += float64(layout.Difficulty().BBBV) / float64(boards)
		for p := range s.Points() {
			if layout.Mine(p) {
				sv.frequency[p] += 1 / float64(boards)
				sv.clustering += float64(layout.Around(p)) / float64(boards*s.Mines)
			}
		}
	}
	return sv
}

func BenchmarkDealsLookLikeRejectionSampling(b *testing.B) {
	for b.Loop() {
		const boards = 1000
		// At the second size, about half of the boards are repaired ones.
		for _, s := range []settings{minesweeper.Expert(), size(12, 12, 40)} {
			first := at(5, 5)
			d := newDealer(seeded(10), s, first)
			drawn := takeSurvey(s, boards, func() minesweeper.Layout {
				for !d.draw(b.Context(), d.far) {
					continue
				}
				return expect.Must(d.field.layout())
			})
			dealt := takeSurvey(s, boards, func() minesweeper.Layout { return expect.Must(Deal(b.Context(), d.rng, s, first, Ungraded)) })
			var squares float64
			for p := range s.Points() {
				gap := drawn.frequency[p] - dealt.frequency[p]
				squares += gap * gap
			}
			density := float64(s.Mines) / float64(len(d.far))
			gap, noise := math.Sqrt(squares/float64(len(d.far))), math.Sqrt(2*density*(1-density)/boards)
			b.Logf("%v drawn and dealt: clustering %.3f and %.3f, 3BV %.1f and %.1f; frequencies differ by %.4f, by chance %.4f",
				s, drawn.clustering, dealt.clustering, drawn.bbbv, dealt.bbbv, gap, noise)
			if gap > 1.3*noise || math.Abs(dealt.clustering/drawn.clustering-1) > 0.03 || math.Abs(dealt.bbbv/drawn.bbbv-1) > 0.03 {
				b.Errorf("%v: dealt boards are biased", s)
			}
		}
	}
}

// Drawing cannot reach this density, so there is nothing to compare with. A
// search that pushed mines ahead of itself would crowd the far side.
func TestDenseBoardsAreEvenlySpread(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("deals hundreds of dense boards")
	}
	s, rng := size(30, 16, 170), seeded(11)
	sv := takeSurvey(s, 200, func() minesweeper.Layout { return expect.Must(Deal(t.Context(), rng, s, at(2, 8), Ungraded)) })
	var thirds [3]float64
	for p, frequency := range sv.frequency {
		thirds[p.X/10] += frequency / float64(s.Mines)
	}
	t.Logf("shares of the mines from left to right: %.3f", thirds)
	if slices.Min(thirds[:]) < 0.30 || slices.Max(thirds[:]) > 0.36 {
		t.Error("the mines are unevenly spread")
	}
}
