package pegboard_test

import (
	"image"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/test/termtest/boardtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/pegboard"
)

func standard(t *testing.T, width, height int) *boardtest.Rig {
	t.Helper()
	return boardtest.New(t, pegboard.New(), mastermind.Standard(), "1234", width, height)
}

func wantCursor(t *testing.T, r *boardtest.Rig, draft string, hole int) {
	t.Helper()
	if got := r.Board.Cursor(); got.Draft != draft || got.X != hole {
		t.Errorf("the row is %s with hole %d selected, want %s and %d", got.Draft, got.X, draft, hole)
	}
}

func click(at image.Point) string { return termtest.Click(termtest.LeftButton, at) }

// palette returns where a colour's peg is in the tray: the last of its digit,
// reading by rows if the tray is below and by columns if it is beside.
func palette(r *boardtest.Rig, digit string) (last image.Point) {
	width, height := r.Size()
	for i := range width * height {
		at := image.Pt(i/height, i%height)
		if width <= 40 {
			at = image.Pt(i%width, i/width)
		}
		if r.Cell(at.X, at.Y).Text == digit {
			last = at
		}
	}
	return last
}

func TestTheMouseAloneWinsAtEveryScale(t *testing.T) {
	for _, size := range []image.Point{{40, 16}, {80, 20}, {100, 30}} {
		r := standard(t, size.X, size.Y)
		first := r.WaitText("[•]").Add(image.Pt(1, 0))
		for _, digit := range []string{"6", "2", "3", "4"} {
			r.Play(click(palette(r, digit)))
		}
		r.Play(click(first), click(first.Add(image.Pt(8, 4))))
		wantCursor(t, r, "0234", 0)
		r.Play(click(palette(r, "1")), click(r.WaitText("OK")))
		if r.State.View().Status() != engine.Won || r.Has("?") || r.Has("OK") {
			t.Errorf("%v: want a win with the secret shown\n%s", size, r.Text())
		}
		r.Play("1", click(palette(r, "1")))
		wantCursor(t, r, "0000", 0)
	}
}

func TestKeysEditTheRow(t *testing.T) {
	for keys, want := range map[string]screen.Cursor{
		"12":                         {Draft: "1200", X: 2},
		"l1":                         {Draft: "0100", X: 2},
		"lll1":                       {Draft: "0001", X: 0},
		"123hhhl":                    {Draft: "1230", X: 1},
		"12" + termtest.Backspace:    {Draft: "1000", X: 1},
		"1234" + termtest.Backspace:  {Draft: "1230", X: 3},
		"7" + termtest.Paste("1234"): {Draft: "0000"},
		"kl  ":                       {Draft: "6200", X: 1},
		`&é"-`:                       {Draft: "1236", X: 3},
		"LдK":                        {Draft: "0060", X: 2},
		"1122" + termtest.Enter:      {Draft: "0000"},
	} {
		r := standard(t, 80, 20)
		r.Play(keys)
		wantCursor(t, r, want.Draft, want.X)
	}
}

func TestAnIncompleteRowUsesNoTurn(t *testing.T) {
	action := standard(t, 80, 20).Play("12", termtest.Enter)
	if action.Move != nil || !strings.Contains(action.Message, "incomplete") {
		t.Errorf("got %+v", action)
	}
}

func TestARowOutlastsAFailedSaveAndAPartnersGuess(t *testing.T) {
	r := standard(t, 80, 20)
	r.Handle("1122", termtest.Enter)
	r.State, _ = r.State.Apply(mastermind.Guess("5555"))
	r.Scene.Others = []screen.Player{{Name: "ada", Cursor: screen.Cursor{X: 9, Draft: "6\x1b9999999"}}}
	r.Draw()
	wantCursor(t, r, "1122", 3)
	r.WaitText("ada")
	r.Scene.Game = "next"
	r.Draw()
	wantCursor(t, r, "0000", 0)
}

func TestAHintFillsTheRow(t *testing.T) {
	r := standard(t, 80, 20)
	r.Scene.Proposed = mastermind.Guess("1122")
	if r.Draw(); r.Board.Draft() != r.Scene.Proposed {
		t.Errorf("the draft is %v", r.Board.Draft())
	}
}

func TestTheLargestGameScrollsOnAPhone(t *testing.T) {
	r := boardtest.New(t, pegboard.New(), mastermind.Settings{Holes: 6, Colors: 9, Guesses: 15}, "999999", 40, 16)
	r.WaitText("▼")
	for i := range 14 {
		r.Play(strconv.Itoa(123411+i/7*10+i%7), termtest.Enter)
	}
	if !r.Has("OK") || !r.Has("▲") || !r.Has("(9)") || !r.Area.In(image.Rect(0, 0, 40, 16)) {
		t.Errorf("the last row is not in sight\n%s", r.Text())
	}
	if r.Play(termtest.Press(termtest.WheelUp, image.Pt(5, 5))); r.Has("OK") {
		t.Errorf("the wheel did not scroll\n%s", r.Text())
	}
}

