package minefield_test

import (
	"image"
	"testing"

	"example.com/arcade/pkg/engine/minesweeper"
)

func TestAHintScrollsToItsEvidence(t *testing.T) {
	r := newRig(t, 100, 100, 40, 16)
	r.Play("hk ")
	r.Scene.Proposed = minesweeper.Move{Action: minesweeper.Open, At: minesweeper.Point{X: 50, Y: 50}}
	if r.Draw(); r.Has("1=") {
		t.Fatalf("the first cell is still in sight\n%s", r.Text())
	}
	r.Scene.Evidence = []image.Point{{0, 0}}
	r.Draw()
	r.wantText("1=")
}
