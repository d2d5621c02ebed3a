package minesweeper_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/gametest"
)

func TestTell(t *testing.T) {
	const rows = "*...* ..... *.... ....*"
	for _, c := range []struct{ moves, want string }{
		{"open 2 1", "Opened column 2, row 1: 1 mine around it."},
		{"open 1 2", "Opened column 1, row 2: 2 mines around it."},
		{"open 3 1", "Opened column 3, row 1: no mines around it, so 11 more cells opened."},
		{"open 1 1", "Hit a mine at column 1, row 1. The game is lost."},
		{"flag 1 1", "Flagged column 1, row 1. Mines left: 3."},
		{"flag 1 1;unflag 1 1", "Took the flag off column 1, row 1. Mines left: 4."},
		{"flag 1 1;flag 1 1", "Nothing changed: column 1, row 1 has a flag already."},
		{"unflag 1 1", "Nothing changed: column 1, row 1 has no flag."},
		{"open 3 1;open 3 1", "Nothing opened: column 3, row 1 is open already."},
		{"open 1 2;flag 1 1;open 1 2", "Nothing opened: the 2 at column 1, row 2 has 1 flag around it, and a chord needs 2."},
		{"open 3 1;flag 1 1;open 2 1", "The chord on column 2, row 1 opened 1 cell."},
		{"open 3 1;flag 1 1;open 2 1;open 2 1", "Nothing opened: the 1 at column 2, row 1 has no neighbour left to open."},
		{"open 2 1;flag 1 2;open 2 1", "A flag was wrong, and the chord hit a mine at column 1, row 1. The game is lost."},
		{"open 1 2;flag 2 1;flag 2 2;open 1 2", "Flags were wrong, and the chord on column 1, row 2 hit 2 mines. The game is lost."},
		{"open 3 1;open 1 2;open 5 2;open 5 3;open 1 4", "Opened column 1, row 4: 1 mine around it. Every safe cell is open: the game is won."},
	} {
		moves := strings.Split(c.moves, ";")
		if got := played(t, rows, moves[:len(moves)-1]...).play(moves[len(moves)-1]); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.moves, got, c.want)
		}
	}
}

func TestShowAndFields(t *testing.T) {
	tb := played(t, "*.* ..*", "open 1 2", "flag 2 1", "open 3 1")
	want := []string{
		"column  1 2 3",
		"row 1   * ! X",
		"row 2   1 . *",
		"Mines left: 2. X is a mine that was hit, * another mine, ! a wrong flag.",
	}
	if got := gametest.Lines(tb.Show(tb.view())); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if got := gametest.Fields(tb.Variant, tb.view()); got != `"mines_left":2,"board":["*!X","1.*"]` {
		t.Errorf("the fields are %s", got)
	}
}

func TestEveryColumnNumberEndsAboveItsCell(t *testing.T) {
	for size, column := range map[string]string{"9x1x1": "9", "10x1x1": "10", "24x1x1": "24", "25x1x1": "25", "expert": "30", "100x100x1": "99"} {
		tb := newTable(t, parse(t, size))
		tb.play("flag " + column + " 1")
		lines := gametest.Lines(tb.Show(tb.view()))
		first := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "row 1 ") })
		end := strings.Index(lines[first], "F") + 1
		if !slices.ContainsFunc(lines[:first], func(line string) bool { return len(line) >= end && strings.HasSuffix(line[:end], " "+column) }) {
			t.Errorf("%s: column %s is not labelled:\n%s", size, column, strings.Join(lines[:first+1], "\n"))
		}
		if tb.view().Settings().Width <= 30 && len(lines[first]) >= 80 {
			t.Errorf("%s takes %d columns", size, len(lines[first]))
		}
	}
}
