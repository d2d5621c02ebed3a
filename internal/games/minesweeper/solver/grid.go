package solver

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/arcade/pkg/engine/minesweeper"
)

// margin is the thickness of the wall around a board, which lets code look two
// cells away without a test for the edge.
const margin = 2

// A shape numbers the cells of a walled board. Index 0 is always wall, and so
// can stand for no cell.
type shape struct {
	minesweeper.Settings

	stride int
	// around holds the offsets of the neighbours. Direction 7-d is opposite to d.
	around [8]int
}

func newShape(s minesweeper.Settings) shape {
	w := s.Width + margin
	return shape{s, w, [8]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1}}
}

func (s *shape) size() int { return (s.Height+2*margin)*s.stride + margin }

func (s *shape) index(p minesweeper.Point) int { return (p.Y+margin)*s.stride + p.X + margin }

func (s *shape) point(i int) minesweeper.Point {
	return minesweeper.Point{X: i%s.stride - margin, Y: i/s.stride - margin}
}

func (s *shape) points(cells []int) []minesweeper.Point {
	var points []minesweeper.Point
	for _, i := range cells {
		points = append(points, s.point(i))
	}
	return points
}

// toward yields the neighbours of i in a set of directions.
func (s *shape) toward(i int, directions uint8) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; directions != 0; directions &= directions - 1 {
			if !yield(i + s.around[bits.TrailingZeros8(directions)&7]) {
				return
			}
		}
	}
}

// A state is what the solver knows of a cell.
type state uint8

const (
	wall    state = iota
	unknown       // covered, and may hold a mine or not
	mined         // covered, and holds a mine
	safe          // holds no mine, and its number is not known
	open          // shows its number
)

type cell struct {
	state state
	// need is the cell's number, once it is open, less the known mines around it.
	need int8
	// unknown has a bit for each direction in which the neighbour is unknown.
	unknown uint8
	// queued tells which of the grid's queues hold the cell.
	queued uint8
}

// active reports whether the cell is a number that touches an unknown cell.
func (c cell) active() bool { return c.state == open && c.unknown != 0 }

const (
	inSingles = 1 << iota
	inPairs
)

// A grid is a position together with what has been deduced from it.
type grid struct {
	shape

	cells []cell
	// unknown counts the unknown cells, and minesLeft the mines among them.
	unknown, minesLeft int
	// trail lists the cells that are no longer unknown, oldest first.
	trail []int
	// singles and pairs queue the numbers that each rule has yet to look at.
	singles, pairs []int
	// clues has a bit for each active cell, once singles is empty.
	clues []uint64
	// broken is a number that cannot be met, if one has been found.
	broken int
}

// newGrid returns a grid of unknown cells.
func newGrid(s minesweeper.Settings) *grid {
	g := &grid{shape: newShape(s), unknown: s.Width * s.Height, minesLeft: s.Mines}
	g.cells, g.clues = make([]cell, g.size()), make([]uint64, g.size()/64+1)
	for p := range s.Points() {
		i := g.index(p)
		g.cells[i].state = unknown
		for d, offset := range g.around {
			g.cells[i+offset].unknown |= 0x80 >> d
		}
	}
	return g
}

// readGrid returns the numbers of a board, with nothing deduced yet.
func readGrid(board Board) (*grid, error) {
	s := board.Settings()
	if err := checkSize(s); err != nil {
		return nil, err
	}
	g := newGrid(s)
	for p := range s.Points() {
		if c := board.At(p); c.IsOpen() {
			g.show(g.index(p), int(c))
		}
	}
	return g, nil
}

// set makes g a copy of from, in the memory that it has.
func (g *grid) set(from *grid) {
	g.shape, g.unknown, g.minesLeft, g.broken = from.shape, from.unknown, from.minesLeft, from.broken
	g.cells = append(g.cells[:0], from.cells...)
	g.clues = append(g.clues[:0], from.clues...)
	g.trail = append(g.trail[:0], from.trail...)
	g.singles = append(g.singles[:0], from.singles...)
	g.pairs = append(g.pairs[:0], from.pairs...)
}

func (g *grid) clone() *grid {
	c := new(grid)
	c.set(g)
	return c
}

// all yields the cells in a state, row by row.
func (g *grid) all(s state) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, c := range g.cells {
			if c.state == s && !yield(i) {
				return
			}
		}
	}
}

// allClues yields the active cells, row by row, once the rules have seen them.
func (g *grid) allClues() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range g.clues {
			for ; word != 0; word &= word - 1 {
				if !yield(w*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (g *grid) untouched() bool {
	return !slices.ContainsFunc(g.cells, func(c cell) bool { return c.state == open })
}

// settle records that an unknown cell is mined or safe.
func (g *grid) settle(i int, s state) {
	var mines int8
	if s == mined {
		mines = 1
	}
	g.cells[i].state = s
	g.unknown--
	g.minesLeft -= int(mines)
	g.trail = append(g.trail, i)
	for d, offset := range &g.around {
		n := &g.cells[i+offset]
		n.unknown &^= 0x80 >> d
		n.need -= mines
		if n.state == open {
			g.enqueue(i + offset)
		}
	}
}

// show records the number of an unknown or safe cell.
func (g *grid) show(i, number int) {
	if g.cells[i].state == unknown {
		g.settle(i, safe)
	}
	g.cells[i].state = open
	g.cells[i].need += int8(number)
	g.enqueue(i)
}

func (g *grid) enqueue(i int) {
	if c := &g.cells[i]; c.queued&inSingles == 0 {
		c.queued |= inSingles
		g.singles = append(g.singles, i)
	}
}
