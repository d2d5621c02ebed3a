package minesweeper

import (
	"strings"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// An Action is what a move does to its cell.
type Action string

// There is no toggle, so that two players who flag one cell do not undo each
// other. Asking for what already holds is allowed and changes nothing.
const (
	Open   Action = "open" // on an open number, a chord
	Flag   Action = "flag"
	Unflag Action = "unflag"
)

// A Move is an action on one cell.
type Move struct {
	Action Action
	At     Point
}

// String implements [engine.Move], as in "open 3 4".
func (m Move) String() string { return string(m.Action) + " " + m.At.String() }

func (a Action) valid() bool { return a == Open || a == Flag || a == Unflag }

func unknownMove(line string) error {
	return refusal.New("unknown move %.40q: use open X Y, flag X Y or unflag X Y", line)
}

var cellPunctuation = strings.NewReplacer(",", " ", "|", " ", "(", " ", ")", " ")

// ParseMove implements [engine.Game]. A cell may also be written 3,2 or (3|2).
func (s Settings) ParseMove(line string) (engine.Move, error) {
	words := strings.Fields(cellPunctuation.Replace(strings.ToLower(line)))
	if len(words) == 0 || !Action(words[0]).valid() {
		return nil, unknownMove(line)
	}
	numbers, ok := parseNumbers(words[1:], 2)
	if !ok {
		return nil, refusal.New("%s takes a column from 1 to %d and a row from 1 to %d, as in \"%[1]s 1 1\"", words[0], s.Width, s.Height)
	}
	move := Move{Action(words[0]), Point{numbers[0] - 1, numbers[1] - 1}}
	if !s.Contains(move.At) {
		return nil, s.offBoard(move.At)
	}
	return move, nil
}
