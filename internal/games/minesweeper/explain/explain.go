// Package explain puts the solver's proofs and verdicts into words that a
// beginner can follow, with the cells to mark. It keeps each remark to about two
// lines of 80 columns, and leaves the rest for when the player asks again.
package explain

import (
	"image"
	"math"
	"slices"

	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// Name returns what players call a pattern, as a label.
func Name(pattern solver.Pattern) text.Message {
	switch pattern {
	case solver.AllMines:
		return text.New("all mines")
	case solver.OneNumber:
		return text.New("one number")
	case solver.Hole:
		return text.New("hole")
	case solver.TwoNumbers:
		return text.New("two numbers")
	case solver.MineCount:
		return text.New("mine count")
	case solver.SeveralNumbers:
		return text.New("several numbers")
	case solver.OneOne, solver.OneTwo, solver.OneTwoOne, solver.OneTwoTwoOne:
	}
	return text.Raw(string(pattern))
}

// Percent rounds no chance to a certainty.
func Percent(chance float64) text.Message {
	tenths := permille(chance)
	if tenths%10 == 0 {
		return text.New("%d%%", tenths/10)
	}
	return text.New("%.1f%%", float64(tenths)/10)
}

func permille(chance float64) int {
	if 0 < chance && chance < 1 {
		chance = min(max(chance, 0.001), 0.999)
	}
	return int(math.RoundToEven(1000 * chance))
}

// maxNamed is the most cells that a sentence names. Of more it gives the count.
const maxNamed = 3

// Cell names a cell by its column and row. Where a comma is the decimal mark, the
// translation has another sign.
func Cell(p rules.Point) text.Message { return text.Sense("a cell", "%d,%d", p.X+1, p.Y+1) }

// Cells names any number of cells.
func Cells(cells []rules.Point) text.Message {
	all := make([]text.Message, len(cells))
	for i, p := range cells {
		all[i] = Cell(p)
	}
	return text.Join("; ", all...)
}

// list has "and" between all cells, since each has a comma of its own.
func list(cells []rules.Point) text.Message {
	m := Cell(cells[0])
	for _, p := range cells[1:] {
		m = text.New("%s and %s", m, Cell(p))
	}
	return m
}

func sentences(parts ...text.Message) text.Message { return text.Join(" ", parts...) }

func marks(cells ...[]rules.Point) []image.Point {
	var points []image.Point
	for _, p := range slices.Concat(cells...) {
		points = append(points, image.Point(p))
	}
	return points
}

func touching(a, b rules.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) == 1 }

// Grade names how much logic a board needs.
func Grade(grade solver.Grade) text.Message {
	switch grade {
	case solver.Easy:
		return text.New("easy")
	case solver.Medium:
		return text.New("medium")
	case solver.Hard:
		return text.New("hard")
	case solver.Evil:
		return text.New("evil")
	case solver.Ungraded:
	}
	return text.New("none")
}
