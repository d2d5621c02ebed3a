package commands_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/workbench"
)

func TestAutoplayMinesweeper(t *testing.T) {
	// Every 2x2 board with one mine takes two guesses, and a third of them are won.
	r := decode(t, gametest.Run(t, "", "autoplay", "minesweeper", "2x2x1", "--games", "3000", "--seed", "1", "--json"))
	if rate := float64(r.Wins) / 3000; r.Games != 3000 || rate < 0.3 || rate > 0.37 || r.Interval[0] >= rate || r.Interval[1] <= rate {
		t.Errorf("got %+v", r)
	}
	const want = `board     3x1x1, with a zero first click
games     100
wins      100
win rate  100.00% (95% confidence interval: 96.30% to 100.00%)
seed      7
`
	if got := gametest.Run(t, "", "autoplay", "minesweeper", "3x1x1", "--first-click", "zero", "--games", "100", "--seed", "7"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestThePrintedSeedRepeatsARun(t *testing.T) {
	args := []string{"autoplay", "minesweeper", "beginner", "--games", "200", "--json"}
	first := gametest.Run(t, "", args...)
	if again := gametest.Run(t, "", append(args, "--seed", decode(t, first).Seed.String())...); again != first {
		t.Errorf("got %s and then %s", first, again)
	}
}

func TestAutoplayStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := gametest.Execute(ctx, workbench.Streams{Out: io.Discard}, strings.Fields("autoplay minesweeper expert --games 1000000000")...)
	if !errors.Is(err, context.Canceled) || !strings.HasPrefix(err.Error(), "stopped ") {
		t.Errorf("got %v", err)
	}
}
