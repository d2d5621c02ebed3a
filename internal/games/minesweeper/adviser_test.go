package minesweeper_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// Layouts for [played], with what "open 1 1" shows of them.
const (
	corridor = "..*..*"      // 01....
	coinToss = "..* ..."     // 01. 01.
	uneven   = ".*... ..*.." // 1.... .....
)

func TestHint(t *testing.T) {
	for _, c := range []struct{ rows, moves, move, text string }{
		{".*..* .....", "open 1 1;open 1 2;open 2 2", "open 3 1", "Cell 3,1 is safe. The 1 at 2,2 already has its mine, at 2,1."},
		{"..*. .... ...*", "flag 1 2;open 1 1;flag 2 3;open 1 3;flag 3 2;flag 3 3", "unflag 1 2", "Unflag 1,2: it is safe. The 0 at 1,1 touches no mine."},
		{"..*..", "open 1 1", "open 4 1", "Cell 4,1 is safe. Mine count: the board's only mine is found, so no other cell has one. This counts on the mine at 3,1."},
		{coinToss, "open 1 1;flag 3 1", "open 3 2", "No cell is safe. The best guess is 3,2, at 50% risk. Waiting will not help: no win avoids this risk."},
		{corridor, "open 1 1;open 5 1;flag 4 1;flag 6 1", "unflag 4 1", "No cell is safe. Unflag 4,1: it is the best guess, at 50% risk. Waiting will not help: no win avoids this risk."},
		{coinToss, "flag 3 1", "open 1 1", "No cell is safe. The best guess is 1,1, at 16.7% risk."},
	} {
		tb := played(t, c.rows, strings.Split(c.moves, ";")...)
		advice, err := tb.Hint(t.Context(), tb.view(), nil)
		if err != nil || advice.Move.String() != c.move || advice.Text.String() != c.text {
			t.Errorf("%q: got %+v, %v\nwant %s: %s", tb.view().Rows(), advice, err, c.move, c.text)
		}
	}
}

func checkText(t *testing.T, text string) {
	t.Helper()
	if text == "" || len(text) > 190 || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		t.Errorf("not a short remark in ASCII: %q", text)
	}
}

// scatterFlags makes a third of the cells flagged, rightly or not.
func (tb *table) scatterFlags(rng *rand.Rand) {
	for p := range tb.view().Settings().Points() {
		if tb.view().At(p) == rules.Covered && rng.IntN(3) == 0 {
			tb.play("flag " + p.String())
		}
	}
}

func TestHintsClearANoGuessBoardWhateverTheFlags(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 5 {
		tb := newTable(t, parse(t, "12x12x35 --no-guess"))
		tb.scatterFlags(rng)
		for !tb.view().Status().Ended() {
			advice, err := tb.Hint(t.Context(), tb.view(), nil)
			if err != nil {
				t.Fatal(err)
			}
			checkText(t, advice.Text.String())
			if slices.ContainsFunc(advice.Evidence, func(p image.Point) bool { return !tb.view().At(rules.Point(p)).IsOpen() }) {
				t.Errorf("%s rests on a covered cell: %v", advice.Text.String(), advice.Evidence)
			}
			step := engine.Step{Move: advice.Move}
			if _, err = step.Apply(tb.state); errors.Is(err, engine.ErrUndealt) {
				step.Secret, err = tb.Deal(t.Context(), tb.view(), step.Move)
			}
			tb.take(step, err)
		}
		if review := tb.Review(t.Context(), tb.record); review.Summary.Text.String() != "Won without a guess." || len(review.Notes) > 0 {
			t.Errorf("%q: %+v", tb.view().Rows(), review)
		}
		if _, err := tb.Hint(t.Context(), tb.view(), nil); !errors.Is(err, engine.ErrEnded) {
			t.Errorf("a hint after the end: got %v", err)
		}
	}
}

