package solver

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestProbabilitiesMatchReference(t *testing.T) {
	for _, file := range referenceFiles(t, "positions") {
		var want struct {
			Probabilities [][]*float64 `json:"probabilities"`
		}
		if err := json.Unmarshal(expect.Must(os.ReadFile(strings.TrimSuffix(file, "txt")+"json")), &want); err != nil {
			t.Fatal(err)
		}
		b, _ := readSheet(file)
		odds := expect.Must(Probabilities(t.Context(), b))
		for p := range b.Settings().Points() {
			got, want := odds[p.Y][p.X], want.Probabilities[p.Y][p.X]
			if math.IsNaN(got) != (want == nil) || want != nil && math.Abs(got-*want) > 2e-8 {
				t.Errorf("%s: cell %v has odds %v, unlike the reference", file, p, got)
			}
		}
	}
}

// sameChance allows for rounding, but not in a certainty.
func sameChance(got, want float64) bool {
	return math.Abs(got-want) < 1e-12 && (got == 0) == (want == 0) && (got == 1) == (want == 1)
}

func TestProbabilitiesMatchBruteForce(t *testing.T) {
	rng := seeded(1)
	for range 1500 {
		b := scattered(rng, smallSize(rng), 0.2+rng.Float64()/2)
		s, layouts := b.Settings(), bruteForce(b, openCells(b), true)
		odds := expect.Must(Probabilities(t.Context(), b))
		for p := range s.Points() {
			got, want := odds[p.Y][p.X], share(layouts, setOf(s, p))
			if open := b.At(p).IsOpen(); open != math.IsNaN(got) || !open && !sameChance(got, want) {
				t.Fatalf("cell %v has odds %v, want %v in\n%v", p, got, want, b)
			}
		}
	}
}

// inPlay returns a large board after some lucky clicks.
func inPlay(s settings, clicks int) (position, minesweeper.Layout) {
	rng := seeded(1)
	layout := randomLayout(rng, s, at(0, 0))
	opened := map[point]bool{}
	for range clicks {
		for todo := []point{at(rng.IntN(s.Width), rng.IntN(s.Height))}; len(todo) > 0; todo = todo[1:] {
			if p := todo[0]; !opened[p] && !layout.Mine(p) {
				if opened[p] = true; layout.Around(p) == 0 {
					todo = slices.AppendSeq(todo, s.Neighbors(p))
				}
			}
		}
	}
	return draw(s, func(p point) minesweeper.Cell {
		if opened[p] {
			return minesweeper.Cell(layout.Around(p))
		}
		return minesweeper.Covered
	}), layout
}

func TestProbabilitiesAddUpOnLargeBoards(t *testing.T) {
	for _, s := range []settings{size(100, 100, 2000), size(100, 100, 5000), size(255, 255, 13000)} {
		b, layout := inPlay(s, s.Width*s.Height/20)
		odds := expect.Must(Probabilities(t.Context(), b))
		sum := func(cells []point) (mines float64) {
			for _, p := range cells {
				if !b.At(p).IsOpen() {
					mines += odds[p.Y][p.X]
				}
			}
			return mines
		}
		if got := sum(slices.Collect(s.Points())); !(math.Abs(got-float64(s.Mines)) < 1e-6) {
			t.Errorf("%v: the odds add up to %v", s, got)
		}
		for p := range s.Points() {
			if got := sum(slices.Collect(s.Neighbors(p))); b.At(p).IsOpen() && math.Abs(got-float64(b.At(p))) > 1e-9 {
				t.Fatalf("%v: the odds around the %v at %v add up to %v", s, b.At(p), p, got)
			}
			if odds[p.Y][p.X] == 0 && layout.Mine(p) || odds[p.Y][p.X] == 1 && !layout.Mine(p) {
				t.Fatalf("%v: cell %v is wrongly certain", s, p)
			}
		}
	}
}

// With few mines to go round, some layouts along a chain of 1s are very rare.
func TestUnlikelyIsNotCertain(t *testing.T) {
	const side = minesweeper.MaxLayoutSide
	b := draw(size(side, side, 70), func(p point) minesweeper.Cell {
		if p.Y == 0 && p.X%2 == 1 {
			return 1
		}
		return minesweeper.Covered
	})
	odds := expect.Must(Probabilities(t.Context(), b))
	for p := range b.Settings().Points() {
		if chance := odds[p.Y][p.X]; chance <= 0 || chance >= 1 {
			t.Fatalf("cell %v has odds %v", p, chance)
		}
	}
}

