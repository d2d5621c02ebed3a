package solver

import (
	"math/rand/v2"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A field is a layout that can be changed in place. It is the only type in the
// package that knows where the mines are.
type field struct {
	shape

	mines   []bool
	numbers []int8
}

func newField(s minesweeper.Settings) *field {
	f := &field{shape: newShape(s)}
	f.mines, f.numbers = make([]bool, f.size()), make([]int8, f.size())
	return f
}

// flip lays a mine on cell i or takes it away.
func (f *field) flip(i int) {
	change := int8(1)
	if f.mines[i] {
		change = -1
	}
	f.mines[i] = !f.mines[i]
	for _, offset := range &f.around {
		f.numbers[i+offset] += change
	}
}

// scatter lays the mines anew on some of the sites, each choice as likely as any
// other. It reorders sites.
func (f *field) scatter(rng *rand.Rand, sites []int) {
	clear(f.mines)
	clear(f.numbers)
	for n := range f.Mines {
		k := n + rng.IntN(len(sites)-n)
		sites[n], sites[k] = sites[k], sites[n]
		f.flip(sites[n])
	}
}

// probe is the field's [probe].
func (f *field) probe(i int) (number int, ok bool) {
	if f.mines[i] {
		return 0, false
	}
	return int(f.numbers[i]), true
}

func (f *field) layout() (minesweeper.Layout, error) {
	mines := make([]minesweeper.Point, 0, f.Mines)
	for i, mine := range f.mines {
		if mine {
			mines = append(mines, f.point(i))
		}
	}
	return minesweeper.NewLayout(f.Width, f.Height, mines)
}

// partition returns the cells next to p, and those further away.
func (s *shape) partition(p minesweeper.Point) (near, far []int) {
	far = make([]int, 0, s.Width*s.Height)
	for q := range s.Points() {
		switch d := steps(p, q); {
		case d == 1:
			near = append(near, s.index(q))
		case d > 1:
			far = append(far, s.index(q))
		}
	}
	return near, far
}
