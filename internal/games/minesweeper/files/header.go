package files

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// maxHeader bounds the search for links and titles, which is slow.
const maxHeader = 64 << 10

const maxCells = minesweeper.MaxLayoutSide * minesweeper.MaxLayoutSide

// A key is the name of a header line, in lower case.
type key string

const (
	keyWidth   key = "width"
	keyHeight  key = "height"
	keyMines   key = "mines"
	keyMarks   key = "marks"
	keyStart   key = "start"
	keyBoard   key = "board"
	keyRows    key = "rows"
	keyColumns key = "columns"
	keySquare  key = "squaresize"
	keyTime    key = "time"
	keyStatus  key = "status"
	// keySuperClick says that a left click on a number is a chord.
	keySuperClick key = "superclick"
	// keySides holds the width and height of a line such as 30x16x99.
	keySides key = "the size"
)

// A header is what stands before a grid: "key: value" lines, titles and remarks.
type header struct {
	// fields holds only known keys, each with its first value and the first that differs.
	fields map[key][]field
	// replay is set if the header ended with RAWVF's "Board:".
	replay bool
	// inline is a line that holds a whole board. It counts if no grid follows.
	inline *field
	// hasURL is set if some line holds a web address.
	hasURL bool
}

// errOnlyWords is the cause for a header that promises no board. After a board it is no fault.
var errOnlyWords = errors.New("only words")

type field struct {
	value string
	line  lineNumber
}

// sizeLine is how solvers on the web begin a position.
var sizeLine = regexp.MustCompile(`(?i)^(\d+)x(\d+)[x/](\d+)$`)

func isHeaderLine(line string) bool {
	return strings.Contains(line, ":") || sizeLine.MatchString(withoutBlanks(line)) || isRemark(line) || IsInline(line)
}

// inHeader reports whether a line belongs before the grid.
func inHeader(line string) bool {
	return !isSection(line) && !isArray(line) && (isHeaderLine(line) || isTitle(line))
}

// readHeader stops at a second line that holds a whole board.
func readHeader(in *lines) (header, error) {
	h := header{fields: map[key][]field{}}
	for size := 0; !h.replay && inHeader(in.text); in.advance() {
		size += len(in.text)
		if size > maxHeader {
			return header{}, in.number.at(text.Errorf("the text before the board is longer than the limit of %d KiB", maxHeader>>10))
		}
		if IsInline(in.text) {
			if h.inline != nil {
				break
			}
			h.inline = &field{in.text, in.number}
		}
		h.take(in.text, in.number)
	}
	return h, nil
}

func (h *header) take(line string, number lineNumber) {
	h.hasURL = h.hasURL || strings.Contains(line, "://")
	if size := sizeLine.FindStringSubmatch(withoutBlanks(line)); size != nil {
		h.add(keySides, field{size[1] + "x" + size[2], number})
		h.add(keyMines, field{size[3], number})
	}
	name, value, isPair := strings.Cut(strings.ToLower(line), ":")
	if !isPair {
		return
	}
	f := field{strings.TrimFunc(value, isBlank), number}
	switch k := key(withoutBlanks(name)); k {
	case keyBoard:
		h.replay = f.value == ""
	case keyWidth, keyHeight, keyMines, keyMarks, keyStart, keySquare, keyTime, keyStatus, keySuperClick, keyRows, keyColumns:
		h.add(k, f)
	default:
	}
}

// noBoard is the error for a file that ends with its header.
func (h header) noBoard(end lineNumber) error {
	switch {
	case h.replay || len(h.fields) > 0:
		return end.at(errNoRows)
	case h.hasURL:
		return text.Wrap(errOnlyWords, text.New("the link does not hold its board, and nothing is fetched: give a link with b= and m=, or a file"))
	}
	return text.Wrap(errOnlyWords, text.New("this is text without a board: a sheet has rows of * and . such as ..*."))
}

func (h header) add(k key, f field) {
	if seen := h.fields[k]; len(seen) == 0 || len(seen) == 1 && seen[0].value != f.value {
		h.fields[k] = append(seen, f)
	}
}

func (h header) has(k key) bool { return len(h.fields[k]) > 0 }

func (h header) says(k key, value string) bool {
	return slices.ContainsFunc(h.fields[k], func(f field) bool { return f.value == value })
}

// line returns where a key stands that the header has.
func (h header) line(k key) lineNumber { return h.fields[k][0].line }

// value returns the value of a key that the header has.
func (h header) value(k key) (string, error) {
	seen := h.fields[k]
	if len(seen) > 1 {
		return "", seen[1].line.at(text.Errorf("%s is %.20q here, but %.20q on line %d", k, seen[1].value, seen[0].value, seen[0].line))
	}
	return seen[0].value, nil
}

// number returns the value of a key that the header has, within a range.
func (h header) number(k key, least, most int) (int, error) {
	value, err := h.value(k)
	if err != nil {
		return 0, err
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return 0, h.line(k).at(text.Errorf("%s must be a whole number from %d to %d, not %.20q", k, least, most, value))
	}
	return n, nil
}

// checkSides compares the header's size, if it has one, with a grid's.
func (h header) checkSides(grid minesweeper.Settings) error {
	if h.has(keyRows) && !h.says(keyRows, strconv.Itoa(grid.Height)) || h.has(keyColumns) && !h.says(keyColumns, strconv.Itoa(grid.Width)) {
		return text.Errorf("the grid has %d rows and %d columns, which is not what the lines above it say", grid.Height, grid.Width)
	}
	if !h.has(keySides) {
		return nil
	}
	sides, err := h.value(keySides)
	if err == nil && sides != fmt.Sprintf("%dx%d", grid.Width, grid.Height) {
		return h.line(keySides).at(text.Errorf("the size is %.20s, but the grid is %d wide and %d high", sides, grid.Width, grid.Height))
	}
	return err
}

// checkMines compares the header's count of mines, if it has one, with a layout's.
func (h header) checkMines(layout minesweeper.Layout) error {
	if !h.has(keyMines) {
		return nil
	}
	mines, err := h.number(keyMines, 0, maxCells)
	if found := layout.Settings(); err == nil && mines != found.Mines {
		return h.line(keyMines).at(text.Errorf("mines is %d, but the %dx%d grid has %d", mines, found.Width, found.Height, found.Mines))
	}
	return err
}
