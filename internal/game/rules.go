package game

import (
	"slices"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Clickable is a [Variant] in which the move that a click makes depends on what
// the board shows there.
type Clickable interface {
	// Misses reports whether the click that made a move would have meant something
	// else before a change from one view to the next.
	Misses(move engine.Move, before, after engine.View) bool
}

// A Gauge is a [Variant] whose views' progress counts something other than how
// near the player is to a solution, such as turns used.
type Gauge interface {
	Closeness(view engine.View) (done, total int)
}

// Closeness returns how near a view is to being solved.
func Closeness(v Variant, view engine.View) (done, total int) {
	if gauge, ok := v.(Gauge); ok {
		return gauge.Closeness(view)
	}
	return view.Progress()
}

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

// PenaltyRules are those of a [Variant] in which a losing move can cost time instead.
type PenaltyRules interface {
	// MovesInstead returns the moves that are played in place of the one that led to
	// lost. They show the player what went wrong, one move for each hit, and nothing more.
	MovesInstead(lost engine.View) []engine.Move
	// Penalty returns a sentence on the rule, and one for a player who has to pay.
	Penalty(cost text.Message) (rule, verdict text.Message)
	// Hits words a count of them, such as "2 mines hit".
	Hits(n int) text.Message
}

// A Revised is a [Variant] whose rules have changed since their first release.
// A stored game names the version that it began under, and is played by that.
type Revised interface {
	// Earlier returns the variant under each earlier version, oldest first.
	Earlier() []Variant
}

// Versions returns a variant under every version of its rules, from version 1.
func Versions(v Variant) []Variant {
	if revised, ok := v.(Revised); ok {
		return append(slices.Clip(revised.Earlier()), v)
	}
	return []Variant{v}
}
