package minesweeper

import (
	"fmt"
	"iter"

	"example.com/arcade/internal/game"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A play is one move of a finished game with the views on either side of it.
type play struct {
	turn          int // index into [game.Record.Turns]
	move          rules.Move
	before, after rules.View
}

// plays replays a record, holding one board at a time. An error comes last.
func (v variant) plays(record game.Record) iter.Seq2[play, error] {
	return func(yield func(play, error) bool) {
		state, err := v.Start()
		if err != nil {
			yield(play{}, err)
			return
		}
		for i, turn := range record.Turns {
			before := state.View().(rules.View)
			if state, err = turn.Apply(state); err != nil {
				yield(play{}, fmt.Errorf("turn %d does not replay: %w", i+1, err))
				return
			}
			if move, ok := turn.Move.(rules.Move); ok && !yield(play{i, move, before, state.View().(rules.View)}, nil) {
				return
			}
		}
	}
}

// targets returns the covered cells that the player chose to open: one, those
// of a chord, or none.
func (p play) targets() []rules.Point {
	switch cell := p.before.At(p.move.At); {
	case p.move.Action != rules.Open:
		return nil
	case !cell.IsOpen():
		return []rules.Point{p.move.At}
	}
	covered := around(p.before, p.move.At, rules.Covered)
	if len(covered) > 0 && p.after.At(covered[0]) == rules.Covered {
		return nil
	}
	return covered
}
