package files

import (
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A Position is a game in progress as its player sees it. Each number has room
// for its mines; whether all of them fit together is for a solver to say.
type Position struct {
	settings minesweeper.Settings
	rows     []string
}

// Settings returns the board's size and number of mines.
func (p *Position) Settings() minesweeper.Settings { return p.settings }

// At returns a number or [minesweeper.Covered], which is what a flag reads as.
func (p *Position) At(cell minesweeper.Point) minesweeper.Cell {
	if symbol := p.rows[cell.Y][cell.X]; '0' <= symbol && symbol <= '8' {
		return minesweeper.Cell(symbol - '0')
	}
	return minesweeper.Covered
}

func (p *Position) coveredAround(cell minesweeper.Point) int {
	covered := 0
	for n := range p.settings.Neighbors(cell) {
		if !p.At(n).IsOpen() {
			covered++
		}
	}
	return covered
}

func (g *grid) position(head header) (*Position, error) {
	if !head.has(keyMines) {
		return nil, g.lines[0].at(text.Errorf(`a position needs a line "mines: N" above its grid`))
	}
	p := &Position{settings: g.size(), rows: g.rows}
	covered := 0
	for cell := range p.settings.Points() {
		if number := p.At(cell); !number.IsOpen() {
			covered++
		} else if room := p.coveredAround(cell); int(number) > room {
			return nil, g.lines[cell.Y].at(text.Errorf("cell %s shows %d, but its covered neighbours can hold at most %d", FormatCell(cell), number, room))
		}
	}
	var err error
	if p.settings.Mines, err = head.number(keyMines, 0, covered); err != nil {
		return nil, err
	}
	return p, nil
}
