package files

import (
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

const mineSymbol = '*'

// An alphabet is the characters of a format's grid, in upper case.
type alphabet struct {
	symbols string
	advice  text.Message
}

// A grid is a rectangle of ASCII symbols.
type grid struct {
	rows  []string
	lines []lineNumber // where each row stands
}

var errNoRows = text.Errorf("the file ends before the board's first row")

// emoji are the cells of a board that was written for a chat. A digit has two
// marks after it.
var emoji = strings.NewReplacer("\ufe0f", "", "\u20e3", "", "⬜", "U", "🚩", "F", "❓", "?", "💥", "X", "💣", "*", "❌", "#")

// read takes rows up to the end of the file, or up to what begins the next grid.
func (g *grid) read(in *lines, head header, allowed alphabet) error {
	for ; in.more() && !g.endsAt(in); in.advance() {
		if err := g.add(in.text, in.number, allowed); err != nil {
			return err
		}
	}
	if g.rows == nil {
		return in.number.at(errNoRows)
	}
	return head.checkSides(g.size())
}

// endsAt takes words for the next title only after a blank line.
func (g *grid) endsAt(in *lines) bool {
	afterBlank := g.rows != nil && in.number > g.lines[len(g.lines)-1]+1
	return isHeaderLine(in.text) || isSection(in.text) || afterBlank && isTitle(in.text)
}

// add takes a line as the next row.
func (g *grid) add(line string, number lineNumber, allowed alphabet) error {
	row := make([]byte, 0, minesweeper.MaxLayoutSide)
	for _, r := range emoji.Replace(withoutBlanks(line)) {
		symbol := strings.ToUpper(string(r))
		if !strings.Contains(allowed.symbols, symbol) {
			return number.at(text.Errorf("unexpected %+q in column %d: %s", r, len(row)+1, allowed.advice))
		}
		row = append(row, symbol...)
	}
	switch {
	case len(row) == 0:
		return number.at(text.Errorf("the row has no cells"))
	case len(row) > minesweeper.MaxLayoutSide:
		return number.at(text.Errorf("the row is %d wide, and the limit is %d", len(row), minesweeper.MaxLayoutSide))
	case len(g.rows) == minesweeper.MaxLayoutSide:
		return number.at(text.Errorf("the board has more than the limit of %d rows", minesweeper.MaxLayoutSide))
	case len(g.rows) > 0 && len(row) != len(g.rows[0]):
		return number.at(text.Errorf("the row is %d wide, but the first row (line %d) is %d wide", len(row), g.lines[0], len(g.rows[0])))
	}
	g.rows = append(g.rows, string(row))
	g.lines = append(g.lines, number)
	return nil
}

// size returns the sides of a grid that has a row.
func (g *grid) size() minesweeper.Settings {
	return minesweeper.Settings{Width: len(g.rows[0]), Height: len(g.rows)}
}

// find returns the first cell that holds one of symbols.
func (g *grid) find(symbols string) (minesweeper.Point, bool) {
	for y, row := range g.rows {
		if x := strings.IndexAny(row, symbols); x >= 0 {
			return minesweeper.Point{X: x, Y: y}, true
		}
	}
	return minesweeper.Point{}, false
}

// layout returns the grid's mines, which must be as many as the header says.
func (g *grid) layout(head header) (minesweeper.Layout, error) {
	size := g.size()
	layout, err := layoutOfBits(size, func(cell int) bool { return g.rows[cell/size.Width][cell%size.Width] == mineSymbol })
	if err != nil {
		return minesweeper.Layout{}, err
	}
	return layout, head.checkMines(layout)
}

// appendGrid draws a layout, with safe as the symbol of a cell without a mine.
func appendGrid(out []byte, layout minesweeper.Layout, safe byte) []byte {
	size := layout.Settings()
	for p := range size.Points() {
		if layout.Mine(p) {
			out = append(out, mineSymbol)
		} else {
			out = append(out, safe)
		}
		if p.X == size.Width-1 {
			out = append(out, '\n')
		}
	}
	return out
}
