// Package commands has what Mastermind adds to the arcade program: autoplay.
package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/workbench"
)

// New returns the commands, with no flag set.
func New() workbench.Commands {
	return workbench.Commands{Autoplay: &struct {
		Mastermind autoplay `cmd:"" help:"Play against every secret and report the guesses needed."`
	}{}}
}

type autoplay struct {
	Strategy solver.Strategy `required:"" enum:"knuth,optimal,expected" placeholder:"knuth|optimal|expected" help:"Leave the fewest codes at worst, take the fewest guesses in all, or leave the fewest codes on average."`
	Holes    int             `default:"4" placeholder:"N" help:"Holes in a code, from 3 to 6 (default: ${default})."`
	Colors   int             `default:"6" placeholder:"N" help:"Colors to choose from, from 2 to 9 (default: ${default})."`
	Timeout  *time.Duration  `placeholder:"TIME" help:"Give up after this long, such as 10m, or never with 0 (default: 1m for optimal, else never)."`
	workbench.Output
}

type autoplayReport struct {
	Strategy   solver.Strategy `json:"strategy"`
	Holes      int             `json:"holes"`
	Colors     int             `json:"colors"`
	Games      int             `json:"games"`
	Guesses    int             `json:"guesses"`
	Worst      int             `json:"worst"`
	Average    float64         `json:"average"`
	FirstGuess string          `json:"first_guess"`
	// WinsByGuesses has the games of one guess at index 0.
	WinsByGuesses []int `json:"wins_by_guesses"`
}

func (m *autoplay) Run(ctx context.Context, streams workbench.Streams) error {
	tally, err := m.play(ctx, streams)
	if err != nil {
		return err
	}
	return m.Print(streams.Out, autoplayReport{
		Strategy: m.Strategy, Holes: m.Holes, Colors: m.Colors,
		Games: tally.Games, Guesses: tally.Guesses, Worst: tally.Worst,
		Average:    float64(tally.Guesses) / float64(tally.Games),
		FirstGuess: fmt.Sprint(tally.First), WinsByGuesses: tally.Wins,
	})
}

// timeout has a default for the optimal search, which may otherwise run for years.
func (m *autoplay) timeout() time.Duration {
	switch {
	case m.Timeout != nil:
		return *m.Timeout
	case m.Strategy == solver.Optimal:
		return time.Minute
	}
	return 0
}

func (m *autoplay) play(ctx context.Context, streams workbench.Streams) (solver.Tally, error) {
	limited, timeout := ctx, m.timeout()
	if timeout < 0 {
		return solver.Tally{}, fmt.Errorf("--timeout must be 0 or more, not %v", timeout)
	}
	if timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	bar, percent := workbench.NewProgressBar(streams.Err, 100, string(m.Strategy)), 0
	tally, err := solver.Autoplay(limited, m.Strategy, m.Holes, m.Colors, func(done, total int) {
		percent = 100 * done / total
		_ = bar.Set(percent)
	})
	_ = bar.Finish()
	switch {
	case err != nil && ctx.Err() != nil:
		err = workbench.Stopped(ctx, "before every secret was played")
	case errors.Is(err, context.DeadlineExceeded):
		err = fmt.Errorf("the %s strategy played %d%% of its games in %v: allow more with --timeout, or choose a smaller size", m.Strategy, percent, timeout)
	}
	return tally, err
}

func (r autoplayReport) Text() string {
	rows := []string{
		workbench.Row("strategy", "%s, %d holes and %d colors, opening with %s", r.Strategy, r.Holes, r.Colors, r.FirstGuess),
		workbench.Row("games", "%d", r.Games),
		workbench.Row("guesses", "%d, or %.4f a game", r.Guesses, r.Average),
		workbench.Row("worst", "%d", r.Worst),
	}
	for i, wins := range r.WinsByGuesses {
		rows = append(rows, workbench.Row(fmt.Sprint("won in ", i+1), "%d", wins))
	}
	return strings.Join(rows, "")
}
