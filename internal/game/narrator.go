package game

import (
	"example.com/arcade/pkg/engine"
)

// A Narrator puts a game into ASCII words, for screen readers and scripts.
type Narrator interface {
	// Moves lists the lines that ParseMove takes.
	Moves() []Term
	// Show returns the view as lines of text, with rows and columns labelled.
	Show(view engine.View) []string
	// Tell returns a sentence or two on what a move did.
	Tell(before engine.View, move engine.Move, after engine.View) string
	// Fields returns the game's own part of a JSON reply, as the members of an
	// object without its braces: "mines_left":3,"board":[…]
	Fields(view engine.View) []byte
}
