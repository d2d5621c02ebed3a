package files

import (
	"strings"

	"example.com/arcade/pkg/engine/minesweeper"
)

var rawvfAlphabet = alphabet{"*0", "a RAWVF board has * for a mine and 0 for none"}

// readRAWVF reads from the board's first row to the end of the file.
func readRAWVF(text *lines, head header) (Board, error) {
	layout, err := readRAWVFBoard(text, head)
	if err != nil {
		return Board{}, err
	}
	board := Board{Format: RAWVF, Layout: layout}
	hand := newMouse(layout.Settings(), head.says(keyMarks, "on"))
	for opened := false; text.more(); text.advance() {
		e, err := parseEvent(text.text)
		if err != nil {
			return Board{}, text.number.errorf("%w", err)
		}
		if !opened && hand.opens(e) {
			opened = true
			// A game that was lost at once is a true replay, but has no start to play from.
			if !layout.Mine(e.cell) {
				board.Start = new(e.cell)
			}
		}
	}
	return board, nil
}

func readRAWVFBoard(text *lines, head header) (minesweeper.Layout, error) {
	size, err := rawvfSize(head, text.number)
	if err != nil {
		return minesweeper.Layout{}, err
	}
	var g grid
	for ; len(g.rows) < size.Height; text.advance() {
		if !text.more() || strings.ContainsAny(text.text, ":(") {
			return minesweeper.Layout{}, text.number.errorf("the board ends after %d of its %d rows", len(g.rows), size.Height)
		}
		if err := g.add(text, rawvfAlphabet); err != nil {
			return minesweeper.Layout{}, err
		}
		if cells := g.size().Width; cells != size.Width {
			return minesweeper.Layout{}, text.number.errorf("the row is %d wide, but the width is %d", cells, size.Width)
		}
	}
	if text.more() && strings.Trim(withoutBlanks(text.text), rawvfAlphabet.symbols) == "" {
		return minesweeper.Layout{}, text.number.errorf("the board has more rows than its height of %d", size.Height)
	}
	return g.layout(head)
}

func rawvfSize(head header, firstRow lineNumber) (size minesweeper.Settings, err error) {
	for _, k := range []key{keyWidth, keyHeight, keyMines} {
		if !head.has(k) {
			return size, firstRow.errorf("a RAWVF needs Width, Height and Mines before its board, and %s is missing", k)
		}
	}
	if size.Width, err = head.number(keyWidth, 1, minesweeper.MaxLayoutSide); err != nil {
		return size, err
	}
	size.Height, err = head.number(keyHeight, 1, minesweeper.MaxLayoutSide)
	return size, err
}
