// Package files reads and writes Minesweeper boards as sheets, links, MBF and RAWVF,
// and reads the boards and replays of other programs.
// Files may come from strangers: reading
// tells the formats apart by content, holds one board at a time, and quotes
// whatever it repeats in an error.
package files

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/transform"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// MaxSize is the greatest size of a file, in bytes.
const MaxSize = 16 << 20

var errTooLarge = text.Errorf("the file is larger than the limit of %d MiB", MaxSize>>20)

// A Format is a kind of board file.
type Format string

// The formats.
const (
	Sheet Format = "sheet"
	MBF   Format = "mbf"
	RAWVF Format = "rawvf"
	AVF   Format = "avf"
	RMV   Format = "rmv"
	EVF   Format = "evf"

	Link        Format = "link"
	Metasweeper Format = "metasweeper"
	Tatham      Format = "tatham"
)

// A Board is a layout, a position or both.
type Board struct {
	Format Format
	// Line is where a board begins that follows another, and 0 for a file's first board.
	Line   int
	Layout minesweeper.Layout
	// Start is the safe cell that is opened first, or nil if the file names none.
	Start    *minesweeper.Point
	Position *Position
	// Game is set for a replay.
	Game *Game
}

// HasLayout reports whether the mines are known.
func (b Board) HasLayout() bool { return b.Layout.Settings().Width > 0 }

// Boards yields the boards of a file in order: at least one, or an error, which
// is the last thing yielded. Replays and MBF come one to a file.
func Boards(file io.Reader) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		rest := &cappedReader{file: file, left: MaxSize}
		head, err := io.ReadAll(io.LimitReader(rest, maxMBFSize+1))
		if err != nil {
			yield(Board{}, err)
			return
		}
		// An MBF has no signature and may begin like text, even with a byte order
		// mark. No text passes as a whole MBF, so that is tried first.
		layout, err := parseMBF(head)
		whole := io.MultiReader(bytes.NewReader(head), rest)
		switch {
		case err == nil:
			yield(Board{Format: MBF, Layout: layout}, nil)
		case isRMV(head):
			yield(readBinary(whole, RMV, readRMV))
		case isAVF(head):
			yield(readBinary(whole, AVF, readAVF))
		case isEVF(head):
			yield(readBinary(whole, EVF, readEVF))
		case isText(head):
			readText(newLines(transform.NewReader(whole, newDecoder())), yield)
		default:
			yield(Board{}, unknownBinary(head, err))
		}
	}
}

func readText(in *lines, yield func(Board, error) bool) {
	for first := true; first || in.more(); first = false {
		line := in.number
		board, err := readBoard(in)
		if !first {
			board.Line = int(line)
		}
		if !first && in.err == nil && errors.Is(err, errOnlyWords) {
			return
		}
		// To the parsers a failed read looks like the end, so it is the true cause.
		if in.err != nil {
			board, err = Board{}, in.err
		}
		if !yield(board, err) || err != nil {
			return
		}
	}
}

func readBoard(in *lines) (Board, error) {
	if !in.more() {
		return Board{}, text.Errorf("the file is empty: give a sheet, a link, an MBF or a replay")
	}
	head, err := readHeader(in)
	switch {
	case err != nil:
		return Board{}, err
	case head.inline != nil && (!in.more() || IsInline(in.text)):
		return readInline(*head.inline)
	case !in.more():
		return Board{}, head.noBoard(in.number)
	case head.replay:
		return readRAWVF(in, head)
	case isSection(in.text):
		return readSections(in, head)
	case isArray(in.text):
		return readArray(in, head)
	}
	return readSheet(in, head)
}

// IsInline reports whether a line holds a whole board, as a link or a game id.
func IsInline(line string) bool { return linkSize.MatchString(line) || tathamID.MatchString(line) }

func readInline(f field) (Board, error) {
	read := readTatham
	if linkSize.MatchString(f.value) {
		read = readLink
	}
	board, err := read(f.value)
	if err != nil {
		return Board{}, f.line.at(err)
	}
	return board, nil
}

// cappedReader fails where [io.LimitReader] would pretend that the file ends.
type cappedReader struct {
	file io.Reader
	left int
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.file.Read(p)
	if c.left -= n; c.left < 0 {
		return 0, errTooLarge
	}
	return n, err
}
