package lessons

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A goal lets every move stand that is proven right, whether the step asks for
// it or not, and no other. So all flags are right, and all chords are safe.
type goal struct {
	step

	judge
}

func (g goal) Reached(view engine.View) bool {
	_, pending := g.pending(view.(rules.View))
	return !pending
}

// pending returns the next move that the step asks for, if one is left.
func (g goal) pending(view rules.View) (rules.Move, bool) {
	covered := func(p rules.Point) bool { return view.At(p) == rules.Covered }
	if i := slices.IndexFunc(g.flag, covered); i >= 0 {
		return flag(g.flag[i]), true
	}
	if i := slices.IndexFunc(g.open, covered); i >= 0 {
		return open(g.open[i]), true
	}
	for _, number := range g.chord {
		if slices.ContainsFunc(slices.Collect(view.Settings().Neighbors(number)), covered) {
			return open(number), true
		}
	}
	return rules.Move{}, false
}

func (g goal) AsksFor(_ engine.View, asked engine.Move) bool {
	move := asked.(rules.Move)
	return move.Action == rules.Flag && slices.Contains(g.flag, move.At) ||
		move.Action == rules.Open && slices.Contains(slices.Concat(g.open, g.chord), move.At)
}

func (g goal) Objection(ctx context.Context, view engine.View, move engine.Move) (game.Advice, error) {
	position, m := view.(rules.View), move.(rules.Move)
	if g.AsksFor(view, m) {
		return idle(position, m), nil
	}
	if len(g.ratherThan) > 0 || position.Status() == engine.Ready {
		return g.marked(g.otherwise), nil
	}
	objection, err := g.object(ctx, position, m)
	if objection.Text.IsZero() {
		objection = idle(position, m)
	}
	if err == nil && objection.Text.IsZero() && !g.otherwise.IsZero() {
		objection = g.marked(g.otherwise)
	}
	return objection, err
}

func (g goal) Hint(ctx context.Context, view engine.View) (game.Advice, error) {
	position := view.(rules.View)
	move, _ := g.pending(position)
	cell := explain.Cell(move.At)
	var hint game.Advice
	switch {
	case position.At(move.At).IsOpen():
		hint = game.Advice{Text: text.New("The %v at %s has all its flags. Open it, and the cells around it open.", position.At(move.At), cell), Evidence: cells{move.At}.marks()}
	case len(g.ratherThan) > 0:
		hint = game.Advice{Text: g.otherwise, Guess: true}
	case position.Status() == engine.Ready:
		hint = game.Advice{Text: text.New("Open %s.", cell)}
	default:
		var err error
		if hint, err = g.prove(ctx, position, move); err != nil {
			return hint, err
		}
	}
	hint.Move, hint.Axes = move, true
	return hint, nil
}
