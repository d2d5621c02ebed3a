package mastermind_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/mastermind"
)

func TestJSONHoldsTheSecretOnlyAfterTheEnd(t *testing.T) {
	const size, first = `"holes":4,"colors":6,"max_guesses":7,`, `{"code":"1122","black":1,"white":1}`
	tb := sit(t, "", "1234")
	expect.Equal(t, gametest.Fields(tb.Variant, tb.view()), size+`"guesses":[]`)
	expect.Equal(t, gametest.Fields(tb.Variant, tb.play("guess 1122").view()), size+`"guesses":[`+first+`]`)
	both := size + `"guesses":[` + first + `,{"code":"5566","black":0,"white":0}]`
	expect.Equal(t, gametest.Fields(tb.Variant, tb.play("guess 5566").resign().view()), both+`,"secret":"1234"`)
	expect.Equal(t, gametest.Fields(tb.Variant, tb.view().Sealed()), both)
}

func TestAGameInWords(t *testing.T) {
	tb := sit(t, "--guesses 2", "1234").play("guess 1122")
	expect.Equal(t, tb.told, "Row 1: 1 1 2 2 gets 1 black, 1 white. 1 guess left.")
	expect.Equal(t, strings.Join(gametest.Lines(tb.Show(tb.view())), "\n"), `4 holes, 2 guesses. The code may repeat colours.
Colours: 1 red, 2 orange, 3 yellow, 4 blue, 5 brown, 6 green.
Row 1: 1 1 2 2 gets 1 black, 1 white.
1 guess left.`)
	expect.Equal(t, tb.play("guess 4321").told, "Row 2: 4 3 2 1 gets 0 black, 4 white. You lost. The secret was 1 2 3 4.")
	expect.Equal(t, gametest.Lines(tb.Show(tb.view().Sealed()))[4], "You lost.")
	expect.Equal(t, sit(t, "", "1234").play("guess 1234").told, "Row 1: 1 2 3 4 gets 4 black, 0 white. You won in 1 guess.")
}

func TestTheSampleMoveIsLegalAtTheSmallestPalette(t *testing.T) {
	for holes := rules.MinHoles; holes <= rules.MaxHoles; holes++ {
		tb := sit(t, fmt.Sprint("--colors 2 --holes ", holes), "")
		used, _ := tb.play(tb.Moves()[0].Text).view().Progress()
		expect.Equal(t, used, 1)
	}
}

func TestPuzzlesDifferAndObeyTheSettings(t *testing.T) {
	tb, seen := sit(t, "--distinct", ""), map[engine.Secret]bool{}
	for range 50 {
		step := expect.Must(tb.Puzzle(t.Context()))
		expect.Equal(t, expect.Must(step.Apply(tb.state)).View().Status(), engine.Ready)
		seen[step.Secret] = true
	}
	if len(seen) < 25 {
		t.Errorf("50 puzzles have only %d of 360 secrets", len(seen))
	}
}

func TestOutcomeAndShare(t *testing.T) {
	for _, tt := range []struct {
		table          *table
		score          int64
		guesses, share string
	}{
		{sit(t, "", "1234").play("guess 1122", "guess 1234"), 2, "2 of 7", "Solved in 2 of 7 guesses|#o..|####"},
		{sit(t, "--guesses 1", "1234").play("guess 4321"), 2, "1 of 1", "Not solved after 1 guess|oooo"},
		{sit(t, "", "1234").play("guess 5555").resign(), 8, "1 of 7", "Not solved after 1 guess|...."},
		{sit(t, "", "").resign(), 8, "0 of 7", "Not solved after 0 guesses"},
	} {
		outcome := tt.table.Outcome(tt.table.record())
		expect.Equal(t, outcome.Score, tt.score)
		expect.Equal(t, outcome.Facts[0].Text.String(), tt.guesses)
		expect.Equal(t, gametest.Share(tt.table.Share(tt.table.record())), tt.share)
	}
}

