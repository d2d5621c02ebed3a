package solver

import "math/bits"

// regions divides the unknown cells of a position into the parts that only the
// total of mines ties together: cells belong together if they touch each other,
// or one safe cell. The zero value is ready, and keeps its memory.
type regions struct {
	count int
	// runs holds the unknown cells, row by row, and safe the safe cells next to them.
	runs []run
	safe []int
	// runAt has the run of each unknown cell.
	runAt []int32
}

// A run is unknown cells side by side, from start up to end.
type run struct {
	start, end int
	region     int
	// leader is this run, or an earlier one of the same region.
	leader int32
}

func (r *regions) find(g *grid) {
	r.findRuns(g)
	for i := range g.allClues() {
		r.joinAround(g, i)
	}
	for _, i := range r.safe {
		r.joinAround(g, i)
	}
	r.count = 0
	for k := range r.runs {
		if run := &r.runs[k]; int(run.leader) < k {
			run.region = r.runs[run.leader].region
		} else {
			run.region = r.count
			r.count++
		}
	}
}

// findRuns lists the runs, and joins each to those that it touches in the row above.
func (r *regions) findRuns(g *grid) {
	cells := g.cells
	if len(r.runAt) != len(cells) {
		r.runAt = make([]int32, len(cells))
	}
	r.runs, r.safe = r.runs[:0], r.safe[:0]
	runAt, above := r.runAt[:len(cells)], int32(0)
	for i := 0; i < len(cells); i++ {
		if cells[i].state == unknown {
			start, this := i, int32(len(r.runs))
			for ; cells[i].state == unknown; i++ {
				runAt[i] = this
			}
			r.runs = append(r.runs, run{start: start, end: i, leader: this})
			for r.runs[above].end+g.stride < start {
				above++
			}
			for k := above; k < this && r.runs[k].start+g.stride <= i; k++ {
				r.join(k, this)
			}
		}
		if cells[i].state == safe && cells[i].unknown != 0 {
			r.safe = append(r.safe, i)
		}
	}
}

func (r *regions) joinAround(g *grid, i int) {
	first := r.runAt[g.firstUnknown(i)]
	for n := range g.toward(i, g.cells[i].unknown) {
		if r.runs[r.runAt[n]].leader != r.runs[first].leader {
			r.join(first, r.runAt[n])
		}
	}
}

func (r *regions) join(a, b int32) {
	a, b = r.root(a), r.root(b)
	r.runs[max(a, b)].leader = min(a, b)
}

func (r *regions) root(k int32) int32 {
	for run := &r.runs[k]; run.leader != k; run = &r.runs[k] {
		run.leader = r.runs[run.leader].leader
		k = run.leader
	}
	return k
}

// of returns the region of an unknown cell.
func (r *regions) of(i int) int { return r.runs[r.runAt[i]].region }

// beside returns the region that an open or safe cell touches.
func (r *regions) beside(g *grid, i int) int { return r.of(g.firstUnknown(i)) }

// sealed returns the cells of each region in which all of them touch a number,
// and none a safe cell whose number is still to come.
func (r *regions) sealed(g *grid, c *counter) [][]int {
	lists, leaks := make([][]int, r.count), make([]bool, r.count)
	for _, i := range r.safe {
		leaks[r.beside(g, i)] = true
	}
	for _, run := range r.runs {
		for i := run.start; i < run.end && !leaks[run.region]; i++ {
			lists[run.region], leaks[run.region] = append(lists[run.region], i), c.groupOf(i) == nil
		}
	}
	sealed := lists[:0]
	for k, cells := range lists {
		if !leaks[k] {
			sealed = append(sealed, cells)
		}
	}
	return sealed
}

// firstUnknown returns an unknown neighbour of a cell that has one.
func (g *grid) firstUnknown(i int) int {
	return i + g.around[bits.TrailingZeros8(g.cells[i].unknown)&7]
}
