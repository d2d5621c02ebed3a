package lessons

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// puzzleSize fits a window of 40x20 under a long explanation.
var puzzleSize = rules.Settings{Width: 9, Height: 7, Mines: 13}

// drilled returns the patterns in the order of the drill. A puzzle asks for a safe
// cell, so one on finding mines comes after one on using them.
func drilled() []solver.Pattern {
	others := slices.DeleteFunc(solver.Patterns(), func(p solver.Pattern) bool { return p == solver.OneNumber })
	return slices.Insert(others, 0, solver.OneNumber)
}

func (t teacher) pose(ctx context.Context, rng *rand.Rand, skill game.SkillID) (game.Exercise, error) {
	return pool.Run(ctx, t.pool, pool.Deal, func(ctx context.Context) (game.Exercise, error) {
		for pool.Yield(ctx) == nil {
			if state, err := playUntil(ctx, rng, solver.Pattern(skill)); err != nil {
				return game.Exercise{}, err
			} else if state != nil {
				opened, _ := state.View().Progress()
				task := game.Task{Goal: anySafe{judge{t.pool, solver.Patterns()}, opened}, Prompt: game.Advice{Text: text.New("Open one cell that is certain to be safe.")}}
				return game.Exercise{Variant: t.variant(puzzleSize), Start: state, Tasks: []game.Task{task}}, nil
			}
		}
		return game.Exercise{}, context.Cause(ctx)
	})
}

// playUntil plays a random board until only the wanted pattern leads on. It
// returns nil if the game does not come to that.
func playUntil(ctx context.Context, rng *rand.Rand, wanted solver.Pattern) (engine.State, error) {
	first := rules.Point{X: rng.IntN(puzzleSize.Width), Y: rng.IntN(puzzleSize.Height)}
	state, err := engine.Replay(puzzleSize, []engine.Step{{Secret: puzzleSize.Shuffle(rng, open(first)), Move: open(first)}})
	for err == nil && !state.View().Status().Ended() {
		var found findings
		if found, err = survey(ctx, viewOf(state), wanted); err != nil {
			break
		}
		// These two differ only in whether the plain mines have their flags.
		if wanted == solver.AllMines && len(found.others) > 0 {
			return keepIfPlain(ctx, state)
		}
		if state, err = playOn(state, flag, found.plainMines); err != nil {
			break
		}
		switch {
		case len(found.others) > 0:
			state, err = playOn(state, open, found.others)
		case found.wanted:
			return state, nil
		default:
			return nil, nil
		}
	}
	return nil, err
}

// findings are what a position offers.
type findings struct {
	// plainMines are those that one number shows.
	plainMines cells
	// wanted is set if that pattern shows a safe cell, and others has those that others show.
	wanted bool
	others cells
}

func survey(ctx context.Context, view rules.View, wanted solver.Pattern) (found findings, err error) {
	reasons, err := solver.Reasons(ctx, view)
	for _, r := range reasons {
		switch {
		case r.Pattern == solver.AllMines:
			found.plainMines = append(found.plainMines, r.Found...)
		case r.Hardest == wanted:
			found.wanted = found.wanted || len(r.Safe) > 0
		case wanted != solver.OneNumber:
			found.others = append(found.others, r.Safe...)
		}
	}
	return found, err
}

// keepIfPlain returns the state if one number shows a safe cell there, and else nil.
func keepIfPlain(ctx context.Context, state engine.State) (engine.State, error) {
	if found, err := survey(ctx, viewOf(state), solver.OneNumber); err != nil || !found.wanted {
		return nil, err
	}
	return state, nil
}

// anySafe is the goal of a puzzle that starts with so many cells open.
type anySafe struct {
	judge

	opened int
}

func (g anySafe) Reached(view engine.View) bool {
	opened, _ := view.Progress()
	return opened > g.opened
}

// AsksFor holds for every move, as flags help on the way.
func (anySafe) AsksFor(engine.View, engine.Move) bool { return true }

func (g anySafe) Objection(ctx context.Context, view engine.View, move engine.Move) (game.Advice, error) {
	return g.object(ctx, view.(rules.View), move.(rules.Move))
}

func (g anySafe) Hint(ctx context.Context, view engine.View) (game.Advice, error) {
	return pool.Run(ctx, g.pool, pool.Hint, func(ctx context.Context) (game.Advice, error) {
		position := view.(rules.View)
		hint, err := solver.Hint(ctx, position, rules.Point{})
		if err != nil {
			return game.Advice{}, err
		}
		return explain.Hint(position, hint), nil
	})
}
