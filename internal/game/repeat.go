package game

import (
	"slices"

	"example.com/arcade/pkg/engine"
)

// A Repeater is a [Variant] whose secret alone does not make the same puzzle.
type Repeater interface {
	// Repeat returns the start of a game like one that was dealt by that step.
	Repeat(dealt engine.Step) engine.Step
}

// StartOf returns the step that sets a finished game's puzzle again. It reports
// false if nothing was dealt, or if that step would leave nothing to play.
func StartOf(v Variant, record Record) (engine.Step, bool) {
	i := slices.IndexFunc(record.Turns, func(turn Turn) bool { return turn.Secret != "" })
	if i < 0 {
		return engine.Step{}, false
	}
	start := engine.Step{Secret: record.Turns[i].Secret}
	if repeater, ok := v.(Repeater); ok {
		start = repeater.Repeat(record.Turns[i].Step)
	}
	state, err := engine.Replay(v, []engine.Step{start})
	return start, err == nil && !state.View().Status().Ended()
}
