package files

import (
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

var rawvfAlphabet = alphabet{"*0", text.New("a RAWVF board has * for a mine and 0 for none")}

// readRAWVF reads from the board's first row to the end of the file.
func readRAWVF(in *lines, head header) (Board, error) {
	layout, err := readRAWVFBoard(in, head)
	if err != nil {
		return Board{}, err
	}
	square := cellPixels
	if head.has(keySquare) {
		if square, err = head.number(keySquare, 1, maxCellPixels); err != nil {
			return Board{}, err
		}
	}
	hand := newMouse(layout)
	hand.questionMarks, hand.leftChords = head.says(keyMarks, "on"), head.says(keySuperClick, "on")
	for ; in.more(); in.advance() {
		e, err := parseEvent(in.text, square)
		if err != nil {
			return Board{}, in.number.at(err)
		}
		hand.take(e)
	}
	return hand.table.board(RAWVF, head.result()), nil
}

// result returns what a RAWVF's header says of the end. Programs word these
// lines freely, so what is not understood is left to the moves.
func (h header) result() (r result) {
	if h.has(keyTime) {
		r.elapsed, _ = parseSeconds(h.fields[keyTime][0].value)
	}
	if h.says(keyStatus, "won") {
		r.status = engine.Won
	} else if h.says(keyStatus, "lost") {
		r.status = engine.Lost
	}
	return r
}

func readRAWVFBoard(in *lines, head header) (minesweeper.Layout, error) {
	size, err := rawvfSize(head, in.number)
	if err != nil {
		return minesweeper.Layout{}, err
	}
	var g grid
	for ; len(g.rows) < size.Height; in.advance() {
		if !in.more() || strings.ContainsAny(in.text, ":(") {
			return minesweeper.Layout{}, in.number.at(text.Errorf("the board ends after %d of its %d rows", len(g.rows), size.Height))
		}
		if err := g.add(in.text, in.number, rawvfAlphabet); err != nil {
			return minesweeper.Layout{}, err
		}
		if cells := g.size().Width; cells != size.Width {
			return minesweeper.Layout{}, in.number.at(text.Errorf("the row is %d wide, but the width is %d", cells, size.Width))
		}
	}
	if in.more() && strings.Trim(withoutBlanks(in.text), rawvfAlphabet.symbols) == "" {
		return minesweeper.Layout{}, in.number.at(text.Errorf("the board has more rows than its height of %d", size.Height))
	}
	return g.layout(head)
}

func rawvfSize(head header, firstRow lineNumber) (size minesweeper.Settings, err error) {
	for _, k := range []key{keyWidth, keyHeight, keyMines} {
		if !head.has(k) {
			return size, firstRow.at(text.Errorf("a RAWVF needs Width, Height and Mines before its board, and %s is missing", k))
		}
	}
	if size.Width, err = head.number(keyWidth, 1, minesweeper.MaxLayoutSide); err != nil {
		return size, err
	}
	size.Height, err = head.number(keyHeight, 1, minesweeper.MaxLayoutSide)
	return size, err
}