func TestCoach(t *testing.T) {
	for _, c := range []struct {
		table *table
		draft engine.Move
		want  string
	}{
		{newTable(t, parse(t, "")), nil, "Every cell is safe for the first open; these odds are for the others."},
		{played(t, "..*..", "open 1 1"), rules.Move{Action: rules.Open}, "2 safe cells and 1 certain mine."},
		{played(t, corridor, "open 1 1"), rules.Move{At: rules.Point{X: 2}}, "Risk at 3,1: 100%. No cell is safe. The least risk is 33.3%, at 4,1."},
	} {
		if advice, err := c.table.Coach(t.Context(), c.table.view(), c.draft); err != nil || advice.Text.String() != c.want {
			t.Errorf("got %q, %v; want %q", advice.Text.String(), err, c.want)
		}
	}
	tb := played(t, coinToss, "open 1 1", "flag 3 2")
	advice, err := tb.Coach(t.Context(), tb.view(), nil)
	if err != nil || !math.IsNaN(advice.Odds[0][1]) || math.Abs(advice.Odds[1][2]-0.5) > 1e-12 {
		t.Errorf("the odds are %v: %v", advice.Odds, err)
	}
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		rows, moves, summary string
		marked               []int
	}{
		{coinToss, "open 3 1", "A forced guess: nothing was open yet, and the first cell was a mine.", []int{1}},
		{coinToss, "open 1 1;open 3 1", "An unavoidable 50/50: no number would ever have made 3,1 safer.", []int{2}},
		{coinToss, "open 1 1;flag 3 2;open 2 1", "An unavoidable 50/50: no number would ever have made the chord safer.", []int{3}},
		{uneven, "open 1 1;open 2 1", "An unavoidable guess: 2,1 had 33.3% risk, and waiting would not have helped.", []int{2}},
		{corridor, "open 1 1;open 3 1", "A mistake: 3,1 was sure to hit a mine. The 1 at 2,1 alone showed the mine at 3,1.", []int{2}},
		{"..*.", "open 1 1;open 3 1", "A mistake: 3,1 was sure to hit a mine. The 1 at 2,1 alone showed the mine at 3,1.", []int{2}},
		{".*.. ....", "open 1 1;open 1 2;open 2 1", "An unavoidable 50/50: no number would ever have made 2,1 safer.", []int{2, 3}},
		{coinToss, "open 1 1;open 2 1;open 3 2", "Won after 1 guess, which was forced.", []int{3}},
		{corridor, "open 1 1;open 5 1;open 4 1", "Won after 2 guesses, all of them forced. 1 was reckless: a better one was there.", []int{2, 3}},
		{".*.. ....", "open 1 1;open 1 2", "Given up after 1 guess, which was needless.", []int{2}},
		{coinToss, "flag 1 1", "Given up without a guess.", nil},
	} {
		tb := played(t, c.rows, strings.Split(c.moves, ";")...).resign()
		review := tb.Review(t.Context(), tb.record)
		var marked []int
		for _, note := range review.Notes {
			if checkText(t, note.Text.String()); note.Marked {
				marked = append(marked, note.Turn)
			}
		}
		if review.Summary.Text.String() != c.summary || !slices.Equal(marked, c.marked) {
			t.Errorf("%s, %s:\ngot  %s %v\nwant %s %v", c.rows, c.moves, review.Summary.Text.String(), marked, c.summary, c.marked)
		}
	}
}

func TestAReviewShowsWhatWasSafe(t *testing.T) {
	tb := played(t, "..*..", "open 1 1", "open 3 1")
	got := tb.Review(t.Context(), tb.record).Summary
	expect.Equal(t, got.Text.String(), "A mistake: 3,1 was sure to hit a mine. The 1 at 2,1 alone showed the mine at 3,1.")
	expect.Equal(t, got.Move, engine.Move(rules.Move{Action: rules.Open, At: rules.Point{X: 3}}))
	expect.Equal(t, fmt.Sprint(got.Evidence, got.Safe), "[(1,0)] [(3,0) (4,0)]")
}

func TestAReviewTellsGuessesApartAndNamesWhatWasMissed(t *testing.T) {
	const field = ".*...... ........ ..*..*.. ....*... .*....*. ...*.... .*...*.. ...*...*"
	for _, c := range []struct {
		rows, moves, text string
		verdict           screen.Verdict
		missed            string
	}{
		{field, "open 1 1;open 8 8", "A good guess: no cell was safe, and 8,8 had 16.7% risk.", screen.GoodGuess, ""},
		{field, "open 1 1;open 2 1", "A reckless guess: 2,1 had 33.3% risk, where ", screen.PoorGuess, ""},
		{corridor, "open 1 1;open 5 1", "A reckless guess: 5,1 gave a 33.3% chance to win, where 4,1 gave 66.7%.", screen.PoorGuess, ""},
		{"..... .*.*. ..... .....", "open 3 4;open 2 2", "A mistake: 2,2 was sure to hit a mine. The 1-2-1 pattern at 2,3 showed the mines at 2,2 and 4,2.", screen.Mistake, "1-2-1"},
		{".*... .*.*. ..... .....", "open 3 4;open 2 1", "A mistake: 2,1 had 20% risk. The 1-2-1 pattern at 2,3 showed that 1,2 was safe.", screen.Mistake, "1-2-1"},
	} {
		tb := played(t, c.rows, strings.Split(c.moves, ";")...).resign()
		notes := tb.Review(t.Context(), tb.record).Notes
		if len(notes) != 1 || !strings.HasPrefix(notes[0].Text.String(), c.text) || notes[0].Verdict != c.verdict || notes[0].Missed != c.missed {
			t.Errorf("%s, %s: got %v", c.rows, c.moves, notes)
		}
	}
}

func TestAReviewSaysWhenItWasCutShort(t *testing.T) {
	for _, last := range []string{"open 3 1", "open 3 2"} {
		tb := played(t, coinToss, "open 1 1", last)
		if got := tb.Review(cancelled(t), tb.record).Summary.Text.String(); got != "The review ran out of time." {
			t.Errorf("%s: got %q", tb.view().Status(), got)
		}
	}
}
