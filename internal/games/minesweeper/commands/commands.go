// Package commands has what Minesweeper adds to the arcade program: analyze, deal
// and autoplay.
package commands

import "example.com/arcade/internal/workbench"

// New returns the commands, with no flag set.
func New(reviewer Reviewer) workbench.Commands {
	return workbench.Commands{
		Top: &struct {
			Analyze analyze `cmd:"" help:"Measure a board or a replay, or give the odds in a position."`
			Deal    deal    `cmd:"" help:"Print random Minesweeper layouts."`
		}{Analyze: analyze{reviewer: reviewer}},
		Autoplay: &struct {
			Minesweeper autoplay `cmd:"" help:"Play fair random games and report how many the solver wins."`
		}{},
	}
}
