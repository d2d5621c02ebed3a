package minesweeper

import (
	"example.com/arcade/internal/text"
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

func (variant) Penalty(cost text.Message) (rule, verdict text.Message) {
	return text.New("A mine costs %s instead of the game.", cost), text.New("A mine! That costs %s. Play on.", cost)
}

func (variant) Hits(n int) text.Message { return text.Plural(n, "%d mine hit", "%d mines hit") }
