package minesweeper_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
)

// read returns the stored spelling of a typed line, or why it has none.
func (tb *table) read(line string) string {
	move, err := game.ReadMove(tb.Variant, tb.view(), line)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(move)
}

// part returns the answer to "show" and words.
func (tb *table) part(words string) string {
	lines, err := tb.Variant.(game.PartDescriber).DescribePart(tb.view(), game.Words(words))
	if err != nil {
		return err.Error()
	}
	return strings.Join(gametest.Lines(lines), "|")
}

func TestTypedMoves(t *testing.T) {
	tb := played(t, "*... .... ...*", "open 2 1")
	for line, want := range map[string]string{
		"OPEN 3,2":  "open 3 2",
		"o 3 2":     "open 3 2",
		"F 3,2":     "flag 3 2",
		"u 3 2":     "unflag 3 2",
		"chord 2 1": "open 2 1",
		"c 2 1":     "open 2 1",
		"chord 1 1": "cell 1 1 is not open, and only a number takes a chord",
		"chord 9 9": "cell 9 9 is off the board: columns run from 1 to 4 and rows from 1 to 3",
		"f":         `flag takes a column from 1 to 4 and a row from 1 to 3, as in "flag 1 1"`,
		"3 2":       "<nil>", // to open or to flag?
		"hint":      "<nil>",
	} {
		expect.Equal(t, tb.read(line), want)
	}
}

func TestShowPart(t *testing.T) {
	tb := played(t, "*... .... ...*", "open 2 1", "open 3 2", "flag 1 1")
	for words, want := range map[string]string{
		"Row 1":    "Row 1, from column 1: flag, 1, covered, covered.",
		"column 3": "Column 3, from row 1: covered, 1, covered.",
		"1,1":      "Column 1, row 1: flag.|Row 1, from column 1: flag, 1.|Row 2, from column 1: covered, covered.",
		"3 3":      "Column 3, row 3: covered.|Row 2, from column 2: covered, 1, covered.|Row 3, from column 2: covered, covered, covered.",
		"row 4":    "show row takes a row from 1 to 3",
		"col 5":    "show column takes a column from 1 to 4",
		"column x": "show column takes a column from 1 to 4",
		"5 1":      `show takes a column from 1 to 4 and a row from 1 to 3, as in "show 1 1"`,
		"ann":      "",
	} {
		expect.Equal(t, tb.part(words), want)
	}
}

func FuzzTypedLines(f *testing.F) {
	for _, line := range []string{"c 1 1", "row 1", "guess red 1 2 3", "1122", ",", "\x1b[2J"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		tb := played(t, twoOpenings, "open 1 1")
		if said := tb.read(line) + tb.part(line); strings.ContainsAny(said, "\x1b\r\n") {
			t.Fatalf("the answer is not one line: %q", said)
		}
		if move, _ := game.ReadMove(tb.Variant, tb.view(), line); move != nil {
			expect.Equal(t, expect.Must(tb.ParseMove(move.String())), move)
		}
	})
}
