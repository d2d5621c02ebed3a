package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// naiveWins tries every cell in every line of play, with no short cut but a
// memory, and returns in how many layouts the best of the first cells wins.
func naiveWins(s settings, layouts []cellSet, opened cellSet, first []point) int {
	type key struct {
		opened  cellSet
		example cellSet
	}
	all, known := slices.Collect(s.Points()), map[key]int{}
	var play func([]cellSet, cellSet, []point) int
	play = func(layouts []cellSet, opened cellSet, choices []point) int {
		if len(layouts) == 1 {
			return 1
		}
		best, seen := known[key{opened, layouts[0]}]
		if seen {
			return best
		}
		for _, p := range choices {
			cell, around := setOf(s, p), setOf(s, slices.Collect(s.Neighbors(p))...)
			if opened&cell != 0 {
				continue
			}
			byNumber, wins := map[int][]cellSet{}, 0
			for _, mines := range layouts {
				if number := bits.OnesCount32(uint32(mines & around)); mines&cell == 0 {
					byNumber[number] = append(byNumber[number], mines)
				}
			}
			for _, rest := range byNumber {
				wins += play(rest, opened|cell, all)
			}
			best = max(best, wins)
		}
		known[key{opened, layouts[0]}] = best
		return best
	}
	return play(layouts, opened, first)
}

func winsOf(b position, first ...point) int {
	s, numbers := b.Settings(), openCells(b)
	return naiveWins(s, bruteForce(b, numbers, true), setOf(s, numbers...), first)
}

// stuckPosition returns a small position that needs a guess, as a guesser gets it.
func stuckPosition(t *testing.T, rng *rand.Rand, s settings) (position, *grid, *counter) {
	t.Helper()
	for {
		b := scattered(rng, s, 0.45)
		g, c, err := countBoard(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		c.settleCertain(g)
		stuck := g.safeLeft() > 0 && len(slices.Collect(g.all(safe))) == 0
		if stuck && g.unknown <= 10 && c.count(t.Context(), g) == nil && c.total.digits <= exactLayouts {
			return b, g, c
		}
	}
}

func TestEndgameIsPerfect(t *testing.T) {
	if testing.Short() {
		t.Skip("searches whole games by brute force")
	}
	rng := seeded(1)
	for range 150 {
		b, g, c := stuckPosition(t, rng, size(4, 3, 2+rng.IntN(4)))
		var e endgame
		e.loadAll(g, c, endgameLayouts)
		cell, chance, ok := e.solve(t.Context())
		got, best := winsOf(b, g.point(cell)), winsOf(b, slices.Collect(g.Points())...)
		if !ok || got != best || !sameChance(chance, float64(best)/float64(e.layouts)) {
			t.Fatalf("cell %v wins in %d layouts (it says %v), and the best in %d, of\n%v", g.point(cell), got, chance, best, b)
		}
	}
}
