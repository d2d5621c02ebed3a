package screen_test

import (
	"image"
	"regexp"
	"testing"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/test/termtest/boardtest"
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/minefield"
	"example.com/arcade/pkg/screen/pegboard"
)

func TestEveryWordOfABoardCanBeTranslated(t *testing.T) {
	layout, _ := minesweeper.NewLayout(8, 8, []minesweeper.Point{{X: 1, Y: 1}})
	word := regexp.MustCompile(`[a-z]{2,}`)
	for keys, r := range map[string]*boardtest.Rig{
		"f l":                  boardtest.New(t, minefield.New(), layout.Settings(), layout.Secret(), 100, 40),
		"a9\rzf\r5555\r5555\r": boardtest.New(t, pegboard.New(), mastermind.Standard(), "1234", 80, 24),
		"12345\rbbbbb":         boardtest.New(t, pegboard.New(), mastermind.Reversed{Settings: mastermind.Standard()}, "1122", 80, 24),
	} {
		r.Scene.Translate = func(string, ...any) string { return "ÜBERSETZT" }
		r.Scene.Evidence, r.Scene.Odds = []image.Point{{}}, [][]float64{{0.5, 0.5}}
		r.Draw()
		var said string
		for _, key := range keys + termtest.Enter {
			said += r.Play(string(key)).Message + r.Text()
		}
		for _, bindings := range [][]screen.Binding{r.Board.Keys(), r.Board.Help()} {
			for _, b := range bindings {
				said += " " + b.Meaning
			}
		}
		if english := word.FindString(said); english != "" {
			t.Errorf("%T says %q", r.Board, english)
		}
	}
}
