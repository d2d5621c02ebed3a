package command_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestWhoeverHasLeftTheGroupIsNotCarriedOver(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		group := a.openGroup("Ella")
		code := a.tournament("mastermind --group " + group)
		a.run("ann", "group join "+group)
		ann := a.script("ann", "join "+code)
		a.asGuest(group, "join "+code+" --name Ella")
		a.run("org", "tournament end "+code)
		a.run("ann", "group leave "+group)

		next := decode[struct{ Code string }](t, a.run("org", "tournament again "+code+" --json")).Code
		results := decode[struct{ Standings []struct{ Name string } }](t, a.run("org", "tournament results "+next+" --json"))
		expect.Equal(t, fmt.Sprint(results.Standings), "[{Ella}]")
		expect.Equal(t, ann.do("show").Room, code)
	})
}

func TestAnOrganiserWhoHasWatchedARoundCannotEnterIt(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		group := a.openGroup("Ella")
		code := a.tournament("minesweeper --rounds 2 --group " + group)
		ella := a.pupil(group, "Ella", "join "+code)
		a.run("org", "tournament start "+code)
		first := ella.until("live")

		watcher := a.script("org", "group watch "+group+" Ella")
		expect.Equal(t, fmt.Sprint(watcher.Board), fmt.Sprint(first.Board))
		a.refuses("org", "join "+code, "you have watched a board of this round")

		a.run("org", "tournament skip "+code)
		a.run("org", "join "+code)
		a.run("org", "tournament start "+code)
		second := ella.until("live")
		expect.Equal(t, slices.Equal(first.Board, second.Board), false)
		expect.Equal(t, slices.Equal(watcher.do("show").Board, second.Board), false)
	})
}

func TestAGroupsTournamentGivesALineThatPupilsCanUse(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a arcade) {
		group := a.openGroup("Ella")
		made := decode[struct{ Code, Join string }](t, a.run("org", "tournament new mastermind --json --group "+group))
		expect.Contains(t, made.Join, group)
		expect.Contains(t, a.run("org", "watch "+made.Code), "Players join with: "+made.Join)
		expect.Contains(t, a.asGuest(group, "--name Ella"), "join "+made.Code)
	})
}
