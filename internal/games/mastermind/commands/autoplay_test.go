package commands_test

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/internal/workbench"
)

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
	if got := gametest.Run(t, "", "autoplay", "mastermind", "--strategy", "knuth"); got != want {
		t.Errorf("got\n%s", got)
	}
	if testing.Short() {
		return
	}
	if got := gametest.Run(t, "", "autoplay", "mastermind", "--strategy", "optimal", "--json"); !strings.Contains(got, `"games":1296,"guesses":5625,`) {
		t.Errorf("the optimal strategy: %s", got)
	}
}

func BenchmarkReferenceKnuth(b *testing.B) {
	for b.Loop() {
		_, rows, _ := strings.Cut(string(expect.Must(os.ReadFile(sharedtest.Path(b, "knuth.tsv")))), "\n")
		for line := range strings.Lines(rows) {
			want := strings.Fields(line)
			got := gametest.Run(b, "", "autoplay", "mastermind", "--strategy", "knuth", "--holes", want[0], "--colors", want[1], "--json")
			figures := `"games":` + want[3] + `,"guesses":` + want[4] + `,"worst":` + want[5] + ","
			if !strings.Contains(got, figures) || !strings.Contains(got, `"first_guess":"`+want[2]+`"`) {
				b.Errorf("got %s want %s", got, line)
			}
		}
	}
}

func TestAutoplayStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := gametest.Execute(ctx, workbench.Streams{Out: io.Discard}, strings.Fields("autoplay mastermind --strategy knuth --holes 6 --colors 9")...)
	if !errors.Is(err, context.Canceled) || !strings.HasPrefix(err.Error(), "stopped ") {
		t.Errorf("got %v", err)
	}
}

func TestBadCommandsSayWhy(t *testing.T) {
	for flags, want := range map[string]string{
		"":                               "--strategy",
		"--strategy random":              `"knuth","optimal"`,
		"--strategy knuth --holes 7":     "from 3 to 6",
		"--strategy knuth --timeout=-1s": "0 or more",
		"--strategy optimal --holes 6 --colors 9 --timeout 50ms": "0% of its games in 50ms: allow more with --timeout",
	} {
		expect.Error(t, gametest.Execute(t.Context(), workbench.Streams{Out: io.Discard}, strings.Fields("autoplay mastermind "+flags)...), want)
	}
}
