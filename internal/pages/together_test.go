package pages_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

// host fills in the form for a room with keys, and returns the room's code.
func (p *player) host(keys ...string) string {
	p.t.Helper()
	p.Type("r", strings.Join(keys, ""), "p")
	return p.read(`ssh -p 2222 (\S+)@127.0.0.1`)
}

func TestCoop(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, bob := a.connect(t, "ada", desk, ""), a.connect(t, "bob", desk, "")
		ada.host(down, down, down, right, right)
		bob.click("co-op, ada", "Join")
		bob.Type("lllfj")
		ada.see("098", " bob ")
		if ada.Wait("bob's cursor", func() bool { return ada.Cell(8, 5).Text == "b" }); bob.Has("n new") {
			t.Error("a guest of the room is offered a restart")
		}

		bob.Type("t", "日本 q", termtest.Paste("\x1b[31mred"), enter)
		ada.see("bob: 日本", "31mred")
		ada.click("p room", "Mute bob")
		ada.see("Unmute bob")
		ada.WaitGone("日本")
		ada.click("Seats locked")
		ada.read(`Seats locked +◄ +(On)`)
		ada.click("Remove bob")
		ada.see("Remove bob?")
		ada.click("for good")
		bob.see("The host has removed you")
	})
}

func TestCoopEndsWithWhoDidWhat(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		tall := image.Pt(80, 32) // for the whole result, however many guesses it takes
		ada, bob := a.connect(t, "ada", tall, ""), a.connect(t, guest, phone, "")
		code := ada.host(right, down, down, down, down, "3", down, "2", down, "8")
		bob.Type("e", code, enter, enter, "2")
		ada.see("{")
		bob.see("--rejoin", bob.visitor.Name())
		bob.Type(termtest.Backspace)
		bob.winSmallGame()
		ada.see("you won!")
		ada.Type("v")
		ada.see("0 moves", "the last move")
	})
}

func TestWatching(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, watcher := a.connect(t, "ada", desk, "minesweeper"), a.connect(t, guest, desk, "")
		watcher.click("Minesweeper, Beginner", "Watch")
		ada.see("1 watching")
		watcher.Type("fino ")
		ada.Type("llf")
		watcher.see("You are watching ada", "9 left", "{⚑}")
		if watcher.Has("hint") || ada.Has("unranked") {
			t.Errorf("a watcher has a say\n%s", watcher.Text())
		}
		ada.Type("p", enter)
		watcher.see("turned watching off")
	})
}

func TestRace(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, bob, watcher := a.connect(t, "ada", desk, ""), a.connect(t, "bob", phone, ""), a.connect(t, guest, desk, "")
		code := ada.host(right, down, right, down, down, down, "3", down, "2", down, "8")
		bob.Type("e", code, enter)
		watcher.Type("e", code, down, down, enter)
		ada.see(" bob ")
		ada.Type("r?")
		ada.see("The rules of")
		bob.click("I am ready")
		ada.see("The race starts in", "[ OK ]")

		ada.winSmallGame()
		ada.see("Waiting for the others")
		watcher.see("stay hidden", "0/8")
		bob.see("OK")
		bob.Type("xx")
		ada.see("You won the race!", "1.  ada")
		bob.see("ada won the race.")
		bob.click("n rematch")
		ada.read(`bob +(ready)`)
		ada.Type("w")
		ada.see("Replay: Mastermind")
		ada.Type("q", "r") // it still means ready
		bob.see("The race starts in")
	})
}

func TestARacesButtonsStayPutWhileItFills(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		for _, size := range []image.Point{desk, phone, {100, 40}} {
			a := newArcade(t)
			ada := a.connect(t, "ada", size, "")
			ada.Type("r", down, right, "p")
			code := ada.read(`Room code +(\S+)`)
			ready, change := ada.WaitText("I am ready"), ada.WaitText("Change the game")
			var last *player
			for _, name := range []string{"bob", "cy", "di", "ed", "flo", "gus", "hal"} {
				last = a.connect(t, name, desk, "")
				last.Type("e", code, enter)
				last.see("I am ready")
			}
			last.Type("t", "hello", enter, "r")
			if ada.see("Start now"); ada.WaitText("I am ready") != ready || ada.WaitText("Change the game") != change {
				t.Errorf("at %v a button has left %v or %v\n%s", size, ready, change, ada.Text())
			}
		}
	})
}

