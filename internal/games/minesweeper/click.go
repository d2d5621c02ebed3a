package minesweeper

import (
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// Misses holds if the cell has changed, or for a chord the flags around it.
func (v variant) Misses(move engine.Move, before, after engine.View) bool {
	at, was, is := move.(rules.Move).At, before.(rules.View), after.(rules.View)
	if was.At(at) != is.At(at) {
		return true
	}
	if !is.At(at).IsOpen() {
		return false
	}
	for p := range v.settings.Neighbors(at) {
		if (was.At(p) == rules.Flagged) != (is.At(p) == rules.Flagged) {
			return true
		}
	}
	return false
}
