package enginetest_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/enginetest"
	"example.com/arcade/pkg/engine/mastermind"
)

// A flaw is one way for the game of letters to break a contract.
type flaw string

// letters is a small game: name the secret letter in five tries.
type letters struct {
	flaw  flaw
	calls *int // counts calls of Apply, for the game that is not pure
}

type try string

func (t try) String() string { return "try " + string(t) }

func letter(rng *rand.Rand) string { return string(rune('f' + rng.IntN(10))) }

func (g letters) Start() (engine.State, error) {
	if g.flaw == "starts playing" {
		return state{flaw: g.flaw, view: view{status: engine.Playing}}, nil
	}
	pure := state{flaw: g.flaw, view: view{flaw: g.flaw, status: engine.Ready}}
	if g.flaw == "is not pure" {
		pure.clock = func() int { *g.calls++; return *g.calls }
	}
	return pure, nil
}

func (g letters) ParseMove(line string) (engine.Move, error) {
	if g.flaw != "minds letter case" {
		line = strings.ToLower(line)
	}
	if words := strings.Fields(line); len(words) == 2 && words[0] == "try" {
		return try(words[1]), nil
	}
	return nil, errors.New("unknown move")
}

func (g letters) Shuffle(rng *rand.Rand, _ engine.Move) engine.Secret {
	if g.flaw == "shuffles spaces" {
		return " "
	}
	return engine.Secret(letter(rng))
}

type view struct {
	flaw   flaw
	status engine.Status
	tries  []try
	secret *engine.Secret
}

func (v view) Status() engine.Status { return v.status }

func (v view) Progress() (done, total int) {
	if v.flaw == "overshoots" {
		return len(v.tries), 2
	}
	return len(v.tries), 5
}

func (v view) Sealed() engine.View {
	if v.flaw != "does not seal" && v.status.Ended() {
		v.secret = nil
	}
	return v
}

type state struct {
	flaw   flaw
	view   view
	secret engine.Secret
	clock  func() int
	ticks  int
}

func (s state) View() engine.View {
	if s.view.status.Ended() || s.flaw == "shows the secret" || s.flaw == "shows the secret later" && len(s.view.tries) > 1 {
		s.view.secret = &s.secret
	}
	return s.view
}

func (s state) Deal(secret engine.Secret) (engine.State, error) {
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case len(secret) != 1 && s.flaw != "takes any secret":
		return s, errors.New("not a letter")
	case s.secret != "" && s.flaw != "deals twice":
		return s, engine.ErrDealt
	}
	s.secret = secret
	return s, nil
}

func (s state) Apply(move engine.Move) (engine.State, error) {
	guess, ok := move.(try)
	switch {
	case s.view.status.Ended() && s.flaw != "plays on":
		return s, engine.ErrEnded
	case !ok || s.flaw == "never ends":
		return s, errors.New("unknown move")
	case s.secret == "":
		return s, engine.ErrUndealt
	case slices.Contains(s.view.tries, guess):
		if s.flaw == "counts a refused move" {
			s.ticks++
		}
		return s, errors.New("tried already")
	}
	return s.with(guess), nil
}

func (s state) with(guess try) state {
	if s.flaw == "edits in place" && len(s.view.tries) > 0 {
		s.view.tries[0] += "!"
	}
	if s.flaw != "shares a slice" {
		s.view.tries = slices.Clip(s.view.tries)
	}
	if s.clock != nil {
		s.ticks = s.clock()
	}
	s.view.tries, s.view.status = append(s.view.tries, guess), engine.Playing
	if string(guess) == string(s.secret) {
		s.view.status = engine.Won
	} else if len(s.view.tries) == 5 {
		s.view.status = engine.Lost
	}
	return s
}

func (s state) Resign() engine.State {
	if s.flaw == "resigns a win" || !s.view.status.Ended() && s.flaw != "cannot resign" {
		s.view.status = engine.Lost
	}
	return s
}

func check(f flaw) error {
	return enginetest.Check(enginetest.Subject{
		Game: letters{f, new(int)},
		Move: func(rng *rand.Rand, _ engine.View) engine.Move { return try(letter(rng)) },
	})
}

func TestASoundGamePasses(t *testing.T) {
	if err := check(""); err != nil {
		t.Error(err)
	}
}

func TestEachFlawIsCaught(t *testing.T) {
	for f, want := range map[flaw]string{
		"starts playing":         "not ready",
		"minds letter case":      "does not read back",
		"shuffles spaces":        "without spaces",
		"overshoots":             "the progress is 3 of 2",
		"does not seal":          "shows in a sealed view",
		"shows the secret":       "shows in the view",
		"shows the secret later": "shows in the view after 2 steps",
		"takes any secret":       "is accepted",
		"deals twice":            "a second secret",
		"plays on":               "not ErrEnded",
		"never ends":             "did not end",
		"counts a refused move":  "the refused move",
		"edits in place":         "changed the state that it was applied to",
		"shares a slice":         "was changed later",
		"is not pure":            "replays to another state",
		"resigns a win":          "resigning changes an ended game",
		"cannot resign":          "resigning does not lose",
	} {
		if err := check(f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a game that %s: got %v, want %q", f, err, want)
		}
	}
}

func ExampleCheck() {
	game := mastermind.Standard()
	err := enginetest.Check(enginetest.Subject{
		Game: game,
		Move: func(rng *rand.Rand, _ engine.View) engine.Move { return mastermind.Guess(game.Shuffle(rng, nil)) },
	})
	fmt.Println(err)
	// Output: <nil>
}