func TestRacesNeedNoGuessByDefault(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "")
		p.host(down, right)
		p.see("no guessing")
	})
}

// startDuel seats two players. Ada sets the code 1234, and Bob 5566.
func startDuel(t *testing.T) (ada, bob *player) {
	t.Helper()
	a := newArcade(t)
	ada, bob = a.connect(t, "ada", desk, ""), a.connect(t, "bob", desk, "")
	code := ada.host(right, down, right, right)
	ada.Type("1234", enter)
	ada.see("when both have set a code")
	bob.Type("e", code, enter)
	bob.see("Choose the code")
	bob.Type("5566", enter)
	return ada, bob
}

func TestDuel(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		ada, bob := startDuel(t)
		ada.see("x give up")
		ada.Type("1111", enter)
		ada.see("1/7")
		bob.see("x give up")
		bob.Type("e")
		bob.see("This is ada's board")
		bob.Type("e", "1234", enter)
		bob.see("You won the duel!")
		ada.see("bob won the duel.")
		ada.Type("n")
		ada.see("Choose the code")
		ada.Type("6543", enter)
		ada.see("Waiting for a rematch")
	})
}

func TestAnUnknownRoomIsExplained(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, phone, "")
		p.click("Compete", "Enter a code")
		p.Type("no-such-room", enter)
		p.see(`"no-such-room"`)
	})
}

// TestAMonkeyBreaksNothing fails by the panic that any session reports.
func TestAMonkeyBreaksNothing(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a, rng := newArcade(t), rand.New(rand.NewPCG(1, 2))
		keys := append(strings.Split("1234hjklfnrvpesiocxtbw g+[?", ""), enter, enter, enter, down, down, right, termtest.Tab, termtest.Backspace)
		for i, command := range []string{"", "", "", "minesweeper", "minesweeper 40x30x20", "mastermind", "mastermind --reverse"} {
			name := []string{"ada", "bob", guest}[i%3]
			size := image.Pt(32+rng.IntN(70), 12+rng.IntN(25))
			p := a.connect(t, name, size, command)
			for range 150 {
				// The last row is left alone, since it has the button that quits.
				at := image.Pt(rng.IntN(size.X), rng.IntN(size.Y-1))
				p.Type(keys[rng.IntN(len(keys))], termtest.Click(termtest.Button(rng.IntN(3)), at))
			}
			p.Type(termtest.CtrlC)
			if <-p.done; p.err != nil || !p.Restored() {
				t.Errorf("%q ended with %v and %+v", name, p.err, p.Modes())
			}
		}
	})
}

func TestTheResultOfADuelOpensWhileTheNextCodeIsChosen(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		ada, bob := startDuel(t)
		bob.see("x give up")
		bob.Type("1234", enter)
		ada.see("x give up")
		ada.Type("5566", enter)
		ada.see("rematch")
		ada.Type("n")
		ada.see("Choose the code")
		ada.Type("v")
		ada.see("Game id")
		ada.scrollTo("Choose a move to see it in the replay.")
	})
}

func TestTheMenuIsReadAgainAfterAPageThatCtrlOOpened(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, bob := a.connect(t, "ada", desk, ""), a.connect(t, "bob", desk, "")
		bob.host()
		expect.NoError(t, bob.visitor.Account.Invite(t.Context(), "ada"))
		ada.see("bob invites you")
		ada.Type("\x0f")
		ada.see("No, thank you")

		elsewhere := a.connect(t, "ada", desk, "mastermind")
		elsewhere.Type("1122", enter, "q")
		elsewhere.see("Continue")
		ada.Type("q")
		ada.see("Continue")
	})
}
