package workbench

import "context"

// Autoplay is the command in which a solver plays many games.
type Autoplay struct {
	Minesweeper minesweeperRun `cmd:"" help:"Play fair random games and report how many the solver wins."`
	Mastermind  mastermindRun  `cmd:"" help:"Play against every secret and report the guesses needed."`
}

// Run plays the game that the command line chose.
func (a *Autoplay) Run(ctx context.Context, streams Streams) error {
	// Only the mastermind command sets a strategy, and it must.
	if a.Mastermind.Strategy != "" {
		return a.Mastermind.run(ctx, streams)
	}
	return a.Minesweeper.run(ctx, streams)
}
