package solver

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/pkg/engine/mastermind"
)

// A Strategy is a rule for choosing guesses.
type Strategy string

// The strategies.
const (
	// Knuth leaves the fewest codes in the worst case, looking one guess ahead.
	Knuth Strategy = "knuth"
	// Expected leaves the fewest codes on average, looking one guess ahead.
	Expected Strategy = "expected"
	// Optimal takes the fewest guesses over all secrets.
	Optimal Strategy = "optimal"
)

// A Tally is how a strategy fared against every secret.
type Tally struct {
	Games   int // one for each secret
	Guesses int // in all games together
	Worst   int // guesses in the longest game
	First   mastermind.Code
	// Wins counts the games by their length, with those of one guess at index 0.
	Wins []int
}

// add takes in some games that were won on a turn.
func (t *Tally) add(turn, games int) {
	for ; t.Worst < turn; t.Worst++ {
		t.Wins = append(t.Wins, 0)
	}
	t.Wins[turn-1] += games
	t.Games += games
	t.Guesses += turn * games
}

// Autoplay plays strategy against every secret of a size, on all cores and with
// no limit of turns. [Optimal] plays them after each opening, and at large sizes
// ends only with ctx. progress is told how many games are done, one call at a time.
func Autoplay(ctx context.Context, strategy Strategy, holes, colors int, progress func(done, total int)) (Tally, error) {
	settings := mastermind.Settings{Holes: holes, Colors: colors, Guesses: mastermind.MaxGuesses}
	if err := settings.Validate(); err != nil {
		return Tally{}, err
	}
	root := At(settings, nil).node
	switch strategy {
	case Knuth:
		return playBy(ctx, knuth, root, progress)
	case Expected:
		return playBy(ctx, fewestOnAverage, root, progress)
	case Optimal:
		return playOptimally(ctx, root, progress)
	}
	return Tally{}, fmt.Errorf("unknown strategy %.40q: use %s, %s or %s", strategy, Knuth, Expected, Optimal)
}

func playBy(ctx context.Context, choose rule, root node, progress func(done, total int)) (Tally, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	t := tournament{choose: choose, group: group, progress: progress, total: len(root.all)}
	group.Go(func() error { return t.play(ctx, root, 1) })
	if err := group.Wait(); err != nil {
		return Tally{}, err
	}
	return t.tally, nil
}

// A tournament plays all games at once: those with the same replies so far get
// the same next guess, which is chosen once.
type tournament struct {
	choose   rule
	group    *errgroup.Group
	progress func(done, total int)
	total    int

	mu    sync.Mutex
	tally Tally
}

func (t *tournament) play(ctx context.Context, n node, turn int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	guess, err := t.choose(&meter{ctx: ctx, left: unlimited}, n)
	if err != nil {
		return err
	}
	if turn == 1 {
		t.tally.First = guess.unpack()
	}
	if n.possible(guess) {
		t.recordWin(turn)
	}
	for _, child := range n.children(guess) {
		rest := func() error { return t.play(ctx, child, turn+1) }
		if t.group.TryGo(rest) {
			continue
		}
		if err := rest(); err != nil {
			return err
		}
	}
	return nil
}

func (t *tournament) recordWin(turn int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.tally.add(turn, 1)
	t.progress(t.tally.Games, t.total)
}
