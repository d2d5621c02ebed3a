package pegboard_test

import (
	"image"
	"strings"
	"testing"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/test/termtest/boardtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen/pegboard"
)

func rightClick(at image.Point) string { return termtest.Click(termtest.RightButton, at) }

func TestAColourIsCrossedOutEverywhereAndComesBack(t *testing.T) {
	r := standard(t, 40, 16)
	r.Play("5566", termtest.Enter, "z5", rightClick(palette(r, "6")))
	r.WaitText("x5x x5x x6x x6x")
	r.WaitText("(4) x5x x6x")
	r.Play(click(r.WaitText("cross out")), click(palette(r, "5")), "zz1")
	r.WaitText("(4) (5) x6x")
	wantCursor(t, r, "1000", 1)
	r.Scene.Game = "next"
	r.Draw()
	r.WaitText("(4) (5) (6)")
}

func TestAFixedColourStartsEveryRow(t *testing.T) {
	r := standard(t, 40, 16)
	r.Play("f1", "356", termtest.Enter)
	wantCursor(t, r, "1000", 1)
	r.Play(rightClick(r.WaitText("(6)")), "22", termtest.Enter)
	wantCursor(t, r, "1006", 1)
	r.Play(rightClick(r.WaitText("(6)?")), "hf", "l445", termtest.Enter)
	wantCursor(t, r, "0000", 0)
}

func TestEarlierRowsAreCopied(t *testing.T) {
	r := standard(t, 40, 16)
	if action := r.Play("a"); !strings.Contains(action.Message, "no row") {
		t.Errorf("got %+v", action)
	}
	r.Play("1122", termtest.Enter, "3344", termtest.Enter)
	for _, want := range []string{"3344", "1122", "3344"} {
		r.Play("a")
		wantCursor(t, r, want, 0)
	}
	r.Play(click(r.WaitText("1  (1)")))
	wantCursor(t, r, "1122", 0)
}

func TestARepeatedGuessIsQuestionedOnce(t *testing.T) {
	r := standard(t, 40, 16)
	action := r.Play("1122", termtest.Enter, "3344", termtest.Enter, "1122", termtest.Enter)
	if action.Move != nil || !strings.Contains(action.Message, "row 1") || !r.Has("1!") {
		t.Errorf("got %+v\n%s", action, r.Text())
	}
	if action := r.Play(termtest.Enter); action.Move != mastermind.Guess("1122") {
		t.Errorf("the second OK gave %+v", action)
	}
}

func TestInReverseThePinsAreCheckedAgainstTheCode(t *testing.T) {
	r := boardtest.New(t, pegboard.New(), mastermind.Reversed{Settings: mastermind.Standard()}, "1122", 40, 16)
	r.Play("124", termtest.Backspace, "3")
	last := r.WaitText("(?)")
	r.Play(strings.Repeat(click(last), 4), "bb")
	r.WaitText("(1) (2) (3) (4)")
	if action := r.Play(termtest.Enter); action.Move != nil || !strings.Contains(action.Message, "1 black and 1 white") {
		t.Errorf("a wrong answer gave %+v", action)
	}
	if actions := r.Handle(termtest.Backspace, "w", termtest.Enter); len(actions) != 1 || actions[0].Move != (mastermind.Answer{Black: 1, White: 1}) {
		t.Errorf("the right answer gave %+v", actions)
	}
	wantCursor(t, r, "0000", 0) // which is all that watchers are sent

	r.State, _ = r.State.Deal("3344")
	r.State, _ = r.State.Apply(mastermind.Answer{})
	r.Draw()
	if action := r.Play("bw", termtest.Enter); action.Move != nil || !strings.Contains(action.Message, "row 1") || !r.Has("1!") {
		t.Errorf("after a wrong row, got %+v\n%s", action, r.Text())
	}
}

func TestTheToolsAreWholeWithAnyNumberOfHoles(t *testing.T) {
	for _, secret := range []engine.Secret{"123", "1234", "12345", "123456"} {
		for _, size := range []image.Point{{40, 16}, {80, 18}, {80, 21}, {200, 57}} {
			r := boardtest.New(t, pegboard.New(), mastermind.Settings{Holes: len(secret), Colors: 6, Guesses: 5}, secret, size.X, size.Y)
			if !r.Has("z cross out") || !r.Has("a copy") {
				t.Errorf("%d holes in %v:\n%s", len(secret), size, r.Text())
			}
		}
	}
}
