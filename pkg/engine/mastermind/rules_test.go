package mastermind_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/enginetest"
	"example.com/arcade/pkg/engine/mastermind"
)

// play returns the standard game after some guesses at a secret.
func play(t *testing.T, secret engine.Secret, guesses ...mastermind.Guess) engine.State {
	t.Helper()
	log := []engine.Step{{Secret: secret}}
	for _, guess := range guesses {
		log = append(log, engine.Step{Move: guess})
	}
	return replay(t, mastermind.Standard(), log...)
}

func replay(t *testing.T, game engine.Game, log ...engine.Step) engine.State {
	t.Helper()
	state, err := engine.Replay(game, log)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func view(state engine.State) mastermind.View { return state.View().(mastermind.View) }

func someSettings() []mastermind.Settings {
	return []mastermind.Settings{
		mastermind.Standard(),
		{Holes: 3, Colors: 2, Guesses: 15},
		{Holes: 3, Colors: 3, Guesses: 1, Distinct: true},
		{Holes: 6, Colors: 9, Guesses: 15, Distinct: true},
	}
}

func TestConformance(t *testing.T) {
	for _, settings := range someSettings() {
		anyCode := mastermind.Settings{Holes: settings.Holes, Colors: settings.Colors}
		err := enginetest.Check(enginetest.Subject{Game: settings, Move: func(rng *rand.Rand, _ engine.View) engine.Move {
			guess := mastermind.Guess(anyCode.Shuffle(rng, nil))
			return []mastermind.Guess{guess, guess, guess, guess[1:], "0" + guess[1:]}[rng.IntN(5)]
		}})
		if err != nil {
			t.Errorf("%+v: %v", settings, err)
		}
	}
}

func TestTheStandardGameHasFourPegsSixColorsAndSevenGuesses(t *testing.T) {
	if got := mastermind.Standard(); got != (mastermind.Settings{Holes: 4, Colors: 6, Guesses: 7}) {
		t.Errorf("got %+v", got)
	}
	for i, want := range []string{"red", "orange", "yellow", "blue", "brown", "green"} {
		if got := mastermind.Code("123456").At(i); got != mastermind.Color(i+1) || got.String() != want {
			t.Errorf("colour %d is %v, want %s", i+1, got, want)
		}
	}
}

func TestImpossibleSettingsAreRefusedWithTheRange(t *testing.T) {
	for settings, want := range map[mastermind.Settings]string{
		{Holes: 2, Colors: 6, Guesses: 7}:                 "holes must be from 3 to 6",
		{Holes: 7, Colors: 6, Guesses: 7}:                 "holes must be from 3 to 6",
		{Holes: 4, Colors: 1, Guesses: 7}:                 "colors must be from 2 to 9",
		{Holes: 4, Colors: 10, Guesses: 7}:                "colors must be from 2 to 9",
		{Holes: 4, Colors: 6, Guesses: 0}:                 "guesses must be from 1 to 15",
		{Holes: 4, Colors: 6, Guesses: 16}:                "guesses must be from 1 to 15",
		{Holes: 4, Colors: 3, Guesses: 7, Distinct: true}: "from 4 to 9 colors",
	} {
		for _, game := range []engine.Game{settings, mastermind.Reversed{Settings: settings}} {
			_, err := game.Start()
			expect.Error(t, err, want)
		}
	}
}

func TestOnlyADistinctSecretMayNotRepeat(t *testing.T) {
	if got := view(play(t, "1111", "1111")).Status(); got != engine.Won {
		t.Errorf("a repeating secret gives %s", got)
	}
	distinct := mastermind.Standard()
	distinct.Distinct = true
	_, err := replay(t, distinct).Deal("1231")
	expect.Error(t, err, "1 is repeated")
	if rows := view(replay(t, distinct, engine.Step{Secret: "1234", Move: mastermind.Guess("1111")})).Rows(); len(rows) != 1 {
		t.Errorf("a repeating guess gives the rows %v", rows)
	}
}

func TestARowThatIsNotTakenUsesNoTurnAndSaysWhy(t *testing.T) {
	for guess, want := range map[mastermind.Guess]string{
		"":      "needs 4 pegs, not 0",
		"123":   "needs 4 pegs, not 3",
		"12345": "needs 4 pegs, not 5",
		"1204":  "digits from 1 to 6",
		"1237":  "digits from 1 to 6",
		"12é":   "digits from 1 to 6",
	} {
		next, err := play(t, "1234", "1111").Apply(guess)
		expect.Error(t, err, want)
		if used, _ := next.View().Progress(); used != 1 {
			t.Errorf("%q makes it %d used rows", guess, used)
		}
	}
}

func TestEveryRowIsShownWithItsFeedback(t *testing.T) {
	v := view(play(t, "1234", "1122", "4321", "5566", "1243"))
	want := []mastermind.Row{
		{Guess: "1122", Feedback: mastermind.Feedback{Black: 1, White: 1}},
		{Guess: "4321", Feedback: mastermind.Feedback{White: 4}},
		{Guess: "5566"},
		{Guess: "1243", Feedback: mastermind.Feedback{Black: 2, White: 2}},
	}
	v.Rows()[0].Guess = "a caller's scribble"
	if !slices.Equal(v.Rows(), want) || v.Status() != engine.Playing || v.Secret() != "" {
		t.Errorf("got %+v", v)
	}
}

func TestTheEndRevealsTheSecretAndLocksTheBoard(t *testing.T) {
	sixMisses := slices.Repeat([]mastermind.Guess{"1243"}, 6)
	for name, tt := range map[string]struct {
		state engine.State
		want  engine.Status
	}{
		"four blacks":             {play(t, "1234", "1234"), engine.Won},
		"four blacks in last row": {play(t, "1234", append(sixMisses, "1234")...), engine.Won},
		"the seventh miss":        {play(t, "1234", append(sixMisses, "1243")...), engine.Lost},
		"resigning":               {play(t, "1234", sixMisses...).Resign(), engine.Lost},
	} {
		v := view(tt.state)
		if v.Status() != tt.want || v.Secret() != "1234" || v.Sealed().(mastermind.View).Secret() != "" {
			t.Errorf("%s: got %+v", name, v)
		}
		if _, err := tt.state.Apply(mastermind.Guess("1234")); !errors.Is(err, engine.ErrEnded) {
			t.Errorf("%s: a further guess gives %v", name, err)
		}
	}
}

func TestParseMove(t *testing.T) {
	for _, line := range []string{"guess 1122", " GUESS\t1 1 2 2\r", "Guess 1,1, 2,2"} {
		if got, err := mastermind.Standard().ParseMove(line); err != nil || got != mastermind.Guess("1122") {
			t.Errorf("%q gives %v, %v", line, got, err)
		}
	}
	for line, want := range map[string]string{"": "use guess and 4 digits", "open 1 1": "use guess and 4 digits", "guess": "needs 4 pegs", "guess red": "digits from 1 to 6"} {
		_, err := mastermind.Standard().ParseMove(line)
		expect.Error(t, err, want)
	}
}

func FuzzParseMove(f *testing.F) {
	for _, line := range []string{"guess 1122", "GUESS 1,2 3 4", "answer 1 2", "answer -1 9223372036854775807", "undo", "guess \x1b[2J\xff"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, game := range []engine.Game{mastermind.Standard(), mastermind.Reversed{Settings: mastermind.Standard()}} {
			move, err := game.ParseMove(line)
			if err != nil {
				if len(err.Error()) > 500 || strings.ContainsAny(err.Error(), "\x1b\r\n") {
					t.Fatalf("the error is not one short line: %q", err)
				}
				continue
			}
			if again, err := game.ParseMove(move.String()); err != nil || again != move {
				t.Fatalf("%v reads back as %v, %v", move, again, err)
			}
			state := replay(t, game, engine.Step{Secret: "1234"})
			state, _, _ = engine.Play(game, state, move, rand.New(rand.NewPCG(1, 1)))
			for _, row := range view(state).Rows() {
				if len(row.Guess) != 4 || min(row.Black, row.White) < 0 || max(row.Black, row.White, row.Black+row.White) > 4 {
					t.Fatalf("%v gives the row %v", move, row)
				}
			}
		}
	})
}
