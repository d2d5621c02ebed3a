package mastermind_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	rules "example.com/arcade/pkg/engine/mastermind"
)

// read returns the stored spelling of a typed line, or why it has none.
func (tb *table) read(line string) string {
	move, err := game.ReadMove(tb.Variant, tb.view(), line)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(move)
}

// part returns the answer to "show" and words.
func (tb *table) part(words string) string {
	lines, err := tb.Variant.(game.PartDescriber).DescribePart(tb.view(), game.Words(words))
	if err != nil {
		return err.Error()
	}
	return strings.Join(gametest.Lines(lines), "|")
}

func TestTypedMoves(t *testing.T) {
	const palette = "use 1 red, 2 orange, 3 yellow, 4 blue, 5 brown, 6 green"
	tb := sit(t, "", "")
	for line, want := range map[string]string{
		"guess red red blue green": "guess 1146",
		"Red, orange, 3, BROWN":    "guess 1235",
		"1122":                     "guess 1122",
		"1 1 2 2":                  "guess 1122",
		"112":                      "a row needs 4 pegs, not 3: one digit from 1 to 6 for each hole",
		"guess red red blu green":  `"blu" is no colour of this game: ` + palette,
		"red red red pink":         `"pink" is no colour of this game: ` + palette,
		"guess 112x":               "'x' is no colour: use digits from 1 to 6",
		"hint":                     "<nil>",
	} {
		expect.Equal(t, tb.read(line), want)
	}
	expect.Equal(t, sit(t, "--reverse", "").read("1 2"), "answer 1 2")
	for _, line := range []string{"1146", "1 1 4 6", "guess 1146", "red red blue green"} {
		expect.Equal(t, tb.Variant.(game.Duelist).ReadSecret(line), "1146")
	}
}

func TestShowPart(t *testing.T) {
	tb := sit(t, "", "1234")
	expect.Equal(t, tb.part("row 1"), "no row has been played yet")
	tb.play("guess 1122", "guess 5566")
	expect.Equal(t, tb.part("row 1"), "Row 1: 1 1 2 2 gets 1 black, 1 white.")
	expect.Equal(t, tb.part("row 3"), "show row takes a row from 1 to 2")
	expect.Equal(t, tb.part("ann"), "")
}

func FuzzTypedLines(f *testing.F) {
	for _, line := range []string{"c 1 1", "row 1", "guess red 1 2 3", "1122", ",", "\x1b[2J"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		tb := sit(t, "", "1234").play("guess 1122")
		if said := tb.read(line) + tb.part(line); strings.ContainsAny(said, "\x1b\r\n") {
			t.Fatalf("the answer is not one line: %q", said)
		}
		if move, _ := game.ReadMove(tb.Variant, tb.view(), line); move != nil {
			expect.Equal(t, expect.Must(tb.ParseMove(move.String())), move)
		}
	})
}

func TestInReverseACodeGivesAndChecksTheAnswers(t *testing.T) {
	tb := sit(t, "--reverse", "")
	question, _ := tb.view().(rules.View).Question()
	expect.Equal(t, tb.read("code "+string(question)), "answer 4 0")
	expect.Equal(t, tb.read("code red red blue green"), rules.Answer(rules.Score("1146", question)).String())
	expect.Contains(t, tb.read("code 112"), "needs 4 pegs")
	expect.Contains(t, tb.read("code"), "needs 4 pegs")
	tb.play("answer 0 0")
	expect.Equal(t, tb.read("code "+string(question)), "by your code, row 1 gets 4 black, 0 white: undo to correct it")
}

func TestARepeatedGuessIsPointedOut(t *testing.T) {
	tb := sit(t, "", "1234").play("guess 1122", "guess 5566", "guess 1122")
	expect.Equal(t, tb.told, "Row 3: 1 1 2 2 gets 1 black, 1 white. That repeats row 1. 4 guesses left.")
}
