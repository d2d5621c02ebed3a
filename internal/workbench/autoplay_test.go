package workbench

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/arcade/internal/test/sharedtest"
)

func TestAutoplayMinesweeper(t *testing.T) {
	// Every 2x2 board with one mine takes two guesses, and a third of them are won.
	r := decode(t, run(t, "", "autoplay", "minesweeper", "2x2x1", "--games", "3000", "--seed", "1", "--json"))
	if rate := float64(r.Wins) / 3000; r.Games != 3000 || rate < 0.3 || rate > 0.37 || r.Interval[0] >= rate || r.Interval[1] <= rate {
		t.Errorf("got %+v", r)
	}
	const want = `board     3x1x1, with a zero first click
games     100
wins      100
win rate  100.00% (95% confidence interval: 96.30% to 100.00%)
seed      7
`
	if got := run(t, "", "autoplay", "minesweeper", "3x1x1", "--first-click", "zero", "--games", "100", "--seed", "7"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestThePrintedSeedRepeatsARun(t *testing.T) {
	args := []string{"autoplay", "minesweeper", "beginner", "--games", "200", "--json"}
	first := run(t, "", args...)
	if again := run(t, "", append(args, "--seed", decode(t, first).Seed.String())...); again != first {
		t.Errorf("got %s and then %s", first, again)
	}
}

func TestAutoplayMastermind(t *testing.T) {
	const want = `strategy  knuth, 4 holes and 6 colors, opening with 1122
games     1296
guesses   5801, or 4.4761 a game
worst     5
won in 1  1
won in 2  6
won in 3  62
won in 4  533
won in 5  694
`
	if got := run(t, "", "autoplay", "mastermind", "--strategy", "knuth"); got != want {
		t.Errorf("got\n%s", got)
	}
	if testing.Short() {
		return
	}
	if r := decode(t, run(t, "", "autoplay", "mastermind", "--strategy", "optimal", "--json")); r.Games != 1296 || r.Guesses != 5625 {
		t.Errorf("the optimal strategy: %+v", r)
	}
}

func TestReferenceKnuth(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 36,000 games")
	}
	_, rows, _ := strings.Cut(readFile(t, sharedtest.Path(t, "knuth.tsv")), "\n")
	for line := range strings.Lines(rows) {
		want := strings.Fields(line)
		got := run(t, "", "autoplay", "mastermind", "--strategy", "knuth", "--holes", want[0], "--colors", want[1], "--json")
		figures := `"games":` + want[3] + `,"guesses":` + want[4] + `,"worst":` + want[5] + ","
		if !strings.Contains(got, figures) || decode(t, got).FirstGuess != want[2] {
			t.Errorf("got %s want %s", got, line)
		}
	}
}

func TestAutoplayStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"autoplay minesweeper expert --games 1000000000", "autoplay mastermind --strategy knuth --holes 6 --colors 9"} {
		err := execute(ctx, Streams{Out: &strings.Builder{}}, strings.Fields(line)...)
		if !errors.Is(err, context.Canceled) || !strings.HasPrefix(err.Error(), "stopped ") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
