package engine_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

func start(t *testing.T) engine.State {
	t.Helper()
	state, err := mastermind.Standard().Start()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestARefusedStepDealsNothing(t *testing.T) {
	for _, step := range []engine.Step{
		{Secret: "1234", Move: mastermind.Guess("12")},
		{Secret: "12", Move: mastermind.Guess("1234")},
	} {
		if next, err := step.Apply(start(t)); err == nil || !reflect.DeepEqual(next, start(t)) {
			t.Errorf("%v gives %v, %v", step, next, err)
		}
	}
}

func TestPlayDealsOnceAndLogsNoRefusedMove(t *testing.T) {
	state, rng := start(t), rand.New(rand.NewPCG(1, 1))
	for _, tt := range []struct {
		guess           mastermind.Guess
		accepted, dealt bool
	}{{"12", false, false}, {"1111", true, true}, {"2222", true, false}} {
		next, step, err := engine.Play(mastermind.Standard(), state, tt.guess, rng)
		if (err == nil) != tt.accepted || (step.Move != nil) != tt.accepted || (step.Secret != "") != tt.dealt {
			t.Errorf("%v gives %v, %v", tt.guess, step, err)
		}
		state = next
	}
}

func TestReplayNamesTheStepThatFails(t *testing.T) {
	win := mastermind.Guess("1234")
	_, err := engine.Replay(mastermind.Standard(), []engine.Step{{Secret: "1234", Move: win}, {Move: win}})
	if !errors.Is(err, engine.ErrEnded) || !strings.HasPrefix(err.Error(), "step 2: ") {
		t.Errorf("got %v", err)
	}
	if _, err := engine.Replay(mastermind.Settings{}, nil); err == nil {
		t.Error("impossible settings replay")
	}
}
