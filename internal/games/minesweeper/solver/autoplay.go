package solver

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/pkg/engine/minesweeper"
)

// An Opening is what the rules promise of the first click.
type Opening string

// The promises that [Autoplay] can play under.
const (
	SafeOpening Opening = "safe" // it is no mine
	ZeroOpening Opening = "zero" // nor is any of its neighbours
)

// A Series is a number of games for [Autoplay].
type Series struct {
	Settings minesweeper.Settings
	Opening  Opening
	Games    int
	// Seed decides the layouts, and so the score, on any number of cores.
	Seed uint64
	// Progress, if set, is called after each game, one call at a time.
	Progress func(Score)
}

// A Score is the result of some games.
type Score struct {
	Games, Wins int
}

// Interval returns the 95% Wilson confidence interval of the chance to win.
func (s Score) Interval() (low, high float64) {
	if s.Games == 0 {
		return 0, 1
	}
	const z = 1.959964
	games, wins := float64(s.Games), float64(s.Wins)
	middle := (wins + z*z/2) / (games + z*z)
	half := z * math.Sqrt(wins*(games-wins)/games+z*z/4) / (games + z*z)
	return max(middle-half, 0), min(middle+half, 1)
}

// Autoplay plays a series on all cores. Every layout that keeps the promise of
// the first click is equally likely. If ctx ends first, it returns the score so
// far with the context's error.
func Autoplay(ctx context.Context, series Series) (Score, error) {
	start, sites, err := series.plan()
	if err != nil {
		return Score{}, err
	}
	var (
		begun   atomic.Int64
		workers errgroup.Group
		mu      sync.Mutex
		score   Score
	)
	for range min(runtime.GOMAXPROCS(0), series.Games) {
		workers.Go(func() error {
			f := newField(series.Settings)
			p := newPlayer(series.Settings, f.probe, fitted())
			for game := begun.Add(1); game <= int64(series.Games); game = begun.Add(1) {
				f.scatter(rand.New(rand.NewPCG(series.Seed, uint64(game))), slices.Clone(sites))
				won, err := p.play(ctx, start)
				if err != nil {
					return ctx.Err()
				}
				mu.Lock()
				if score.Games++; won {
					score.Wins++
				}
				if series.Progress != nil {
					series.Progress(score)
				}
				mu.Unlock()
			}
			return nil
		})
	}
	err = workers.Wait()
	return score, err
}

// plan returns the cell to click first, and the cells that may hold a mine.
func (s Series) plan() (start int, sites []int, err error) {
	if err := s.Settings.Validate(); err != nil {
		return 0, nil, err
	}
	if s.Games < 1 {
		return 0, nil, fmt.Errorf("the number of games must be at least 1, not %d", s.Games)
	}
	board := newShape(s.Settings)
	var corner minesweeper.Point
	near, far := board.partition(corner)
	switch {
	case s.Opening == SafeOpening:
		// A corner is the cell most likely to be a zero.
		return board.index(corner), append(near, far...), nil
	case s.Opening != ZeroOpening:
		return 0, nil, fmt.Errorf("unknown first click %.40q: use %s or %s", s.Opening, SafeOpening, ZeroOpening)
	case board.Mines > len(far):
		return 0, nil, fmt.Errorf("a first click on a zero leaves room for at most %d mines on a %dx%d board, not %d", len(far), board.Width, board.Height, board.Mines)
	}
	// A zero that comes free opens more away from the edges.
	inner := minesweeper.Point{X: min(3, board.Width/4), Y: min(3, board.Height/4)}
	if _, rest := board.partition(inner); board.Mines <= len(rest) {
		return board.index(inner), rest, nil
	}
	return board.index(corner), far, nil
}
