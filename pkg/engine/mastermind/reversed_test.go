package mastermind_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/enginetest"
	"example.com/arcade/pkg/engine/mastermind"
)

func TestReversedConformance(t *testing.T) {
	for _, settings := range someSettings() {
		err := enginetest.Check(enginetest.Subject{
			Game:        mastermind.Reversed{Settings: settings},
			DealsOpenly: true,
			Move: func(rng *rand.Rand, _ engine.View) engine.Move {
				if rng.IntN(8) == 0 {
					return mastermind.Undo{}
				}
				return mastermind.Answer{Black: rng.IntN(settings.Holes + 1), White: rng.IntN(3)}
			},
		})
		if err != nil {
			t.Errorf("%+v: %v", settings, err)
		}
	}
}

// asked returns a reversed game of three rows in which 1122 got one black and
// one white, and 1234 waits for its answer.
func asked(t *testing.T, more ...engine.Step) engine.State {
	t.Helper()
	game := mastermind.Reversed{Settings: mastermind.Settings{Holes: 4, Colors: 6, Guesses: 3}}
	log := []engine.Step{{Secret: "1122"}, {Secret: "1234", Move: mastermind.Answer{Black: 1, White: 1}}}
	return replay(t, game, append(log, more...)...)
}

func TestAnAnswerNeedsTheNextGuess(t *testing.T) {
	if question, reversed := view(asked(t)).Question(); question != "1234" || !reversed {
		t.Errorf("the question is %q, %t", question, reversed)
	}
	if _, err := asked(t).Apply(mastermind.Answer{}); !errors.Is(err, engine.ErrUndealt) {
		t.Errorf("got %v, want ErrUndealt", err)
	}
}

func TestAllBlackEndsAReversedGame(t *testing.T) {
	v := view(asked(t, engine.Step{Move: mastermind.Answer{Black: 4}}))
	if question, _ := v.Question(); v.Status() != engine.Won || v.Secret() != "1234" || question != "" {
		t.Errorf("got %+v", v)
	}
}

func TestAReversedGameIsLostWhenTheRowsRunOut(t *testing.T) {
	miss := engine.Step{Secret: "5555", Move: mastermind.Answer{}}
	v := view(asked(t, miss, miss))
	if question, _ := v.Question(); v.Status() != engine.Lost || v.Secret() != "" || question != "" {
		t.Errorf("got %+v", v)
	}
}

func TestUndoAsksTheLastQuestionAgain(t *testing.T) {
	v := view(asked(t, engine.Step{Move: mastermind.Undo{}}))
	if question, _ := v.Question(); question != "1122" || len(v.Rows()) != 0 {
		t.Errorf("got %+v", v)
	}
}

func TestReversedRefusals(t *testing.T) {
	standard := mastermind.Reversed{Settings: mastermind.Standard()}
	distinct := standard
	distinct.Settings.Distinct = true
	for _, tt := range []struct {
		state engine.State
		move  engine.Move
		want  string
	}{
		{replay(t, standard), mastermind.Answer{}, "no guess to answer"},
		{replay(t, standard), mastermind.Undo{}, "no answer to take back"},
		{asked(t), mastermind.Guess("1234"), "use answer BLACK WHITE"},
		{asked(t), mastermind.Answer{Black: 3, White: 2}, "from 0 to 4"},
		{asked(t), mastermind.Answer{Black: -1}, "from 0 to 4"},
		{asked(t), mastermind.Answer{Black: 1, White: math.MaxInt}, "from 0 to 4"},
		{asked(t, engine.Step{Secret: "5555", Move: mastermind.Answer{}}), mastermind.Answer{Black: 4}, "contradicts row 1"},
		{replay(t, distinct, engine.Step{Secret: "1122"}), mastermind.Answer{Black: 4}, "must all differ"},
	} {
		_, err := tt.state.Apply(tt.move)
		expect.Error(t, err, tt.want)
	}
}
