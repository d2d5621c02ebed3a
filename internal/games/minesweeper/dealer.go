package minesweeper

import (
	"context"
	"errors"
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

// puzzleTries is how many boards Puzzle draws before it settles for an easy one.
const puzzleTries = 200

func (v variant) Prepare(ctx context.Context) (engine.Step, error) {
	if v.imported != nil {
		return v.imported.step(), nil
	}
	if _, standard := levelOf(v.settings); standard || !v.noGuess {
		return engine.Step{}, nil
	}
	// The player may click anywhere: the middle leaves the mines the least room,
	// and a corner tells the least.
	middle := rules.Point{X: v.settings.Width / 2, Y: v.settings.Height / 2}
	return v.dealInPool(ctx, func(ctx context.Context, rng *rand.Rand) (engine.Step, error) {
		_, err := solver.Deal(ctx, rng, v.settings, middle, v.grade)
		if err == nil {
			_, err = solver.Deal(ctx, rng, v.settings, rules.Point{}, v.grade)
		}
		return engine.Step{}, err
	})
}

func (v variant) Deal(ctx context.Context, _ engine.View, move engine.Move) (engine.Secret, error) {
	switch {
	case v.imported != nil:
		return v.imported.layout.Secret(), nil
	case v.opening:
		layout, err := scatter(game.Rand(), v.settings, move.(rules.Move).At)
		return layout.Secret(), err
	case !v.noGuess:
		return v.settings.Shuffle(game.Rand(), move), nil
	}
	step, err := v.dealInPool(ctx, func(ctx context.Context, rng *rand.Rand) (engine.Step, error) {
		layout, err := solver.Deal(ctx, rng, v.settings, move.(rules.Move).At, v.grade)
		return board{layout: layout}.step(), err
	})
	return step.Secret, err
}

func (v variant) Puzzle(ctx context.Context) (engine.Step, error) {
	if v.imported != nil {
		return v.imported.step(), nil
	}
	return v.dealInPool(ctx, func(ctx context.Context, rng *rand.Rand) (engine.Step, error) {
		b, err := v.puzzle(ctx, rng)
		return b.step(), err
	})
}

func (v variant) dealInPool(ctx context.Context, job func(context.Context, *rand.Rand) (engine.Step, error)) (engine.Step, error) {
	step, err := pool.Run(ctx, v.pool, pool.Deal, func(ctx context.Context) (engine.Step, error) { return job(ctx, game.Rand()) })
	switch {
	case err == nil:
		return step, nil
	case ctx.Err() != nil:
		return engine.Step{}, ctx.Err()
	case errors.Is(err, solver.ErrNoLayout) && v.grade != solver.Ungraded:
		return engine.Step{}, text.Wrap(solver.ErrNoLayout, text.New("no board of the grade %s was found for %v: choose another grade, size or number of mines", explain.Grade(v.grade), v.settings))
	case errors.Is(err, solver.ErrNoLayout):
		return engine.Step{}, text.Wrap(solver.ErrNoLayout, text.New("no board without guesses was found for %v: use fewer mines or a wider board", v.settings))
	}
	return engine.Step{}, err
}

// puzzle looks for a board that one open cannot win and that is hard enough to rank.
func (v variant) puzzle(ctx context.Context, rng *rand.Rand) (board, error) {
	l, _ := levelOf(v.settings)
	var last board
	var err error
	for range puzzleTries {
		var b board
		if b, err = v.draw(ctx, rng); err == nil {
			if b.layout.Difficulty().BBBV >= max(2, l.minBBBV) {
				return b, nil
			}
			last = b
		}
		if ctx.Err() != nil {
			break
		}
	}
	switch {
	case last.start == nil:
		return board{}, err
	case !v.noGuess && !v.opening:
		last.start = new(randomNumber(rng, last.layout))
	}
	return last, nil
}

// draw returns a board with a random start, which is a zero if there is room.
func (v variant) draw(ctx context.Context, rng *rand.Rand) (board, error) {
	size := v.settings
	start := rules.Point{X: rng.IntN(size.Width), Y: rng.IntN(size.Height)}
	if len(sitesBeyond(size, start, 1)) < size.Mines {
		// Only a corner has fewer neighbours than every other cell.
		start = rules.Point{X: rng.IntN(2) * (size.Width - 1), Y: rng.IntN(2) * (size.Height - 1)}
	}
	if v.noGuess {
		layout, err := solver.Deal(ctx, rng, size, start, v.grade)
		return board{layout, &start}, err
	}
	layout, err := scatter(rng, size, start)
	return board{layout, &start}, err
}

// scatter returns a random layout in which start is a zero, or safe if there is no room for that.
func scatter(rng *rand.Rand, size rules.Settings, start rules.Point) (rules.Layout, error) {
	sites := sitesBeyond(size, start, 1)
	if len(sites) < size.Mines {
		sites = sitesBeyond(size, start, 0)
	}
	rng.Shuffle(len(sites), func(i, j int) { sites[i], sites[j] = sites[j], sites[i] })
	return rules.NewLayout(size.Width, size.Height, sites[:size.Mines])
}

// sitesBeyond returns the cells that are more than some steps away from start.
func sitesBeyond(size rules.Settings, start rules.Point, steps int) []rules.Point {
	return slices.DeleteFunc(slices.Collect(size.Points()), func(p rules.Point) bool { return distance(p, start) <= steps })
}

// distance counts the steps between two cells, diagonal ones included.
func distance(a, b rules.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// randomNumber returns a safe cell beside a mine. Opening it opens no other.
func randomNumber(rng *rand.Rand, layout rules.Layout) rules.Point {
	numbers := slices.DeleteFunc(slices.Collect(layout.Settings().Points()), func(p rules.Point) bool {
		return layout.Mine(p) || layout.Around(p) == 0
	})
	return numbers[rng.IntN(len(numbers))]
}
