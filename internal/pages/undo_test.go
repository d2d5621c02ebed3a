package pages_test

import (
	"image"
	"strings"
	"testing"

	"example.com/arcade/internal/test/termtest"
)

// denseGame is won by no first open, and leaves its far corner covered.
const denseGame = "minesweeper 30x16x470"

// playLong makes a long game of denseGame, with one flag.
func (p *player) playLong() {
	p.t.Helper()
	p.Type(" ", termtest.End, termtest.PageDown, strings.Repeat("f", 30), "hf")
	p.see("469", "⚑< ▕")
}

func TestANewGameCanBeUndoneUntilItsFirstMove(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", desk, denseGame)
		p.playLong()
		p.Type("nnkk")
		p.see("470", "000", "u brings back")
		p.click("u undo")
		p.see("469")

		p.click(calmFace)
		p.see("470", "u undo")
		p.Type("fkf")
		p.see("468")
		p.WaitGone("u undo")
		a.connect(t, "ada", desk, denseGame).see("468", "000")
	})
}

func TestAnotherWindowKeepsAGameThatWasSetAside(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", desk, denseGame)
		p.playLong()
		p.Type("n")
		p.see("u undo")
		a.connect(t, "ada", desk, denseGame).Type(termtest.End, "f")
		p.see("468")
		p.WaitGone("u undo")
	})
}

func TestLeavingConfirmsANewGame(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, denseGame)
		p.playLong()
		p.Type("q")
		p.see("Your game is saved.")
		p.Type("cnq1")
		p.see("470", "n new")
		if p.Has("u undo") {
			t.Error("the old game is still there")
		}
	})
}

func TestAPracticeDailyNeverShowsABlankBoard(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "")
		p.Type(down, down, enter, enter)
		p.see("daily practice")
		// Half the board is flagged and unflagged, wherever it is covered.
		p.Type(strings.Repeat(strings.Repeat("ffl", 16)+"j"+termtest.Home, 8), "nm")
		if p.see("flag mode: ON"); p.Has("u undo") {
			t.Error("the next puzzle is shown without its opening")
		}
	})
}

func TestAGuestIsAskedBeforeLeavingALongGame(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, denseGame)
		p.playLong()
		p.Type("q")
		p.see("Leave?", "not kept", "esc back")
		p.Type(enter)
		p.see("469")
		p.Type("qq")
		p.see("Compete")
	})
}

func TestHelpOnTheDailyIsAskedForTwice(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "")
		p.Type(right, down, down, enter, enter, "i")
		p.see("Take a hint?")
		p.Type(enter, "c")
		p.see("Show the coach?")
		p.Type("y")
		p.see("1296 codes", "unranked")
	})
}

func TestARefusedNewGameSaysWhy(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, bob := a.connect(t, "ada", desk, ""), a.connect(t, "bob", desk, "")
		bob.Type("e", ada.host(), enter, "n")
		bob.see("Only the host starts")
		ada.Type("q1q", down, down, enter, enter, "n")
		ada.see("The daily has one attempt")
	})
}

func TestAGuestIsGivenWholeLinesToCopy(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, image.Pt(100, 30), "")
		p.Type("a")
		p.see("ssh-keygen -t ed25519", "ssh -t -p 2222 127.0.0.1", "Ctrl-Y")
		p.Type("q", "?")
		p.see("arrows scroll")
		p.Type("q")
		rejoin := "ssh -t -p 2222 127.0.0.1 join " + p.host() + " --rejoin "
		p.see("Rejoin: " + rejoin)
		p.Type("p")
		p.see("if you drop", rejoin)
	})
}
