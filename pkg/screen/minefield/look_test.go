package minefield_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/test/termtest/boardtest"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func opening(x, y int) minesweeper.Move {
	return minesweeper.Move{Action: minesweeper.Open, At: minesweeper.Point{X: x, Y: y}}
}

// shape returns a cell without its colours: its characters, and where its
// background is not that of its corner.
func (r *rig) shape(x, y int) string {
	var shape strings.Builder
	corner := r.cell(x, y).Sub(image.Pt(0, (r.step.Y-1)/2))
	for i := range r.step.X * r.step.Y {
		cell := r.Cell(corner.X+i%r.step.X, corner.Y+i/r.step.X)
		if shape.WriteString(cell.Text); r.step.Y > 2 && cell.Bg != r.Cell(corner.X, corner.Y).Bg {
			shape.WriteByte('#')
		}
	}
	return shape.String()
}

func TestEveryMarkHasItsOwnShapeAndName(t *testing.T) {
	for _, size := range []image.Point{{80, 14}, {80, 21}, {100, 30}} {
		r := newRig(t, 8, 8, size.X, size.Y)
		r.Play(termtest.End, " ", termtest.PageDown)
		r.Scene.Evidence, r.Scene.Mines, r.Scene.Safe = []image.Point{{2, 0}}, []image.Point{{1, 1}}, []image.Point{{1, 0}}
		r.Scene.Proposed, r.Scene.Guess = opening(0, 0), true
		r.Scene.Notes = []screen.Note{
			{Move: opening(2, 1), Verdict: screen.GoodGuess}, {Move: opening(2, 2), Verdict: screen.PoorGuess}, {Move: opening(1, 2), Verdict: screen.Mistake},
		}
		for _, r.Profile = range boardtest.Profiles()[:8] { // one theme
			if size.Y == 30 && !r.Profile.Pixels() {
				continue
			}
			r.Draw()
			seen := map[string]bool{}
			cells := []image.Point{{2, 0}, {1, 1}, {1, 0}, {0, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 1}, {0, 2}}
			for _, cell := range cells {
				seen[r.shape(cell.X, cell.Y)] = true
			}
			if len(seen) != len(cells) {
				t.Errorf("%v, %+v: some marks look alike\n%s", size, r.Profile, r.Text())
			}
			r.wantText("the clue", "known mine", "proven safe", "only a guess", "good guess", "reckless guess", "mistake")
		}
	}
}

func TestUnderTheCursorAGuessIsUnlikeAProvenCell(t *testing.T) {
	r := newRig(t, 30, 16, 80, 20)
	r.Profile, r.Scene.Proposed = screen.Profile{ASCII: true}, opening(4, 2)
	r.Draw()
	r.wantText("o<", "ok proven safe")
	r.Scene.Guess = true
	r.Draw()
	r.wantText("?<", "?? only a guess")
}

func TestTheLegendIsWholeInSmallWindowsAndCannotBeClicked(t *testing.T) {
	for _, board := range []image.Point{{8, 8}, {16, 16}, {30, 16}} {
		for _, window := range []image.Point{{40, 12}, {40, 14}, {40, 16}, {50, 20}, {64, 20}, {66, 22}, {80, 20}} {
			r := newRig(t, board.X, board.Y, window.X, window.Y)
			r.Play(" ")
			r.Scene.Evidence, r.Scene.Mines, r.Scene.Safe, r.Scene.Axes = []image.Point{{0, 0}}, []image.Point{{1, 1}}, []image.Point{{1, 0}}, true
			r.Draw()
			r.wantText("flag mode")
			first := r.WaitText("clue")
			for _, name := range []string{"clue", "mine", "safe"} {
				at, found := r.Find(name)
				if r.Cell(at.X, at.Y).Bg != r.Cell(first.X, first.Y).Bg {
					t.Errorf("%v in %v: %q lies on another colour than the first entry", board, window, name)
				}
				if actions := r.Handle(termtest.Click(left, at)); !found || actions != nil {
					t.Errorf("%v in %v: %q is missing, or a click on it asks for %+v\n%s", board, window, name, actions, r.Text())
				}
			}
		}
	}
}

func TestWithoutColourRowNumbersStandApartFromTheCells(t *testing.T) {
	for _, width := range []int{40, 80} {
		r := newRig(t, 30, 16, width, 20)
		r.Profile, r.Scene.Axes = screen.Profile{ASCII: true}, true
		r.Draw()
		r.wantText("9 # # #", "13 # # #")
	}
}

