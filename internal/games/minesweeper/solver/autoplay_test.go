package solver

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// playByTheRules lets the player play a layout that only the engine knows. It
// returns the cells that the player opened, and the view before the last of them.
func playByTheRules(t *testing.T, layout minesweeper.Layout) (moves []point, before minesweeper.View, won bool) {
	t.Helper()
	m, board := newMatch(layout), newShape(layout.Settings())
	p := newPlayer(layout.Settings(), func(i int) (int, bool) {
		cell := board.point(i)
		if moves, before = append(moves, cell), m.view(); !before.At(cell).IsOpen() {
			m.open(cell)
		}
		return int(m.view().At(cell)), m.view().At(cell).IsOpen()
	}, fitted())
	won = expect.Must(p.play(t.Context(), board.index(at(0, 0))))
	if status := m.view().Status(); !status.Ended() || won != (status == engine.Won) {
		t.Fatalf("won is %v, but the engine says %v", won, status)
	}
	return moves, before, won
}

// After each loss the fatal mine changes places with a safe cell, where that
// alters nothing that was on show. A player that knew anything of the layout
// would have no reason to make every move up to that one again.
func TestPlayerCannotSeeTheLayout(t *testing.T) {
	skipIfShort(t)
	s, rng := size(9, 9, 16), seeded(12)
	compared := 0
	for range 150 {
		layout := randomLayout(rng, s, at(0, 0))
		moves, view, won := playByTheRules(t, layout)
		if won {
			continue
		}
		if twin, ok := lookalike(layout, view, moves[len(moves)-1]); ok {
			compared++
			if again, _, _ := playByTheRules(t, twin); len(again) <= len(moves) || !slices.Equal(again[:len(moves)], moves) {
				t.Fatalf("the moves on %s and %s differ before the boards do", layout.Secret(), twin.Secret())
			}
		}
	}
	if compared < 20 {
		t.Errorf("only %d games were compared", compared)
	}
}

// lookalike returns a layout that fits the view, with one mine moved elsewhere.
func lookalike(layout minesweeper.Layout, view minesweeper.View, moved point) (minesweeper.Layout, bool) {
	s := layout.Settings()
	others := slices.DeleteFunc(slices.Collect(s.Points()), func(p point) bool { return !layout.Mine(p) || p == moved })
	for to := range s.Points() {
		if layout.Mine(to) || view.At(to).IsOpen() {
			continue
		}
		twin := expect.Must(minesweeper.NewLayout(s.Width, s.Height, append(others, to)))
		if !slices.ContainsFunc(openCells(view), func(p point) bool { return twin.Around(p) != layout.Around(p) }) {
			return twin, len(openCells(view)) < s.Width*s.Height-s.Mines-1
		}
	}
	return layout, false
}

// Winning more than perfect play would take a look at the layout, or unfair layouts.
func TestAutoplayMatchesPerfectPlay(t *testing.T) {
	s := size(3, 3, 3)
	blank := draw(s, func(point) minesweeper.Cell { return minesweeper.Covered })
	layouts := slices.DeleteFunc(bruteForce(blank, nil, true), func(mines cellSet) bool { return mines&setOf(s, at(0, 0)) != 0 })
	perfect := float64(naiveWins(s, layouts, 0, []point{at(0, 0)})) / float64(len(layouts))
	score := expect.Must(Autoplay(t.Context(), Series{Settings: s, Opening: SafeOpening, Games: 5000, Seed: 1}))
	if low, high := score.Interval(); perfect < low || perfect > high {
		t.Errorf("%+v is unlike perfect play, which wins %.3f", score, perfect)
	}
}

// checkWinRates plays so many games of each kind.
func checkWinRates(tb testing.TB, games int) {
	tb.Helper()
	for _, c := range []struct {
		series Series
		want   float64
	}{
		{Series{Settings: minesweeper.Beginner(), Opening: SafeOpening, Games: games}, 0.818},
		{Series{Settings: minesweeper.Expert(), Opening: SafeOpening, Games: games}, 0.41},
		{Series{Settings: minesweeper.Expert(), Opening: ZeroOpening, Games: games}, 0.54},
	} {
		score := expect.Must(Autoplay(tb.Context(), c.series))
		if n := float64(score.Games); math.Abs(float64(score.Wins)-n*c.want) > 3*math.Sqrt(n*c.want*(1-c.want)) {
			tb.Errorf("%v, %s: got %+v, want about %v", c.series.Settings, c.series.Opening, score, c.want)
		}
	}
}

func TestAutoplayWinRates(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("plays hundreds of games")
	}
	checkWinRates(t, 150)
}

func BenchmarkWinRates(b *testing.B) {
	for b.Loop() {
		checkWinRates(b, 2000)
	}
}

func TestAutoplayIsRepeatableAndReportsProgress(t *testing.T) {
	var reports []Score
	series := Series{Settings: minesweeper.Beginner(), Opening: SafeOpening, Games: 100, Seed: 3}
	want := expect.Must(Autoplay(t.Context(), series))
	series.Progress = func(s Score) { reports = append(reports, s) }
	if got := expect.Must(Autoplay(t.Context(), series)); got != want || len(reports) != series.Games || reports[len(reports)-1] != want {
		t.Errorf("got %+v after %d reports, want %+v", got, len(reports), want)
	}
}

func TestAutoplayStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	series := Series{Settings: minesweeper.Expert(), Opening: SafeOpening, Games: math.MaxInt32, Progress: func(Score) { cancel() }}
	if score, err := Autoplay(ctx, series); !errors.Is(err, context.Canceled) || score.Games == 0 {
		t.Errorf("got %+v, %v", score, err)
	}
}

func TestAutoplayOnOddBoards(t *testing.T) {
	for _, s := range []settings{size(2, 1, 1), size(1, 40, 8), size(8, 8, 63), size(8, 8, 55), size(100, 100, 1), size(50, 50, 500)} {
		if score, err := Autoplay(t.Context(), Series{Settings: s, Opening: SafeOpening, Games: 4}); err != nil || score.Games != 4 {
			t.Errorf("%v: got %+v, %v", s, score, err)
		}
	}
	if score := expect.Must(Autoplay(t.Context(), Series{Settings: size(8, 8, 60), Opening: ZeroOpening, Games: 4})); score.Wins != 4 {
		t.Errorf("a zero in the corner opens every safe cell, but got %+v", score)
	}
}

func TestAutoplayRefusesBadSeries(t *testing.T) {
	for want, series := range map[string]Series{
		"mines must be from 1 to 63": {Settings: size(8, 8, 64), Opening: SafeOpening, Games: 1},
		"at least 1":                 {Settings: size(8, 8, 10), Opening: SafeOpening},
		"use safe or zero":           {Settings: size(8, 8, 10), Opening: "lucky", Games: 1},
		"at most 60 mines":           {Settings: size(8, 8, 61), Opening: ZeroOpening, Games: 1},
	} {
		if _, err := Autoplay(t.Context(), series); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestInterval(t *testing.T) {
	if low, high := (Score{Games: 263, Wins: 81}).Interval(); math.Abs(low-0.2553) > 1e-4 || math.Abs(high-0.3662) > 1e-4 {
		t.Errorf("got %v to %v", low, high)
	}
}
