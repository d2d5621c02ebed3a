package minesweeper_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

func cancelled(t *testing.T) context.Context {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestStandardLevelsNeedNoPreparing(t *testing.T) {
	for _, v := range append(newGame().Levels(), parse(t, "9x9x80")) {
		// Any solver work would fail on this context.
		if step, err := game.DealerOf(v).Prepare(cancelled(t)); err != nil || step != (engine.Step{}) {
			t.Errorf("%s: got %v, %v", v.Args(), step, err)
		}
	}
}

func TestADensityThatCannotBeMetIsRefused(t *testing.T) {
	v := parse(t, "9x9x79 --no-guess")
	_, prepareErr := game.DealerOf(v).Prepare(t.Context())
	_, dealErr := game.DealerOf(v).Deal(t.Context(), nil, rules.Move{Action: rules.Open})
	_, puzzleErr := game.DealerOf(v).Puzzle(t.Context())
	for _, err := range []error{prepareErr, dealErr, puzzleErr} {
		if !errors.Is(err, solver.ErrNoLayout) || !strings.HasSuffix(err.Error(), "for 9x9x79: use fewer mines or a wider board") {
			t.Errorf("got %v", err)
		}
	}
	if step, err := game.DealerOf(parse(t, "9x9x15 --no-guess")).Prepare(t.Context()); err != nil || step != (engine.Step{}) {
		t.Errorf("a density that can be met: got %v, %v", step, err)
	}
	if _, err := game.DealerOf(v).Prepare(cancelled(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("a player who left: got %v", err)
	}
}

func TestDealSparesTheFirstCell(t *testing.T) {
	for _, words := range []string{"4x4x15", "beginner --no-guess"} {
		v := parse(t, words)
		for at := range newTable(t, v).view().Settings().Points() {
			tb, move := newTable(t, v), rules.Move{Action: rules.Open, At: at}
			secret, err := game.DealerOf(v).Deal(t.Context(), tb.view(), move)
			tb.take(engine.Step{Secret: secret, Move: move}, err)
			if ok, err := solver.NoGuess(t.Context(), layoutOf(t, secret), at); !ok {
				t.Errorf("%s from %v: %s needs a guess: %v", words, at, secret, err)
			}
		}
	}
}

func TestDealKeepsThePromiseOfAGradeOrAnOpening(t *testing.T) {
	for words, grade := range map[string]solver.Grade{"4x4x7 --opening": "", "--grade easy": solver.Easy, "--grade hard": solver.Hard} {
		v := parse(t, words)
		for at := range newTable(t, v).view().Settings().Points() {
			layout := layoutOf(t, expect.Must(game.DealerOf(v).Deal(t.Context(), nil, rules.Move{Action: rules.Open, At: at})))
			if layout.Mine(at) || layout.Around(at) != 0 || grade != "" && expect.Must(solver.GradeOf(t.Context(), layout, at)) != grade {
				t.Errorf("%s from %v dealt %s", words, at, layout.Secret())
			}
		}
	}
	step := expect.Must(game.DealerOf(parse(t, "expert --grade evil")).Puzzle(t.Context()))
	expect.Equal(t, expect.Must(solver.GradeOf(t.Context(), layoutOf(t, step.Secret), step.Move.(rules.Move).At)), solver.Evil)
	if _, err := game.DealerOf(parse(t, "3x3x1 --grade evil")).Prepare(t.Context()); err == nil || !strings.Contains(err.Error(), "grade evil was found for 3x3x1") {
		t.Errorf("a grade that the size lacks: got %v", err)
	}
}

func TestPuzzle(t *testing.T) {
	for _, c := range []struct {
		words  string
		zero   bool
		status engine.Status
	}{
		{"beginner", true, engine.Playing},
		{"intermediate --no-guess", true, engine.Playing},
		{"4x4x1", true, engine.Playing},  // one open wins many such boards
		{"4x4x10", true, engine.Playing}, // only a corner leaves room
		{"5x5x1 --no-guess", true, engine.Playing},
		{"4x4x12", false, engine.Playing}, // a zero would be the whole board
		{"4x4x14", false, engine.Playing},
		{"4x4x15", false, engine.Won},
	} {
		for range 20 {
			tb := newTable(t, parse(t, c.words))
			step, err := tb.Puzzle(t.Context())
			tb.take(step, err)
			start := step.Move.(rules.Move).At
			if view := tb.view(); view.Status() != c.status || (view.At(start) == 0) != c.zero {
				t.Fatalf("%s starts at %v and is %s: %q", c.words, start, view.Status(), view.Rows())
			}
			if ok, err := solver.NoGuess(t.Context(), layoutOf(t, step.Secret), start); strings.HasSuffix(c.words, "--no-guess") && !ok {
				t.Fatalf("%s from %v: %s needs a guess: %v", c.words, start, step.Secret, err)
			}
		}
	}
}

func TestAnImportedBoardOpensItsStart(t *testing.T) {
	for words, want := range map[string]string{"--board 3x2x2-qq": "... ...", "--board 3x2x2-qq --start 2,1": ".2. ..."} {
		tb := newTable(t, parse(t, words))
		tb.take(tb.Prepare(t.Context()))
		if got := strings.Join(tb.view().Rows(), " "); got != want {
			t.Errorf("%s begins as %q, want %q", words, got, want)
		}
		if tb.play("open 1 1"); strings.Join(tb.view().Rows(), " ") != "X"+want[1:6]+"*" {
			t.Errorf("%s ends as %q", words, tb.view().Rows())
		}
	}
}
