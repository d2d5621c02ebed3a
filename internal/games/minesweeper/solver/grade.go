package solver

import (
	"context"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A Grade says how much logic clears a layout from its start. Mines once proven
// stay known, and when all are known the rest opens for free.
type Grade string

// The grades.
const (
	// Ungraded is the grade of a layout that needs a guess. Asked of [Deal], it
	// means any of the others.
	Ungraded Grade = ""
	Easy     Grade = "easy"   // one number at a time
	Medium   Grade = "medium" // two numbers at a time
	Hard     Grade = "hard"   // once or twice, only more numbers or the total of mines lead on
	Evil     Grade = "evil"   // that happens three times or more
)

// Grades returns the grades of boards that need no guess, easiest first.
func Grades() []Grade { return []Grade{Easy, Medium, Hard, Evil} }

// A depth of logic is 0 for one number at a time, 1 for pairs, and 1 more for
// each time that pairs are stuck.
type depth int

func (d depth) grade() Grade {
	switch d {
	case 0:
		return Easy
	case 1:
		return Medium
	case 2, 3:
		return Hard
	}
	return Evil
}

// GradeOf returns the grade of a layout, or [Ungraded] unless logic alone clears it
// from start: unless at every step some covered cell is safe in all layouts that
// fit the numbers and the total of mines. It may fail with [ErrTooHard].
func GradeOf(ctx context.Context, layout minesweeper.Layout, start minesweeper.Point) (Grade, error) {
	s := layout.Settings()
	if err := checkCell(s, start); err != nil {
		return Ungraded, err
	}
	f := newField(s)
	for p := range s.Points() {
		if layout.Mine(p) {
			f.flip(f.index(p))
		}
	}
	sw := newSweeper(s, f.probe)
	if solved, err := sw.solves(ctx, f.index(start)); !solved {
		return Ungraded, err
	}
	return sw.depth.grade(), nil
}

// NoGuess reports whether a layout has a grade from start.
func NoGuess(ctx context.Context, layout minesweeper.Layout, start minesweeper.Point) (bool, error) {
	grade, err := GradeOf(ctx, layout, start)
	return grade != Ungraded, err
}