func TestWeightsBeyondFloats(t *testing.T) {
	// Vandermonde's identity, with terms from 1 to about 10^1200.
	const n = 2000
	row := make([]weight, n+1)
	for k := range row {
		row[k] = binomial(n, k)
	}
	if ratio := dot(row, row).over(binomial(2*n, n)); math.Abs(ratio-1) > 1e-9 {
		t.Errorf("the sum of squares is off by a factor of %v", ratio)
	}
	rare, common := row[0], row[n/2]
	if low, high := (&split{rare, common}).risk(), (&split{common, rare}).risk(); low <= 0 || high >= 1 {
		t.Errorf("risks of %v and %v claim a certainty", low, high)
	}
}

func TestContradictionsNameACell(t *testing.T) {
	for _, c := range []struct {
		board position
		want  ContradictionError
	}{
		{parse(4, "...4 ...."), ContradictionError{Cell: at(3, 0)}},
		{parse(1, "000. 010. 000."), ContradictionError{Cell: at(1, 1)}},
		{parse(1, ".2.. ...."), ContradictionError{Cell: at(1, 0), MineCount: true}},
		{parse(3, "0. .. .."), ContradictionError{Cell: at(0, 0), MineCount: true}},
	} {
		_, err := Probabilities(t.Context(), c.board)
		if got, ok := errors.AsType[*ContradictionError](err); !ok || *got != c.want || !strings.Contains(err.Error(), c.want.Cell.String()) {
			t.Errorf("got %v, want %v for\n%v", err, &c.want, c.board)
		}
	}
}

func TestContradictionsMatchBruteForce(t *testing.T) {
	rng := seeded(2)
	for range 1500 {
		fair := scattered(rng, smallSize(rng), 0.4)
		s := fair.Settings()
		changed := at(rng.IntN(s.Width), rng.IntN(s.Height))
		b := draw(s, func(p point) minesweeper.Cell {
			if p == changed {
				return minesweeper.Cell(rng.IntN(4))
			}
			return fair.At(p)
		})
		_, err := Probabilities(t.Context(), b)
		got, refused := errors.AsType[*ContradictionError](err)
		if refused != (len(bruteForce(b, openCells(b), true)) == 0) || refused && !b.At(got.Cell).IsOpen() {
			t.Fatalf("got %v for\n%v", err, b)
		}
	}
}

func TestImpossibleSizes(t *testing.T) {
	for b, want := range map[*position]string{
		new(parse(5, ".. ..")):                  "mines must be from 0 to 4",
		new(parse(-1, ".. ..")):                 "mines must be from 0 to 4",
		new(parse(1, strings.Repeat(".", 256))): "sides must be from 1 to 255",
	} {
		if _, err := Probabilities(t.Context(), b); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// lattice returns a position whose frontier is as wide as the board.
func lattice(side int) position {
	return draw(size(side, side, side*side*3/10), func(p point) minesweeper.Cell {
		if p.X%2 == 1 && p.Y%2 == 1 {
			return 3
		}
		return minesweeper.Covered
	})
}

func TestTooHardForTheMemory(t *testing.T) {
	if _, err := Probabilities(t.Context(), lattice(61)); !errors.Is(err, ErrTooHard) {
		t.Errorf("got %v, want ErrTooHard", err)
	}
}

func TestContextEndsTheWork(t *testing.T) {
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	if _, err := Probabilities(late, lattice(5)); !errors.Is(err, ErrTooHard) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("after the deadline got %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := new(counter).count(cancelled, expect.Must(readGrid(lattice(61)))); !errors.Is(err, context.Canceled) || errors.Is(err, ErrTooHard) {
		t.Errorf("in the middle of a count got %v", err)
	}
}

func FuzzPosition(f *testing.F) {
	f.Add(uint8(4), uint8(3), []byte("1..2...1....."))
	f.Add(uint8(1), uint8(0), []byte("0"))
	f.Fuzz(func(t *testing.T, width, mines uint8, cells []byte) {
		if width == 0 || len(cells) < int(width) || len(cells) > 100 {
			t.Skip()
		}
		b := draw(size(int(width), len(cells)/int(width), int(mines)), func(p point) minesweeper.Cell {
			return minesweeper.Cell(min((cells[p.Y*int(width)+p.X]-'0')%32, 9))
		})
		odds, err := Probabilities(t.Context(), b)
		if hint, hintErr := Hint(t.Context(), b, at(0, 0)); err == nil && hintErr == nil && hint.Basis != FirstClick && !sameChance(hint.Risk, odds[hint.Cell.Y][hint.Cell.X]) {
			t.Errorf("hint %+v disagrees with the odds of\n%v", hint, b)
		}
	})
}
