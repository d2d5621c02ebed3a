package solver

import (
	"context"
	"fmt"
	"runtime"
	"strings"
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
	// Optimal takes the fewest guesses over all secrets.
	Optimal Strategy = "optimal"
)

// optimalColors is, by number of holes, the most colours at which the search
// for the optimal strategy ends within seconds.
var optimalColors = map[int]int{3: 9, 4: 7, 5: 4, 6: 3}

// A Tally is how a strategy fared against every secret.
type Tally struct {
	Games   int // one for each secret
	Guesses int // in all games together
	Worst   int // guesses in the longest game
	First   mastermind.Code
	// Wins counts the games by their length, with those of one guess at index 0.
	Wins []int
}

// Autoplay plays strategy against every secret of a size, with no limit of
// turns. It refuses at once a size that [Optimal] cannot finish. If progress is
// not nil it is called after each game, one call at a time.
func Autoplay(ctx context.Context, strategy Strategy, holes, colors int, progress func(done, total int)) (Tally, error) {
	settings := mastermind.Settings{Holes: holes, Colors: colors, Guesses: mastermind.MaxGuesses}
	if err := settings.Validate(); err != nil {
		return Tally{}, err
	}
	group, ctx := errgroup.WithContext(ctx)
	t := tournament{group: group, progress: progress}
	switch strategy {
	case Knuth:
		group.SetLimit(runtime.GOMAXPROCS(0))
		t.choose = func(n node) (code, error) { return knuth(&meter{ctx: ctx, left: unlimited}, n) }
	case Optimal:
		if colors > optimalColors[holes] {
			return Tally{}, tooLargeForOptimal(holes, colors)
		}
		group.SetLimit(1) // the search is not for concurrent use
		s := newSearch(ctx, unlimited)
		t.choose = func(n node) (code, error) {
			guess, _, err := s.best(n)
			return guess, err
		}
	default:
		return Tally{}, fmt.Errorf("unknown strategy %.40q: use %s or %s", strategy, Knuth, Optimal)
	}
	root := newSymmetry(holes, colors)
	t.total = len(root.all)
	group.Go(func() error { return t.play(ctx, node{root.all, root}, 1) })
	if err := group.Wait(); err != nil {
		return Tally{}, err
	}
	return t.tally, nil
}

func tooLargeForOptimal(holes, colors int) error {
	var sizes []string
	for h := mastermind.MinHoles; h <= maxHoles; h++ {
		sizes = append(sizes, fmt.Sprintf("%d with %d holes", optimalColors[h], h))
	}
	return fmt.Errorf("the optimal search cannot finish %d holes and %d colors: use the knuth strategy, or no more colors than %s",
		holes, colors, strings.Join(sizes, ", "))
}

// A tournament plays all games at once: those with the same replies so far get
// the same next guess, which is chosen once.
type tournament struct {
	choose   func(node) (code, error)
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
	guess, err := t.choose(n)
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
	for ; t.tally.Worst < turn; t.tally.Worst++ {
		t.tally.Wins = append(t.tally.Wins, 0)
	}
	t.tally.Wins[turn-1]++
	t.tally.Games++
	t.tally.Guesses += turn
	if t.progress != nil {
		t.progress(t.tally.Games, t.total)
	}
}
