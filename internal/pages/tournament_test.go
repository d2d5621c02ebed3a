package pages_test

import (
	"sync"
	"testing"
)

func TestATournamentIsRunFromAPhone(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	var work sync.WaitGroup
	work.Go(func() { a.Run(t.Context()) })
	t.Cleanup(work.Wait)

	organiser := a.connect(t, "org", phone, "")
	organiser.Type("u")
	organiser.click("New tournament", "Open the tournament")
	organiser.see("0 players are here", "Solving beats not solving")
	ann, bob := a.connect(t, "ann", phone, ""), a.connect(t, "bob", desk, "", "TERM=vt100", "LANG=C")
	for _, p := range []*player{ann, bob} {
		p.Type("u")
		p.click("not started")
		p.see("You are in as")
	}
	organiser.see("2 players are here")
	ann.Type("?") // the start takes her back from there
	organiser.click("s start", "z pause")
	ann.see("left · Minesweeper")
	bob.see("round 1 of 3", "0 of 2 solved")
	ann.Type("x")
	ann.click("it counts as lost")
	ann.see("You are out.")
	organiser.see("out")

	organiser.Type("v")
	organiser.click("1. bob")
	organiser.Type("x", "y")
	bob.see("The organiser has removed you")
	ann.see("Paused until org goes on.", "You are in place 1 of 1")
	organiser.Type("q", "e", "y")
	ann.see("Nobody scored.")
}
