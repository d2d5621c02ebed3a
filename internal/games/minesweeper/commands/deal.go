package commands

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine/minesweeper"
)

// deal is the command that prints random layouts.
type deal struct {
	Size    []string `arg:"" help:"beginner, intermediate, expert or WIDTHxHEIGHTxMINES."`
	NoGuess bool     `help:"Only layouts that logic alone clears from their start."`
	Count   int      `default:"1" placeholder:"N" help:"How many layouts to print (default: ${default})."`
}

// Run prints each layout as a sheet as soon as it is dealt.
func (d *deal) Run(ctx context.Context, streams workbench.Streams) error {
	settings, err := minesweeper.ParseSettings(strings.Join(d.Size, " "))
	if err != nil {
		return err
	}
	if d.Count < 1 {
		return fmt.Errorf("--count must be at least 1, not %d", d.Count)
	}
	bar := workbench.NewProgressBar(streams.Err, "layouts")
	defer bar.Erase()
	// Sheets that scroll past show the progress by themselves.
	watched := workbench.IsTerminal(streams.Out)
	rng, draw := game.Rand(), dealAny
	if d.NoGuess {
		draw = dealNoGuess
	}
	for done := range d.Count {
		layout, start, err := draw(ctx, rng, settings)
		if ctx.Err() != nil {
			return workbench.Stopped(ctx, fmt.Sprintf("after %d of %d layouts", done, d.Count))
		}
		if err != nil {
			return err
		}
		if err := files.WriteSheet(streams.Out, layout, start); err != nil {
			return err
		}
		if !watched {
			bar.Update(done+1, d.Count)
		}
	}
	return nil
}

func randomCell(rng *rand.Rand, settings minesweeper.Settings) minesweeper.Point {
	return minesweeper.Point{X: rng.IntN(settings.Width), Y: rng.IntN(settings.Height)}
}

// dealAny deals as the rules do for a player who opens a cell at random.
func dealAny(_ context.Context, rng *rand.Rand, settings minesweeper.Settings) (minesweeper.Layout, minesweeper.Point, error) {
	start := randomCell(rng, settings)
	layout, err := minesweeper.ParseLayout(settings.Shuffle(rng, minesweeper.Move{Action: minesweeper.Open, At: start}))
	return layout, start, err
}

// dealNoGuess tries other starts too, since on a small board only some may work.
func dealNoGuess(ctx context.Context, rng *rand.Rand, settings minesweeper.Settings) (minesweeper.Layout, minesweeper.Point, error) {
	const starts, patience = 100, 1500 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for i := 0; i < starts && ctx.Err() == nil; i++ {
		start := randomCell(rng, settings)
		if layout, err := solver.Deal(ctx, rng, settings, start); !errors.Is(err, solver.ErrNoLayout) {
			return layout, start, err
		}
	}
	return minesweeper.Layout{}, minesweeper.Point{}, fmt.Errorf("%w for %v: use fewer mines or a wider board", solver.ErrNoLayout, settings)
}
