// Package minesweeper has the rules of Minesweeper. [Settings] is the
// [engine.Game], [Move] its move and [View] its view.
package minesweeper

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// MaxSide is the greatest width or height of a board in play.
const MaxSide = 100

// Settings is the size of a board and its number of mines.
type Settings struct {
	Width, Height, Mines int
}

// Beginner returns the default level: 8×8 with 10 mines.
func Beginner() Settings { return Settings{8, 8, 10} }

// Intermediate returns the level of 16×16 with 40 mines.
func Intermediate() Settings { return Settings{16, 16, 40} }

// Expert returns the level of 30×16 with 99 mines.
func Expert() Settings { return Settings{30, 16, 99} }

var levels = map[string]Settings{"beginner": Beginner(), "intermediate": Intermediate(), "expert": Expert()}

var betweenNumbers = regexp.MustCompile(`\s*[x×/,]\s*`)

// ParseSettings reads a level's name or WIDTHxHEIGHTxMINES, in any letter case.
// A slash or a comma will do for an x, and spaces may stand around it.
func ParseSettings(size string) (Settings, error) {
	text := strings.ToLower(strings.TrimSpace(size))
	if level, ok := levels[text]; ok {
		return level, nil
	}
	numbers, ok := parseNumbers(betweenNumbers.Split(text, -1), 3)
	if !ok {
		return Settings{}, refusal.New("unknown size %.40q: use beginner, intermediate, expert or WIDTHxHEIGHTxMINES, with sides from 1 to %d", size, MaxSide)
	}
	s := Settings{numbers[0], numbers[1], numbers[2]}
	if err := s.Validate(); err != nil {
		return Settings{}, err
	}
	return s, nil
}

// parseNumbers reads exactly count whole numbers.
func parseNumbers(words []string, count int) ([]int, bool) {
	if len(words) != count {
		return nil, false
	}
	numbers := make([]int, count)
	for i, word := range words {
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return nil, false
		}
		numbers[i] = int(n)
	}
	return numbers, true
}

// String returns the form that [ParseSettings] reads.
func (s Settings) String() string {
	for name, level := range levels {
		if s == level {
			return name
		}
	}
	return fmt.Sprintf("%dx%dx%d", s.Width, s.Height, s.Mines)
}

// Validate reports why the settings cannot be played, with the allowed range.
func (s Settings) Validate() error {
	switch cells := s.Width * s.Height; {
	case s.Width < 1 || s.Width > MaxSide:
		return refusal.New("the width must be from 1 to %d, not %d", MaxSide, s.Width)
	case s.Height < 1 || s.Height > MaxSide:
		return refusal.New("the height must be from 1 to %d, not %d", MaxSide, s.Height)
	case cells == 1:
		return refusal.New("a 1x1 board has no room for mines and a safe cell: use at least 2 cells, with sides from 1 to %d", MaxSide)
	case s.Mines < 1 || s.Mines >= cells:
		return refusal.New("mines must be from 1 to %d on a %dx%d board, not %d", cells-1, s.Width, s.Height, s.Mines)
	}
	return nil
}

// Start implements [engine.Game].
func (s Settings) Start() (engine.State, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	cells := make([]Cell, s.Width*s.Height)
	for i := range cells {
		cells[i] = Covered
	}
	return state{view: View{settings: s, status: engine.Ready, cells: cells}}, nil
}

// Shuffle implements [engine.Game]. Every layout that leaves the cell of first
// safe is equally likely. The settings must be valid.
func (s Settings) Shuffle(rng *rand.Rand, first engine.Move) engine.Secret {
	move, spare := first.(Move)
	layout := Layout{settings: s, mines: make([]bool, s.Width*s.Height)}
	for _, i := range rng.Perm(len(layout.mines)) {
		if s.Mines > 0 && (!spare || s.point(i) != move.At) {
			layout.mines[i] = true
			s.Mines--
		}
	}
	return layout.Secret()
}
