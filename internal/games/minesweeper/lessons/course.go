// Package lessons has Minesweeper's lessons, as data, and generates its puzzles.
package lessons

import (
	"image"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A lesson is a [game.Lesson] as it is written down.
type lesson struct {
	id    game.LessonID
	title text.Message
	// teaches has the patterns that the lesson introduces.
	teaches []solver.Pattern
	boards  []board
}

// A board is a position, and what to do there.
type board struct {
	// picture has a row on each line: a digit is open, * a mine, F a mine with a
	// flag, and . a safe cell that is covered.
	picture string
	steps   []step
	moral   text.Message
}

// A step is a sentence, and the cells that it asks for.
type step struct {
	say      text.Message
	controls controls
	// The board marks the clues, and the mines and safe cells that the sentence gives away.
	clues, mines, safe cells

	// flag and open are all that is certain next to the clues, or without clues on
	// the whole board. With otherwise they may be less.
	flag, open cells
	// ratherThan makes open a guess, which has less risk than this cell.
	ratherThan cells
	// chord has a number to open when those are done.
	chord cells
	// otherwise, if set, objects to every move that the step does not ask for.
	otherwise text.Message
}

// controls say how a move is made, where a lesson first needs it.
type controls struct{ onScreen, inLines text.Message }

type cells []rules.Point

// at returns a cell as players name it: column, then row, from 1.
func at(x, y int) rules.Point { return rules.Point{X: x - 1, Y: y - 1} }

func open(p rules.Point) rules.Move { return rules.Move{Action: rules.Open, At: p} }
func flag(p rules.Point) rules.Move { return rules.Move{Action: rules.Flag, At: p} }

func (c cells) marks() []image.Point {
	points := make([]image.Point, len(c))
	for i, p := range c {
		points[i] = image.Point(p)
	}
	return points
}

// named puts the cells into a sentence, if there are any.
func (c cells) named(sentence func(list text.Message) text.Message) text.Message {
	if len(c) == 0 {
		return text.Message{}
	}
	return sentence(explain.Cells(c))
}

// A teacher turns lessons and positions into exercises.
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
	for _, pattern := range drilled() {
		course.Skills = append(course.Skills, game.Skill{ID: game.SkillID(pattern), Name: explain.Name(pattern)})
	}
	return course
}

var all = []lesson{
	numbers, flags, chords,
	oneOne, hole, oneTwo, oneTwoOne, oneTwoTwoOne, reduction, twoNumbers, severalNumbers,
	counting, guessing, fewerClicks,
}

// taughtUpTo returns the patterns that a lesson and those before it introduce.
func taughtUpTo(last lesson) (taught []solver.Pattern) {
	for _, l := range all {
		taught = append(taught, l.teaches...)
		if l.id == last.id {
			break
		}
	}
	return taught
}

func (t teacher) exercises(l lesson) ([]game.Exercise, error) {
	var exercises []game.Exercise
	for _, b := range l.boards {
		start, err := b.start()
		if err != nil {
			return nil, err
		}
		exercise := game.Exercise{Variant: t.variant(viewOf(start).Settings()), Start: start, Moral: b.moral}
		for _, s := range b.steps {
			exercise.Tasks = append(exercise.Tasks, t.task(s, taughtUpTo(l)))
		}
		exercises = append(exercises, exercise)
	}
	return exercises, nil
}

func (t teacher) task(s step, taught []solver.Pattern) game.Task {
	return game.Task{
		Goal:     goal{s, judge{t.pool, taught}},
		Prompt:   s.marked(s.say),
		OnScreen: s.controls.onScreen,
		InLines: text.Join(" ",
			s.clues.named(func(list text.Message) text.Message { return text.New("Marked: %s.", list) }),
			s.mines.named(func(list text.Message) text.Message { return text.New("Shown as a mine: %s.", list) }),
			s.safe.named(func(list text.Message) text.Message { return text.New("Shown as safe: %s.", list) }),
			s.controls.inLines),
	}
}

// marked returns a remark with the step's marks.
func (s step) marked(remark text.Message) game.Advice {
	return game.Advice{Text: remark, Evidence: s.clues.marks(), Mines: s.mines.marks(), Safe: s.safe.marks(), Axes: len(s.ratherThan) > 0}
}

// start plays the board up to its picture.
func (b board) start() (engine.State, error) {
	rows := strings.Fields(b.picture)
	var mines, opened cells
	var log []engine.Step
	for y, row := range rows {
		for x, sign := range row {
			switch p := (rules.Point{X: x, Y: y}); sign {
			case '.':
			case 'F':
				mines, log = append(mines, p), append(log, engine.Step{Move: flag(p)})
			case '*':
				mines = append(mines, p)
			default:
				opened = append(opened, p)
			}
		}
	}
	layout, err := rules.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		return nil, err
	}
	state, err := engine.Replay(layout.Settings(), append(log, engine.Step{Secret: layout.Secret()}))
	if err != nil {
		return nil, err
	}
	return playOn(state, open, opened)
}

// playOn makes a move on each of some cells that is still covered by then.
func playOn(state engine.State, move func(rules.Point) rules.Move, some cells) (_ engine.State, err error) {
	for _, p := range some {
		if viewOf(state).At(p) != rules.Covered {
			continue
		}
		if state, err = state.Apply(move(p)); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func viewOf(state engine.State) rules.View { return state.View().(rules.View) }
