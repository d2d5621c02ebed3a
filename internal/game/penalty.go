package game

import (
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Forgiver is a [Variant] in which a losing move can cost time instead.
type Forgiver interface {
	// Forgive returns the moves that are played in place of the one that led to
	// lost. They show the player what went wrong, one move for each hit, and nothing more.
	Forgive(lost engine.View) []engine.Move
	// Penalty returns a sentence on the rule, and one for a player who has to pay.
	Penalty(cost text.Message) (rule, verdict text.Message)
	// Hits words a count of them, such as "2 mines hit".
	Hits(n int) text.Message
}
