package minesweeper

import (
	"fmt"
	"slices"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// state implements engine.State. Its value methods leave the receiver alone;
// its pointer methods edit a copy that came from fork.
type state struct {
	view   View
	layout Layout
}

func (s state) View() engine.View { return s.view }

func (s state) dealt() bool { return s.layout.mines != nil }

func (s state) fork() *state {
	s.view.cells = slices.Clone(s.view.cells)
	return &s
}

func (s state) Deal(secret engine.Secret) (engine.State, error) {
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case s.dealt():
		return s, engine.ErrDealt
	}
	layout, err := ParseLayout(secret)
	if err != nil {
		return s, err
	}
	if layout.settings != s.view.settings {
		return s, refusal.New("the layout is %v, but the board is %v", layout.settings, s.view.settings)
	}
	return state{s.view, layout}, nil
}

func (s state) Apply(move engine.Move) (engine.State, error) {
	m, ok := move.(Move)
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case !ok || !m.Action.valid():
		return s, unknownMove(fmt.Sprint(move))
	case !s.view.settings.Contains(m.At):
		return s, s.view.settings.offBoard(m.At)
	case m.Action == Open:
		return s.open(m.At)
	}
	return s.mark(m)
}

func (s state) Resign() engine.State {
	if s.view.status.Ended() {
		return s
	}
	next := s.fork()
	next.lose()
	return *next
}

func (s state) mark(m Move) (engine.State, error) {
	cell := s.view.At(m.At)
	if cell.IsOpen() {
		return s, refusal.New("cell %v is open, and only a covered cell takes a flag", m.At)
	}
	next := s.fork()
	switch {
	case m.Action == Flag && cell == Covered:
		next.set(m.At, Flagged)
		next.view.flags++
	case m.Action == Unflag && cell == Flagged:
		next.set(m.At, Covered)
		next.view.flags--
	}
	return *next, nil
}

func (s state) open(p Point) (engine.State, error) {
	switch {
	case s.view.At(p) == Flagged:
		return s, refusal.New("cell %v is flagged: unflag it first", p)
	case !s.dealt():
		return s, engine.ErrUndealt
	}
	next := s.fork()
	next.view.status = engine.Playing
	// Every target is uncovered before the result is decided, so the order of a
	// chord's neighbours cannot matter.
	for _, target := range s.targets(p) {
		if next.uncover(target) {
			s.view.settings.spread(target, next.uncover)
		}
	}
	if done, total := next.view.Progress(); slices.Contains(next.view.cells, HitMine) {
		next.lose()
	} else if done == total {
		next.win()
	}
	return *next, nil
}

// targets returns the cells that a click on p opens: p itself, or the
// neighbours of a number that has as many flags around it.
func (s state) targets(p Point) []Point {
	cell := s.view.At(p)
	if cell == Covered {
		return []Point{p}
	}
	var covered []Point
	var flags Cell
	for n := range s.view.settings.Neighbors(p) {
		if s.view.At(n) == Flagged {
			flags++
		} else if s.view.At(n) == Covered {
			covered = append(covered, n)
		}
	}
	if cell == 0 || flags != cell {
		return nil
	}
	return covered
}

func (s *state) set(p Point, cell Cell) { s.view.cells[s.view.settings.index(p)] = cell }

// uncover opens p if it is covered, and reports whether that showed a zero.
func (s *state) uncover(p Point) bool {
	if s.view.At(p) != Covered {
		return false
	}
	if s.layout.Mine(p) {
		s.set(p, HitMine)
		return false
	}
	s.set(p, Cell(s.layout.Around(p)))
	s.view.opened++
	return s.view.At(p) == 0
}

func (s *state) win() {
	s.view.status = engine.Won
	s.view.flags = s.view.settings.Mines
	for i, mine := range s.layout.mines {
		if mine {
			s.view.cells[i] = Flagged
		}
	}
}

func (s *state) lose() {
	s.view.status = engine.Lost
	for i, mine := range s.layout.mines {
		switch cell := &s.view.cells[i]; {
		case mine && *cell == Covered:
			*cell = Mine
		case !mine && *cell == Flagged:
			*cell = WrongFlag
		}
	}
}
