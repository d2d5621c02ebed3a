package minefield_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

func movesOf(actions []screen.Action) (moves []string) {
	for _, action := range actions {
		if action.Move != nil {
			moves = append(moves, action.Move.String())
		}
	}
	return moves
}

func TestTheMouseDoesWhatTheHandMeant(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play(" ")
	number, mine, off := r.cell(0, 0), r.cell(1, 1), image.Pt(0, 0)
	press, drag, release := termtest.Press, termtest.Drag, termtest.Release
	for name, test := range map[string]struct{ input, want string }{
		"both, slid onto a mine": {press(right, number) + press(left, number) + drag(left, mine) + release(left, mine) + release(right, mine), ""},
		"a thumb button":         {termtest.Click(termtest.BackButton, mine) + termtest.Click(termtest.BackButton+2, mine), ""},
		"Ctrl and left":          {press(left+termtest.WithCtrl, mine) + release(left, mine), "flag 2 2"},
		"left, then right":       {press(left, number) + press(right, number) + release(right, number) + release(left, number), "open 1 1"},
		"right, then left":       {press(right, number) + press(left, number) + release(right, number) + release(left, mine), "open 1 1"},
		"both on a cover":        {press(left, mine) + press(right, mine) + release(right, mine) + release(left, mine), ""},
		"both, slid to a number": {press(left, mine) + press(right, mine) + release(left, number) + release(right, mine), "open 1 1"},
		"both, released outside": {press(left, number) + press(right, number) + release(left, off) + release(right, number), ""},
		"left, begun outside":    {press(left, off) + drag(left, mine) + release(left, mine), ""},
		"a lost release":         {press(left, number) + termtest.Click(left, mine), "open 2 2"},
	} {
		want := slices.DeleteFunc([]string{test.want}, func(move string) bool { return move == "" })
		if got := movesOf(r.Handle(test.input)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAClickAndAHalfFlagsAndChords(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	number, mine := r.cell(0, 0), r.cell(1, 1)
	r.Play(" ", termtest.Press(right, mine), termtest.Drag(right, number), termtest.Press(left, number))
	r.wantText("○")
	r.Play(termtest.Release(left, number), termtest.Release(right, number))
	r.wantCell(1, 1, minesweeper.Flagged)
	r.wantCell(1, 0, 1)
}

// The model is the history since no button was down, where the board has states.
func TestAnyPressesDragsAndReleasesKeepTheRules(t *testing.T) {
	r := newRig(t, 8, 8, 40, 16)
	r.Play(" ")
	number, cover := minesweeper.Point{}, minesweeper.Point{X: 1, Y: 1}
	places := []image.Point{r.cell(0, 0), r.cell(1, 1), {}}
	const onNumber, onCover, outside = 0, 1, 2
	rapid.Check(t, func(t *rapid.T) {
		r.Board.Handle(screen.Event{Kind: screen.KeyPress, Key: 'z'}) // which lets go of all
		down, presses := map[screen.Button]bool{}, 0
		var last screen.Event // the last press or release
		for range rapid.IntRange(1, 30).Draw(t, "events") {
			place := rapid.IntRange(onNumber, outside).Draw(t, "place")
			event := screen.Event{Kind: screen.Press, Button: screen.Button(rapid.IntRange(1, 3).Draw(t, "button")), At: places[place]}
			if down[event.Button] {
				event.Kind = rapid.SampledFrom([]screen.EventKind{screen.Drag, screen.Release}).Draw(t, "kind")
			} else if len(down) == 0 {
				presses = 0
			}
			armed := event.Kind == screen.Release && last.Kind == screen.Press && last.At != places[outside]
			var want engine.Move
			switch {
			case event.Kind == screen.Press && presses == 0 && event.Button == screen.RightButton && place == onCover:
				want = minesweeper.Move{Action: minesweeper.Flag, At: cover}
			case armed && place == onCover && presses == 1 && event.Button == screen.LeftButton:
				want = minesweeper.Move{Action: minesweeper.Open, At: cover}
			case armed && place == onNumber && (presses > 1 || event.Button != screen.RightButton):
				want = minesweeper.Move{Action: minesweeper.Open, At: number}
			}
			if got := r.Board.Handle(event); got != (screen.Action{Move: want}) {
				t.Fatalf("%+v asked for %+v, want %v", event, got, want)
			}
			switch event.Kind {
			case screen.Press:
				down[event.Button], last, presses = true, event, presses+1
			case screen.Release:
				delete(down, event.Button)
				last = event
			default:
			}
		}
	})
}
