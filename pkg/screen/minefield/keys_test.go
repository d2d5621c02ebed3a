package minefield_test

import (
	"testing"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func (r *rig) wantCursor(x, y int) {
	r.t.Helper()
	if got := r.Board.Cursor(); got != (screen.Cursor{X: x, Y: y}) {
		r.t.Errorf("the cursor is at %d,%d, want %d,%d\n%s", got.X, got.Y, x, y, r.Text())
	}
}

func TestKeysWorkUnderCapsLockAndInRussian(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play("JLF", "ода")
	r.wantCell(1, 1, minesweeper.Flagged)
	r.wantCell(2, 2, minesweeper.Flagged)
	if !r.Play(termtest.F2).NewGame {
		t.Error("F2 started no game")
	}
}

func TestShiftJumpsToACoverBesideANumber(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play(termtest.End, " ", termtest.ShiftLeft)
	r.wantCursor(1, 0)
	r.Play(termtest.ShiftLeft) // aside, since no number touches the corner
	r.wantCursor(0, 1)
	r.Play(termtest.ShiftLeft)
	r.wantCursor(0, 1)
	r.Play("lfh", termtest.ShiftRight) // not to the flag
	r.wantCursor(1, 0)
	r.Play(termtest.End, termtest.PageDown, termtest.ShiftLeft)
	r.wantCursor(5, 7)
}

func TestTheCursorWrapsOnlyIfAsked(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play("hk")
	r.wantCursor(0, 0)
	r.Scene.Options.Wrap = true
	r.Draw()
	r.Play("hk")
	r.wantCursor(7, 7)
	r.Play(termtest.End, "j")
	r.wantCursor(7, 0)
}

func TestQuestionMarksFollowFlagsOnlyIfAsked(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	if r.Play("ff"); r.Has("?") {
		t.Errorf("a question mark that nobody wanted\n%s", r.Text())
	}
	r.Scene.Options.QuestionMarks = true
	r.Draw()
	r.Play("ff")
	r.wantText("?<", "003")
	r.Play("f")
	r.wantText("[]")
	r.Play("ff ")
	r.wantCell(0, 0, 1)
	r.Play("lff")
	r.Scene.Game = "next"
	if r.Draw(); r.Has("?") {
		t.Errorf("a question mark outlasted its game\n%s", r.Text())
	}
}
