package files

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/arcade/pkg/engine/minesweeper"
)

const positionSymbols = "012345678F"

var sheetAlphabet = alphabet{"*." + positionSymbols, "a layout has * and . and a position has 0 to 8 and ."}

// WriteSheet writes a layout and its start cell, and then a blank line, so that
// another sheet may follow.
func WriteSheet(w io.Writer, layout minesweeper.Layout, start minesweeper.Point) error {
	text := fmt.Appendf(nil, "mines: %d\nstart: %s\n\n", layout.Settings().Mines, FormatCell(start))
	_, err := w.Write(append(appendGrid(text, layout, '.'), '\n'))
	return err
}

// FormatCell returns a cell as a sheet's start line has it: "X,Y", from 1.
func FormatCell(p minesweeper.Point) string { return fmt.Sprintf("%d,%d", p.X+1, p.Y+1) }

// ParseStart reads what [FormatCell] writes, and checks that it is a safe cell
// of the layout.
func ParseStart(text string, layout minesweeper.Layout) (minesweeper.Point, error) {
	size := layout.Settings()
	start, ok := parsePair(strings.Fields(strings.Replace(text, ",", " ", 1)))
	start.X--
	start.Y--
	switch {
	case !ok || !size.Contains(start):
		return minesweeper.Point{}, fmt.Errorf("start must be X,Y with a column from 1 to %d and a row from 1 to %d, not %.20q", size.Width, size.Height, text)
	case layout.Mine(start):
		return minesweeper.Point{}, fmt.Errorf("the start cell %s holds a mine", FormatCell(start))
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

// readSheet reads rows up to the end of the file or the next sheet's header.
func readSheet(text *lines, head header) (Board, error) {
	var g grid
	for ; text.more() && !isHeaderLine(text.text); text.advance() {
		if err := g.add(text, sheetAlphabet); err != nil {
			return Board{}, err
		}
	}
	mine, hasMine := g.find(string(mineSymbol))
	clue, hasClue := g.find(positionSymbols)
	// A grid of dots alone is a position before the first open, unless the
	// header fits a layout without mines or has what only a layout has.
	untouched := !hasMine && head.has(keyMines) && !head.says(keyMines, "0") && !head.has(keyStart)
	switch {
	case hasMine && hasClue:
		return Board{}, g.lines[max(mine.Y, clue.Y)].errorf("cell %s is a mine and cell %s is %q, but %s",
			FormatCell(mine), FormatCell(clue), g.rows[clue.Y][clue.X], sheetAlphabet.advice)
	case hasClue || untouched:
		position, err := g.position(head)
		return Board{Format: Sheet, Position: position}, err
	}
	return layoutSheet(&g, head)
}

func layoutSheet(g *grid, head header) (Board, error) {
	layout, err := g.layout(head)
	if err != nil || !head.has(keyStart) {
		return Board{Format: Sheet, Layout: layout}, err
	}
	value, err := head.value(keyStart)
	if err != nil {
		return Board{}, err
	}
	start, err := ParseStart(value, layout)
	if err != nil {
		return Board{}, head.line(keyStart).errorf("%w", err)
	}
	return Board{Format: Sheet, Layout: layout, Start: &start}, nil
}
