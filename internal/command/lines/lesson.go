package lines

import (
	"context"
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// lessonFields are part of each [state] in a lesson or puzzles. Scripts rely on
// these names; docs/learning.md explains them.
type lessonFields struct {
	Task    text.Message `json:"task,omitzero"`
	Step    int          `json:"step,omitempty"`
	Steps   int          `json:"steps,omitempty"`
	Pattern game.SkillID `json:"pattern,omitempty"`
	Solved  *int         `json:"solved,omitempty"`
	Best    *int         `json:"best,omitempty"`
}

func (s *state) addLesson(sight play.Sight, a answer) {
	l := sight.Lesson
	s.lessonFields = &lessonFields{Pattern: l.Skill.ID}
	s.Status, s.Mode, s.Title = l.Status(), room.Mode(l.Kind), wording.Playing(&sight)
	if !l.Over {
		s.Task = task(l)
	}
	if l.Kind == learn.Lesson {
		s.ID, s.Step, s.Steps = score.GameID(l.Lesson.ID), l.Step, l.Steps
	} else {
		s.ID, s.Solved = score.GameID(fmt.Sprintf("%s-%d", l.Kind, l.Board)), &l.Score
	}
	if l.Kind == learn.Rush {
		s.Best = new(max(l.Best, l.Score))
	}
	if a.Solved != nil {
		s.Advice = verdict(a.Solved).String()
	}
	if a.Objection != nil {
		s.Error = whole(a.Objection).String()
	}
}

func task(l *learn.Snapshot) text.Message { return text.Join(" ", wording.Task(*l), l.Task.InLines) }

// verdict says what a solved board has taught.
func verdict(solved *learn.Snapshot) text.Message {
	praise, moral := wording.Solved(*solved)
	return text.Join(" ", praise, moral)
}

// tellLesson says what a line did, and then shows the board and the task where they
// are new or were asked for.
func (v *textFormat) tellLesson(ctx context.Context, sight play.Sight, a answer) {
	now, last := sight.Lesson, v.seen.Lesson
	if v.played != v.Visitor.Playing() {
		last = &learn.Snapshot{}
		v.greetLesson(sight)
	}
	newBoard, asked := now.Board != last.Board, a.board && a.Tell == nil
	var board []text.Message
	if (newBoard || a.board) && (asked || !now.Over) {
		board = now.Variant.Show(now.View)
	}

	if a.Tell != nil {
		v.say(slices.DeleteFunc(a.Tell(), func(told text.Message) bool {
			return !newBoard && slices.ContainsFunc(board, func(shown text.Message) bool { return shown.String() == told.String() })
		})...)
	}
	switch {
	case a.err != nil:
		v.say(text.Sentence(text.Of(a.err)))
	case a.Objection != nil:
		v.say(text.Join(" ", text.New("Taken back."), whole(a.Objection)))
	case a.Solved != nil:
		v.say(verdict(a.Solved))
	case !a.Praise.IsZero():
		v.say(a.Praise)
	default:
		v.tellAnswer(a)
	}

	if newBoard && last.Board > 0 {
		v.say(text.New("A new board:"))
	}
	v.say(board...)
	switch {
	case now.Over && !last.Over:
		v.tellLessonEnd(ctx, now)
	case !now.Over && (newBoard || asked || now.Step != last.Step):
		progress := wording.RunProgress(*now)
		if now.Kind == learn.Rush {
			progress = text.Join(", ", progress, wording.TimeLeft(now.Deadline.Sub(v.Visitor.Now())))
		}
		v.say(text.Join(" ", text.Sentence(progress), task(now)))
	}
}

func (v *textFormat) greetLesson(sight play.Sight) {
	v.say(introduction(sight), text.New("Type %s, or help for more.", usages(sight)+", hint"))
	if sight.Lesson.Kind == learn.Rush {
		v.say(wording.RushTerms())
	}
}

// tellLessonEnd says how a lesson or a rush has ended, and what can follow.
func (v *textFormat) tellLessonEnd(ctx context.Context, l *learn.Snapshot) {
	name := l.Subject.Game.About().Name
	switch following, more := l.Following(); {
	case more:
		v.say(text.New("Type next for the lesson \"%s\", or quit.", following.Title))
	case l.Kind == learn.Lesson:
		v.say(text.New("That was the last lesson. To practise, connect with: puzzle %s", name))
	default:
		v.say(wording.RushResult(*l))
		rushes, err := v.Visitor.Learning.Rushes(ctx, l.Subject.Game, score.Solo, 0)
		if err == nil && rushes.Own.Rank > 0 {
			v.say(text.New("Your place is %d. For the leaderboard, connect with: puzzle %s --scores", rushes.Own.Rank, name))
		}
		v.say(text.New("Type new for another rush, or quit."))
	}
}
