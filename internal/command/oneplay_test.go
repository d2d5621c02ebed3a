package command_test

import (
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestALessonHasTheLinesOfEveryPlay(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	expect.Contains(t, a.run("", "learn minesweeper flags", "name rudi", "pass", "help"),
		"You are guest-rudi.", "The pass of rudi is:", "name NEW: changes your name", "next: the next lesson")
}

func TestALearnerIsListedAndHearsAnnouncements(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	learner := a.script("ann", "puzzle mastermind")
	expect.Contains(t, a.run("bob", "who"), "learning Mastermind")
	a.run("root", "admin announce five more minutes")
	expect.Contains(t, expect.Must(learner.write("show").out.ReadString('\n')), `"announcement":"five more minutes"`)
}

func TestAGuestsNewNameShowsInATournamentAtOnce(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	code := decode[struct{ Code string }](t, a.run("ann", "tournament new mastermind --json")).Code
	a.script("", "join "+code).do("name rudi")
	expect.Contains(t, a.run("ann", "tournament results "+code), "guest-rudi")
}