func TestAxesNumberTheCellsAndMoveNone(t *testing.T) {
	r := newRig(t, 30, 16, 80, 20)
	r.Scene.Axes, r.Scene.Proposed = true, opening(20, 11)
	r.Draw()
	at := r.cell(20, 11)
	if got := r.WaitText("✓<"); got != at || r.WaitText("21").X != at.X || r.WaitText("12").Y != at.Y {
		t.Errorf("cell 21,12 is not at %v with its numbers\n%s", at, r.Text())
	}
	r.wantText("1 2 3 4 5 6 7 8 9", calmFace, "003", "flag mode")
}

func TestAScrolledBoardShowsWhereYouAre(t *testing.T) {
	r := newRig(t, 100, 100, 40, 16)
	start := r.WaitText("■")
	r.Play(termtest.End, termtest.PageDown)
	r.wantText("98  100", "99")
	if end := r.WaitText("■"); end.X < start.X+20 {
		t.Errorf("the thumb went from %v to %v", start, end)
	}
	r.Play(termtest.Click(left, image.Pt(20, start.Y)))
	r.wantText("48  50  52", "◄", "►")
}

func TestThePlayerChoosesTheSizeOfCells(t *testing.T) {
	r := newRig(t, 30, 16, 100, 40)
	for rows, want := range map[int]int{0: 1, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 99: 5} {
		r.Scene.Options.CellRows = rows
		r.Play(termtest.Home, termtest.PageUp)
		home := r.cursor()
		if r.Play("lj"); r.cursor().Sub(home) != image.Pt(2*want, want) {
			t.Errorf("asked for %d rows, want %d\n%s", rows, want, r.Text())
		}
	}
}

func TestLargeNumbersFillTheirCellsAndDiffer(t *testing.T) {
	for _, rows := range []int{3, 4, 5} {
		r := &rig{Rig: everyDigit(t), t: t, step: image.Pt(2*rows, rows)}
		r.Resize(40*rows+4, 5*rows+4)
		r.Play(termtest.Home)
		r.home = r.cursor()
		r.Play(termtest.PageDown)
		shapes, view := map[string]minesweeper.Cell{}, r.State.View().(minesweeper.View)
		for p := range view.Settings().Points() {
			if n := view.At(p); n.IsOpen() && p.Y < 4 {
				shapes[r.shape(p.X, p.Y)] = n
			}
		}
		if len(shapes) != 9 {
			t.Errorf("in %d rows, 0 to 8 have %d shapes\n%s", rows, len(shapes), r.Text())
		}
	}
}

func TestAMediumCellHasItsSignBetweenTwoSeams(t *testing.T) {
	r := newRig(t, 8, 8, 80, 21)
	r.Play("lj", "f", "hk ", "lll")
	r.wantText("2 left", calmFace, "┏━┓┏━┓╺━┓")
	for sign, at := range map[string]image.Point{"1": r.cell(0, 0), "⚑": r.cell(1, 1)} {
		above, middle, below := r.Cell(at.X+1, at.Y-1), r.Cell(at.X+1, at.Y), r.Cell(at.X+1, at.Y+1)
		if middle.Text != sign || above.Text != "▅" || below.Text != "▅" {
			t.Errorf("%s is not between seams\n%s", sign, r.Text())
		}
	}
	flag := r.cell(1, 1)
	if got, want := r.Cell(flag.X+1, flag.Y-1), r.Cell(flag.X+5, flag.Y-1); got != want {
		t.Errorf("the edge over a flag is %+v, and over a plain cell %+v", got, want)
	}
}

func TestNineByNineKeepsMediumCellsInAUsualWindow(t *testing.T) {
	r := newRig(t, 9, 9, 80, 21)
	if r.step != image.Pt(4, 2) || r.Has("▼") || r.WaitText(calmFace).X > r.home.X {
		t.Errorf("want the whole board, with the face at its left\n%s", r.Text())
	}
}

func TestOddsAreShadesWithFewFigures(t *testing.T) {
	r := newRig(t, 30, 16, 80, 21)
	r.Play(" ")
	r.Scene.Odds = [][]float64{{math.NaN(), 0.56, 0.44, 0.11, 0.07, 1, 0.07}}
	for _, r.Profile = range boardtest.Profiles() {
		r.Play(termtest.Home, "ll")
		r.wantText("44", "7%")
		if !r.Has("under 10%") && !r.Has("<10%") || r.Has("56") || r.Has("11") {
			t.Errorf("%+v: want a legend, and figures only for the cursor and the best\n%s", r.Profile, r.Text())
		}
		looks := map[termtest.Cell]bool{}
		r.Play(termtest.PageDown)
		for _, x := range []int{1, 2, 3, 5, 7} {
			looks[r.Cell(r.cell(x, 0).X, r.WaitText("7%").Y)] = true
		}
		if r.Play(termtest.PageUp); len(looks) != 5 {
			t.Errorf("%+v: some risks look alike\n%s", r.Profile, r.Text())
		}
	}
}
