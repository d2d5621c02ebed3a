package pages_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

// copied returns what the arcade has put on the clipboard, once that is n times.
func (p *player) copied(n int) string {
	p.t.Helper()
	var found [][][]byte
	p.Wait("the clipboard to be set", func() bool {
		found = clipboard.FindAllSubmatch(p.Raw(), -1)
		return len(found) >= n
	})
	return string(expect.Must(base64.StdEncoding.DecodeString(string(found[n-1][1]))))
}

var clipboard = regexp.MustCompile(`\x1b\]52;c;([^\a]*)\a`)

const ctrlY = "\x19"

func TestADailysResultHasItsTableAndIsCopiedWithSquares(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "")
		p.Type(right, down, down, enter, enter)
		for _, code := range []string{"1122", "3344", "5566", "1234", "2345", "3456", "4561"} {
			p.Type(code, enter)
		}
		p.see("v to share")
		p.Type("v")
		p.see("Your place: 1 of 1", "Today", "1  ada")
		p.Type(ctrlY)
		p.see("Copied.")
		shared := p.copied(1)
		expect.Contains(t, shared, "Mastermind, daily")
		expect.Contains(t, shared, "Place 1 of 1")
		if !strings.ContainsAny(shared, "🟩🟨") || bytes.ContainsAny(p.Raw(), "🟩🟨⬜") {
			t.Errorf("want emoji on the clipboard and none on the screen; copied %q", shared)
		}

		p.Type("q", "q", "s")
		p.see("Your place: 1 (", "1 game)")
		p.read(`Period +◄ +(Today)`)
	})
}

func TestTheKeyThatCopiesGoesThroughAPagesLines(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, desk, "")
		p.Type("a")
		p.see("ctrl-y copy")
		p.Type(ctrlY, ctrlY)
		expect.Equal(t, p.copied(1), "ssh-keygen -t ed25519")
		expect.Contains(t, p.copied(2), "ssh -t")
		p.click("ssh-keygen")
		expect.Equal(t, p.copied(3), "ssh-keygen -t ed25519")
	})
}

func TestANoteOpensTheReplayAtItsMove(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ada", desk, "mastermind --holes 3 --colors 3 --guesses 3 --distinct")
		p.Type("111", enter, "222", enter, "333", enter)
		p.click("better")
		p.see("Replay:", "space play", "6 of 6 codes left", " 1/3")
		p.Type("q", "v")
		p.scrollTo("Choose a move")
		p.click("2 ▆")
		p.see("Replay:", " 2/3")
	})
}

// scrollTo turns the wheel until a text is in sight.
func (p *player) scrollTo(text string) {
	p.t.Helper()
	for !p.Has(text) {
		before := p.Text()
		p.Type(termtest.Press(termtest.WheelDown, image.Pt(1, 1)))
		p.Wait("the page to scroll to "+text, func() bool { return p.Text() != before })
	}
}
