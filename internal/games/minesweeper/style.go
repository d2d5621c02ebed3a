package minesweeper

import (
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A style is what a random board promises beyond a safe first cell.
type style struct {
	noGuess bool
	grade   solver.Grade
	// opening makes the first cell a zero.
	opening bool
}

// on returns the one spelling of a style, if a size has room for it: a graded board
// needs no guess, and a board that needs no guess has an opening of its own.
func (s style) on(size rules.Settings) (style, error) {
	if s.noGuess || s.grade != solver.Ungraded {
		return style{noGuess: true, grade: s.grade}, nil
	}
	if room := size.Width*size.Height - min(size.Width, 3)*min(size.Height, 3); s.opening && size.Mines > room {
		return s, text.Errorf("an opening leaves room for at most %d mines on a %dx%d board, not %d", room, size.Width, size.Height, size.Mines)
	}
	return s, nil
}

// words returns the options that ask for the style, with a space before them.
func (s style) words() string {
	switch {
	case s.grade != solver.Ungraded:
		return " --grade " + string(s.grade)
	case s.noGuess:
		return " --no-guess"
	case s.opening:
		return " --opening"
	}
	return ""
}

func (s style) label(size text.Message) text.Message {
	switch {
	case s.grade != solver.Ungraded:
		return text.New("%s, graded %s", size, explain.Grade(s.grade))
	case s.noGuess:
		return text.New("%s, no guessing", size)
	case s.opening:
		return text.New("%s, with an opening", size)
	}
	return size
}
