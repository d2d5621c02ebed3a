package solver

import (
	"math"
	"testing"

	"example.com/arcade/pkg/engine/minesweeper"
)

// summedTraits adds up the traits of a position's regions.
func summedTraits(t *testing.T, b position) (sum traits) {
	t.Helper()
	var s describer
	s.describe(settled(t, b))
	for _, region := range s.traits {
		for k, x := range region {
			sum[k] += x
		}
	}
	return sum
}

func TestTraitsAreTheSameInAMirror(t *testing.T) {
	rng := seeded(22)
	var seen [traitCount]bool
	for range 400 {
		b := patchy(rng)
		s := b.Settings()
		turned := draw(size(s.Height, s.Width, s.Mines), func(p point) minesweeper.Cell { return b.At(at(s.Width-1-p.Y, p.X)) })
		got, want := summedTraits(t, turned), summedTraits(t, b)
		for k := range want {
			// Twins are found in passing, so the order of the cells matters to them.
			if seen[k] = seen[k] || want[k] > 0; k != traitTwins && !(math.Abs(got[k]-want[k]) < 1e-6) {
				t.Fatalf("trait %d is %v, and %v once turned, in\n%v", k, want[k], got[k], b)
			}
		}
	}
	for k, ok := range seen {
		if !ok {
			t.Errorf("no position has trait %d", k)
		}
	}
}

func TestTraitsOfAToss(t *testing.T) {
	got := summedTraits(t, parse(1, ".. 11"))
	for trait, want := range map[int]float64{traitEntropy: math.Ln2, traitSafestDead: 0.5, traitSafest: 0, traitPairToss: 2, traitMines: 1} {
		if math.Abs(got[trait]-want) > 1e-9 {
			t.Errorf("trait %d is %v, want %v", trait, got[trait], want)
		}
	}
}
