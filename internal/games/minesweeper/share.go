package minesweeper

import (
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// shareParts is the number of squares, each for as many of the safe cells.
const shareParts = 10

// Share colours each tenth of the board by how long it took, against the average.
func (v variant) Share(record game.Record) game.Share {
	p, took := v.measure(record), v.timeParts(record)
	var all time.Duration
	for _, d := range took {
		all += d
	}
	squares := slices.Repeat([]game.Square{game.Blank}, shareParts)
	for i, d := range took {
		switch average := all / time.Duration(len(took)); {
		case d <= average:
			squares[i] = game.Green
		case d <= 2*average:
			squares[i] = game.Yellow
		default:
			squares[i] = game.Orange
		}
	}
	summary := text.New("Cleared in %s, %s 3BV/s, %s efficiency", p.time().Text, p.speed().Text, p.efficiency().Text)
	if record.Final.Status() != engine.Won {
		done, total := record.Final.Progress()
		summary = text.New("Lost after %s, with %d%% cleared", p.time().Text, 100*done/total)
		squares[min(len(took), shareParts-1)] = game.Red
	}
	return game.Share{Summary: summary, Squares: [][]game.Square{squares}}
}

// timeParts returns the time that each part took, as far as the game came.
func (v variant) timeParts(record game.Record) (took []time.Duration) {
	var last time.Duration
	for p, err := range v.plays(record) {
		if err != nil {
			break
		}
		at := record.Turns[p.turn].At
		for done, total := p.after.Progress(); len(took) < shareParts*done/total; last = at {
			took = append(took, at-last)
		}
	}
	return took
}
