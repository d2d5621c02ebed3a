package learn

import (
	"context"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// The refusals of a run.
var (
	ErrSolved = text.Errorf("this board is solved")
	ErrOver   = text.Errorf("this is over: new starts it again")
)

// A Kind is what a run is.
type Kind string

// The kinds of run.
const (
	Lesson Kind = "lesson"
	Drill  Kind = "puzzle"
	Rush   Kind = "rush"
)

// A Run is one board after another, with a task at a time. It belongs to one
// goroutine, and its methods may run a solver.
type Run struct {
	learner *Learner
	plan    plan

	exercise game.Exercise
	board    int
	task     int // len(exercise.Tasks) once the board is solved
	state    engine.State
	// moves and refused are those of [presence.Exercise].
	moves, refused string
}

// A plan is what differs between the kinds of run.
type plan interface {
	// next returns the board after this one, whether that was solved or not.
	next(ctx context.Context, solved bool) (game.Exercise, error)
	// slip notes a wrong move, a hint or giving up, and solve a finished board.
	slip(ctx context.Context) error
	solve(ctx context.Context) error
	// describe adds the plan's part to a snapshot that has the board's.
	describe(s *Snapshot)
	// locate says which board is at hand.
	locate(e *presence.Exercise)
}

// A Snapshot is a run at one moment.
type Snapshot struct {
	Kind    Kind
	Subject Subject
	// Board counts the boards of the run, from 1.
	Board   int
	Variant game.Variant
	View    engine.View
	// Task is zero once the board is Solved, and then there may be a Moral.
	Task   game.Task
	Solved bool
	Moral  game.Advice
	// Over is set when a lesson is done, or a rush's time is up.
	Over bool

	// Lesson has Steps tasks in all, of which Step is at hand, from 1.
	Lesson      game.Lesson
	Step, Steps int

	// Skill is what a puzzle trains, and Slipped is set if it no longer counts.
	Skill   game.Skill
	Slipped bool
	// Score counts the puzzles solved without a slip.
	Score int
	// A rush ends at Deadline. Best is the player's best before it.
	Deadline time.Time
	Best     int
}

// Status is that of the run as a whole.
func (s Snapshot) Status() engine.Status {
	switch {
	case !s.Over:
		return engine.Playing
	case s.Kind == Rush && s.Score == 0:
		return engine.Lost
	}
	return engine.Won
}

func (l *Learner) start(ctx context.Context, p plan) (*Run, error) {
	r := &Run{learner: l, plan: p}
	return r, r.load(ctx, true)
}

// Snapshot returns the present state.
func (r *Run) Snapshot() Snapshot {
	s := Snapshot{Board: r.board, Variant: r.exercise.Variant, View: r.state.View(), Step: r.task + 1}
	s.Solved = r.task == len(r.exercise.Tasks)
	if s.Solved {
		s.Step, s.Moral.Text = r.task, r.exercise.Moral
	} else {
		s.Task = r.exercise.Tasks[r.task]
	}
	r.plan.describe(&s)
	return s
}

// current returns the task at hand.
func (r *Run) current() (game.Task, error) {
	switch s := r.Snapshot(); {
	case s.Over:
		return game.Task{}, ErrOver
	case s.Solved:
		return game.Task{}, ErrSolved
	default:
		return s.Task, nil
	}
}

// Play makes a move, unless it is wrong: then the board stays as it is, and the
// objection has a text. A move whose result cannot be saved is not made either.
func (r *Run) Play(ctx context.Context, move engine.Move) (objection game.Advice, err error) {
	if err := r.learner.Pace.Move(ctx); err != nil {
		return objection, err
	}
	task, err := r.current()
	if err != nil {
		return objection, err
	}
	next, err := r.state.Apply(move)
	if err != nil {
		return objection, err
	}
	if objection, err = task.Objection(ctx, r.state.View(), move); err != nil {
		return objection, err
	} else if !objection.Text.IsZero() {
		r.refused = move.String()
		return objection, r.plan.slip(ctx)
	}
	done := nextTask(r.exercise.Tasks, r.task, next.View())
	if done == len(r.exercise.Tasks) {
		if err := r.plan.solve(ctx); err != nil {
			return objection, err
		}
	}
	r.state, r.task = next, done
	r.noteMove(move)
	return objection, nil
}

// nextTask returns the first task from one on that is left to do, since a move may do
// the work of several.
func nextTask(tasks []game.Task, from int, view engine.View) int {
	for from < len(tasks) && tasks[from].Reached(view) {
		from++
	}
	return from
}

// Hint proposes a move that leads on.
func (r *Run) Hint(ctx context.Context) (game.Advice, error) {
	if err := r.learner.Pace.Costly(ctx); err != nil {
		return game.Advice{}, err
	}
	task, err := r.current()
	if err != nil {
		return game.Advice{}, err
	}
	hint, err := task.Hint(ctx, r.state.View())
	if err == nil {
		err = r.plan.slip(ctx)
	}
	return hint, err
}

// Next goes on to the next board. Before this one is solved, it gives a puzzle
// up, or starts a lesson's board again.
func (r *Run) Next(ctx context.Context) error {
	s := r.Snapshot()
	if s.Over {
		return ErrOver
	}
	return r.load(ctx, s.Solved)
}

// Again returns a new run of the same lesson, or of the same kind of puzzles.
func (r *Run) Again(ctx context.Context) (*Run, error) {
	s := r.Snapshot()
	if s.Kind == Lesson {
		return r.learner.Lesson(ctx, s.Subject.Game, s.Lesson.ID)
	}
	return r.learner.Puzzles(ctx, s.Subject.Game, s.Kind)
}

func (r *Run) load(ctx context.Context, solved bool) error {
	if err := r.learner.Pace.Costly(ctx); err != nil {
		return err
	}
	if !solved {
		if err := r.plan.slip(ctx); err != nil {
			return err
		}
	}
	exercise, err := r.plan.next(ctx, solved)
	if err == nil {
		r.exercise, r.board, r.task, r.state = exercise, r.board+1, 0, exercise.Start
		r.moves, r.refused = "", ""
	}
	return err
}
