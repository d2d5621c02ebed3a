package solver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/sharedtest"
	"example.com/arcade/pkg/engine/mastermind"
)

func ignoreProgress(_, _ int) {}

func autoplay(tb testing.TB, strategy Strategy, holes, colors int) Tally {
	tb.Helper()
	tally, err := Autoplay(tb.Context(), strategy, holes, colors, ignoreProgress)
	if err != nil {
		tb.Fatal(err)
	}
	return tally
}

func TestKnuthMatchesTheReferenceTable(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(sharedtest.Path(t, "knuth.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if len(rows) != 11 {
		t.Fatalf("the table has %d rows, want 11", len(rows))
	}
	for _, row := range rows {
		var holes, colors int
		if _, err := fmt.Sscan(row, &holes, &colors); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprintf("%dx%d", holes, colors), func(t *testing.T) {
			if testing.Short() && holes+colors > 10 {
				t.Skip("too slow for -short")
			}
			got := autoplay(t, Knuth, holes, colors)
			if line := fmt.Sprintf("%d\t%d\t%s\t%d\t%d\t%d", holes, colors, got.First, got.Games, got.Guesses, got.Worst); line != row {
				t.Errorf("got  %s\nwant %s", line, row)
			}
		})
	}
}

func TestKnuthAtTheStandardSize(t *testing.T) {
	got := autoplay(t, Knuth, 4, 6)
	if got.First != "1122" || !slices.Equal(got.Wins, []int{1, 6, 62, 533, 694}) {
		t.Errorf("got %+v, want 1122 and wins of 1, 6, 62, 533 and 694", got)
	}
}

// plainKnuth plays Knuth's rule as it is defined, with no short cut.
func plainKnuth(secrets, all []mastermind.Code) (guesses int) {
	var best map[mastermind.Feedback][]mastermind.Code
	least := len(secrets) + 1
	for _, guess := range slices.Concat(secrets, all) {
		groups, largest := plainSplit(secrets, guess), 0
		for _, group := range groups {
			largest = max(largest, len(group))
		}
		if largest < least {
			best, least = groups, largest
		}
	}
	for feedback, group := range best {
		if feedback.Black < len(group[0]) {
			guesses += plainKnuth(group, all)
		}
	}
	return guesses + len(secrets)
}

func TestKnuthsShortCutsChangeNothing(t *testing.T) {
	for _, size := range [][2]int{{3, 2}, {3, 5}, {4, 3}, {5, 3}, {6, 2}} {
		all := plainCodes(size[0], size[1])
		if got, want := autoplay(t, Knuth, size[0], size[1]).Guesses, plainKnuth(all, all); got != want {
			t.Errorf("size %v takes %d guesses, want %d", size, got, want)
		}
	}
}

func TestOptimalAtTheStandardSize(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	// Koyama and Lai, 1993.
	if got := autoplay(t, Optimal, 4, 6); got.Games != 1296 || got.Guesses != 5625 || got.Worst != 6 {
		t.Errorf("got %+v, want 5625 guesses in 1296 games and 6 at worst", got)
	}
}

func TestOptimalMatchesAnExhaustiveSearch(t *testing.T) {
	t.Parallel()
	sizes := [][2]int{{3, 2}, {3, 3}, {4, 2}}
	if !testing.Short() {
		sizes = append(sizes, [2]int{3, 4}, [2]int{5, 2})
	}
	for _, size := range sizes {
		all := plainCodes(size[0], size[1])
		if got, want := autoplay(t, Optimal, size[0], size[1]).Guesses, newExhaustive(all).cost(all); got != want {
			t.Errorf("size %v takes %d guesses, want %d", size, got, want)
		}
	}
}

func TestAutoplayRefuses(t *testing.T) {
	for _, tt := range []struct {
		strategy      Strategy
		holes, colors int
		want          string
	}{
		{Knuth, 7, 6, "from 3 to 6"},
		{Knuth, 4, 10, "from 2 to 9"},
		{"lucky", 4, 6, "use knuth, expected or optimal"},
	} {
		if _, err := Autoplay(t.Context(), tt.strategy, tt.holes, tt.colors, ignoreProgress); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%v: got %v", tt, err)
		}
	}
}

func TestAutoplayReportsProgressAndStopsOnRequest(t *testing.T) {
	for _, strategy := range []Strategy{Knuth, Expected, Optimal} {
		last, all := 0, 0
		follow := func(done, total int) {
			if done <= last || all != 0 && total != all {
				t.Errorf("%s reports %d of %d after %d of %d", strategy, done, total, last, all)
			}
			last, all = done, total
		}
		if _, err := Autoplay(t.Context(), strategy, 4, 4, follow); err != nil || last != all || all < 256 {
			t.Errorf("%s ended at %d of %d with %v", strategy, last, all, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := Autoplay(ctx, strategy, 5, 6, func(_, _ int) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("%s ended with %v", strategy, err)
		}
		cancel()
	}
}

func TestOptimalIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, size := range [][2]int{{3, 7}, {4, 5}, {5, 3}} {
		runtime.GOMAXPROCS(1)
		want := autoplay(t, Optimal, size[0], size[1])
		runtime.GOMAXPROCS(16)
		if got := autoplay(t, Optimal, size[0], size[1]); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, and on one core %+v", got, want)
		}
	}
}

func TestExpectedAtTheStandardSize(t *testing.T) {
	if got := autoplay(t, Expected, 4, 6); got.First != "1123" || got.Guesses != 5696 {
		t.Errorf("got %+v, want 1123 and 5696 guesses", got)
	}
}

func BenchmarkAutoplay(b *testing.B) {
	for _, bench := range []struct {
		strategy      Strategy
		holes, colors int
	}{{Knuth, 4, 6}, {Knuth, 5, 7}, {Optimal, 4, 6}} {
		b.Run(fmt.Sprintf("%s/%dx%d", bench.strategy, bench.holes, bench.colors), func(b *testing.B) {
			for b.Loop() {
				autoplay(b, bench.strategy, bench.holes, bench.colors)
			}
		})
	}
}
