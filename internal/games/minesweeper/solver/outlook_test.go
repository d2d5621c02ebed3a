package solver

import (
	"context"
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func shunNone(int) bool { return false }

func TestBestGuessAndOutlooksAreExactInEndgames(t *testing.T) {
	rng := seeded(2)
	riskier := 0
	for range 100 {
		b, g, c := stuckPosition(t, rng, size(4, 3, 2+rng.IntN(4)))
		best, most := bestGuess(t.Context(), g, c, shunNone), winsOf(b, slices.Collect(g.Points())...)
		if got := winsOf(b, g.point(best)); got != most {
			t.Fatalf("cell %v wins in %d layouts, and the best in %d, of\n%v", g.point(best), got, most, b)
		}
		layouts := float64(len(bruteForce(b, openCells(b), true)))
		for _, o := range expect.Must(outlooks(t.Context(), g, c, slices.Collect(g.all(unknown))...)) {
			if want := float64(winsOf(b, g.point(o.cell))) / layouts; !o.exact || !sameChance(o.win, want) {
				t.Fatalf("cell %v has %+v, but wins %v of\n%v", g.point(o.cell), o, want, b)
			}
			if o.risk*rounding < c.risk(g, best) {
				riskier++
			}
		}
	}
	if riskier == 0 {
		t.Error("the safest cell was the best in every position")
	}
}

// Above exactLayouts the player's own search leaves cells out, but a hint's does not.
func TestHintIsExactInALargerEndgame(t *testing.T) {
	if testing.Short() {
		t.Skip("searches whole games by brute force")
	}
	for _, b := range []position{parse(4, "1... .... ...."), parse(4, ".2.. .... ....")} {
		if layouts := len(bruteForce(b, openCells(b), true)); layouts <= exactLayouts {
			t.Fatalf("only %d layouts fit\n%v", layouts, b)
		}
		cell := expect.Must(Hint(t.Context(), b, at(0, 0))).Cell
		if got, best := winsOf(b, cell), winsOf(b, slices.Collect(b.Settings().Points())...); got != best {
			t.Errorf("cell %v wins in %d layouts, and the best in %d, of\n%v", cell, got, best, b)
		}
	}
}

func TestBestGuessPassesOverAShunnedHalfOfAToss(t *testing.T) {
	g, c, _ := countBoard(t.Context(), parse(1, ".. 11"))
	for shunned := range g.all(unknown) {
		if got := bestGuess(t.Context(), g, c, func(i int) bool { return i == shunned }); got == shunned {
			t.Errorf("the guess is the shunned cell %v", g.point(got))
		}
	}
}

func TestBestGuessOutOfTimeIsStillSensible(t *testing.T) {
	g, c, _ := countBoard(t.Context(), parse(4, "2.... ..... ....."))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := bestGuess(ctx, g, c, shunNone); c.risk(g, got) > 0.2 {
		t.Errorf("the guess is %v, at a risk of %v", g.point(got), c.risk(g, got))
	}
}

func TestUnavoidableBesideSafeCells(t *testing.T) {
	for rows, want := range map[string]bool{
		".. 11 00 .. ..": true,
		".. 1. 00 .. ..": true,
		".1. ... ...":    false,
	} {
		g, c, _ := countBoard(t.Context(), parse(2, rows))
		if got := unavoidable(t.Context(), g, c, g.index(at(0, 0))); got != want {
			t.Errorf("%s: got %v", rows, got)
		}
	}
}
