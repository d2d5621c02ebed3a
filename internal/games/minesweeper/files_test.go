package minesweeper_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

func (tb *table) export(format game.Format) string {
	tb.t.Helper()
	var file strings.Builder
	if err := tb.Variant.(game.Exporter).Export(&file, format, tb.record); err != nil {
		tb.t.Fatal(err)
	}
	return file.String()
}

// replayRAWVF plays a file's events as a program with three buttons would: left
// only opens, right toggles a flag, and middle only chords.
func replayRAWVF(t *testing.T, file string) (tb *table, chords int) {
	t.Helper()
	head, events, _ := strings.Cut(file, "Events:\n")
	v, _, err := importFile(t, head)
	if err != nil {
		t.Fatal(err)
	}
	tb = newTable(t, v)
	tb.take(game.DealerOf(v).Prepare(t.Context()))
	for line := range strings.Lines(events) {
		var seconds float64
		var action string
		var column, row, x, y int
		if _, err := fmt.Sscanf(line, "%f %s %d %d (%d %d)", &seconds, &action, &column, &row, &x, &y); err != nil || x != 16*column-8 || y != 16*row-8 {
			t.Fatalf("%q: %v", line, err)
		}
		at := rules.Point{X: x / 16, Y: y / 16}
		switch cell := tb.view().At(at); {
		case action == "rc" && cell == rules.Flagged:
			tb.play("unflag " + at.String())
		case action == "rc":
			tb.play("flag " + at.String())
		case action == "mr" && cell.IsOpen():
			chords++
			fallthrough
		case action == "lr" && cell == rules.Covered:
			tb.play("open " + at.String())
		}
	}
	return tb, chords
}

// playCarelessly plays legal moves at random, some wrong and many idle.
func playCarelessly(t *testing.T, rng *rand.Rand) *table {
	t.Helper()
	size := rules.Settings{Width: 6, Height: 4, Mines: 4}
	tb := newTable(t, parse(t, size.String()))
	secret := size.Shuffle(rng, nil)
	tb.take(engine.Step{Secret: secret}, nil)
	for layout := layoutOf(t, secret); !tb.view().Status().Ended(); {
		at := rules.Point{X: rng.IntN(size.Width), Y: rng.IntN(size.Height)}
		switch cell, slip := tb.view().At(at), rng.IntN(12) == 0; {
		case !cell.IsOpen() && layout.Mine(at) != slip:
			tb.play("flag " + at.String())
		case cell == rules.Flagged:
			tb.play("unflag " + at.String())
			tb.play("unflag " + at.String())
		default:
			tb.play("open " + at.String())
		}
	}
	return tb
}

func TestExportedEventsReplayToTheSameEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	ends, chords := map[engine.Status]int{}, 0
	for range 100 {
		tb := playCarelessly(t, rng)
		file := tb.export("rawvf")
		replayed, n := replayRAWVF(t, file)
		if got, want := replayed.view().Rows(), tb.view().Rows(); !slices.Equal(got, want) {
			t.Fatalf("the replay ends in %q, want %q:\n%s", got, want, file)
		}
		if !strings.Contains(file, fmt.Sprintf("\nStatus: %s\n", tb.view().Status())) || !strings.Contains(file, fmt.Sprintf("\n%.3f ", tb.record.Elapsed.Seconds())) {
			t.Fatalf("%s after %v is written as\n%s", tb.view().Status(), tb.record.Elapsed, file)
		}
		ends[tb.view().Status()]++
		chords += n
	}
	if ends[engine.Won] == 0 || ends[engine.Lost] == 0 || chords == 0 {
		t.Errorf("the games cover too little: %v, %d chords", ends, chords)
	}
}

func TestAnExportGetsTheReviewOfItsGame(t *testing.T) {
	for _, tb := range []*table{
		played(t, twoOpenings, "open 1 1", "flag 4 1", "open 5 1", "open 9 1"),
		played(t, twoOpenings, "open 1 1", "open 9 1", "open 4 2"),
		played(t, twoOpenings, "open 1 1", "open 9 1").resign(),
	} {
		review := tb.Variant.(game.Reviewer).Review(t.Context(), tb.record)
		want := []string{
			fmt.Sprintf(`"time_ms":%d,"status":%q`, tb.record.Elapsed.Milliseconds(), tb.view().Status()),
			fmt.Sprintf(`"summary":%q`, review.Summary.Text),
		}
		for _, note := range review.Notes {
			want = append(want, fmt.Sprintf(`"text":%q,"marked":%v,"move":%q`, note.Text, note.Marked, tb.record.Turns[note.Turn].Move))
		}
		got := gametest.Run(t, tb.export("rawvf"), "analyze", "--review", "--json", "-")
		if strings.Count(got, `"turn"`) != len(review.Notes) || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(got, part) }) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}

func TestAnExportImportsAsTheSameBoard(t *testing.T) {
	tb := played(t, twoOpenings, "flag 1 1", "open 9 2", "open 4 1")
	for format, want := range map[game.Format]game.Args{"mbf": tb.Args(), "rawvf": tb.Args() + " --start 9,2"} {
		if v, _, err := importFile(t, tb.export(format)); err != nil || v.Args() != want {
			t.Errorf("%s imports as %v, want %s: %v", format, v, want, err)
		}
	}
}

func TestExportRefuses(t *testing.T) {
	tb := newTable(t, parse(t, "")).resign()
	for format, want := range map[game.Format]string{"avf": "use one of [rawvf mbf link]", "mbf": "before its mines were laid"} {
		if err := tb.Variant.(game.Exporter).Export(io.Discard, format, tb.record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", format, err, want)
		}
	}
}

func TestImport(t *testing.T) {
	for file, want := range map[string]string{
		"start: 1,1\n..*..":        "The sheet holds a board of 5x1 with 1 mine and a 3BV of 2. From 1,1, logic alone clears it.",
		"start: 1,1\n..*\n...":     "The sheet holds a board of 3x2 with 1 mine and a 3BV of 2. From 1,1, it needs a guess.",
		"\x03\x01\x00\x01\x01\x00": "The MBF holds a board of 3x1 with 1 mine and a 3BV of 2. It has no start cell, so the first open may hit a mine.",
	} {
		if v, summary, err := importFile(t, file); err != nil || summary != want || !game.Solitary(v) {
			t.Errorf("%q: got %q, %v", file, summary, err)
		}
	}
}

func TestImportRefuses(t *testing.T) {
	for file, want := range map[string]string{
		"*.\n.":                          "line 2: the row is 1 wide",
		"mines: 1\n1.":                   "the file is a position",
		"..":                             "mines must be from 1 to 1",
		"*" + strings.Repeat(".", 100):   "the width must be from 1 to 100",
		"mines: 1\n*.\n\nmines: 1\n.*\n": "line 4: a second board begins here",
	} {
		if _, _, err := importFile(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}
