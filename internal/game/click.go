package game

import "example.com/arcade/pkg/engine"

// A Clickable is a [Variant] in which the move that a click makes depends on what
// the board shows there.
type Clickable interface {
	// Misses reports whether the click that made a move would have meant something
	// else before a change from one view to the next.
	Misses(move engine.Move, before, after engine.View) bool
}
