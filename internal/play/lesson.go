package play

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A Lesson is the play of a lesson, a drill or a rush. It is in no room, and one
// goroutine at a time may use it.
type Lesson struct {
	Run *learn.Run

	participant *Participant
	// attempt changes with each wrong move, which clears what was entered.
	attempt, moves int
	// timeUp wakes the participant at the end of a rush.
	timeUp *time.Timer
	// title is made once. A new one would make an unchanged place look like news to all.
	title room.Title
	// supervised is set for a member of a group, whose organisers may watch.
	supervised bool
}

// Learn starts the play of a run that could be made.
func (p *Participant) Learn(run *learn.Run, err error) (*Lesson, error) {
	if err != nil {
		return nil, err
	}
	timeUp := time.AfterFunc(math.MaxInt64, func() { room.Signal(p.wake) })
	g := run.Snapshot().Subject.Game
	level := g.Levels()[0]
	title := room.TitleOf(room.Spec{Setup: room.SetupOf("", g, level)}, room.Rules{About: g.About(), Variant: level})
	lesson := &Lesson{Run: run, participant: p, timeUp: timeUp, title: title, supervised: p.inGroup()}
	p.begin(lesson)
	return lesson, nil
}

// Sight is that of [Play].
func (l *Lesson) Sight() (Sight, error) {
	p, now := l.participant, l.Run.Snapshot()
	if l.supervised && p.playing == l {
		p.Account.SetPlace(l.place())
	}
	about := now.Subject.Game.About()
	s := Sight{Lesson: &now, viewer: p}
	s.Spec.Setup = room.Setup{Game: about.Name, Args: now.Variant.Args()}
	s.Rules = &room.Rules{About: about, Variant: now.Variant}
	s.Game, s.Version = score.GameID(fmt.Sprint(now.Board, ".", l.attempt)), l.moves
	s.View, s.Playable, s.Phase, s.Deadline = now.View, !now.Solved && !now.Over, room.Live, now.Deadline
	if now.Over {
		s.Phase = room.Over
	} else if !now.Deadline.IsZero() {
		l.timeUp.Reset(now.Deadline.Sub(p.Now()))
	}
	return s, nil
}

// Move makes a move, unless it is wrong: then the answer has the objection.
func (l *Lesson) Move(ctx context.Context, move engine.Move) (Answer, error) {
	before := l.Run.Snapshot()
	if l.goesOnFrom(before) { // the next board could not be had before
		return Answer{}, l.Run.Next(ctx)
	}
	objection, err := l.Run.Play(ctx, move)
	if err != nil {
		return Answer{}, err
	}
	if !objection.Text.IsZero() {
		l.attempt++
		return Answer{Objection: &objection}, nil
	}
	l.moves++
	after := l.Run.Snapshot()
	answer := Answer{Tell: func() []text.Message { return after.Variant.Tell(before.View, move, after.View) }}
	answer.Praise = praise(before, move, after)
	if after.Solved {
		answer.Solved = &after
	}
	if l.goesOnFrom(after) {
		err = l.Run.Next(ctx)
	}
	return answer, err
}

// praise tells a move that has done its step from one that leaves some to do.
func praise(before learn.Snapshot, move engine.Move, after learn.Snapshot) text.Message {
	switch {
	case after.Solved || after.Step != before.Step:
		return text.New("Right.")
	case before.Kind != learn.Lesson:
		return text.Message{}
	case before.Task.AsksFor(before.View, move):
		return text.New("Right. Go on.")
	}
	return text.New("That is right too, but the task is not done yet.")
}

// goesOnFrom reports whether a board gives way to the next without being asked to.
func (l *Lesson) goesOnFrom(s learn.Snapshot) bool {
	return s.Solved && !s.Over && (!l.participant.OnScreen || s.Kind == learn.Rush)
}

// Actions is that of [Play].
func (*Lesson) Actions() []*Action { return lessonActions }

func (*Lesson) seat() (*Seat, error) { return nil, room.ErrOnlyShared }

func (l *Lesson) place() presence.Place {
	place := presence.Place{Title: l.title, Learning: true}
	if l.supervised {
		place.Exercise = l.Run.Exercise()
		place.Exercise.Private = l.participant.Account.Preferences().Private
	}
	return place
}

func (l *Lesson) release() { l.timeUp.Stop() }

var lessonActions = slices.Concat([]*Action{LessonHint, nextLesson, ShowPuzzles, ShowEasyBoard, ShowRushScores, newExercise, NewPass}, accountActions)

// The actions of a lesson.
var (
	LessonHint = &Action{
		Usage: "hint", Help: text.New("a move that leads on, with the reason"),
		key: keyIf('i', text.New("hint"), func(s *Sight) bool { return s.Playable }),
		do: inLesson(func(ctx context.Context, l *Lesson) (Answer, error) {
			hint, err := l.Run.Hint(ctx)
			return Answer{Advice: &hint}, err
		}),
	}
	newExercise = &Action{
		Usage: "new", Help: text.New("skips a puzzle, or starts a lesson's board again; after the end, starts over"),
		key: newExerciseKey,
		do: inLesson(func(ctx context.Context, l *Lesson) (Answer, error) {
			if !l.Run.Snapshot().Over {
				return Answer{}, l.Run.Next(ctx)
			}
			_, err := l.participant.Learn(l.Run.Again(ctx))
			return Answer{}, err
		}),
	}
	nextLesson = &Action{
		Usage: "next", Help: text.New("the next lesson"),
		key: keyIf(screen.KeyEnter, text.New("next lesson"), func(s *Sight) bool { return lessonDone(s) && !lastLesson(s) }),
		do: inLesson(func(ctx context.Context, l *Lesson) (Answer, error) {
			now, p := l.Run.Snapshot(), l.participant
			following, exists := now.Following()
			if !exists {
				return Answer{}, text.Errorf("no lesson follows this")
			}
			_, err := p.Learn(p.Learning.Lesson(ctx, now.Subject.Game, following.ID))
			return Answer{}, err
		}),
	}
	ShowPuzzles   = &Action{key: keyIf(screen.KeyEnter, text.New("puzzles"), func(s *Sight) bool { return lessonDone(s) && lastLesson(s) })}
	ShowEasyBoard = &Action{key: keyIf('e', text.New("easy board"), lessonDone)}
	// Its key is not Enter, since the last answer of a rush may come late.
	ShowRushScores = &Action{key: keyIf('v', text.New("scores"), func(s *Sight) bool { return s.Lesson.Over && !lessonDone(s) })}
)

func inLesson(do func(context.Context, *Lesson) (Answer, error)) effect {
	return func(ctx context.Context, p *Participant, _ string) (Answer, error) {
		return do(ctx, p.playing.(*Lesson))
	}
}

func lessonDone(s *Sight) bool { return s.Lesson.Over && s.Lesson.Kind == learn.Lesson }

func lastLesson(s *Sight) bool {
	_, more := s.Lesson.Following()
	return !more
}

func newExerciseKey(s *Sight) Key {
	switch {
	case s.Lesson.Over:
		return Key{Press: 'n', Label: text.New("again")}
	case s.Lesson.Solved:
		return Key{Press: screen.KeyEnter, Label: text.New("next")}
	case s.Lesson.Kind == learn.Lesson:
		return Key{Press: 'n', Label: text.New("restart")}
	}
	return Key{Press: 'n', Label: text.New("skip")}
}
