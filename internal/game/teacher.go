package game

import (
	"context"
	"math/rand/v2"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Teacher is a [Game] with lessons and puzzles.
type Teacher interface {
	Course() Course
}

// CourseOf returns a game's course, which is empty if it teaches nothing.
func CourseOf(g Game) Course {
	teacher, teaches := g.(Teacher)
	if !teaches {
		return Course{}
	}
	return teacher.Course()
}

// A Course is all that a game teaches.
type Course struct {
	// Lessons and Skills each have the easiest first, and at least one.
	Lessons []Lesson
	Skills  []Skill
	// Pose generates a puzzle for one of Skills, and returns promptly when the
	// context ends.
	Pose func(ctx context.Context, rng *rand.Rand, skill SkillID) (Exercise, error)
	// Easy is what to offer someone who has never played.
	Easy Variant
}

// A LessonID is the word that starts a lesson, in lower case. It is stored.
type LessonID string

// A Lesson is a minute or two on one idea.
type Lesson struct {
	ID    LessonID
	Title text.Message
	// Exercises sets the boards up, which a list of lessons has no need of.
	Exercises func() ([]Exercise, error)
}

// A SkillID names a pattern of reasoning, as [Note.Missed] does. It is stored.
type SkillID string

// A Skill is a pattern that puzzles train.
type Skill struct {
	ID   SkillID
	Name text.Message
}

// An Exercise is one board, and what to do on it in order.
type Exercise struct {
	Variant Variant
	Start   engine.State
	Tasks   []Task
	// Moral is said when the last task is done. It may be empty.
	Moral text.Message
}

// A Task is a sentence, and then something to do.
type Task struct {
	Goal

	// Prompt has the sentence and what it marks.
	Prompt Advice
	// OnScreen and InLines follow the prompt with what differs between the two:
	// the controls, and where the marks are. Either may be empty.
	OnScreen, InLines text.Message
}

// A Goal judges the moves of a task. Like an [Adviser] it gets only views, and
// returns promptly when the context ends.
type Goal interface {
	Reached(view engine.View) bool
	// Objection says what is wrong with a move that the rules accept. It has no
	// text for one that may stand, and such a move never spoils a later task.
	Objection(ctx context.Context, view engine.View, move engine.Move) (Advice, error)
	// AsksFor reports whether a move that may stand is a part of the task.
	AsksFor(view engine.View, move engine.Move) bool
	// Hint proposes a move that may stand, and that leads on.
	Hint(ctx context.Context, view engine.View) (Advice, error)
}
