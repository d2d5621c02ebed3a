package pages

import (
	"context"
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// learning is the page that lists a game's lessons and puzzles.
type learning struct {
	*sheetPage

	subjects []learn.Subject
	groups   []store.Membership
	chosen   int
	// loadedAt is [app.pushes] as it was when the progress was last read.
	loadedAt int
}

func newLearning(a *app) page {
	l := &learning{}
	l.sheetPage = a.newSheet(text.New("Lessons and puzzles"), l.build)
	return l
}

func (l *learning) refresh() {
	if l.loadedAt == l.pushes {
		return
	}
	subjects, loaded := load(l.app, l.Visitor.Learning.Subjects)
	if loaded {
		l.subjects, l.loadedAt = subjects, l.pushes
		l.groups, _ = load(l.app, l.Visitor.Groups.List)
	}
}

func (l *learning) build(s *ui.Sheet) {
	if len(l.subjects) == 0 {
		return
	}
	subject := l.subjects[l.chosen]
	g := subject.Game
	s.Card(func() {
		titles := each(l.subjects, func(s learn.Subject) text.Message { return s.Game.About().Title })
		s.Choice(text.New("Game"), titles, l.chosen, func(i int) { l.chosen = i })
		if next, ok := l.nextLesson(subject); ok {
			s.Button(ui.Button{Key: 'n', Label: text.New("Next"), Tone: ui.Strong, Detail: next.Title, Do: l.lessonOpener(g, next)})
		} else {
			s.Reserve()
		}
		s.Button(ui.Button{Key: 'p', Label: text.New("Puzzles"), Detail: text.New("%d of %d mastered", len(subject.Mastered()), len(subject.Skills)), Do: l.puzzleOpener(g, learn.Drill)})
		s.Button(ui.Button{Key: 'r', Label: text.New("Rush"), Detail: text.New("against the clock"), Do: func() { l.push(l.newRushPage(g)) }})
	})
	s.Card(func() {
		// Both games' lists start on the same row, so the choice stays under the pointer.
		rows := 0
		for _, other := range l.subjects {
			rows = max(rows, len(other.Lessons))
		}
		for i, lesson := range subject.Lessons {
			button := ui.Button{Label: text.Join("  ", text.Raw(fmt.Sprintf("%2d", i+1)), lesson.Title), Do: l.lessonOpener(g, lesson)}
			if subject.Progress.Done(lesson.ID) {
				button.Tone, button.Detail = ui.Good, text.New("done")
			} else if group.Assigns(l.groups, g.About().Name, lesson.ID) {
				button.Tone, button.Detail = ui.Accent, text.New("to do")
			}
			s.Button(button)
		}
		for range rows - len(subject.Lessons) {
			s.Gap()
		}
	})
}

// nextLesson puts those that a group has assigned first.
func (l *learning) nextLesson(subject learn.Subject) (game.Lesson, bool) {
	for _, lesson := range subject.Lessons {
		if !subject.Progress.Done(lesson.ID) && group.Assigns(l.groups, subject.Game.About().Name, lesson.ID) {
			return lesson, true
		}
	}
	return subject.NextLesson()
}

func (a *app) lessonOpener(g game.Game, lesson game.Lesson) func() {
	return func() {
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Lesson(ctx, g, lesson.ID) })
	}
}

func (a *app) puzzleOpener(g game.Game, kind learn.Kind) func() {
	return func() {
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Puzzles(ctx, g, kind) })
	}
}

// newRushPage has the terms of a rush, and its leaderboard.
func (a *app) newRushPage(g game.Game) page {
	const rows = 10
	rushes, _ := load(a, func(ctx context.Context) (learn.Rushes, error) {
		return a.Visitor.Learning.Rushes(ctx, g, score.Solo, rows)
	})
	return a.newSheet(text.New("%s rush", g.About().Title), func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say(wording.RushTerms()))
			s.Gap()
			s.Button(ui.Button{Key: 's', Label: text.New("Start"), Tone: ui.Strong, Do: func() {
				a.pop()
				a.puzzleOpener(g, learn.Rush)()
			}})
		})
		s.Card(func() { buildRushes(s, rushes) })
	})
}

func buildRushes(s *ui.Sheet, rushes learn.Rushes) {
	switch own := rushes.Own; {
	case own.Rank > 0:
		s.Centred(ui.Good.Say(text.New("Your place: %d (%s)", own.Rank, text.New("%d solved", own.Solved))))
	case own.Solved > 0:
		s.Centred(ui.Good.Say(text.New("Your best as a guest: %d solved", own.Solved)))
	case len(rushes.Top) == 0:
		s.Centred(ui.Faint.Say(text.New("No scores here yet.")))
	}
	for _, best := range rushes.Top {
		s.Entry(text.Raw(fmt.Sprintf("%2d  %s", best.Rank, best.Name)), text.New("%d solved", best.Solved))
	}
}

// newWelcome offers each game's first lesson and an easy board.
func (a *app) newWelcome(subjects []learn.Subject) page {
	return a.newSheet(text.New("New here?"), func(s *ui.Sheet) {
		for _, subject := range subjects {
			s.Card(func() {
				s.Heading(subject.Game.About().Title)
				s.Button(ui.Button{Label: text.New("The first lesson"), Tone: ui.Strong, Detail: text.New("one minute"), Do: a.lessonOpener(subject.Game, subject.Lessons[0])})
				s.Button(ui.Button{Label: text.New("An easy board"), Do: a.easyOpener(subject)})
			})
		}
	})
}

func (a *app) easyOpener(subject learn.Subject) func() {
	return func() {
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Play(ctx, subject.Game, subject.Easy) })
	}
}

// isNewcomer reports whether the player has yet to start a game or finish a lesson.
func (a *app) isNewcomer(subjects []learn.Subject) bool {
	for _, subject := range subjects {
		if len(subject.Progress.Lessons) > 0 {
			return false
		}
	}
	return len(subjects) > 0 && len(a.Visitor.Account.Preferences().Last) == 0
}
