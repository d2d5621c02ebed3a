package pages_test

import (
	"image"
	"testing"

	"example.com/arcade/internal/test/termtest"
)

func TestTheMenuGrowsWithTheWindow(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a, last := newArcade(t), 0
		for _, size := range []image.Point{desk, {120, 40}, {200, 60}} {
			p := a.connect(t, guest, size, "")
			apart := p.WaitText("2 Mastermind").X - p.WaitText("1 Minesweeper").X
			if p.see("More"); apart <= last || p.Has("▼") {
				t.Errorf("%v: the games are %d columns apart, and %d in a smaller window\n%s", size, apart, last, p.Text())
			}
			last = apart
		}
	})
}

func TestBoardOptionsAreKeptAndReachTheBoard(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", phone, "")
		p.Type("o")
		for _, option := range []string{"Cell size", "Question marks", "Cursor wraps"} {
			p.click(option)
		}
		p.see("Small")
		p.Type(termtest.CtrlC)
		<-p.done

		p = a.connect(t, "ada", desk, "minesweeper")
		first := p.WaitText("[]") // without the option its cells are larger
		p.Type("hff")
		if at := p.WaitText("?<"); at != first.Add(image.Pt(14, 0)) {
			t.Errorf("the question mark is at %v, and the first cell at %v", at, first)
		}
	})
}
