package faulttest

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
)

// side is that of an Intermediate board, which a plain terminal of 80×24 draws
// with two characters a cell.
const side = 16

var (
	plainTerminal = []string{"TERM=vt100", "LANG=C"}
	blankField    = slices.Repeat([]string{strings.Repeat(".", side)}, side)
	fieldTop      = "+" + strings.Repeat("-", 2*side+2) + "+"
	// numberedTop is fieldTop, with or without the column numbers that a review brings.
	numberedTop = regexp.MustCompile(fmt.Sprintf(`\+[-\d]{%d}\+`, 2*side+2))
)

// cellAt returns where a cell, counted from 0, is on a screen.
func cellAt(s *arcadetest.Screen, x, y int) image.Point {
	return s.WaitText(fieldTop).Add(image.Pt(2+2*x, 1+y))
}

// readField returns the two characters of each cell, or nil if no field is shown.
func readField(s *arcadetest.Screen) (rows []string) {
	lines := s.Lines()
	y := slices.IndexFunc(lines, numberedTop.MatchString)
	if y < 0 || y+side >= len(lines) {
		return nil
	}
	x := numberedTop.FindStringIndex(lines[y])[0] + 2
	for _, line := range lines[y+1:][:side] {
		rows = append(rows, fmt.Sprintf("%-80s", line)[x:x+2*side])
	}
	return rows
}

// showsField reports whether a screen has a board as JSON writes it. A cursor or
// a mark may hide a cell, but only one that has no glyph.
func showsField(s *arcadetest.Screen, board []string) bool {
	const mostHidden = 8
	glyphs := strings.NewReplacer(".", "#", "0", " ", "X", "*", "!", "X")
	rows, hidden := readField(s), 0
	for y, row := range rows {
		for x, want := range []byte(glyphs.Replace(board[y])) {
			switch got := row[2*x]; {
			case got == want:
			case strings.IndexByte("# ", want) >= 0 && strings.IndexByte("# 12345678F*X", got) < 0:
				hidden++
			default:
				return false
			}
		}
	}
	return rows != nil && hidden <= mostHidden
}

func awaitField(t *testing.T, s *arcadetest.Screen, board []string) {
	t.Helper()
	s.Wait("the board\n"+strings.Join(board, "\n"), func() bool { return showsField(s, board) })
}

var pegRow = regexp.MustCompile(`\d +((?:\(\d\) *){6}) [^(]`)

// readGuesses returns the rows of longGame on a plain terminal, from the top.
func readGuesses(s *arcadetest.Screen) (guesses []string) {
	for _, row := range pegRow.FindAllStringSubmatch(s.Text(), -1) {
		guesses = append(guesses, strings.NewReplacer("(", "", ")", "", " ", "").Replace(row[1]))
	}
	return guesses
}
