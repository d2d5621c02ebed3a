// Package commands has what Minesweeper adds to the arcade program: analyze, deal
// and autoplay.
package commands

import "example.com/arcade/internal/workbench"

// New returns the commands, with no flag set.
func New() workbench.Commands {
	return workbench.Commands{
		Top: &struct {
			Analyze analyze `cmd:"" help:"Measure a board, or give the odds in a position."`
			Deal    deal    `cmd:"" help:"Print random Minesweeper layouts."`
		}{},
		Autoplay: &struct {
			Minesweeper autoplay `cmd:"" help:"Play fair random games and report how many the solver wins."`
		}{},
	}
}
