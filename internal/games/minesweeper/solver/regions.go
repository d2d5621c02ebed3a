package solver

import "iter"

// regions divides a position into the parts that only the total of mines ties
// together. The zero value is ready, and keeps its memory.
type regions struct {
	seen  []bool
	cells []int
}

// of yields each region of g: unknown cells that touch each other or one number,
// with the open and safe cells around them. The next region overwrites it.
func (r *regions) of(g *grid) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		r.seen = zeroed(r.seen, len(g.cells))
		for i := range g.all(unknown) {
			if !r.seen[i] && !yield(r.grow(g, i)) {
				return
			}
		}
	}
}

func (r *regions) grow(g *grid, first int) []int {
	cells := append(r.cells[:0], first)
	r.seen[first] = true
	for k := 0; k < len(cells); k++ {
		i := cells[k]
		directions := g.cells[i].unknown
		if g.cells[i].state == unknown {
			directions = 0xff
		}
		for n := range g.toward(i, directions) {
			if state := g.cells[n].state; !r.seen[n] && state != wall && state != mined {
				r.seen[n], cells = true, append(cells, n)
			}
		}
	}
	r.cells = cells
	return cells
}