func TestReversedTakesPins(t *testing.T) {
	r := boardtest.New(t, pegboard.New(), mastermind.Reversed{Settings: mastermind.Standard()}, "1122", 40, 16)
	r.Play("bww", termtest.Backspace, click(r.WaitText("(○)")))
	r.WaitText("●  ○  ○  ·")
	r.WaitText("Think of a code")
	actions := r.Handle(click(r.WaitText("OK")), "bb", click(r.WaitText("(←)")))
	if len(actions) != 3 || actions[0].Move != (mastermind.Answer{Black: 1, White: 2}) ||
		!strings.Contains(actions[1].Message, "at most 4") || actions[2].Move != (mastermind.Undo{}) {
		t.Errorf("got %+v", actions)
	}
}

func TestNotesStandBesideTheirRows(t *testing.T) {
	r := standard(t, 80, 20)
	r.Scene.Notes = []screen.Note{{Number: 1, Text: "a poor guess", Marked: true}}
	r.Play("1122", termtest.Enter, "1234", termtest.Enter)
	if below := r.WaitText("2!").Y - r.WaitText("a poor guess").Y; below < 0 || below > 1 {
		t.Errorf("the note is astray\n%s", r.Text())
	}
}

func TestAReviewIsShrinkingBarsAndBetterPegs(t *testing.T) {
	bars := regexp.MustCompile(`(▆+) (208|52)\b`)
	for _, size := range []image.Point{{80, 12}, {80, 20}, {80, 21}, {200, 52}} {
		r := standard(t, size.X, size.Y)
		r.Scene.Notes = []screen.Note{
			{Number: 0, Left: 208, Of: 1296, Text: "words"},
			{Number: 1, Left: 52, Of: 208, Better: mastermind.Guess("6565"), Text: "words"},
		}
		r.Play("1122", termtest.Enter, "1234", termtest.Enter)
		found := bars.FindAllStringSubmatch(r.Text(), -1)
		if len(found) != 2 || len(found[0][1]) <= len(found[1][1]) || r.Has("words") {
			t.Errorf("%v: want two bars, the second shorter\n%s", size, r.Text())
		}
		better := r.WaitText("better")
		if !regexp.MustCompile(`better\W+6\W+5\W+6\W+5`).MatchString(r.Lines()[better.Y]) {
			t.Errorf("%v: the better guess is missing\n%s", size, r.Text())
		}
		if note := r.Play(click(better)).Note; note == nil || note.Number != 1 {
			t.Errorf("%v: a click gave the note %+v", size, note)
		}
	}
}

func TestPegsAndPinsDifferInEveryLook(t *testing.T) {
	r := standard(t, 40, 16)
	r.Play("1122", termtest.Enter)
	pins := regexp.MustCompile(`●..○|B  w`)
	for _, r.Profile = range boardtest.Profiles() {
		r.Draw()
		bodies := map[color.Color]bool{}
		for digit := range strings.SplitSeq("123456", "") {
			at := palette(r, digit)
			peg := r.Cell(at.X, at.Y)
			bodies[peg.Bg] = true
			if r.Profile.Depth != screen.Colors16 && peg.Contrast() < 3 {
				t.Errorf("%+v: peg %s has a contrast of %.1f", r.Profile, digit, peg.Contrast())
			}
		}
		if r.Profile.Depth != screen.NoColor && len(bodies) != 6 || !pins.MatchString(r.Text()) {
			t.Errorf("%+v has %d colours of peg\n%s", r.Profile, len(bodies), r.Text())
		}
	}
}

func TestAPegLandsWhereItIsDropped(t *testing.T) {
	const left = termtest.LeftButton
	r := standard(t, 40, 16)
	first := r.WaitText("[•]").Add(image.Pt(1, 0))
	third, blue := first.Add(image.Pt(8, 0)), palette(r, "4")
	r.Play(termtest.Press(left, blue), termtest.Drag(left, third))
	r.WaitText("[(4)]")
	r.Play(termtest.Release(left, third))
	wantCursor(t, r, "0040", 3)
	r.Play(termtest.Press(left, blue), termtest.Release(left, third.Add(image.Pt(0, 1))))
	r.Play(termtest.Press(left, blue), termtest.Release(left, palette(r, "5")))
	wantCursor(t, r, "0040", 3)
	r.Play(termtest.Press(left, third), termtest.Release(left, first))
	wantCursor(t, r, "4000", 1)
}

func TestAScoreOfNothingIsUnlikeAnUnplayedRow(t *testing.T) {
	r := standard(t, 80, 21)
	r.Play("5566", termtest.Enter)
	for _, r.Profile = range boardtest.Profiles() {
		if r.Draw(); strings.Count(r.Text(), "none") != 1 {
			t.Errorf("%+v shows\n%s", r.Profile, r.Text())
		}
	}
}

func TestPegsAndPinsGrowWithTheWindow(t *testing.T) {
	// area counts the characters that have a colour behind them.
	area := func(r *boardtest.Rig, of color.Color) (n int) {
		width, height := r.Size()
		for i := range width * height {
			if r.Cell(i%width, i/width).Bg == of {
				n++
			}
		}
		return n
	}
	var last int
	for _, size := range []image.Point{{80, 21}, {130, 40}, {200, 56}} {
		r := standard(t, size.X, size.Y)
		r.Play("2341", termtest.Enter)
		pin := r.WaitText("○")
		if now := area(r, r.Cell(pin.X, pin.Y).Bg); now <= last {
			t.Errorf("%v: white pins take %d characters, and %d in a smaller window", size, now, last)
		} else {
			last = now
		}
		r.Scene.Options.CellRows = 1
		r.Draw()
		r.WaitText("(2) (3) (4) (1)")
	}
}
