package solver

import (
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func lookAhead(t *testing.T, b position) point {
	t.Helper()
	g, c, err := countBoard(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	gs := expect.Must(newGuesser(t.Context(), g, c))
	return g.point(expect.Must(gs.choose(t.Context()))[0].cell)
}

func TestGuessPrefersACornerToTheMiddle(t *testing.T) {
	b := parse(8, "1...... ....... ....... ....... ....... .......")
	corners := []point{at(6, 0), at(0, 5), at(6, 5)}
	if got := lookAhead(t, b); !slices.Contains(corners, got) {
		t.Errorf("the guess is %v", got)
	}
	if got := expect.Must(Hint(t.Context(), b, at(0, 0))).Cell; !slices.Contains(corners, got) {
		t.Errorf("the hint is %v", got)
	}
}

// A cell that counts as unavoidable must be as good as the best.
func TestUnavoidableTossesCostNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("searches whole games by brute force")
	}
	rng := seeded(13)
	for tested := 0; tested < 60; {
		b, g, c := stuckPosition(t, rng, size(3, 5, 3+rng.IntN(4)))
		for cell := range g.all(unknown) {
			if !unavoidable(t.Context(), g, c, cell) {
				continue
			}
			tested++
			if got, best := winsOf(b, g.point(cell)), winsOf(b, slices.Collect(g.Points())...); got != best {
				t.Fatalf("cell %v wins in %d layouts, and the best in %d, of\n%v", g.point(cell), got, best, b)
			}
		}
	}
}
