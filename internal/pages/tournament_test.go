package pages_test

import (
	"fmt"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

func TestATournamentIsRunFromAPhone(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		inBackground(t, func() { a.Run(t.Context()) })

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
		ann.see("left · 3 lives · Minesweeper")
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
	})
}

func TestAGuestIsAskedWhoTheyAre(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		code := a.connect(t, "ada", desk, "").host()
		join := func() *player {
			p := a.connect(t, guest, phone, "")
			p.Type("e", code, enter)
			p.see("Who are you?")
			return p
		}
		ella := join()
		ella.Type("Ella", enter)
		ella.see("? help")
		ella.Type("?")
		ella.see("--rejoin")

		other := join()
		other.Type("ella", enter)
		other.see("The name Ella is taken")
		ella.Type(termtest.CtrlC)
		<-ella.done

		back := join()
		back.click("I am Ella")
		back.see("? help")
		expect.Equal(t, back.visitor.Name(), "guest-Ella")
	})
}

func TestTheProjectorShowsEveryNameOfAClassWhole(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		inBackground(t, func() { a.Run(t.Context()) })
		projector := a.connect(t, "org", desk, "")
		projector.Type("u")
		projector.click("New tournament", "Open the tournament")
		code := projector.read(`(\S+)@127`)
		var names []string
		for i := range 32 {
			ctx, pupil := a.enterAs(t.Context(), t, guest, &client.Client{})
			t.Cleanup(pupil.SignOut)
			name := fmt.Sprintf("pupil-of-7b-no%02d", i)
			expect.Must(pupil.JoinAs(ctx, code, play.Claim{Name: name}))
			names = append(names, "~"+name)
		}
		projector.see(names...)
		projector.Type("s")
		projector.see("starts in")
		projector.Type("z")
		projector.see("0 of 32 solved · paused after this round")
		projector.see(names...)
		projector.Type("x", "y")
		projector.see("Paused until")
		projector.see(names...)
		projector.Type("x")
		projector.see("No round is on")
	})
}
