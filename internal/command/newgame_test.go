package command_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/hilo"
	"example.com/arcade/internal/test/termtest"
)

// These tests add a game that has no optional part, by listing it.

// halve guesses the middle of the range, which always finds the number in time.
func (s *script) halve() *script { return s.do(fmt.Sprint("guess ", (s.Low+s.High)/2)) }

func (s *script) findNumber() *script {
	for s.Status == "ready" || s.Status == "playing" {
		s.halve()
	}
	expect.Equal(s.tb, s.Status, "won")
	return s
}

// screen runs a command in an emulated terminal.
func (a arcade) screen(t *testing.T, name, line string, width, height int) *termtest.Terminal {
	term := termtest.New(t, width, height)
	c := clientOf(name, line, term, term)
	c.Terminal = term
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = a.Serve(t.Context(), c) // ends with the test
	}()
	t.Cleanup(func() { <-done })
	return term
}

func TestANewGameIsSavedRankedAndReplayed(t *testing.T) {
	a := newArcade(t, hilo.New())
	// The top is a miss but for one game in a hundred.
	first := a.script("ann", "hilo").do("guess 100")
	for first.Status == "won" {
		first.do("new").do("guess 100")
	}
	first.do("quit")
	again := a.script("ann", "hilo")
	if again.ID != first.ID || again.Low != 1 || again.High != 99 || again.Number != 0 {
		t.Fatalf("left %+v, and came back to %+v", first.state, again.state)
	}
	again.do("resign").do("new").findNumber()

	expect.Contains(t, a.run("", "replay "+again.ID), "High-Low, 1 to 100", "guess 50", fmt.Sprintf("The number was %d.", again.Number))
	expect.Equal(t, decode[state](t, a.run("", "replay --json "+again.ID)).Number, again.Number)
	a.screen(t, "", "replay "+again.ID, 80, 24).WaitText("From ")
	expect.Contains(t, a.run("", "scores hilo"), "ann")
	expect.Contains(t, a.run("ann", "stats hilo"), "High-Low")
}

func TestANewGameIsPlayedInText(t *testing.T) {
	a := newArcade(t, hilo.New())
	expect.Contains(t, a.run("", "hilo 3", "guess 9", "guess 2", "guess 1", "guess 3"),
		"The number is from 1 to 3. Guesses left: 2.", "Not done: guess a number from 1 to 3.", "That is it.", "The game is won.")
	expect.Contains(t, a.run("", "help"), "hilo [TOP]")
	expect.Contains(t, a.run("", "help hilo"), "Find the number", "guess N")
}

func TestANewGameHasAScreen(t *testing.T) {
	for _, size := range [][2]int{{40, 20}, {80, 24}, {120, 40}} {
		a := newArcade(t, hilo.New())
		term := a.screen(t, "ann", "", size[0], size[1])
		term.WaitText("High-Low")
		term.Type("3")
		term.WaitText("< 50 >")
		if shown := term.Text(); strings.Contains(shown, "hint") || strings.Contains(shown, "settings") {
			t.Errorf("the screen offers what the game lacks:\n%s", shown)
		}
		term.Type(termtest.Right)
		term.ClickText("< 51 >")
		term.WaitText("Guesses left: 6")
	}
}

func TestANewGameIsPlayedTogether(t *testing.T) {
	a := newArcade(t, hilo.New())
	ann := a.script("ann", "host hilo --mode coop")
	bob := a.script("bob", "join "+ann.Room).findNumber()
	if ann.do("wait"); ann.Status != "won" || ann.Number != bob.Number {
		t.Errorf("bob has %+v, and ann %+v", bob.state, ann.state)
	}

	ann = a.script("ann", "host hilo --mode race")
	bob = a.script("bob", "join "+ann.Room).do("ready")
	for ann.do("ready"); ann.Phase != "live"; {
		ann.do("wait")
	}
	if ann.findNumber(); ann.Number != 0 {
		t.Errorf("the number shows while bob still plays: %+v", ann.state)
	}
	if bob.do("show").findNumber(); bob.Phase != "over" || bob.Number == 0 || ann.do("show").Number != bob.Number {
		t.Errorf("bob has %+v, and ann %+v", bob.state, ann.state)
	}
}

func TestANewGameIsOfferedNothingThatItLacks(t *testing.T) {
	a := newArcade(t, hilo.New())
	for line, want := range map[string]string{"daily hilo": "no daily", "host hilo --mode duel": "no mode", "scores hilo daily": "daily"} {
		expect.Error(t, expect.ErrOf(a.try("ann", line, "")), want)
	}
	states := a.states("ann", "hilo", "hint", "coach", "guess 1", "resign", "review")
	expect.Contains(t, states[1].Error, "no hints")
	expect.Contains(t, states[2].Error, "no hints")
	expect.Contains(t, states[5].Error, "no review")
	expect.Error(t, expect.ErrOf(a.try("ann", "export "+states[5].ID, "")), "no file format")
	if said := a.run("", "hilo", "help", "guess 1", "resign"); strings.Contains(said, "hint") || strings.Contains(said, "review") {
		t.Errorf("text play offers what the game lacks:\n%s", said)
	}
}
