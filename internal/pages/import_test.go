package pages_test

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/termtest"
)

func TestAPastedBoardIsPlayed(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, guest, phone, "")
		p.click("Compete", "Enter a code")
		p.click("Paste a board")
		p.Type(termtest.Paste("*..\r.x."))
		p.see("Line 2: unexpected 'x'")
		p.Type(termtest.Paste(strings.Repeat(strings.Repeat("*.", 49)+"\r", 1000)))
		p.see("too long to paste")
		p.Type("?b=42&m=20", enter)
		p.see("4x2")
		p.Type(termtest.Paste("My board\rstart: 1,1\r\n\r..*..\r"))
		p.see("5x1")
		p.Type(enter)
		p.see("imported")
	})
}

func tourImport(r *tour) {
	p := r.arrive("ada", "").press("e").choose("Paste a board").stop("Link")
	p.press(termtest.Paste("?b=42&m=2")).stop("Link")
	p.press(termtest.Paste("start: 1,1\r..*..")).stop("Play it, unranked")
}
