// Package commands has what Mastermind adds to the arcade program: autoplay.
package commands

import (
	"context"
	"fmt"
	"strings"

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
	Strategy solver.Strategy `required:"" enum:"knuth,optimal" placeholder:"knuth|optimal" help:"Knuth's looks one guess ahead; the optimal one takes the fewest guesses in all."`
	Holes    int             `default:"4" placeholder:"N" help:"Holes in a code, from 3 to 6 (default: ${default})."`
	Colors   int             `default:"6" placeholder:"N" help:"Colors to choose from, from 2 to 9 (default: ${default})."`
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
	bar := workbench.NewProgressBar(streams.Err, "games")
	tally, err := solver.Autoplay(ctx, m.Strategy, m.Holes, m.Colors, bar.Update)
	bar.Erase()
	if err != nil {
		if ctx.Err() != nil {
			return workbench.Stopped(ctx, "before every secret was played")
		}
		return err
	}
	return m.Print(streams.Out, autoplayReport{
		Strategy: m.Strategy, Holes: m.Holes, Colors: m.Colors,
		Games: tally.Games, Guesses: tally.Guesses, Worst: tally.Worst,
		Average:    float64(tally.Guesses) / float64(tally.Games),
		FirstGuess: fmt.Sprint(tally.First), WinsByGuesses: tally.Wins,
	})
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