func TestAHintSaysWhatItRestsOn(t *testing.T) {
	for _, tt := range []struct {
		table *table
		want  string
	}{
		{sit(t, "", ""), "Try 1123: leaves 185.3 of 1296 codes on average (a heuristic)."},
		{sit(t, "--guesses 5", ""), "Try 1122: leaves at most 256 of 1296 codes (Knuth's heuristic)."},
		{sit(t, "", "1234").play("guess 1122", "guess 1243"), "optimal for the 2 codes left, at 1.50 guesses on average."},
		{sit(t, "", "2211").play("guess 1122"), "Try 2211: it is the only code that fits."},
		{sit(t, "--guesses 2", "3333").play("guess 1122"), "Try 3333: the best chance to win in time, under 1% with 256 codes."},
		{sit(t, "--holes 5 --colors 9", "23956").play("guess 11234", "guess 55678"), "on average (sampled)."},
	} {
		hint := expect.Must(tt.table.Hint(t.Context(), tt.table.view(), nil))
		if !strings.HasSuffix(hint.Text.String(), tt.want) {
			t.Errorf("got  %s\nwant %s", hint.Text.String(), tt.want)
		}
		tt.table.play(hint.Move.String())
	}
	tb := sit(t, "", "").resign()
	if _, err := tb.Hint(t.Context(), tb.view(), nil); !errors.Is(err, engine.ErrEnded) {
		t.Errorf("a hint after the end gives %v", err)
	}
}

func TestHintsWinTheStandardGameWithinSixGuesses(t *testing.T) {
	all := []engine.Secret{""}
	for range 4 {
		var longer []engine.Secret
		for _, start := range all {
			for _, peg := range "123456" {
				longer = append(longer, start+engine.Secret(peg))
			}
		}
		all = longer
	}
	hints := map[string]string{} // by what the player sees
	for _, secret := range all {
		tb := sit(t, "", secret)
		for range 6 {
			seen := gametest.Fields(tb.Variant, tb.view())
			if hints[seen] == "" {
				hints[seen] = expect.Must(tb.Hint(t.Context(), tb.view(), nil)).Move.String()
			}
			if tb.play(hints[seen]).view().Status().Ended() {
				break
			}
		}
		if tb.view().Status() != engine.Won {
			t.Fatalf("%s is not found by %v", secret, tb.turns)
		}
	}
}

func TestCoach(t *testing.T) {
	tb := sit(t, "--distinct", "1234").play("guess 5566", "guess 1243")
	for _, tt := range []struct {
		draft          engine.Move
		text, evidence string
	}{
		{nil, "6 codes remain.", "[]"},
		{rules.Guess("12"), "6 codes remain.", "[]"},
		{rules.Guess("1 2 3 4"), "6 codes remain.", "[]"},
		{rules.Guess("2143"), "6 codes remain. 2143 could be the secret.", "[]"},
		{rules.Guess("1235"), "6 codes remain. 1235 contradicts row 1 (would be 0 black, 1 white).", "[(0,0)]"},
		{rules.Guess("2134"), "6 codes remain. 2134 contradicts row 2 (would be 0 black, 4 white).", "[(0,1)]"},
	} {
		advice := expect.Must(tb.Coach(t.Context(), tb.view(), tt.draft))
		expect.Equal(t, advice.Text.String(), tt.text)
		expect.Equal(t, fmt.Sprint(advice.Evidence), tt.evidence)
	}
	tb = sit(t, "--distinct", "")
	expect.Equal(t, expect.Must(tb.Coach(t.Context(), tb.view(), rules.Guess("1121"))).Text.String(), "360 codes remain. 1121 repeats a colour, so it is not the secret.")
}

