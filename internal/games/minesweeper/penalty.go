package minesweeper

import (
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// Forgive flags the mines that were hit.
func (v variant) Forgive(lost engine.View) (flags []engine.Move) {
	for p := range v.settings.Points() {
		if lost.(rules.View).At(p) == rules.HitMine {
			flags = append(flags, rules.Move{Action: rules.Flag, At: p})
		}
	}
	return flags
}
