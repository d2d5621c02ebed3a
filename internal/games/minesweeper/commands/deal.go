package commands

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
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
	Grade   string   `placeholder:"GRADE" help:"Only no-guess layouts that are easy, medium, hard or evil."`
	Count   int      `default:"1" placeholder:"N" help:"How many layouts to print (default: ${default})."`
}

// Run prints each layout as a sheet as soon as it is dealt.
func (d *deal) Run(ctx context.Context, streams workbench.Streams) error {
	settings, err := minesweeper.ParseSettings(strings.Join(d.Size, " "))
	if err != nil {
		return err
	}
	if d.Grade = strings.ToLower(d.Grade); d.Grade != "" && !slices.Contains(solver.Grades(), solver.Grade(d.Grade)) {
		return fmt.Errorf("unknown grade %.40q: use easy, medium, hard or evil", d.Grade)
	}
	if d.Count < 1 {
		return fmt.Errorf("--count must be at least 1, not %d", d.Count)
	}
	bar := workbench.NewProgressBar(streams.Err, d.Count, "layouts")
	defer func() { _ = bar.Clear() }()
	// Sheets that scroll past show the progress by themselves.
	watched := workbench.IsTerminal(streams.Out)
	rng, draw := game.Rand(), dealAny
	if d.NoGuess || d.Grade != "" {
		draw = d.dealNoGuess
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
			_ = bar.Add(1)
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
func (d *deal) dealNoGuess(ctx context.Context, rng *rand.Rand, settings minesweeper.Settings) (minesweeper.Layout, minesweeper.Point, error) {
	const patience = 1500 * time.Millisecond
	starts := 100
	if d.Grade != "" {
		starts = 6 // refusing a grade takes a search from each
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for i := 0; i < starts && ctx.Err() == nil; i++ {
		start := randomCell(rng, settings)
		if layout, err := solver.Deal(ctx, rng, settings, start, solver.Grade(d.Grade)); !errors.Is(err, solver.ErrNoLayout) {
			return layout, start, err
		}
	}
	if d.Grade != "" {
		return minesweeper.Layout{}, minesweeper.Point{}, fmt.Errorf("no board of the grade %s was found for %v: choose another grade, size or number of mines", d.Grade, settings)
	}
	return minesweeper.Layout{}, minesweeper.Point{}, fmt.Errorf("%w for %v: use fewer mines or a wider board", solver.ErrNoLayout, settings)
}
