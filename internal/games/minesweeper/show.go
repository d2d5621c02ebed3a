package minesweeper

import (
	"fmt"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

const (
	// rowLabel is as wide as "row 100".
	rowLabel = "%-7s"
	// maxRoomyColumns is how many cells of three characters fit in 80 columns.
	maxRoomyColumns = 24
)

func (variant) Moves() []game.Term {
	return []game.Term{
		{Text: "open X Y", Meaning: "open column X, row Y; on a number with all its flags, open the rest around it"},
		{Text: "flag X Y", Meaning: "mark the cell as a mine"},
		{Text: "unflag X Y", Meaning: "take the flag away"},
	}
}

func (variant) Fields(view engine.View) []byte {
	v := view.(rules.View)
	// No character of a row needs escaping in JSON.
	return fmt.Appendf(nil, `"mines_left":%d,"board":["%s"]`, v.MinesLeft(), strings.Join(v.Rows(), `","`))
}

func (variant) Show(view engine.View) []string {
	v := view.(rules.View)
	columns, cellWidth := v.Settings().Width, 2
	if 9 < columns && columns <= maxRoomyColumns {
		cellWidth = 3
	}
	lines := columnLabels(columns, cellWidth)
	for y, row := range v.Rows() {
		line := fmt.Appendf(nil, rowLabel, fmt.Sprint("row ", y+1))
		for _, cell := range []byte(row) {
			line = append(append(line, "  "[:cellWidth-1]...), cell)
		}
		lines = append(lines, string(line))
	}
	legend := "A dot is covered and F is a flag."
	if v.Status() == engine.Lost {
		legend = "X is a mine that was hit, * another mine, ! a wrong flag."
	}
	return append(lines, fmt.Sprintf("Mines left: %d. %s", v.MinesLeft(), legend))
}

// columnLabels writes each number whole, for screen readers. Where they would
// touch, the odd and the even ones get a line each.
func columnLabels(columns, cellWidth int) []string {
	lines := make([]string, 1)
	if columns > maxRoomyColumns {
		lines = make([]string, 2)
	}
	for i := range lines {
		line := fmt.Appendf(nil, rowLabel+"%*d", "column", (i+1)*cellWidth, i+1)
		for column := i + 1 + len(lines); column <= columns; column += len(lines) {
			line = fmt.Appendf(line, "%*d", len(lines)*cellWidth, column)
		}
		lines[i] = string(line)
	}
	return lines
}
