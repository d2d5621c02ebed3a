package learn

import (
	"context"
	"math/rand/v2"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// maxShownMoves bounds what a run tells of one board, in bytes. Only flagging back and
// forth gets there, and those who watch then see no more until the next board.
const maxShownMoves = 2000

// Exercise says where the run is, so that another session can show the same board.
func (r *Run) Exercise() presence.Exercise {
	e := presence.Exercise{Moves: r.moves, Refused: r.refused}
	r.plan.locate(&e)
	return e
}

// noteMove remembers a move that was made on this board.
func (r *Run) noteMove(move engine.Move) {
	r.refused = ""
	if len(r.moves) < maxShownMoves {
		r.moves += move.String() + "\n"
	}
}

// A Mirror shows the board of another session's run. Its zero value is ready for use,
// by one goroutine.
type Mirror struct {
	// source is what board was set up from.
	source struct {
		game  game.Name
		where presence.Exercise
	}
	board game.Exercise
}

// A Reflection is what a [Mirror] shows.
type Reflection struct {
	Variant game.Variant
	View    engine.View
	// Moves counts those made on this board, and Last is the latest.
	Moves int
	Last  engine.Move
	// Task is what is asked now, or once the board is solved its moral.
	Task game.Advice
}

// Show returns the board of an exercise in a game. For a new puzzle it runs a solver.
func (m *Mirror) Show(ctx context.Context, g game.Game, e presence.Exercise) (Reflection, error) {
	where := presence.Exercise{Lesson: e.Lesson, Board: e.Board, Skill: e.Skill, Seed: e.Seed}
	if m.source.game != g.About().Name || m.source.where != where {
		board, err := setUp(ctx, game.CourseOf(g), where)
		if err != nil {
			return Reflection{}, err
		}
		m.source.game, m.source.where, m.board = g.About().Name, where, board
	}
	shown := Reflection{Variant: m.board.Variant, Task: game.Advice{Text: m.board.Moral}}
	state, task := m.board.Start, 0
	for line := range strings.Lines(e.Moves) {
		move, err := m.board.Variant.ParseMove(strings.TrimSpace(line))
		if err != nil {
			return Reflection{}, err
		}
		if state, err = state.Apply(move); err != nil {
			return Reflection{}, err
		}
		task = nextTask(m.board.Tasks, task, state.View())
		shown.Moves, shown.Last = shown.Moves+1, move
	}
	shown.View = state.View()
	if task < len(m.board.Tasks) {
		shown.Task = m.board.Tasks[task].Prompt
	}
	return shown, nil
}

func setUp(ctx context.Context, course game.Course, where presence.Exercise) (game.Exercise, error) {
	if where.Lesson == "" && course.Pose != nil {
		return course.Pose(ctx, puzzleRand(where.Seed), where.Skill)
	}
	for _, lesson := range course.Lessons {
		if lesson.ID != where.Lesson {
			continue
		}
		boards, err := lesson.Exercises()
		if err != nil || where.Board >= len(boards) {
			break
		}
		return boards[where.Board], nil
	}
	return game.Exercise{}, text.Errorf("this board cannot be shown here")
}

// puzzleRand returns the chance that one puzzle is drawn with.
func puzzleRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
