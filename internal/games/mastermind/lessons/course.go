// Package lessons has Mastermind's lessons, as data, and generates its puzzles.
package lessons

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/mastermind"
)

// A lesson is a [game.Lesson] as it is written down.
type lesson struct {
	id     game.LessonID
	title  text.Message
	boards []board
}

// A board has some rows played, and a step for each row to come.
type board struct {
	colors int
	secret rules.Code
	rows   []rules.Code
	steps  []step
	moral  text.Message
}

// A step is a sentence that asks for one guess.
type step struct {
	say text.Message
	ask demand
	// answer meets the demand, and why is the hint that gives it away.
	answer rules.Code
	why    text.Message
	// onScreen and inLines say how a row is entered.
	onScreen, inLines text.Message
}

// A demand is what a step asks of its guess.
type demand int

const (
	theSecret demand = iota // the one code that fits
	theAnswer               // the row that the sentence names
	anyFit                  // one of several codes that fit
	aSplit                  // a row whose pins will tell the remaining codes apart
)

// A teacher turns boards into exercises.
type teacher struct {
	pool    *pool.Pool
	variant func(rules.Settings) game.Variant
}

// Course returns the lessons and puzzles, with their solver work done in a pool.
func Course(solvers *pool.Pool, variant func(rules.Settings) game.Variant) game.Course {
	t := teacher{solvers, variant}
	course := game.Course{Pose: t.pose}
	for _, l := range all {
		course.Lessons = append(course.Lessons, game.Lesson{ID: l.id, Title: l.title, Exercises: func() ([]game.Exercise, error) { return t.exercises(l) }})
	}
	for _, k := range kinds {
		course.Skills = append(course.Skills, k.Skill)
	}
	return course
}

func (t teacher) exercises(l lesson) ([]game.Exercise, error) {
	exercises := make([]game.Exercise, len(l.boards))
	for i, b := range l.boards {
		var err error
		if exercises[i], err = t.exercise(b); err != nil {
			return nil, err
		}
	}
	return exercises, nil
}

func (t teacher) exercise(b board) (game.Exercise, error) {
	settings := rules.Settings{Holes: len(b.secret), Colors: b.colors, Guesses: len(b.rows) + len(b.steps)}
	if b.steps[len(b.steps)-1].ask != theSecret {
		settings.Guesses++ // or a good guess would lose
	}
	log := []engine.Step{{Secret: engine.Secret(b.secret)}}
	for _, row := range b.rows {
		log = append(log, engine.Step{Move: rules.Guess(row)})
	}
	start, err := engine.Replay(settings, log)
	exercise := game.Exercise{Variant: t.variant(settings), Start: start, Moral: b.moral}
	for i, s := range b.steps {
		exercise.Tasks = append(exercise.Tasks, game.Task{
			Goal: goal{s, len(b.rows) + i}, Prompt: game.Advice{Text: s.say}, OnScreen: s.onScreen, InLines: s.inLines,
		})
	}
	return exercise, err
}
