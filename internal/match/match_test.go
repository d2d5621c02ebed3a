package match_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

func TestJudge(t *testing.T) {
	t.Parallel()
	solved := func(guesses int64, took time.Duration) match.Result {
		return match.Result{Result: tournament.Result{Solved: true, Score: guesses, Time: took, Progress: tournament.Complete}}
	}
	unsolved := func(progress int, forfeit match.Forfeit) match.Result {
		return match.Result{Result: tournament.Result{Progress: progress}, Forfeit: forfeit}
	}
	// Each line beats those below it, and the results within a line draw.
	ranks := [][]match.Result{
		{solved(3, time.Minute)},
		{solved(4, time.Second)},
		{solved(4, 2*time.Second)},
		{unsolved(500, "")},
		{unsolved(0, "")},
		{unsolved(990, match.OutOfTime), unsolved(500, match.GaveUp), unsolved(0, match.GaveUp)},
	}
	for i, line := range ranks {
		for _, own := range line {
			for _, equal := range line {
				expect.Equal(t, match.Judge(own, equal), match.Drawn)
			}
			for _, below := range ranks[i+1:] {
				expect.Equal(t, match.Judge(own, below[0]), match.Won)
				expect.Equal(t, match.Judge(below[0], own), match.Lost)
			}
		}
	}
}
