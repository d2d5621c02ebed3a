package minesweeper

import (
	"strconv"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

func (variant) Moves() []game.Term {
	return []game.Term{
		{Text: "open X Y", Meaning: text.New("open column X, row Y; on a number with all its flags, open the rest around it")},
		{Text: "flag X Y", Meaning: text.New("mark the cell as a mine")},
		{Text: "unflag X Y", Meaning: text.New("take the flag away")},
	}
}

var shortActions = map[string]rules.Action{"o": rules.Open, "f": rules.Flag, "u": rules.Unflag, "c": rules.Open, "chord": rules.Open}

// Expand refuses a chord on a covered cell, which as an open could hit a mine.
func (v variant) Expand(view engine.View, words []string) ([]string, error) {
	action, short := shortActions[words[0]]
	if !short {
		return words, nil
	}
	if words[0] == "c" || words[0] == "chord" {
		if at, ok := v.cellAt(words[1:]); ok && !view.(rules.View).At(at).IsOpen() {
			return nil, text.Errorf("cell %v is not open, and only a number takes a chord", at)
		}
	}
	return append([]string{string(action)}, words[1:]...), nil
}

// cellAt reads a column and a row of the board.
func (v variant) cellAt(words []string) (rules.Point, bool) {
	move, err := v.ParseMove(string(rules.Open) + " " + strings.Join(words, " "))
	if err != nil {
		return rules.Point{}, false
	}
	return move.(rules.Move).At, true
}

func (variant) Parts() []game.Term {
	return []game.Term{
		{Text: "show row Y", Meaning: text.New("one row, from the left")},
		{Text: "show column X", Meaning: text.New("one column, from the top")},
		{Text: "show X Y", Meaning: text.New("a cell and its neighbours")},
	}
}

func (v variant) DescribePart(view engine.View, words []string) ([]text.Message, error) {
	if len(words) != 2 {
		return nil, nil
	}
	board, size := view.(rules.View), v.settings
	n, _ := strconv.Atoi(words[1]) // what is no number is out of range
	column := words[0] == "column" || words[0] == "col"
	switch _, notCell := strconv.Atoi(words[0]); {
	case words[0] == "row" && (n < 1 || n > size.Height):
		return nil, text.Errorf("show row takes a row from 1 to %d", size.Height)
	case words[0] == "row":
		return []text.Message{text.New("Row %d, from column 1: %s.", n, cellNames(board, func(p rules.Point) bool { return p.Y == n-1 }))}, nil
	case column && (n < 1 || n > size.Width):
		return nil, text.Errorf("show column takes a column from 1 to %d", size.Width)
	case column:
		return []text.Message{text.New("Column %d, from row 1: %s.", n, cellNames(board, func(p rules.Point) bool { return p.X == n-1 }))}, nil
	case notCell != nil:
		return nil, nil
	}
	at, ok := v.cellAt(words)
	if !ok {
		return nil, text.Errorf("show takes a column from 1 to %d and a row from 1 to %d, as in \"show 1 1\"", size.Width, size.Height)
	}
	return showAround(board, at), nil
}

// showAround names a cell, and then the rows of the square around it.
func showAround(view rules.View, at rules.Point) []text.Message {
	lines := []text.Message{text.New("Column %d, row %d: %s.", at.X+1, at.Y+1, cellName(view.At(at)))}
	for y := max(at.Y-1, 0); y <= min(at.Y+1, view.Settings().Height-1); y++ {
		names := cellNames(view, func(p rules.Point) bool { return p.Y == y && distance(p, at) <= 1 })
		lines = append(lines, text.New("Row %d, from column %d: %s.", y+1, max(at.X, 1), names))
	}
	return lines
}

// cellNames uses words, since a screen reader passes over dots.
func cellNames(view rules.View, wanted func(rules.Point) bool) text.Message {
	var names []text.Message
	for p := range view.Settings().Points() {
		if wanted(p) {
			names = append(names, cellName(view.At(p)))
		}
	}
	return text.Join(", ", names...)
}

func cellName(cell rules.Cell) text.Message {
	switch cell {
	case rules.Covered:
		return text.New("covered")
	case rules.Flagged:
		return text.New("flag")
	case rules.Mine:
		return text.New("mine")
	case rules.HitMine:
		return text.New("hit mine")
	case rules.WrongFlag:
		return text.New("wrong flag")
	}
	return text.Raw(cell.String())
}
