package minefield_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/test/termtest/boardtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/minefield"
)

const left, middle, right = termtest.LeftButton, termtest.MiddleButton, termtest.RightButton

const calmFace, coolFace, deadFace = "● ●", "▜█▀█▛", "x x"

type rig struct {
	*boardtest.Rig

	t          *testing.T
	home, step image.Point
}

// newRig starts a board whose mines are at the corner (1,1) and in the last row.
func newRig(t *testing.T, columns, rows, width, height int) *rig {
	t.Helper()
	layout, err := minesweeper.NewLayout(columns, rows, []minesweeper.Point{{X: 1, Y: 1}, {X: 3, Y: rows - 1}, {X: 5, Y: rows - 1}})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Rig: boardtest.New(t, minefield.New(), layout.Settings(), layout.Secret(), width, height), t: t}
	r.home = r.cursor()
	r.Play("lj")
	r.step = r.cursor().Sub(r.home)
	r.Play("hk")
	return r
}

func (r *rig) cursor() image.Point {
	r.t.Helper()
	at, found := r.Find("[")
	if !found {
		r.t.Fatalf("no cursor in\n%s", r.Text())
	}
	return at
}

func (r *rig) cell(x, y int) image.Point { return r.home.Add(image.Pt(x*r.step.X, y*r.step.Y)) }

func (r *rig) wantCell(x, y int, want minesweeper.Cell) {
	r.t.Helper()
	if got := r.State.View().(minesweeper.View).At(minesweeper.Point{X: x, Y: y}); got != want {
		r.t.Errorf("cell %d,%d is %v, want %v\n%s", x, y, got, want, r.Text())
	}
}

func (r *rig) wantText(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.Has(text) {
			r.t.Errorf("no %q in\n%s", text, r.Text())
		}
	}
}

func TestButtonsOpenFlagAndChordAtEveryScale(t *testing.T) {
	for size, step := range map[image.Point]image.Point{{40, 16}: {2, 1}, {80, 21}: {4, 2}, {80, 20}: {4, 2}, {80, 30}: {6, 3}, {200, 60}: {10, 5}} {
		r := newRig(t, 8, 8, size.X, size.Y)
		if r.step != step {
			t.Errorf("cells are %v in a window of %v, want %v", r.step, size, step)
		}
		r.Play(termtest.Click(left, r.cell(0, 0)), termtest.Click(right, r.cell(1, 1)), termtest.Click(middle, r.cell(2, 2)))
		r.wantCell(0, 0, 1)
		r.wantCell(1, 1, minesweeper.Flagged)
		r.wantCell(2, 2, minesweeper.Covered)
		r.Play(termtest.Click(middle, r.cell(0, 0)), termtest.Click(left, r.cell(1, 0)))
		r.wantCell(0, 1, 1)
		r.wantCell(2, 1, 1)
		if step.Y < 3 {
			r.wantText("1", "⚑")
		}
		r.Play(termtest.Click(right, r.cell(1, 1)))
		r.wantCell(1, 1, minesweeper.Covered)
	}
}

func TestKeysAloneWin(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play(" ", termtest.Right, termtest.Down, "f")
	if action := r.Play(termtest.Enter); action.Move != nil || !strings.Contains(action.Message, "flagged") {
		t.Errorf("opening a flag gave %+v", action)
	}
	r.Play("hk ", termtest.End, " ", termtest.PageDown, "hhh ")
	if status := r.State.View().Status(); status != engine.Won {
		t.Fatalf("status is %v\n%s", status, r.Text())
	}
	r.wantText(coolFace, "000")
	if actions := r.Handle(" f", termtest.Click(left, r.cell(1, 1)), termtest.Click(right, r.cell(1, 1))); actions != nil {
		t.Errorf("an ended game asked for %+v", actions)
	}
}

func TestACellOpensWhereTheButtonIsReleased(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	covered := r.Cell(r.cell(2, 0).X, r.home.Y)
	r.Play(termtest.Press(left, r.cell(1, 1)), termtest.Drag(left, r.cell(2, 0)))
	r.wantText("○")
	if held := r.Cell(r.cell(2, 0).X, r.home.Y); held.Bg == covered.Bg || held.Underline {
		t.Errorf("the held cell looks like %+v", held)
	}
	r.Play(termtest.Release(left, r.cell(2, 0)))
	r.wantCell(2, 0, 1)
	r.wantCell(1, 1, minesweeper.Covered)
	if actions := r.Handle(termtest.Press(left, r.cell(1, 1)), termtest.Release(left, image.Pt(0, 0))); actions != nil {
		t.Errorf("releasing off the board asked for %+v", actions)
	}
}

