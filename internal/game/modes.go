package game

import (
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Daily is a [Game] with a daily puzzle.
type Daily interface {
	// Daily returns the puzzle's variant, and whether all players get the same secret.
	Daily() (variant Variant, shared bool)
}

// A Sharer is a [Variant] whose results can be pasted into a chat.
type Sharer interface {
	Share(record Record) Share
}

// A Share is a result in a form that gives nothing away.
type Share struct {
	Summary text.Message
	Squares [][]Square
}

// A Square is a part of a result's picture. Its value is its form in plain text.
type Square byte

// The squares, from best to worst.
const (
	Green  Square = '#'
	Yellow Square = 'o'
	Orange Square = '-'
	Red    Square = 'X'
	Blank  Square = '.'
)

// A Duelist is a [Variant] in which two players can set each other's secret.
type Duelist interface {
	// ReadSecret returns the secret that a player means by a typed line, or by the
	// move that they composed on a board. The rules check it.
	ReadSecret(line string) engine.Secret
}

// A Racer is a [Game] whose defaults differ where players compete on one puzzle.
type Racer interface {
	ParseRace(words []string) (Variant, error)
}

// ParseRace is [Game.Parse] for a race.
func ParseRace(g Game, words []string) (Variant, error) {
	if racer, ok := g.(Racer); ok {
		return racer.ParseRace(words)
	}
	return g.Parse(words)
}

// Solitary reports whether a variant is for one player only, and is left out of
// statistics. A variant says so with a method of the same name.
func Solitary(v Variant) bool {
	s, ok := v.(interface{ Solitary() bool })
	return ok && s.Solitary()
}
