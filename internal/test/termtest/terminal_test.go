package termtest_test

import (
	"fmt"
	"image"
	"io"
	"testing"

	"example.com/arcade/internal/test/termtest"
)

func TestFindCountsColumnsNotBytes(t *testing.T) {
	term := termtest.New(t, 20, 3)
	go fmt.Fprint(term, "\x1b[6n\x1b[2;1H日本 \x1b[1;31mhere")
	if at := term.WaitText("here"); at != image.Pt(5, 1) {
		t.Errorf("found at %v, want (5,1)", at)
	}
	if cell := term.Cell(5, 1); cell.Text != "h" || !cell.Bold || cell.Fg == nil || cell.Bg != nil {
		t.Errorf("cell is %+v, want a bold red h", cell)
	}
}

func TestRestoredNeedsEveryModeBack(t *testing.T) {
	for set, reset := range map[string]string{
		"1049h": "1049l", "25l": "25h", "7l": "7h", "1000h": "1000l", "1002h": "1002l", "2004h": "2004l",
	} {
		term := termtest.New(t, 20, 3)
		fmt.Fprint(term, "\x1b[?"+set)
		if term.Restored() {
			t.Errorf("restored after %s", set)
		}
		fmt.Fprint(term, "\x1b[?"+reset)
		if !term.Restored() {
			t.Errorf("not restored after %s: %+v", reset, term.Modes())
		}
	}
}

func TestInputEndsAfterHangUp(t *testing.T) {
	term := termtest.New(t, 20, 3)
	term.Type("a", termtest.Click(termtest.RightButton, image.Pt(0, 1)))
	term.HangUp()
	if got, err := io.ReadAll(term); err != nil || string(got) != "a\x1b[<2;1;2M\x1b[<2;1;2m" {
		t.Errorf("read %q, %v", got, err)
	}
}
