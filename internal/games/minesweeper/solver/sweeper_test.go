package solver

import (
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestReferenceBoardsAreNoGuess(t *testing.T) {
	for _, file := range referenceFiles(t, "no-guess") {
		if b, start := readSheet(file); !expect.Must(NoGuess(t.Context(), layoutOf(b), start)) {
			t.Errorf("%s needs a guess", file)
		}
	}
}

// bruteNoGuess follows the definition, with the engine's rules and brute force.
func bruteNoGuess(layout minesweeper.Layout, start point) bool {
	s, m := layout.Settings(), newMatch(layout)
	cells := slices.Collect(s.Points())
	for m.open(start); m.view().Status() == engine.Playing; {
		view := m.view()
		layouts := bruteForce(view, openCells(view), true)
		next := slices.IndexFunc(cells, func(p point) bool { return !view.At(p).IsOpen() && share(layouts, setOf(s, p)) == 0 })
		if next < 0 {
			break
		}
		m.open(cells[next])
	}
	return m.view().Status() == engine.Won
}

func TestNoGuessMatchesBruteForce(t *testing.T) {
	rng := seeded(6)
	for range 400 {
		s := smallSize(rng)
		s.Mines = min(s.Mines, 1+rng.IntN(5))
		start := at(rng.IntN(s.Width), rng.IntN(s.Height))
		layout := randomLayout(rng, s, at(0, 0))
		if got := expect.Must(NoGuess(t.Context(), layout, start)); got != bruteNoGuess(layout, start) {
			t.Fatalf("got %v for %s from %v", got, layout.Secret(), start)
		}
	}
}

func TestNoGuessAtTheLimits(t *testing.T) {
	empty := expect.Must(minesweeper.NewLayout(minesweeper.MaxLayoutSide, minesweeper.MaxLayoutSide, nil))
	if !expect.Must(NoGuess(t.Context(), empty, at(7, 7))) {
		t.Error("a board without mines needs a guess")
	}
	if _, err := NoGuess(t.Context(), empty, at(-1, 0)); err == nil {
		t.Error("a start off the board was taken")
	}
}

func TestShareOfExpertBoardsWithoutGuesses(t *testing.T) {
	if testing.Short() {
		t.Skip("checks thousands of boards")
	}
	const boards = 4000
	s, rng, solved := minesweeper.Expert(), seeded(7), 0
	for range boards {
		d := newDealer(rng, s, at(rng.IntN(s.Width), rng.IntN(s.Height)))
		if d.field.scatter(rng, d.far); expect.Must(d.sweeper.solves(t.Context(), d.start)) {
			solved++
		}
	}
	if got := float64(solved) / boards; got < 0.13 || got > 0.17 {
		t.Errorf("%.1f%% need no guess, want about 15%%", 100*got)
	}
}