func TestALossShowsMinesAndTheFaceRestarts(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Scene.Elapsed = 12900 * time.Millisecond
	r.Play("flflflflf", termtest.Click(left, r.cell(1, 1)))
	r.wantText(deadFace, "✹!", "✗", "-02", "012")
	face := r.WaitText(deadFace)
	r.Play(termtest.Press(left, face))
	r.wantText("━ ●")
	if !r.Play(termtest.Release(left, face)).NewGame {
		t.Error("the face started no game")
	}
}

func TestFlagModeMakesTheLeftButtonEnough(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play(termtest.Click(left, r.cell(0, 0)), termtest.Click(left, r.WaitText("flag mode: off")))
	r.wantText("flag mode: ON")
	r.Play(termtest.Click(left, r.cell(1, 1)), termtest.Click(left, r.cell(0, 0)))
	r.wantCell(1, 1, minesweeper.Flagged)
	r.wantCell(1, 0, 1)
}

func TestALargeBoardScrolls(t *testing.T) {
	r := newRig(t, 100, 100, 40, 16)
	r.wantText("►", "▼")
	if r.Has("◄") || r.Has("▲") {
		t.Errorf("shows more beyond the first cell\n%s", r.Text())
	}
	r.Play(termtest.Press(termtest.WheelDown, r.home), termtest.Click(left, r.WaitText("►")), termtest.Click(right, r.home))
	r.wantCell(3, 3, minesweeper.Flagged)
	r.Play(termtest.End, termtest.PageDown)
	r.wantText("◄", "▲")
	r.Play(termtest.Click(right, r.cursor()))
	r.wantCell(99, 99, minesweeper.Flagged)
}

func TestAWatcherSeesCursorsAndCannotMove(t *testing.T) {
	r := newRig(t, 8, 8, 80, 20)
	r.Scene.ReadOnly = true
	r.Scene.Others = []screen.Player{{Name: "ada", Cursor: screen.Cursor{X: 2, Y: 3}}, {Name: "off", Cursor: screen.Cursor{X: -1, Y: 99}}}
	r.Draw()
	if actions := r.Handle(" f", termtest.Click(left, r.home), termtest.Click(left, r.WaitText(calmFace))); actions != nil {
		t.Errorf("a watcher asked for %+v", actions)
	}
	if at, _ := r.Find("{"); at != r.cell(2, 3) || !r.Has("ada") || r.Has("[") {
		t.Errorf("the cursors are wrong\n%s", r.Text())
	}
}

func TestAdviceIsShownByShape(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play(" ")
	r.Scene.Proposed = minesweeper.Move{Action: minesweeper.Open, At: minesweeper.Point{X: 4, Y: 2}}
	r.Scene.Evidence = []image.Point{{0, 0}}
	r.Draw()
	r.wantText("1=", "✓<")
	if action := r.Play(" "); action.Move != r.Scene.Proposed {
		t.Errorf("after a hint, Space plays %v", action.Move)
	}
}

// everyDigit returns a game that shows the digits 1 to 8 in its first four rows.
func everyDigit(t *testing.T) *boardtest.Rig {
	t.Helper()
	rows := []string{"........*.*.****.***", "...*.**.....*.**.*.*", "*....*..***.*.**.***", "..........*.**.*....", "*.*................."}
	var mines []minesweeper.Point
	for p := range (minesweeper.Settings{Width: 20, Height: 5}).Points() {
		if rows[p.Y][p.X] == '*' {
			mines = append(mines, p)
		}
	}
	layout, _ := minesweeper.NewLayout(20, 5, mines)
	r := boardtest.New(t, minefield.New(), layout.Settings(), layout.Secret(), 50, 10)
	for p := range layout.Settings().Points() {
		if !layout.Mine(p) && p != (minesweeper.Point{X: 1, Y: 4}) {
			r.State, _ = r.State.Apply(minesweeper.Move{Action: minesweeper.Open, At: p})
		}
	}
	return r
}

