package minesweeper_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
)

// twoOpenings has an opening at either end and a lone safe cell between: 3BV 3.
const twoOpenings = "...*.*... ...***..."

func TestOutcome(t *testing.T) {
	for _, c := range []struct {
		name  string
		table *table
		score int64
		facts string
	}{
		{"won", played(t, twoOpenings, "open 1 1", "flag 4 1", "open 5 1", "open 9 1"), 3000,
			"time_ms=3000 (3.000 s); bbbv=3 (3); bbbv_per_second=1 (1.00); clicks=4 (4); efficiency=0.75 (75%)"},
		{"lost", played(t, twoOpenings, "open 1 1", "open 7 1", "open 5 1", "flag 4 1", "open 6 1"), 4000,
			"time_ms=4000 (4.000 s); bbbv=2 (2 of 3); bbbv_per_second=0.5 (0.50); clicks=5 (5); efficiency=0.4 (40%); estimated_time_ms=6000 (6.0 s)"},
		{"an opening split by flags", played(t, twoOpenings, "flag 2 1", "flag 2 2", "open 1 1").resign(), 0,
			"time_ms=0 (0.000 s); bbbv=0 (0 of 3); bbbv_per_second=0 (0.00); clicks=3 (3); efficiency=0 (0%)"},
		{"a flag on an opening's border", played(t, twoOpenings, "flag 3 2", "open 1 1", "open 9 1").resign(), 1000,
			"time_ms=1000 (1.000 s); bbbv=1 (1 of 3); bbbv_per_second=1 (1.00); clicks=3 (3); efficiency=0.3333333333333333 (33%); estimated_time_ms=3000 (3.0 s)"},
		{"flags that change nothing", played(t, twoOpenings, "flag 4 1", "flag 4 1", "unflag 6 1", "open 1 1").resign(), 0,
			"time_ms=0 (0.000 s); bbbv=1 (1 of 3); bbbv_per_second=0 (0.00); clicks=2 (2); efficiency=0.5 (50%)"},
		{"won at once", played(t, "..*", "open 1 1"), 0,
			"time_ms=0 (0.000 s); bbbv=1 (1); bbbv_per_second=0 (0.00); clicks=1 (1); efficiency=1 (100%)"},
		{"never dealt", newTable(t, parse(t, "expert")).resign(), 0,
			"time_ms=0 (0.000 s); bbbv=0 (0); bbbv_per_second=0 (0.00); clicks=0 (0); efficiency=0 (0%)"},
	} {
		outcome := c.table.Outcome(c.table.record)
		var facts []string
		for _, fact := range outcome.Facts {
			if !fact.Label.IsZero() {
				facts = append(facts, fmt.Sprintf("%s=%v (%s)", fact.Key, fact.Value, fact.Text.String()))
			}
		}
		if got := strings.Join(facts, "; "); got != c.facts || outcome.Score != c.score || outcome.Unranked.String() != "" {
			t.Errorf("%s: score %d, unranked %q, %s", c.name, outcome.Score, outcome.Unranked.String(), got)
		}
	}
}

func TestClicksAreCountedByButton(t *testing.T) {
	for want, tb := range map[string]*table{
		"2 left, 1 right, 1 chord; 2 1 1 0":  played(t, twoOpenings, "open 1 1", "flag 4 1", "flag 4 1", "open 3 1", "open 9 1").resign(),
		"3 left, 0 right, 0 chords; 3 0 0 1": played(t, twoOpenings, "open 1 1", "open 5 1", "open 9 1"),
	} {
		facts := map[string]game.Fact{}
		for _, fact := range tb.Outcome(tb.record).Facts {
			facts[fact.Key] = fact
		}
		expect.Equal(t, fmt.Sprintf("%s; %v %v %v %v", facts["clicks"].Detail,
			facts["left_clicks"].Value, facts["right_clicks"].Value, facts["chords"].Value, facts["no_flags"].Value), want)
	}
}

func TestAGameWithoutAClickHasNoPace(t *testing.T) {
	tb := played(t, twoOpenings, "open 1 1").resign()
	tb.record.Elapsed = time.Second
	hasPace := func() bool {
		return slices.ContainsFunc(tb.Outcome(tb.record).Facts, func(f game.Fact) bool { return f.Key == "estimated_time_ms" })
	}
	expect.Equal(t, hasPace(), true)
	for i := range tb.record.Turns {
		tb.record.Turns[i].Given = true
	}
	expect.Equal(t, hasPace(), false)
}

func TestABoardBelowTheMinimum3BVIsUnranked(t *testing.T) {
	empty := strings.Repeat(" ........", 5)
	for rows, want := range map[string]string{
		"******** **...... ........" + empty: "the board's 3BV is 1, and Beginner needs 2",
		"*******. ***..... ........" + empty: "",
	} {
		tb := played(t, rows, "open 8 8")
		if got := parse(t, "beginner").Outcome(tb.resign().record).Unranked.String(); got != want {
			t.Errorf("%s: got %q, want %q", rows, got, want)
		}
	}
}

func TestShare(t *testing.T) {
	won := played(t, twoOpenings, "open 1 1", "open 5 1", "open 9 1")
	expect.Equal(t, gametest.Share(won.Share(won.record)), "Cleared in 2.000 s, 1.50 3BV/s, 100% efficiency|####--####")
	lost := played(t, twoOpenings, "open 1 1", "open 4 1")
	expect.Equal(t, gametest.Share(lost.Share(lost.record)), "Lost after 1.000 s, with 46% cleared|####X.....")
}

func BenchmarkOutcome(b *testing.B) {
	for _, size := range []string{"expert", "100x100x2000"} {
		b.Run(size, func(b *testing.B) {
			tb := newTable(b, parse(b, size))
			tb.take(tb.Puzzle(b.Context()))
			tb.resign()
			for b.Loop() {
				tb.Outcome(tb.record)
			}
		})
	}
}
