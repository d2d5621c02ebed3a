package solver

import (
	"context"
	"slices"

	"example.com/arcade/internal/pool"
)

// A repairer moves mines, one at a time, until logic clears the layout.
type repairer struct {
	*dealer

	// before is the grid as it was before the move on trial.
	before grid
	// when holds each settled cell's place in the trail of before.
	when []int
	// stuck lists the unknown cells that touch a settled one.
	stuck []int
}

// repair draws a layout and, wherever logic is stuck on it, swaps a cell there
// with one nearby. It keeps the swap if logic then gets as far or further. As
// mines move only a short way, they stay as evenly spread as they were drawn.
func (d *dealer) repair(ctx context.Context) bool {
	s := d.sweeper
	r := repairer{dealer: d, when: make([]int, s.blank.size())}
	d.field.scatter(d.rng, d.far)
	s.restart()
	s.try(d.start)
	s.sweepCheaply()
	r.keep()
	for failures := 0; !s.cleared(); failures++ {
		if failures > 4*len(d.far) || pool.Yield(ctx) != nil {
			return false
		}
		left := s.safeLeft()
		if a, b := r.pick(2 + failures/8); b != 0 && r.trySwap(a, b) && s.safeLeft() < left {
			failures = 0
		}
	}
	return true
}

// safeLeft returns the number of safe cells that are still unknown.
func (g *grid) safeLeft() int { return g.unknown - g.minesLeft }

// keep makes the sweeper's grid the one to improve on.
func (r *repairer) keep() {
	g := &r.before
	g.set(&r.sweeper.grid)
	for n, i := range g.trail {
		r.when[i] = n
	}
	r.stuck = r.stuck[:0]
	for i := range g.all(unknown) {
		if g.cells[i].unknown != r.sweeper.blank.cells[i].unknown {
			r.stuck = append(r.stuck, i)
		}
	}
}

// pick returns a cell where logic is stuck, and one within reach to swap it
// with, or 0 if it finds none.
func (r *repairer) pick(reach int) (a, b int) {
	f := r.field
	a = r.stuck[r.rng.IntN(len(r.stuck))]
	for range 8 {
		b = r.nearby(a, reach)
		// Clumps help logic, so left alone the search would make too many. Passing
		// over most swaps that clump leaves as many as drawn layouts have.
		if r.movable(b) && f.mines[a] != f.mines[b] && float64(r.clumping(a, b)) <= float64(reach)*r.rng.ExpFloat64() {
			return a, b
		}
	}
	return a, 0
}

// trySwap swaps two cells, and takes that back if logic does worse for it.
func (r *repairer) trySwap(a, b int) bool {
	s := r.sweeper
	r.rewind(min(r.firstAffected(a), r.firstAffected(b)))
	r.field.flip(a)
	r.field.flip(b)
	s.sweepCheaply()
	if s.safeLeft() <= r.before.safeLeft() {
		r.keep()
		return true
	}
	r.field.flip(a)
	r.field.flip(b)
	s.set(&r.before)
	s.swept = len(s.trail)
	return false
}

// firstAffected returns how much of the trail holds whatever is in cell i.
func (r *repairer) firstAffected(i int) int {
	g := &r.before
	first := len(g.trail)
	if g.cells[i].state != unknown {
		first = r.when[i]
	}
	for _, offset := range &g.around {
		if g.cells[i+offset].state == open {
			first = min(first, r.when[i+offset])
		}
	}
	return first
}

// rewind makes the cells of the trail from length on unknown again.
func (r *repairer) rewind(length int) {
	s := r.sweeper
	for _, i := range slices.Backward(s.trail[length:]) {
		if s.cells[i].state == open {
			s.cells[i].need -= r.field.numbers[i]
			s.enqueue(i)
		}
		s.unsettle(i)
	}
	s.trail, s.swept = s.trail[:length], length
}

// unsettle is the inverse of settle, but for the trail.
func (g *grid) unsettle(i int) {
	var mines int8
	if g.cells[i].state == mined {
		mines = 1
	}
	g.cells[i].state = unknown
	g.unknown++
	g.minesLeft += int(mines)
	for d, offset := range &g.around {
		n := &g.cells[i+offset]
		n.unknown |= 0x80 >> d
		n.need += mines
		if n.state == open {
			g.enqueue(i + offset)
		}
	}
}

// clumping returns how many more pairs of neighbours are alike, both mined or
// both safe, after swapping two cells.
func (r *repairer) clumping(a, b int) (change int) {
	f := r.field
	for _, i := range [...]int{a, b} {
		for n := range f.toward(i, r.sweeper.blank.cells[i].unknown) {
			switch {
			case n == a || n == b:
			case f.mines[n] == f.mines[i]:
				change--
			default:
				change++
			}
		}
	}
	return change
}
