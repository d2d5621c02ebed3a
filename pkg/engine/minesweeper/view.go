package minesweeper

import (
	"slices"
	"strings"

	"example.com/arcade/pkg/engine"
)

// A Cell is what a player sees of one cell. The values 0 to 8 are open cells
// with that many mines around them.
type Cell uint8

// The cells that are not open. The last three appear only after a loss.
const (
	Covered Cell = 9 + iota
	Flagged
	Mine
	HitMine
	WrongFlag
)

// IsOpen reports whether the cell shows a number from 0 to 8.
func (c Cell) IsOpen() bool { return c < Covered }

// String returns the cell's one character: a digit, or one of . F * X !
func (c Cell) String() string { return "012345678.F*X!"[c : c+1] }

// A View is the board as a player sees it. It implements [engine.View].
type View struct {
	settings Settings
	status   engine.Status
	cells    []Cell
	flags    int
	opened   int
}

// Settings returns the board's size and number of mines.
func (v View) Settings() Settings { return v.settings }

// Status implements [engine.View].
func (v View) Status() engine.Status { return v.status }

// At returns the cell at p, which must be on the board.
func (v View) At(p Point) Cell { return v.cells[v.settings.index(p)] }

// MinesLeft returns mines minus flags, which may be negative.
func (v View) MinesLeft() int { return v.settings.Mines - v.flags }

// Progress implements [engine.View]. It counts open cells among safe ones.
func (v View) Progress() (done, total int) { return v.opened, len(v.cells) - v.settings.Mines }

// Sealed implements [engine.View]. Of a loss, only the hit mines remain.
func (v View) Sealed() engine.View {
	if v.status != engine.Lost {
		return v
	}
	v.cells = slices.Clone(v.cells)
	for i, cell := range v.cells {
		switch cell {
		case Mine:
			v.cells[i] = Covered
		case WrongFlag:
			v.cells[i] = Flagged
		default:
		}
	}
	return v
}

// Rows returns the board as one string a row, in the characters of [Cell.String].
func (v View) Rows() []string {
	rows := make([]string, 0, v.settings.Height)
	for cells := range slices.Chunk(v.cells, v.settings.Width) {
		var row strings.Builder
		row.Grow(len(cells))
		for _, cell := range cells {
			row.WriteString(cell.String())
		}
		rows = append(rows, row.String())
	}
	return rows
}
