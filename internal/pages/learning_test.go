package pages_test

import (
	"image"
	"strings"
	"testing"

	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

func TestANewcomerIsOfferedALessonUntilItIsDone(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		for _, size := range []image.Point{phone, desk} {
			p := newArcade(t).connect(t, guest, size, "")
			p.click("New? A lesson")
			p.Type(enter)
			p.see("step 1 of 5")
			p.Type("llll", "jjj", " ", "kk", "hhh", " ")
			p.see("Taken back.", "step 2 of 5")
			p.Type("k", " ", "hj", " ")
			p.see("enter next")
			p.Type(enter, "lj", " ", "ll", " ", "ll", " ")
			p.see("Lesson done!")
			p.Type("q", "q")
			p.see("Compete")
			expect.Equal(t, p.Has("New?"), false)
			p.Type("p")
			p.read(`What a number means +(done)`)
		}
	})
}

func TestALessonIsPlayedByMouse(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", phone, "")
		p.Type("p")
		p.click("Finding mines")
		p.see("Right-click")
		legend, _ := p.Find("the clue")
		for y, line := range p.Lines() {
			if left, _, found := strings.Cut(line, ">1<"); found && y != legend.Y {
				p.Type(termtest.Click(termtest.RightButton, image.Pt(len([]rune(left))+5, y-2)))
			}
		}
		p.see("step 2 of 5")
	})
}

func TestStatisticsCountMasteredPatterns(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", phone, "")
		run := expect.Must(p.visitor.Puzzles(t.Context(), p.visitor.Catalog.Games()[0], learn.Drill)).Run
		for range score.MasteringStreak {
			s := run.Snapshot()
			expect.Must(run.Play(t.Context(), expect.Must(s.Task.Hint(t.Context(), s.View)).Move))
			expect.NoError(t, run.Next(t.Context()))
		}
		p.Type("t")
		p.see("Patterns mastered, 1 of 10: one")
	})
}

func TestEveryTaskShowsWholeWithItsBoardOnAPhone(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, guest, phone, "")
		p.Type("p")
		for _, subject := range expect.Must(p.visitor.Learning.Subjects(t.Context())) {
			p.Type("n")
			for _, lesson := range subject.Lessons {
				run := expect.Must(p.visitor.Learning.Lesson(t.Context(), subject.Game, lesson.ID))
				for s := run.Snapshot(); !s.Over; s = run.Snapshot() {
					if s.Solved {
						expect.NoError(t, run.Next(t.Context()))
					} else {
						p.seeParagraph(s.Task.Prompt.Text.String())
						expect.Equal(t, strings.ContainsAny(p.Text(), "▲▼"), false)
						hint := expect.Must(s.Task.Hint(t.Context(), s.View))
						expect.Must(run.Play(t.Context(), hint.Move))
						p.Type("i")
						p.seeParagraph(hint.Text.String())
						p.Type(map[bool]string{true: "f", false: enter}[strings.HasPrefix(hint.Move.String(), "flag")])
					}
					if s = run.Snapshot(); s.Solved {
						p.seeParagraph(s.Moral.Text.String())
						p.Type(enter)
					}
				}
			}
			p.see("New pattern")
			p.Type("q", termtest.Up, right)
		}
	})
}

// seeParagraph waits for words, however they are wrapped.
func (p *player) seeParagraph(words string) {
	p.t.Helper()
	p.Wait(words, func() bool { return strings.Contains(strings.Join(strings.Fields(p.Text()), " "), words) })
}

func TestARushShowsItsClockAndChargesForASkip(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		p := newArcade(t).connect(t, "ann", phone, "")
		p.Type("p", "r")
		p.see("No scores here yet.")
		p.Type("s")
		p.see(" left", "0 solved")
		p.Type(strings.Repeat("n", 18))
		p.see("Time is up: you solved 0 puzzles.")
		p.Type(enter, "v")
		p.see("No scores here yet.")
	})
}

func TestTheBoardMentionsRightClick(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		newArcade(t).connect(t, guest, phone, "minesweeper").see("right-click flags")
	})
}