func TestEveryLookIsReadable(t *testing.T) {
	r := everyDigit(t)
	for _, r.Profile = range boardtest.Profiles() {
		r.Draw()
		inks := map[string]termtest.Cell{}
		for i := range 50 * 4 {
			if cell := r.Cell(i%50, r.Area.Min.Y+3+i/50); "1" <= cell.Text && cell.Text <= "8" {
				inks[cell.Text] = cell
			}
		}
		// What the 16 colours are is the terminal's choice.
		for digit, cell := range inks {
			if cell.Fg != nil && cell.Fg == cell.Bg || r.Profile.Depth != screen.Colors16 && cell.Contrast() < 3 {
				t.Errorf("%+v: %s has a contrast of %.1f", r.Profile, digit, cell.Contrast())
			}
		}
		if len(inks) != 8 || !r.Has("[]") && !r.Has("<") || r.Profile.ASCII && strings.Contains(r.Text(), "?") {
			t.Errorf("%+v shows\n%s", r.Profile, r.Text())
		}
	}
}

func TestWithoutColourTheCursorTellsCoveredFromOpen(t *testing.T) {
	r := newRig(t, 8, 8, 80, 20)
	r.Profile = screen.Profile{ASCII: true}
	r.Play(termtest.End)
	r.wantText("[#]")
	r.Play(" ")
	r.wantText("[ ]")
}

func TestACursorMoveIsAFewBytes(t *testing.T) {
	tour := strings.Split("lllljjjjhhkklj"+"hk"+"jlkh", "")
	for _, size := range []image.Point{{80, 24}, {200, 60}} {
		for _, depth := range []screen.Depth{screen.Colors256, screen.TrueColor} {
			r := newRig(t, 30, 16, size.X, size.Y)
			r.Profile.Depth = depth
			costs := func() (costs []int) {
				r.Play("jk")
				for _, key := range tour {
					r.Handle(key)
					costs = append(costs, r.Draw())
				}
				return costs
			}
			limit := 80
			if depth == screen.TrueColor {
				limit = 112
			}
			if size.X > 80 { // two cells of 6×3 change colour
				limit *= 5
			}
			if covered := costs(); slices.Max(covered[1:]) > limit {
				t.Errorf("%v at depth %d: moves over covered cells took %v bytes, want at most %d", size, depth, covered, limit)
			}
			r.Play(" ", termtest.Home, termtest.PageUp)
			if open := costs(); size.X == 80 && depth == screen.Colors256 && slices.Max(open[1:]) > 136 {
				t.Errorf("%v: moves over open cells took %v bytes, want at most 136", size, open)
			}
		}
	}
}

func TestNoWindowIsTooOddToDrawOn(t *testing.T) {
	r := newRig(t, 30, 16, 80, 24)
	for _, size := range []image.Point{{1, 1}, {3, 40}, {320, 2}, {5, 5}, {330, 101}} {
		r.Resize(size.X, size.Y)
		r.Play("lj", termtest.Press(termtest.WheelDown, image.Point{}), termtest.Click(middle, size.Div(2)), "h")
	}
	r.wantText("[")
}

// Block glyphs fall short of their cell at some font sizes, and show what is behind.
func TestNoGapCanCrossACounter(t *testing.T) {
	r := newRig(t, 30, 16, 80, 21)
	counter := r.WaitText("003")
	for _, dy := range []int{-1, 1} {
		if got, want := r.Cell(counter.X, counter.Y+dy).Bg, r.Cell(counter.X, counter.Y).Bg; got != want {
			t.Errorf("the counter has %v behind its edge, want %v", got, want)
		}
	}
}

func TestTheCursorShowsOnlyWhileKeysAreInUse(t *testing.T) {
	r := newRig(t, 30, 16, 80, 21)
	r.Play(termtest.Click(left, r.cell(0, 0)))
	if r.Has("<") || r.Has("[") {
		t.Errorf("a click left a cursor\n%s", r.Text())
	}
	r.Play("l")
	if got := r.cursor(); got != r.cell(1, 0) {
		t.Errorf("the cursor came back at %v, want it beside the click", got)
	}
}

func TestAClickOnAMarkedMoveAsksForItsNote(t *testing.T) {
	r := newRig(t, 8, 8, 80, 21)
	r.Scene.Notes = []screen.Note{{Move: opening(0, 0), Number: 7, Marked: true}}
	r.Play(" lj ")
	if note := r.Play(termtest.Click(left, r.home)).Note; note == nil || note.Number != 7 {
		t.Errorf("got the note %+v", note)
	}
}
