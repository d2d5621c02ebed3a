package minesweeper

import (
	"fmt"
	"iter"

	"example.com/arcade/pkg/engine/internal/refusal"
)

// A Point is a cell's column and row, counted from 0 at the top left.
type Point struct {
	X, Y int
}

// String returns the point as players type it: column, then row, from 1.
func (p Point) String() string { return fmt.Sprintf("%d %d", p.X+1, p.Y+1) }

// Contains reports whether p is on the board.
func (s Settings) Contains(p Point) bool {
	return 0 <= p.X && p.X < s.Width && 0 <= p.Y && p.Y < s.Height
}

// Points yields every cell of the board, row by row.
func (s Settings) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i := range s.Width * s.Height {
			if !yield(s.point(i)) {
				return
			}
		}
	}
}

// Neighbors yields the up to eight cells around p.
func (s Settings) Neighbors(p Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := max(p.Y-1, 0); y <= min(p.Y+1, s.Height-1); y++ {
			for x := max(p.X-1, 0); x <= min(p.X+1, s.Width-1); x++ {
				if n := (Point{x, y}); n != p && !yield(n) {
					return
				}
			}
		}
	}
}

func (s Settings) index(p Point) int { return p.Y*s.Width + p.X }

func (s Settings) point(i int) Point { return Point{i % s.Width, i / s.Width} }

func (s Settings) offBoard(p Point) error {
	return refusal.New("cell %v is off the board: columns run from 1 to %d and rows from 1 to %d", p, s.Width, s.Height)
}

// spread is a flood fill without recursion. It visits the neighbours of from,
// and the neighbours of every cell for which visit returns true.
func (s Settings) spread(from Point, visit func(Point) bool) {
	for stack := []Point{from}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for n := range s.Neighbors(p) {
			if visit(n) {
				stack = append(stack, n)
			}
		}
	}
}
