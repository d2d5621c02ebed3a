package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
)

// settled returns a position as the describer gets it.
func settled(t *testing.T, b position) (*grid, *counter) {
	t.Helper()
	g, c := expect.Must(readGrid(b)), new(counter)
	expect.NoError(t, c.countSettled(t.Context(), g))
	return g, c
}

func patchy(rng *rand.Rand) position {
	width, height := 1+rng.IntN(10), 3+rng.IntN(8)
	return scattered(rng, size(width, height, 1+width*height/3), 0.2+0.6*rng.Float64())
}

// reachable returns the unknown cells that a walk from first can get to, with no
// two steps in a row on safe cells.
func reachable(g *grid, first int) []int {
	found := []int{first}
	for k := 0; k < len(found); k++ {
		for _, offset := range g.around {
			next := []int{found[k] + offset}
			if state := g.cells[next[0]].state; state == open || state == safe {
				next = slices.Collect(g.toward(next[0], everyDirection))
			}
			for _, i := range next {
				if g.cells[i].state == unknown && !slices.Contains(found, i) {
					found = append(found, i)
				}
			}
		}
	}
	return found
}

func TestRegionsMatchAWalk(t *testing.T) {
	rng, divided := seeded(21), 0
	var r regions
	for range 600 {
		b := patchy(rng)
		g, _ := settled(t, b)
		if r.find(g); r.count > 1 {
			divided++
		}
		for i := range g.all(unknown) {
			together := reachable(g, i)
			for j := range g.all(unknown) {
				if (r.of(i) == r.of(j)) != slices.Contains(together, j) {
					t.Fatalf("%v and %v are in regions %d and %d of\n%v", g.point(i), g.point(j), r.of(i), r.of(j), b)
				}
			}
		}
	}
	if divided < 50 {
		t.Errorf("only %d positions had several regions", divided)
	}
}

func TestASealedRegionIsPlayedFirst(t *testing.T) {
	// The top row is a 50/50, and the rest has too many layouts for the endgame.
	b := parse(14, ".. 11 00 11 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..")
	advice := expect.Must(Hint(t.Context(), b, at(0, 0)))
	if advice.Cell.Y != 0 || !advice.Unavoidable {
		t.Errorf("got %+v", advice)
	}
}
