package solver

import (
	"context"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A probe opens a cell and returns its number, or false for a mine. It is all
// that a sweeper has of a layout.
type probe func(i int) (number int, ok bool)

// A sweeper clears as much of a board as logic can.
type sweeper struct {
	grid

	blank   *grid
	counter counter
	probe   probe
	// swept is how much of the trail has had its safe cells opened.
	swept int
	// depth is the logic that it has taken so far.
	depth depth
	// singlesOnly keeps the cheap rules to one number at a time.
	singlesOnly bool
}

func newSweeper(s minesweeper.Settings, p probe) *sweeper {
	return &sweeper{blank: newGrid(s), probe: p}
}

// restart forgets the last game.
func (s *sweeper) restart() {
	s.set(s.blank)
	s.swept, s.depth = 0, 0
}

// try opens a cell, and reports whether it was safe.
func (s *sweeper) try(i int) bool {
	number, ok := s.probe(i)
	if ok {
		s.show(i, number)
	}
	return ok
}

// cleared reports whether every safe cell is open, once a sweep has ended.
func (s *sweeper) cleared() bool { return s.unknown == s.minesLeft }

// sweepCheaply opens all that the cheap rules prove safe.
func (s *sweeper) sweepCheaply() {
	for {
		for ; s.swept < len(s.trail); s.swept++ {
			if i := s.trail[s.swept]; s.cells[i].state == safe {
				s.try(i)
			}
		}
		if s.applySingles() {
			continue
		}
		if !s.singlesOnly && s.applyPair() {
			s.depth = max(s.depth, 1)
			continue
		}
		if s.minesLeft > 0 || s.unknown == 0 {
			return
		}
		for i := range s.all(unknown) {
			s.settle(i, safe)
		}
	}
}

// sweep opens safe cells until the board is cleared or needs a guess.
func (s *sweeper) sweep(ctx context.Context) error {
	for s.sweepCheaply(); !s.cleared(); s.sweepCheaply() {
		if err := interrupted(ctx); err != nil {
			return err
		}
		if err := s.counter.count(ctx, &s.grid); err != nil {
			return err
		}
		if !s.counter.settleCertain(&s.grid) {
			break
		}
		s.depth = max(s.depth, 1) + 1
	}
	return nil
}

// solves reports whether logic alone clears the board from start.
func (s *sweeper) solves(ctx context.Context, start int) (bool, error) {
	if err := interrupted(ctx); err != nil {
		return false, err
	}
	if s.restart(); !s.try(start) {
		return false, nil
	}
	if s.singlesOnly {
		s.sweepCheaply()
		return s.cleared(), nil
	}
	err := s.sweep(ctx)
	return err == nil && s.cleared(), err
}
