package minesweeper

import (
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// maxRoomyColumns is how many cells of three characters fit in 80 columns.
const maxRoomyColumns = 24

func (variant) Fields(view engine.View) game.Fields {
	v := view.(rules.View)
	return struct {
		MinesLeft int      `json:"mines_left"`
		Board     []string `json:"board"`
	}{v.MinesLeft(), v.Rows()}
}

func (variant) Show(view engine.View) []text.Message {
	v := view.(rules.View)
	columns, cellWidth := v.Settings().Width, 2
	if 9 < columns && columns <= maxRoomyColumns {
		cellWidth = 3
	}
	lines := columnLabels(columns, cellWidth)
	for y, row := range v.Rows() {
		var line []byte
		for _, cell := range []byte(row) {
			line = append(append(line, "  "[:cellWidth-1]...), cell)
		}
		lines = append(lines, text.New("row %-3d%s", y+1, string(line)))
	}
	legend := text.New("A dot is covered and F is a flag.")
	if v.Status() == engine.Lost {
		legend = text.New("X is a mine that was hit, * another mine, ! a wrong flag.")
	}
	return append(lines, text.New("Mines left: %d. %s", v.MinesLeft(), legend))
}

// columnLabels writes each number whole, for screen readers. Where they would
// touch, the odd and the even ones get a line each.
func columnLabels(columns, cellWidth int) []text.Message {
	lines := make([]text.Message, 1)
	if columns > maxRoomyColumns {
		lines = make([]text.Message, 2)
	}
	for i := range lines {
		line := fmt.Appendf(nil, "%*d", (i+1)*cellWidth, i+1)
		for column := i + 1 + len(lines); column <= columns; column += len(lines) {
			line = fmt.Appendf(line, "%*d", len(lines)*cellWidth, column)
		}
		lines[i] = text.New("column %s", string(line)) // as wide as the label of a row
	}
	return lines
}
