package workbench

import (
	"context"
	"fmt"
	"strings"

	"example.com/arcade/internal/games/mastermind/solver"
)

type mastermindRun struct {
	Strategy solver.Strategy `required:"" enum:"knuth,optimal" placeholder:"knuth|optimal" help:"Knuth's looks one guess ahead; the optimal one takes the fewest guesses in all."`
	Holes    int             `default:"4" placeholder:"N" help:"Holes in a code, from 3 to 6 (default: ${default})."`
	Colors   int             `default:"6" placeholder:"N" help:"Colors to choose from, from 2 to 9 (default: ${default})."`
	output
}

type mastermindReport struct {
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

func (m mastermindRun) run(ctx context.Context, streams Streams) error {
	bar := newProgressBar(streams.Err, "games")
	tally, err := solver.Autoplay(ctx, m.Strategy, m.Holes, m.Colors, bar.update)
	bar.erase()
	if err != nil {
		if ctx.Err() != nil {
			return interruptedError{"before every secret was played", ctx.Err()}
		}
		return err
	}
	return m.print(streams.Out, mastermindReport{
		Strategy: m.Strategy, Holes: m.Holes, Colors: m.Colors,
		Games: tally.Games, Guesses: tally.Guesses, Worst: tally.Worst,
		Average:    float64(tally.Guesses) / float64(tally.Games),
		FirstGuess: fmt.Sprint(tally.First), WinsByGuesses: tally.Wins,
	})
}

func (r mastermindReport) text() string {
	rows := []string{
		row("strategy", "%s, %d holes and %d colors, opening with %s", r.Strategy, r.Holes, r.Colors, r.FirstGuess),
		row("games", "%d", r.Games),
		row("guesses", "%d, or %.4f a game", r.Guesses, r.Average),
		row("worst", "%d", r.Worst),
	}
	for i, wins := range r.WinsByGuesses {
		rows = append(rows, row(fmt.Sprint("won in ", i+1), "%d", wins))
	}
	return strings.Join(rows, "")
}
