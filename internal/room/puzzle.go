package room

import (
	"time"

	"example.com/arcade/pkg/engine"
)

// A PuzzleID names a puzzle that each player gets once, each in a room of their
// own: a daily, a tournament's round or a match. It is stored.
type PuzzleID string

// A Seal keeps a puzzle secret while somebody can still take it. It is stored with
// the puzzle, so nothing that becomes of a room or an account breaks it. The zero
// seal is that of a game that nobody else plays.
type Seal struct {
	Puzzle PuzzleID
	// Opens is the end of the last possible attempt. It moves earlier if all have
	// played by then and never later, so a stale copy errs on the safe side.
	Opens time.Time
}

// A Puzzle is the start that all of its players get, in the form that is stored.
type Puzzle struct {
	Secret engine.Secret
	Move   string // a line for the game to parse, or empty
}

// PuzzleOf is the inverse of [Puzzle.Step].
func PuzzleOf(step engine.Step) Puzzle {
	puzzle := Puzzle{Secret: step.Secret}
	if step.Move != nil {
		puzzle.Move = step.Move.String()
	}
	return puzzle
}

// Step returns what sets the puzzle on a board of a game.
func (p Puzzle) Step(g engine.Game) (engine.Step, error) {
	if p.Move == "" {
		return engine.Step{Secret: p.Secret}, nil
	}
	move, err := g.ParseMove(p.Move)
	return engine.Step{Secret: p.Secret, Move: move}, err
}

// Sealed reports whether the game must be kept from all but its player, because
// others can still take its puzzle.
func (t *Table) Sealed(now time.Time) bool { return now.Before(t.Spec.Seal.Opens) }

// Unseal tells the room when its puzzle opens, as the store has it now.
func (r *Room) Unseal(opens time.Time) {
	r.writing.Lock()
	defer r.writing.Unlock()
	next := r.Table().fork()
	if !opens.Before(next.Spec.Seal.Opens) {
		return
	}
	next.setting = new(*next.setting)
	next.Spec.Seal.Opens = opens
	r.publish(next)
}
