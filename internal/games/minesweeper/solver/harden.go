package solver

import (
	"context"
	"slices"

	"example.com/arcade/internal/pool"
)

// gradeSweeps is how many layouts are tried before a size is taken to lack a grade.
const gradeSweeps = 20_000

// dealGraded leaves a layout of a grade in the field, or reports that it found none.
func (d *dealer) dealGraded(ctx context.Context, grade Grade) bool {
	d.sweeper.singlesOnly = grade == Easy
	if grade == Ungraded || grade == Easy {
		return d.deal(ctx)
	}
	h := hardener{dealer: d, grade: grade, sweeps: gradeSweeps}
	for h.sweeps > 0 && d.deal(ctx) {
		if h.harden(ctx) {
			return true
		}
	}
	return false
}

// A hardener moves the mines of a no-guess layout until it has a grade.
type hardener struct {
	*dealer

	grade Grade
	// sweeps is the work left.
	sweeps int
	// order is the cells as logic settles them in the layout so far.
	order []int
}

// harden swaps a mine with a safe cell nearby, again and again. It keeps a swap
// if the layout still needs no guess and is no easier.
func (h *hardener) harden(ctx context.Context) bool {
	const patience = 1000
	reached, ok := h.measure(ctx)
	h.order = append(h.order[:0], h.sweeper.trail...)
	for failures := 0; ok && reached.grade() != h.grade; failures++ {
		if failures > patience || h.sweeps <= 0 || pool.Yield(ctx) != nil {
			return false
		}
		a, b := h.pick(failures > patience/4)
		if b == 0 {
			h.sweeps--
			continue
		}
		h.field.flip(a)
		h.field.flip(b)
		now, fits := h.measure(ctx)
		if !fits || now < reached {
			h.field.flip(a)
			h.field.flip(b)
			continue
		}
		if now > reached {
			failures = 0
		}
		reached, h.order = now, append(h.order[:0], h.sweeper.trail...)
	}
	return ok
}

// measure returns the depth of the layout, unless it needs a guess or is too hard
// for the grade.
func (h *hardener) measure(ctx context.Context) (depth, bool) {
	h.sweeps--
	solved, _ := h.sweeper.solves(ctx, h.start)
	order := Grades()
	return h.sweeper.depth, solved && slices.Index(order, h.sweeper.depth.grade()) <= slices.Index(order, h.grade)
}

// pick returns two cells to swap, or 0 for the second if it finds none. It favours
// those that logic reaches first: with few other ways on, it gets stuck there most easily.
// A sparse board has too few mines there, so it can be told to fetch some from afar.
func (h *hardener) pick(fetch bool) (a, b int) {
	if len(h.far) == 0 {
		return 0, 0
	}
	const reach, tries, firstCells = 2, 32, 32
	f := h.field
	for range tries {
		a = h.order[int(firstCells*h.rng.ExpFloat64())%len(h.order)]
		if b = h.nearby(a, reach); fetch && h.rng.IntN(2) == 0 {
			b = h.far[h.rng.IntN(len(h.far))]
		}
		if f.mines[a] != f.mines[b] && h.movable(a) && h.movable(b) {
			return a, b
		}
	}
	return a, 0
}
