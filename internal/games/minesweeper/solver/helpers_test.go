package solver

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

type (
	point    = minesweeper.Point
	settings = minesweeper.Settings
)

func size(width, height, mines int) settings {
	return settings{Width: width, Height: height, Mines: mines}
}

func at(x, y int) point { return point{X: x, Y: y} }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// must is for calls that the test is not about.

// A position is a Board in the characters of [minesweeper.Cell.String].
type position struct {
	mines int
	rows  []string
}

func parse(mines int, rows string) position { return position{mines, strings.Fields(rows)} }

func draw(s settings, cell func(point) minesweeper.Cell) position {
	var text strings.Builder
	for p := range s.Points() {
		if p.X == 0 {
			text.WriteByte('\n')
		}
		text.WriteString(cell(p).String())
	}
	return parse(s.Mines, text.String())
}

func (b position) Settings() settings { return size(len(b.rows[0]), len(b.rows), b.mines) }

func (b position) At(p point) minesweeper.Cell {
	return minesweeper.Cell(strings.IndexByte("012345678.F*X!", b.rows[p.Y][p.X]))
}

func (b position) String() string {
	return "mines: " + strconv.Itoa(b.mines) + "\n" + strings.Join(b.rows, "\n")
}

func layoutOf(b position) minesweeper.Layout {
	s := b.Settings()
	mines := slices.DeleteFunc(slices.Collect(s.Points()), func(p point) bool { return b.At(p) != minesweeper.Mine })
	return expect.Must(minesweeper.NewLayout(s.Width, s.Height, mines))
}

func randomLayout(rng *rand.Rand, s settings, spared point) minesweeper.Layout {
	return expect.Must(minesweeper.ParseLayout(s.Shuffle(rng, minesweeper.Move{Action: minesweeper.Open, At: spared})))
}

// smallSize returns settings that brute force can handle.
func smallSize(rng *rand.Rand) settings {
	width := 1 + rng.IntN(6)
	height := max(2, 18/width-rng.IntN(2))
	return size(width, height, 1+rng.IntN(width*height/2))
}

// scattered opens a share of a random layout's safe cells, and flags some others.
func scattered(rng *rand.Rand, s settings, share float64) position {
	layout := randomLayout(rng, s, at(0, 0))
	return draw(s, func(p point) minesweeper.Cell {
		switch {
		case !layout.Mine(p) && rng.Float64() < share:
			return minesweeper.Cell(layout.Around(p))
		case rng.IntN(8) == 0:
			return minesweeper.Flagged
		}
		return minesweeper.Covered
	})
}

// A match is a game under the engine's rules.
type match struct{ state engine.State }

func newMatch(layout minesweeper.Layout) *match {
	return &match{expect.Must(expect.Must(layout.Settings().Start()).Deal(layout.Secret()))}
}

func (m *match) open(p point) {
	m.state = expect.Must(m.state.Apply(minesweeper.Move{Action: minesweeper.Open, At: p}))
}

func (m *match) view() minesweeper.View {
	view, _ := m.state.View().(minesweeper.View)
	return view
}

// A cellSet has a bit for each cell of a small board.
type cellSet uint32

func setOf(s settings, points ...point) (set cellSet) {
	for _, p := range points {
		set |= 1 << (p.Y*s.Width + p.X)
	}
	return set
}

func openCells(b Board) []point {
	return slices.DeleteFunc(slices.Collect(b.Settings().Points()), func(p point) bool { return !b.At(p).IsOpen() })
}

// bruteForce tries every set of covered cells, and returns those that fit the
// given numbers and, if counted is set, the total of mines.
func bruteForce(b Board, numbers []point, counted bool) (layouts []cellSet) {
	s := b.Settings()
	covered := setOf(s, slices.Collect(s.Points())...) &^ setOf(s, openCells(b)...)
	around := make([]cellSet, len(numbers))
	for i, p := range numbers {
		around[i] = setOf(s, slices.Collect(s.Neighbors(p))...)
	}
	for mines := covered; ; mines = (mines - 1) & covered {
		fits := !counted || bits.OnesCount32(uint32(mines)) == s.Mines
		for i := 0; fits && i < len(numbers); i++ {
			fits = bits.OnesCount32(uint32(mines&around[i])) == int(b.At(numbers[i]))
		}
		if fits {
			layouts = append(layouts, mines)
		}
		if mines == 0 {
			return layouts
		}
	}
}

// share returns the part of the layouts that have a mine in cells.
func share(layouts []cellSet, cells cellSet) float64 {
	hits := 0
	for _, mines := range layouts {
		if mines&cells != 0 {
			hits++
		}
	}
	return float64(hits) / float64(len(layouts))
}

// referenceFiles returns the sheets in a folder of the reference data.
func referenceFiles(t *testing.T, folder string) []string {
	t.Helper()
	files := expect.Must(filepath.Glob(filepath.Join("../../../../../shared/data", folder, "*.txt")))
	if len(files) == 0 {
		t.Skip("the reference data is not beside the module")
	}
	return files
}

// readSheet returns a sheet's grid, and its start if it has one.
func readSheet(file string) (b position, start point) {
	header, rows, _ := strings.Cut(string(expect.Must(os.ReadFile(file))), "\n\n")
	b.rows = strings.Fields(rows)
	for line := range strings.Lines(header) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), ": "); key {
		case "mines":
			b.mines = expect.Must(strconv.Atoi(value))
		case "start":
			x, y, _ := strings.Cut(value, ",")
			start = at(expect.Must(strconv.Atoi(x))-1, expect.Must(strconv.Atoi(y))-1)
		}
	}
	return b, start
}

// skipIfShort is for long tests on one goroutine, in which the race detector, which runs
// with -short, has nothing to find.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("works through many boards on one goroutine")
	}
}
