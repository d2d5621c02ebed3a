package solver

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A contest finds the optimal strategy on all cores. Each group that an opening
// makes is searched by itself, for as long as that opening may be the best.
type contest struct {
	progress func(done, total int)
	table    table

	mu sync.Mutex
	// openings has the most promising first, and of equal ones the first wins.
	openings    []*opening
	done, total int
}

// An opening is a first guess and what is known of it.
type opening struct {
	guess  code
	groups []node
	// floors has the least that each group can cost. cost is a lower bound too,
	// until all groups are solved and tally has every game.
	floors []int
	cost   int
	tally  Tally
}

func playOptimally(ctx context.Context, root node, progress func(done, total int)) (Tally, error) {
	c := contest{progress: progress, table: fullTable(root.all)}
	if err := c.enter(ctx, root); err != nil {
		return Tally{}, err
	}
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, o := range c.openings {
		for k := range o.groups {
			workers.Go(func() error { return c.solve(ctx, o, k) })
		}
	}
	if err := workers.Wait(); err != nil {
		return Tally{}, err
	}
	return slices.MinFunc(c.openings, func(a, b *opening) int { return cmp.Compare(a.cost, b.cost) }).tally, nil
}

// enter lists the openings that differ.
func (c *contest) enter(ctx context.Context, root node) error {
	s := newSearch(ctx, unlimited)
	for guess := range root.distinct(root.all) {
		if err := ctx.Err(); err != nil {
			return err
		}
		o := &opening{guess: guess, groups: root.children(guess), cost: len(root.all), tally: Tally{First: guess.unpack()}}
		o.tally.add(1, 1)
		// Small groups are quick, and their costs tighten the limits of the large ones.
		slices.SortStableFunc(o.groups, func(a, b node) int { return len(a.secrets) - len(b.secrets) })
		for _, group := range o.groups {
			floor := s.lookUp(group, root.mostGroups()).cost
			o.floors, o.cost = append(o.floors, floor), o.cost+floor
		}
		c.openings, c.total = append(c.openings, o), c.total+len(root.all)-1
	}
	squares := func(o *opening) int {
		figure, _ := sumOfSquares(root.all, o.guess, math.MaxInt)
		return figure
	}
	slices.SortStableFunc(c.openings, func(a, b *opening) int { return cmp.Compare(squares(a), squares(b)) })
	return nil
}

// solve searches one group of an opening.
func (c *contest) solve(ctx context.Context, o *opening, k int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	s, group := newSearch(ctx, unlimited), o.groups[k]
	s.table = c.table
	f := s.lookUp(group, group.mostGroups())
	err := s.solve(group, f, group.mostGroups(), c.limit(o, k))
	var games Tally
	if err == nil && f.exact {
		err = s.playOut(group, 2, &games)
	}
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	o.cost += f.cost - o.floors[k]
	for turn, wins := range games.Wins {
		o.tally.add(turn+1, wins)
	}
	c.done += len(group.secrets)
	c.progress(c.done, c.total)
	return nil
}

// limit returns the cost of a group from which its opening cannot be the best.
func (c *contest) limit(o *opening, k int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	limit := math.MaxInt
	for _, rival := range c.openings[:slices.Index(c.openings, o)] {
		if rival.tally.Games == len(o.groups[k].all) {
			limit = min(limit, rival.cost-(o.cost-o.floors[k]))
		}
	}
	return limit
}

// playOut adds the games of n to a tally.
func (s *search) playOut(n node, turn int, tally *Tally) error {
	guess, _, err := s.best(n)
	if err != nil {
		return err
	}
	if n.possible(guess) {
		tally.add(turn, 1)
	}
	for _, child := range n.children(guess) {
		if err := s.playOut(child, turn+1, tally); err != nil {
			return err
		}
	}
	return nil
}
