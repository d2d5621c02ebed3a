package minesweeper_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

func touches(a, b minesweeper.Point) bool {
	return a != b && max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) == 1
}

// naiveFlood sweeps the board until no open zero touches a covered cell.
func naiveFlood(layout minesweeper.Layout, cells map[minesweeper.Point]minesweeper.Cell, first minesweeper.Point) {
	open := func(p minesweeper.Point) {
		cells[p] = 0
		for other := range cells {
			if touches(p, other) && layout.Mine(other) {
				cells[p]++
			}
		}
	}
	open(first)
	for changed := true; changed; {
		changed = false
		for zero := range cells {
			if cells[zero] != 0 {
				continue
			}
			for p := range layout.Settings().Points() {
				if touches(zero, p) && cells[p] == minesweeper.Covered {
					open(p)
					changed = true
				}
			}
		}
	}
}

func TestFloodFillMatchesANaiveOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		settings := minesweeper.Settings{Width: 2 + rng.IntN(10), Height: 1 + rng.IntN(9)}
		settings.Mines = 1 + rng.IntN(settings.Width*settings.Height/5+1)
		first := minesweeper.Move{Action: minesweeper.Open, At: minesweeper.Point{X: rng.IntN(settings.Width), Y: rng.IntN(settings.Height)}}
		layout, err := minesweeper.ParseLayout(settings.Shuffle(rng, first))
		if err != nil {
			t.Fatal(err)
		}
		state, want := dealt(t, layout), map[minesweeper.Point]minesweeper.Cell{}
		for p := range settings.Points() {
			if want[p] = minesweeper.Covered; p != first.At && rng.IntN(12) == 0 {
				state, want[p] = play(t, state, "flag "+p.String()), minesweeper.Flagged
			}
		}
		naiveFlood(layout, want, first.At)
		got := view(play(t, state, first.String()))
		for p, cell := range want {
			if got.Status() == engine.Won && layout.Mine(p) {
				cell = minesweeper.Flagged
			}
			if got.At(p) != cell {
				t.Fatalf("%s, %v: cell %v of %s should be %v", layout.Secret(), first, p, picture(got), cell)
			}
		}
	}
}

func TestEveryLayoutIsEquallyLikely(t *testing.T) {
	const layouts, drawsEach = 11 * 10 * 9 / 6, 200 // 3 mines in 11 cells
	settings, rng := minesweeper.Settings{Width: 3, Height: 4, Mines: 3}, rand.New(rand.NewPCG(2, 2))
	for _, at := range []minesweeper.Point{{}, {X: 1, Y: 2}} {
		seen := map[engine.Secret]float64{}
		for range layouts * drawsEach {
			seen[settings.Shuffle(rng, minesweeper.Move{Action: minesweeper.Open, At: at})]++
		}
		chiSquared := 0.0
		for secret, count := range seen {
			if layout, err := minesweeper.ParseLayout(secret); err != nil || layout.Settings() != settings || layout.Mine(at) {
				t.Fatalf("opening %v deals %s: %v", at, secret, err)
			}
			chiSquared += (count - drawsEach) * (count - drawsEach) / drawsEach
		}
		if limit := layouts + 4*math.Sqrt(2*layouts); len(seen) != layouts || chiSquared > limit {
			t.Errorf("opening %v: %d of %d layouts are seen, with a chi-squared of %.0f against a limit of %.0f", at, len(seen), layouts, chiSquared, limit)
		}
	}
}

func TestDifficulty(t *testing.T) {
	for grid, want := range map[string]minesweeper.Difficulty{
		".":           {BBBV: 1, Openings: 1},
		"*":           {},
		"... .*. ...": {BBBV: 8, Islands: 1},
		"..*.*..":     {BBBV: 3, Openings: 2, Islands: 1},
		"*.. ... ..*": {BBBV: 2, Openings: 2},
	} {
		if got := layoutOf(t, grid).Difficulty(); got != want {
			t.Errorf("%s: got %+v, want %+v", grid, got, want)
		}
	}
}

func TestDifficultyOfTheReferenceBoards(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(sharedtest.Path(t, "boards"), "*.txt"))
	if err != nil || len(files) != 50 {
		t.Fatalf("found %d boards, want 50: %v", len(files), err)
	}
	for _, file := range files {
		sheet, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		header, grid, _ := strings.Cut(string(sheet), "\n\n")
		layout := layoutOf(t, grid)
		d := layout.Difficulty()
		got := fmt.Sprintf("mines: %d\n3bv: %d\nopenings: %d\nislands: %d\n", layout.Settings().Mines, d.BBBV, d.Openings, d.Islands)
		if !strings.HasPrefix(header, got) {
			t.Errorf("%s: got\n%swant\n%s", filepath.Base(file), got, header)
		}
	}
}
