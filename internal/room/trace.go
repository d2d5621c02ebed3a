package room

import (
	"sort"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/pkg/engine"
)

// A Trace is how a game's progress grew, for somebody else to play beside. It
// tells nothing of the moves. It is immutable, and is stored as JSON.
type Trace struct {
	Steps []Progress `json:"steps"`
	Total int        `json:"total"`
	// Status is how the game stands after the last step. If it has ended, Ends is when.
	Status engine.Status `json:"status"`
	Ends   time.Duration `json:"ends"`
}

// Progress is how much was done at a time of the clock, without penalties.
type Progress struct {
	At   time.Duration `json:"at"`
	Done int           `json:"done"`
}

// TraceOf returns the trace of a game that was played by a variant's rules.
func TraceOf(variant game.Variant, record game.Record) Trace {
	trace := Trace{Status: record.Final.Status(), Ends: record.Elapsed}
	state, _ := variant.Start() // like each turn, this worked when the game was played
	for _, turn := range record.Turns {
		state, _ = turn.Apply(state)
		step := Progress{At: turn.At}
		step.Done, trace.Total = state.View().Progress()
		if last := len(trace.Steps) - 1; last < 0 || trace.Steps[last].Done != step.Done {
			trace.Steps = append(trace.Steps, step)
		}
		if state.View().Status().Ended() {
			trace.Ends = turn.At
		}
	}
	return trace
}

// Trace returns that of a room with one seat, so far.
func (t *Table) Trace() Trace { return TraceOf(t.Rules.Variant, t.boardOf(t.roster.Host).record("")) }

// At returns how far the game had come at a time of its clock.
func (t *Trace) At(clock time.Duration) (done int, status engine.Status) {
	passed := sort.Search(len(t.Steps), func(i int) bool { return t.Steps[i].At > clock })
	if passed > 0 {
		done = t.Steps[passed-1].Done
	}
	if clock < t.Ends || !t.Status.Ended() {
		return done, engine.Playing
	}
	return done, t.Status
}
