package pages_test

import (
	"image"
	"strings"
	"testing"
)

func TestAGuestIsOfferedAPassOnceAndKeepsTheWin(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, guest, image.Pt(80, 24), smallGame)
		p.winSmallGame()
		p.see("y keep", "To keep your games")
		p.Type("n")
		p.Wait("the next game", func() bool { return !strings.Contains(p.Text(), "you won") })
		p.winSmallGame()
		p.see("you won")
		if strings.Contains(p.Text(), "y keep") {
			t.Errorf("the pass is offered again:\n%s", p.Text())
		}
		p.Type("q")
		p.click("More", "Account", "Change the name")
		p.Type("anna", enter)
		p.see("You are here as guest-anna")
		p.click("Get a pass", "Make my pass")
		pass := p.read(`2222 ([a-z-]+)@`)
		p.click("I have written it down", "Statistics")
		p.see("2 of 2")

		later := a.connect(t, guest, image.Pt(40, 20), "")
		later.Type("a")
		later.click("Sign in with")
		later.Type(strings.ReplaceAll(pass, "-", " "), enter)
		later.see("Welcome back, anna.")
	})
}

func TestInvitingFromHereNowAndFromTheRoom(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		bob, cat := a.connect(t, "bob", image.Pt(80, 24), "minesweeper"), a.connect(t, "cat", image.Pt(40, 20), "")
		ann := a.connect(t, "ann", image.Pt(80, 24), "")
		ann.click("bob", "Invite to a new room", "Open the room")
		ann.see("bob is invited.")
		bob.see("ann invites you.")
		bob.Type("q")
		bob.click("Invitation", "Join")
		bob.see("co-op", "ann")

		ann.Type("p")
		ann.click("Invite someone", "cat")
		cat.see("ann invites you")
		cat.Type("i")
		cat.click("Turn invitations off")
		cat.see("Minesweeper", "? help")
		ann.click("cat")
		ann.see("has turned invitations off")
	})
}
