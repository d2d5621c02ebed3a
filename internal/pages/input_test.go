package pages_test

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"example.com/arcade/internal/test/termtest"
)

func TestHelpAsksOnceInAGameThatCouldRank(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "minesweeper expert")
		p.Type("i")
		p.see("Take a hint?", "y yes")
		p.Type("f") // play goes on
		p.see("098")
		p.Type("o", "n", "o", enter, "lf")
		if p.see("097", calmFace); p.Has("unranked") {
			t.Fatalf("a refusal made the game unranked\n%s", p.Text())
		}
		p.Type("iy")
		p.see("unranked", "? help")
		p.Type(termtest.Escape)
		p.WaitGone("safe")
		p.click("o odds")
		p.see("Every cell is safe")

		p.Type(termtest.F2, "i")
		p.see("099", "Take a hint?")
	})
}

func TestADoubleSlipKeepsTheRank(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "minesweeper expert")
		hint := p.WaitText("i hint")
		p.Type("i")
		yes := p.WaitText("y yes")
		if yes.X < hint.X || yes.X >= hint.X+len("i hint") {
			t.Fatalf("yes at %v is not where the hint was, at %v", yes, hint)
		}
		p.Type("iooi", enter, strings.Repeat(termtest.Click(termtest.LeftButton, yes), 2), "f")
		if p.see("098"); p.Has("unranked") {
			t.Errorf("the game is unranked\n%s", p.Text())
		}
	})
}

func TestShortcutsAndFieldsOnOtherLayouts(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", desk, "")
		p.Type("&", "F", "д", "а")
		p.see("8 left")
		p.Type("Q")
		p.host()
		p.Type("е", "god luck", strings.Repeat(termtest.Left, 6), "o", "\x01", "Ёж ", "\x05", " x", "\x17", "!", enter)
		p.see("ada: Ёж good luck !")
	})
}

func TestAClickPlacesTheCursorOfAField(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "")
		p.Type("e", "otter-mple")
		p.click("ple")
		p.Type("a")
		p.see("otter-maple")
	})
}

func TestMenuEntriesKeepTheirPlaces(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		for _, size := range []image.Point{desk, phone, {80, 25}, {120, 40}, {50, 40}} {
			a := newArcade(t)
			p := a.connect(t, "ada", size, "")
			places := func() [3]image.Point {
				return [...]image.Point{p.WaitText("Set up a game"), p.WaitText("Daily puzzle"), p.WaitText("Compete")}
			}
			before := places()
			for _, name := range []string{"bob", "cy", "di"} {
				a.connect(t, name, desk, "").host()
			}
			p.Type("1fq")
			if p.see("Continue"); places() != before {
				t.Errorf("%v: the entries moved from %v to %v", size, before, places())
			}
		}
	})
}

func TestADailyBeginsOnlyWithStart(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "")
		p.click("Daily puzzle")
		p.see("one attempt")
		p.click("Not now")
		p.read(`Daily puzzle +(new) .*Daily puzzle +new`)
		p.click("Daily puzzle")
		p.see("one attempt")
		p.click("Start")
		p.see("x give up")
		p.Type("q")
		p.read(`Daily puzzle +(begun)`)
		p.click("Daily puzzle")
		p.see("x give up")
	})
}

func TestADoubleClickStaysOffTheNextPage(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "minesweeper expert")
		p.Type("q")
		p.see("Compete")
		click := termtest.Click(termtest.LeftButton, p.WaitText("Expert"))
		p.Type(click+click, "f")
		p.see("098")
		p.Type("o")
		p.see("Every cell is safe")
	})
}

func TestTheInviteLeavesTheBoardsControlsFree(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		controls := a.connect(t, "ada", phone, "minesweeper expert").Lines()[17]
		for _, name := range []string{"bob", guest} {
			p := a.connect(t, name, phone, "")
			p.Type("r", down, down, down, right, right, "p")
			if p.see("Invite: join "); strings.TrimSpace(controls) == "" || p.Lines()[17] != controls {
				t.Errorf("want the line %q in\n%s", controls, p.Text())
			}
		}
	})
}

func TestACoopLossNamesItsMove(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		ada, bob := a.connect(t, "ada", desk, ""), a.connect(t, "bob", desk, "")
		bob.Type("e", ada.host(down, down, down, right, right, down, down, down, "440"), enter, strings.Repeat(" l", 29))
		ada.see("Bad luck! The last move was bob's.")
		bob.see("Bad luck! The last move was yours.")
	})
}

func TestEastAsianLocalesGetNoAmbiguousGlyphs(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "", "TERM=xterm-256color", "LANG=ja_JP.UTF-8")
		p.Type("2", strings.Repeat("1234"+enter+enter, 7), "v")
		p.see("Game id")
		p.Type("qr")
		p.see("Replay:")
		p.Type("qq", "sq", "tq", "rq", "oq", "?q", "a")
		p.see("Delete the account")
		for _, r := range string(p.Raw()) {
			if width.LookupRune(r).Kind() == width.EastAsianAmbiguous {
				t.Fatalf("sent %q", r)
			}
		}
	})
}

func TestAClickOnAMessageMissesTheBoardBeneath(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", image.Pt(32, 20), "minesweeper expert")
		button := p.WaitText("flag mode: off")
		p.Type("i")
		p.WaitGone("flag mode")
		p.Type(termtest.Click(termtest.LeftButton, button), "f")
		p.see("098", "flag mode: off")
	})
}
