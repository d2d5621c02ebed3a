// Package engine says what a game is: pure rules that turn a state and a move
// into the next state. There is no clock, randomness or I/O inside the rules,
// so a game is fully described by its settings and its list of [Step] values.
//
// An error with which the rules refuse a setting, a secret or a move has the
// method Wording() (format string, args []any). The format is that of [fmt] and
// is the same for every error of one cause, so it can key a translation.
//
// The games themselves are in the subpackages, and package enginetest checks
// the contracts stated here.
package engine

import (
	"math/rand/v2"

	"example.com/arcade/pkg/engine/internal/refusal"
)

// Errors that the states of every game return.
var (
	ErrEnded   = refusal.New("the game is over")
	ErrUndealt = refusal.New("the secret has not been dealt")
	ErrDealt   = refusal.New("the secret has been dealt already")
)

// A Game is one set of rules at fixed settings.
type Game interface {
	// Start returns the state before any move, or why the settings are impossible.
	Start() (State, error)
	// ParseMove reads what [Move.String] writes, in any letter case and spacing.
	ParseMove(line string) (Move, error)
	// Shuffle draws a fair secret for a game in which first is the move that
	// [ErrUndealt] refused.
	Shuffle(rng *rand.Rand, first Move) Secret
}

// A State is a game at one moment, secret included. States are immutable and
// safe to share. A method that fails returns its receiver with the error.
type State interface {
	// Deal hands in what chance decided.
	Deal(secret Secret) (State, error)
	// Apply plays a move. It fails with [ErrUndealt] if the move needs a secret
	// that has not been dealt, and with [ErrEnded] after the end.
	Apply(move Move) (State, error)
	// Resign loses the game. An ended game stays as it is.
	Resign() State
	// View returns what a player may see.
	View() View
}

// A View is what a player may see of a state. It holds no secret until the
// game has ended. Each game's package has the concrete type.
type View interface {
	Status() Status
	// Progress tells how far the game has come, and nothing of its secret.
	Progress() (done, total int)
	// Sealed withholds what the end of the game revealed, for as long as others
	// still play for the same secret.
	Sealed() View
}

// A Move is something that a player does. Its String is a line that a player
// could type.
type Move interface {
	String() string
}

// A Secret is a game's hidden information, such as a mine layout, as printable
// text without spaces. It is the outcome itself and not a seed, so a stored
// game does not depend on the code that shuffled it.
type Secret string
