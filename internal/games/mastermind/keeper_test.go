package mastermind_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/mastermind"
)

// answer gives the true feedback for a code to the open question.
func (tb *table) answer(code rules.Code) *table {
	tb.t.Helper()
	question, _ := tb.view().(rules.View).Question()
	return tb.play(rules.Answer(rules.Score(code, question)).String())
}

func TestTheComputerBreaksTheCode(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for args, settings := range map[string]rules.Settings{
		"--reverse":            rules.Standard(),
		"--reverse --distinct": {Holes: 4, Colors: 6, Distinct: true},
		"--reverse --holes 3":  {Holes: 3, Colors: 6},
	} {
		for range 5 {
			code, tb := rules.Code(settings.Shuffle(rng, nil)), sit(t, args, "")
			for !tb.view().Status().Ended() {
				tb.answer(code)
			}
			if used, _ := tb.view().Progress(); tb.view().(rules.View).Secret() != code || used > 6 {
				t.Errorf("%s, %s: %s", args, code, tb.told)
			}
		}
	}
}

func TestAReversedGameInWordsAndJSON(t *testing.T) {
	tb := sit(t, "--reverse", "")
	expect.Equal(t, gametest.Fields(tb.Variant, tb.view()), `"holes":4,"colors":6,"max_guesses":7,"guesses":[],"question":"1123"`)
	expect.Equal(t, strings.Join(gametest.Lines(tb.Show(tb.view()))[2:], " "),
		"Think of a code, and the computer will break it. Guess 1 of 7 is 1 1 2 3. How many black, and how many white?")
	expect.Equal(t, tb.play("answer 0 4").told, "Row 1: 1 1 2 3 gets 0 black, 4 white. Guess 2 of 7 is 2 3 1 1. How many black, and how many white?")
	expect.Equal(t, tb.play("undo").told, "The answer is taken back. Guess 1 of 7 is 1 1 2 3. How many black, and how many white?")
	expect.Equal(t, tb.play("answer 4 0").told, "Row 1: 1 1 2 3 gets 4 black, 0 white. The computer broke your code in 1 guess.")
	expect.Equal(t, gametest.Fields(tb.Variant, tb.view()), `"holes":4,"colors":6,"max_guesses":7,"guesses":[{"code":"1123","black":4,"white":0}],"secret":"1123"`)
	expect.Equal(t, tb.Review(t.Context(), tb.record()).Summary.Text.String(), "The computer broke your code in 1 guess.")

	tb = sit(t, "--reverse --guesses 1", "").play("answer 0 0")
	expect.Equal(t, tb.told, "Row 1: 1 1 1 1 gets 0 black, 0 white. The computer did not break your code in 1 guess.")
}

func TestAContradictionIsNamedAndCanBeCorrected(t *testing.T) {
	tb := sit(t, "--reverse", "")
	expect.Error(t, tb.try("answer 3 1"), "no code fits that answer to row 1")
	tb.play("answer 0 4") // a slip: 1234 gives 1 black and 2 white
	expect.Error(t, tb.try("answer 1 1"), "no code fits rows 1 and 2: answer again, or undo to correct them")
	for tb.play("undo"); !tb.view().Status().Ended(); {
		tb.answer("1234")
	}
	expect.Equal(t, tb.view().(rules.View).Secret(), "1234")
}

func TestAdviceWithRolesReversed(t *testing.T) {
	tb := sit(t, "--reverse", "")
	coach := func(draft engine.Move) string {
		advice := expect.Must(tb.Coach(t.Context(), tb.view(), draft))
		return fmt.Sprint(advice.Text.String(), advice.Evidence)
	}
	expect.Equal(t, coach(nil), "1296 codes remain.[]")
	expect.Equal(t, coach(rules.Answer{Black: 99}), "1296 codes remain.[]")
	expect.Equal(t, coach(rules.Answer{Black: 1, White: 1}), "1296 codes remain. That answer leaves 230.[]")
	expect.Equal(t, coach(rules.Answer{Black: 3, White: 1}), "1296 codes remain. No code at all gives that answer.[]")
	expect.Equal(t, expect.Must(tb.Hint(t.Context(), tb.view(), nil)).Text.String(), "Only you know, but 0 black, 1 white fits 276 of 1296 codes.")
	tb.play("answer 0 4")
	expect.Equal(t, coach(rules.Answer{}), "2 codes remain. That answer contradicts row 1.[(0,0)]")

	for tb.play("undo"); !tb.view().Status().Ended(); {
		tb.play(expect.Must(tb.Hint(t.Context(), tb.view(), nil)).Move.String())
	}
	expect.Equal(t, tb.view().Status(), engine.Won)
}
