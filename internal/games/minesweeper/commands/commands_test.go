package commands_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/workbench"
)

// A result has the fields of all commands' JSON.
type result struct {
	Mines, BBBV, Openings, Islands int
	NoGuess                        *bool `json:"no_guess"`
	Probabilities                  [][]*float64
	Games, Wins                    int
	Interval                       [2]float64 `json:"confidence_interval"`
	Seed                           json.Number
}

func decode(t *testing.T, text string) (r result) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return r
}

func TestBadCommandsSayWhy(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"analyze no-such-file", "", "no-such-file"},
		{"analyze -", "*.\n.", "standard input: line 2: "},
		{"analyze -", "mines: 1\n1.0", "contradicts"},
		{"analyze -", "*.\nmines: 1\n1.0", "standard input: the sheet at line 2: the number at cell"},
		{"analyze - --timeout 0s", "", "--timeout must be above zero"},
		{"analyze - --review", "*.", "--review needs a replay"},
		{"analyze - --review", "Width: 1\nHeight: 1\nMines: 0\nBoard:\n0", "the game cannot be reviewed: "},
		{"deal huge", "", "beginner, intermediate, expert or WIDTHxHEIGHTxMINES"},
		{"deal expert --count 0", "", "--count must be at least 1"},
		{"deal 9x9x79 --no-guess", "", "no board without guesses was found for 9x9x79"},
		{"autoplay minesweeper 3x3x9", "", "from 1 to 8"},
		{"autoplay minesweeper expert --games 0", "", "at least 1"},
		{"autoplay minesweeper expert --first-click lucky", "", `"safe","zero"`},
		{"autoplay minesweeper 3x3x8 --first-click zero", "", "at most 5 mines"},
	} {
		err := gametest.Execute(t.Context(), workbench.Streams{In: strings.NewReader(c.input), Out: io.Discard, Err: io.Discard}, strings.Fields(c.line)...)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.line, err, c.want)
		}
	}
}
