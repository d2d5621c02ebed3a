package learn

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Lesson starts a lesson, whose id may be in any letter case.
func (l *Learner) Lesson(ctx context.Context, g game.Game, id game.LessonID) (*Run, error) {
	subject, err := l.Subject(ctx, g)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(subject.Lessons, func(lesson game.Lesson) bool { return strings.EqualFold(string(lesson.ID), string(id)) })
	if i < 0 {
		var known []string
		for _, lesson := range subject.Lessons {
			known = append(known, string(lesson.ID))
		}
		return nil, text.Errorf("unknown lesson %+.40q: use one of %s", id, strings.Join(known, ", "))
	}
	exercises, err := subject.Lessons[i].Exercises()
	if err != nil {
		return nil, err
	}
	return l.start(ctx, &lessonPlan{learner: l, subject: subject, lesson: subject.Lessons[i], exercises: exercises, at: -1})
}

// Following returns the lesson after the snapshot's, if there is one.
func (s Snapshot) Following() (game.Lesson, bool) {
	lessons := s.Subject.Lessons
	i := slices.IndexFunc(lessons, func(lesson game.Lesson) bool { return lesson.ID == s.Lesson.ID })
	if i < 0 || i+1 == len(lessons) {
		return game.Lesson{}, false
	}
	return lessons[i+1], true
}

// A lessonPlan goes through a lesson's boards. Slips cost nothing.
type lessonPlan struct {
	learner   *Learner
	subject   Subject
	lesson    game.Lesson
	exercises []game.Exercise
	at        int
}

func (p *lessonPlan) next(_ context.Context, solved bool) (game.Exercise, error) {
	if solved {
		p.at++
	}
	return p.exercises[p.at], nil
}

func (*lessonPlan) slip(context.Context) error { return nil }

func (p *lessonPlan) last() bool { return p.at == len(p.exercises)-1 }

func (p *lessonPlan) solve(ctx context.Context) error {
	if !p.last() {
		return nil
	}
	return p.learner.update(ctx, &p.subject, func(progress *score.Progress) { progress.Finish(p.lesson.ID) })
}

func (p *lessonPlan) describe(s *Snapshot) {
	s.Kind, s.Subject, s.Lesson, s.Over = Lesson, p.subject, p.lesson, s.Solved && p.last()
	for i, exercise := range p.exercises {
		s.Steps += len(exercise.Tasks)
		if i < p.at {
			s.Step += len(exercise.Tasks)
		}
	}
}

func (p *lessonPlan) locate(e *presence.Exercise) { e.Lesson, e.Board = p.lesson.ID, p.at }

// update saves a change to a subject's progress, and then makes it there.
func (l *Learner) update(ctx context.Context, s *Subject, edit func(*score.Progress)) error {
	progress, err := l.edit(ctx, s.name(), edit)
	if err == nil {
		s.Progress = progress
	}
	return err
}