func TestReviewComparesEachGuessWithTheBest(t *testing.T) {
	// The bubble's clock stands still during work, so no deadline cuts a search short.
	synctest.Test(t, func(t *testing.T) {
		tb := sit(t, "", "1234").play("guess 1111", "guess 1122", "guess 1122", "guess 1243", "guess 1324", "guess 1324", "guess 1234")
		review := tb.Review(t.Context(), tb.record())
		var got strings.Builder
		for _, note := range review.Notes {
			fmt.Fprintln(&got, tb.turns[note.Turn].Move, note.Marked, note.Text.String())
		}
		expect.Equal(t, got.String(), `guess 1111 true 500 of 1296 codes left. On average 512.0 remain; with 1123, 185.3.
guess 1122 false 64 of 500 codes left. 1223 saves 0.20 guesses on average.
guess 1122 true 64 of 64 codes left. 1334 saves 1.00 guesses on average.
guess 1243 false 2 of 64 codes left. 1334 saves 0.08 guesses on average.
guess 1324 true 1 of 2 codes left. 1234 saves 0.50 guesses on average.
guess 1324 true Only 1234 was left.
guess 1234 false The only code left.
`)
		expect.Equal(t, review.Summary.Text.String(), "Won in 7 guesses. 1 of 7 matched the best choice.")
		expect.Equal(t, fmt.Sprint(review.Summary.Evidence), "[(0,0) (0,2) (0,4) (0,5)]")
	})
}

func TestReviewWeighsTheLastRowsByTheChanceToWin(t *testing.T) {
	tb := sit(t, "--holes 3 --colors 2 --guesses 2", "122").play("guess 111", "guess 222")
	notes := tb.Review(t.Context(), tb.record()).Notes
	for i, want := range []string{
		"1 false 3 of 8 codes left. Chance to win 50%; with 112, 62%.",
		"2 true 3 of 3 codes left. Chance to win 0%; with 122, 33%.",
	} {
		expect.Equal(t, fmt.Sprintf("%d %t %s", notes[i].Turn, notes[i].Marked, notes[i].Text), want)
	}
}

func TestReviewOfAGameThatWasCutShort(t *testing.T) {
	tb := sit(t, "", "").resign()
	expect.Equal(t, tb.Review(t.Context(), tb.record()).Summary.Text.String(), "Given up before the first guess.")

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	tb = sit(t, "", "1234").play("guess 1123").resign()
	expect.Equal(t, tb.Review(t.Context(), tb.record()).Summary.Text.String(), "Stopped after 1 guess. 1 of 1 matched the best choice.")
	expect.Equal(t, tb.Review(ended, tb.record()).Summary.Text.String(), "The review ran out of time after 0 of 1 guess.")
}

func TestAdviceFitsOneLine(t *testing.T) {
	sizes := []rules.Settings{{Holes: 3, Colors: 2, Guesses: 2}, {Holes: 4, Colors: 4, Guesses: 5}, {Holes: 6, Colors: 9, Guesses: 1}}
	if !testing.Short() {
		sizes = append(sizes, rules.Settings{Holes: 6, Colors: 9, Guesses: 2}, rules.Settings{Holes: 6, Colors: 9, Guesses: 8})
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range sizes {
		tb := sit(t, fmt.Sprintf("--holes %d --colors %d --guesses %d", size.Holes, size.Colors, size.Guesses), size.Shuffle(rng, nil))
		var texts []string
		for !tb.view().Status().Ended() {
			guess := rules.Guess(size.Shuffle(rng, nil))
			texts = append(texts, expect.Must(tb.Hint(t.Context(), tb.view(), nil)).Text.String(), expect.Must(tb.Coach(t.Context(), tb.view(), guess)).Text.String())
			tb.play(guess.String())
		}
		review := tb.Review(t.Context(), tb.record())
		for _, note := range review.Notes {
			texts = append(texts, note.Text.String())
		}
		for _, text := range append(texts, review.Summary.Text.String()) {
			if text == "" || len(text) > 76 {
				t.Errorf("%q has %d columns", text, len(text))
			}
		}
	}
}
