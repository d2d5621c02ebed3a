package files

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

const (
	numberSymbols = "012345678"
	// coveredSymbols are what other programs write for a covered cell, and a flag.
	coveredSymbols  = "?#HUF"
	positionSymbols = numberSymbols + coveredSymbols
)

var sheetAlphabet = alphabet{"*." + positionSymbols, text.New("a layout has * and . and a position has 0 to 8 and .")}

// WriteSheet writes a layout and its start cell, and then a blank line, so that
// another sheet may follow.
func WriteSheet(w io.Writer, layout minesweeper.Layout, start minesweeper.Point) error {
	head := fmt.Appendf(nil, "mines: %d\nstart: %s\n\n", layout.Settings().Mines, FormatCell(start))
	_, err := w.Write(append(appendGrid(head, layout, '.'), '\n'))
	return err
}

// FormatCell returns a cell as a sheet's start line has it: "X,Y", from 1.
func FormatCell(p minesweeper.Point) string { return fmt.Sprintf("%d,%d", p.X+1, p.Y+1) }

// ParseStart reads what [FormatCell] writes, and checks that it is a safe cell
// of the layout.
func ParseStart(cell string, layout minesweeper.Layout) (minesweeper.Point, error) {
	size := layout.Settings()
	start, ok := parsePair(strings.Fields(strings.Replace(cell, ",", " ", 1)))
	start.X--
	start.Y--
	switch {
	case !ok || !size.Contains(start):
		return minesweeper.Point{}, text.Errorf("start must be X,Y with a column from 1 to %d and a row from 1 to %d, not %.20q", size.Width, size.Height, cell)
	case layout.Mine(start):
		return minesweeper.Point{}, text.Errorf("the start cell %s holds a mine", FormatCell(start))
	}
	return start, nil
}

func parsePair(words []string) (minesweeper.Point, bool) {
	if len(words) != 2 {
		return minesweeper.Point{}, false
	}
	x, errX := strconv.Atoi(words[0])
	y, errY := strconv.Atoi(words[1])
	return minesweeper.Point{X: x, Y: y}, errX == nil && errY == nil
}

func readSheet(in *lines, head header) (Board, error) {
	var g grid
	if err := g.read(in, head, sheetAlphabet); err != nil {
		return Board{}, err
	}
	return g.board(head, Sheet)
}

// board tells a layout from a position.
func (g *grid) board(head header, format Format) (Board, error) {
	_, hasMine := g.find(string(mineSymbol))
	_, hasClue := g.find(positionSymbols)
	// A grid of dots alone is a position before the first open, unless the
	// header fits a layout without mines or has what only a layout has.
	untouched := !hasMine && head.has(keyMines) && !head.says(keyMines, "0") && !head.has(keyStart)
	if !hasMine && hasClue || untouched {
		position, err := g.position(head)
		return Board{Format: format, Position: position}, err
	}
	return g.layoutBoard(head, format)
}

// checkSolved holds a grid with both mines and numbers to be a solved board,
// where a dot is a zero. Anything else is a game in progress with some of its
// mines drawn in, which would be misread as a layout.
func (g *grid) checkSolved(layout minesweeper.Layout) error {
	for p := range g.size().Points() {
		symbol := g.rows[p.Y][p.X]
		if symbol == mineSymbol {
			continue
		}
		around := layout.Around(p)
		if symbol == numberSymbols[around] || symbol == '.' && around == 0 {
			continue
		}
		if strings.IndexByte(numberSymbols, symbol) >= 0 {
			return g.lines[p.Y].at(text.Errorf("cell %s shows %c, but the mines around it make %d", FormatCell(p), symbol, around))
		}
		mine, _ := g.find(string(mineSymbol))
		clue, _ := g.find(positionSymbols)
		return g.lines[max(mine.Y, clue.Y)].at(text.Errorf("cell %s is a mine and cell %s is %q, but cell %s is covered: a solved grid has every number, and a position has no *",
			FormatCell(mine), FormatCell(clue), g.rows[clue.Y][clue.X], FormatCell(p)))
	}
	return nil
}

func (g *grid) layoutBoard(head header, format Format) (Board, error) {
	layout, err := g.layout(head)
	if _, numbered := g.find(positionSymbols[1:]); err == nil && numbered {
		err = g.checkSolved(layout)
	}
	if err != nil || !head.has(keyStart) {
		return Board{Format: format, Layout: layout}, err
	}
	value, err := head.value(keyStart)
	if err != nil {
		return Board{}, err
	}
	start, err := ParseStart(value, layout)
	if err != nil {
		return Board{}, head.line(keyStart).at(err)
	}
	return Board{Format: format, Layout: layout, Start: &start}, nil
}
