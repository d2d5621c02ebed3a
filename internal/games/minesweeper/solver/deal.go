package solver

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"example.com/arcade/internal/pool"
	"example.com/arcade/pkg/engine/minesweeper"
)

// ErrNoLayout means that [Deal] found no layout that logic alone clears.
var ErrNoLayout = errors.New("no board without guesses was found")

// dealTime is how long Deal searches if its context has no deadline.
const dealTime = 1400 * time.Millisecond

// Deal returns a random layout that has a grade from first, in the sense of
// [GradeOf], or for [Ungraded] any grade. The first cell is a zero, unless the
// board is too small or narrow for that. The same state of rng gives the same layout.
//
// It fails with [ErrNoLayout] at the deadline, sooner for a grade that a size
// lacks, and at once where it is plain that there is no such layout.
func Deal(ctx context.Context, rng *rand.Rand, s minesweeper.Settings, first minesweeper.Point, grade Grade) (minesweeper.Layout, error) {
	if err := s.Validate(); err != nil {
		return minesweeper.Layout{}, err
	}
	if err := checkCell(s, first); err != nil {
		return minesweeper.Layout{}, err
	}
	search := ctx
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		search, cancel = context.WithTimeout(ctx, dealTime)
		defer cancel()
	}
	d := newDealer(rng, s, first)
	if d.dealGraded(search, grade) {
		return d.field.layout()
	}
	if err := ctx.Err(); errors.Is(err, context.DeadlineExceeded) {
		return minesweeper.Layout{}, fmt.Errorf("%w in time: %w", ErrNoLayout, err)
	} else if err != nil {
		return minesweeper.Layout{}, err
	}
	return minesweeper.Layout{}, fmt.Errorf("%w for %v from cell %v", ErrNoLayout, s, first)
}

// A dealer searches for a layout that needs no guess.
type dealer struct {
	rng     *rand.Rand
	field   *field
	sweeper *sweeper
	start   int
	// near is the cells around the start, and far all the others.
	near, far []int
}

func newDealer(rng *rand.Rand, s minesweeper.Settings, first minesweeper.Point) *dealer {
	f := newField(s)
	near, far := f.partition(first)
	return &dealer{rng, f, newSweeper(s, f.probe), f.index(first), near, far}
}

// deal leaves a layout in the field, or reports that it found none.
//
// A first click leads on in three cases only: it is the one safe cell, it shows
// a zero, or it touches every mine, so that the cells further away are safe.
func (d *dealer) deal(ctx context.Context) bool {
	s := d.field.Settings
	if s.Mines == len(d.near)+len(d.far) {
		d.field.scatter(d.rng, append(d.near, d.far...))
		return true
	}
	// On a board two cells wide, nothing tells the two cells of a rung apart, so
	// each rung needs no mine or two.
	oddLadder := (s.Width == 2 || s.Height == 2) && s.Mines%2 == 1
	zero := s.Mines <= len(d.far) && !oddLadder
	ring := s.Mines <= len(d.near) && len(d.far) > 0
	for (zero || ring) && pool.Yield(ctx) == nil {
		if zero && (d.draw(ctx, d.far) || d.repair(ctx)) || ring && d.draw(ctx, d.near) {
			return true
		}
	}
	return false
}

// draw tries random layouts. One that passes is exactly as likely as any other
// that would.
func (d *dealer) draw(ctx context.Context, sites []int) bool {
	const tries, cellBudget = 64, 40_000
	for range min(tries, cellBudget/len(sites)) {
		d.field.scatter(d.rng, sites)
		// A layout that is too hard to check is of no use to a player either.
		if solved, _ := d.sweeper.solves(ctx, d.start); solved {
			return true
		}
	}
	return false
}

// movable reports whether cell i is far enough from the start to gain or lose a mine.
func (d *dealer) movable(i int) bool { return steps(d.field.point(i), d.field.point(d.start)) > 1 }

// nearby returns a random cell within reach of cell i.
func (d *dealer) nearby(i, reach int) int {
	within := func(at, size int) int {
		low, high := max(at-reach, 0), min(at+reach, size-1)
		return low + d.rng.IntN(high-low+1)
	}
	f, p := d.field, d.field.point(i)
	p.X, p.Y = within(p.X, f.Width), within(p.Y, f.Height)
	return f.index(p)
}
