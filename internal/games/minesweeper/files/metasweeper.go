package files

import (
	"bytes"
	"encoding/json"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// The lines that begin the two grids of Metasweeper's board.
const realSection, viewSection = "[real]", "[view]"

// lostSymbols are the mines that a lost game shows. They read as covered, which
// gives the position before the last move.
const lostSymbols = "X@*"

var viewAlphabet = alphabet{positionSymbols + lostSymbols, text.New("a view has 0 to 8, U for covered and F for a flag")}

func isSection(line string) bool {
	return strings.EqualFold(line, realSection) || strings.EqualFold(line, viewSection)
}

// readSections reads a solved grid, a position or both.
func readSections(in *lines, head header) (board Board, err error) {
	board.Format = Metasweeper
	var solved, view grid
	for isSection(in.text) {
		g, symbols := &solved, sheetAlphabet
		if strings.EqualFold(in.text, viewSection) {
			g, symbols = &view, viewAlphabet
		}
		if g.rows != nil {
			break
		}
		in.advance()
		if err := g.read(in, head, symbols); err != nil {
			return Board{}, err
		}
	}
	if solved.rows != nil {
		if board, err = solved.layoutBoard(head, Metasweeper); err != nil {
			return Board{}, err
		}
	}
	if view.rows == nil {
		return board, nil
	}
	if board.Position, err = view.position(head); err != nil || solved.rows == nil {
		return board, err
	}
	return board, view.checkView(board.Layout)
}

// checkView holds a position against the layout that it claims to show.
func (g *grid) checkView(layout minesweeper.Layout) error {
	size := layout.Settings()
	if len(g.rows) != size.Height || len(g.rows[0]) != size.Width {
		return g.lines[0].at(text.Errorf("the view does not fit the real board"))
	}
	for p := range size.Points() {
		number := strings.IndexByte(numberSymbols, g.rows[p.Y][p.X])
		if number >= 0 && (layout.Mine(p) || number != layout.Around(p)) {
			return g.lines[p.Y].at(text.Errorf("the view does not fit the real board"))
		}
	}
	return nil
}

// maxArray is the length of the longest array without its blanks: "-1," for each cell.
const maxArray = 3*maxCells + 3*minesweeper.MaxLayoutSide

// arraySymbols are the cells of an array as a sheet has them. From 12 on they are
// covered cells that Metasweeper marks, such as the mines of a lost game.
var arraySymbols = map[int]byte{
	-1: mineSymbol, 0: '0', 1: '1', 2: '2', 3: '3', 4: '4', 5: '5', 6: '6', 7: '7', 8: '8',
	10: 'U', 11: 'F', 12: 'U', 14: 'U', 15: 'U', 16: 'U',
}

func isArray(line string) bool { return line == "[" || strings.HasPrefix(withoutBlanks(line), "[[") }

// readArray reads a JSON array of rows, on any number of lines.
func readArray(in *lines, head header) (Board, error) {
	first := in.number
	var array []byte
	for ; in.more() && len(array) < maxArray && !bytes.HasSuffix(array, []byte("]]")); in.advance() {
		array = append(array, withoutBlanks(in.text)...)
	}
	var rows [][]int
	if json.Unmarshal(array, &rows) != nil || len(rows) == 0 || len(rows[0]) == 0 {
		return Board{}, first.at(text.Errorf("the array is damaged or cut short: it should be plain JSON with whole numbers, such as [[0, 1, -1], [0, 1, 1]]"))
	}
	var g grid
	for y, cells := range rows {
		row := make([]byte, len(cells))
		for x, cell := range cells {
			if row[x] = arraySymbols[cell]; row[x] == 0 {
				return Board{}, first.at(text.Errorf("cell %s is %d: an array has 0 to 8, -1 for a mine, 10 for covered and 11 for a flag", FormatCell(minesweeper.Point{X: x, Y: y}), cell))
			}
		}
		if err := g.add(string(row), first, sheetAlphabet); err != nil {
			return Board{}, err
		}
	}
	return g.board(head, Metasweeper)
}
