package solver

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A plainGrader follows the definition of the grades, with the engine's rules and trial.
type plainGrader struct {
	*match

	mines map[point]bool
}

// take acts on all that follows from some numbers, and reports whether that is news.
func (b *plainGrader) take(counted bool, numbers ...point) (news bool) {
	view := b.view()
	c := claim{view, numbers, counted}
	var safeCells []point
	for p := range view.Settings().Points() {
		if view.At(p).IsOpen() || b.mines[p] || !counted && !slices.ContainsFunc(numbers, func(n point) bool { return steps(n, p) == 1 }) {
			continue
		}
		if b.mines[p] = true; !c.possible(b.mines) {
			safeCells = append(safeCells, p)
		}
		if b.mines[p] = false; c.possible(b.mines) {
			delete(b.mines, p)
		} else {
			b.mines[p], news = true, true
		}
	}
	for _, p := range safeCells {
		if !b.view().At(p).IsOpen() {
			b.open(p)
		}
	}
	return news || len(safeCells) > 0
}

func plainGrade(layout minesweeper.Layout, start point) Grade {
	b := plainGrader{newMatch(layout), map[point]bool{}}
	grade, stuck := Easy, 0
	for b.open(start); b.view().Status() == engine.Playing && len(b.mines) < layout.Settings().Mines; {
		numbers := openCells(b.view())
		if slices.ContainsFunc(numbers, func(p point) bool { return b.take(false, p) }) {
			continue
		}
		grade = Medium
		if slices.ContainsFunc(numbers, func(p point) bool {
			return slices.ContainsFunc(numbers, func(q point) bool { return steps(p, q) <= 2 && b.take(false, p, q) })
		}) {
			continue
		}
		if stuck++; !b.take(true, numbers...) {
			return Ungraded
		}
	}
	switch {
	case stuck > 2:
		return Evil
	case stuck > 0:
		return Hard
	}
	return grade
}

func TestGradesMatchTheirDefinition(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	rng, s := seeded(20), minesweeper.Beginner()
	for _, grade := range Grades() {
		for range 5 {
			layout := expect.Must(Deal(t.Context(), rng, s, at(0, 1), grade))
			if got := plainGrade(layout, at(0, 1)); got != grade {
				t.Fatalf("%s was dealt as %s, and is %q", layout.Secret(), grade, got)
			}
		}
	}
	for range 60 {
		layout := randomLayout(rng, size(5, 4, 1+rng.IntN(4)), at(0, 0))
		if got, want := expect.Must(GradeOf(t.Context(), layout, at(0, 0))), plainGrade(layout, at(0, 0)); got != want {
			t.Fatalf("%s is graded %q, and is %q", layout.Secret(), got, want)
		}
	}
}

func BenchmarkSharesOfTheGradesOnExpert(b *testing.B) {
	for b.Loop() {
		const boards = 3000
		s, rng, perMille := minesweeper.Expert(), seeded(21), map[Grade]float64{}
		for range boards {
			start := at(rng.IntN(s.Width), rng.IntN(s.Height))
			perMille[expect.Must(GradeOf(b.Context(), expect.Must(Deal(b.Context(), rng, s, start, Ungraded)), start))] += 1000.0 / boards
		}
		b.Log(perMille)
		for grade, want := range map[Grade][2]float64{Ungraded: {0, 0}, Easy: {3, 12}, Medium: {640, 700}, Hard: {290, 350}, Evil: {1, 8}} {
			if got := perMille[grade]; got < want[0] || got > want[1] {
				b.Errorf("%v of 1,000 are %q, want %v to %v", got, grade, want[0], want[1])
			}
		}
	}
}

func TestDealGivesTheGrade(t *testing.T) {
	skipIfShort(t)
	rng := seeded(22)
	synctest.Test(t, func(t *testing.T) {
		for _, s := range []settings{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert(), size(30, 16, 150)} {
			for _, grade := range Grades() {
				for _, first := range []point{at(0, 0), at(s.Width/2, s.Height/2)} {
					layout, err := Deal(t.Context(), rng, s, first, grade)
					if err != nil || layout.Settings() != s || layout.Around(first) != 0 || expect.Must(GradeOf(t.Context(), layout, first)) != grade {
						t.Errorf("%s %v from %v: got %s, %v", grade, s, first, layout.Secret(), err)
					}
				}
			}
		}
	})
}

// In a bubble the time limit never comes, so these end by their budget of work.
func TestAGradeThatASizeLacksIsRefused(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		for s, grade := range map[settings]Grade{size(3, 3, 1): Evil, size(30, 16, 1): Evil, size(8, 8, 63): Medium, size(1, 20, 4): Medium, size(3, 3, 2): Easy} {
			if _, err := Deal(t.Context(), seeded(1), s, at(s.Width/2, 1), grade); !errors.Is(err, ErrNoLayout) {
				t.Errorf("%s %v: got %v", grade, s, err)
			}
		}
	})
}
