package minesweeper

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/lessons"
	"example.com/arcade/internal/games/minesweeper/solver"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var _ game.Teacher = definition{}

func (f definition) Course() game.Course {
	course := lessons.Course(f.pool, func(settings rules.Settings) game.Variant { return f.variant(settings, style{}) })
	course.Easy = f.variant(rules.Beginner(), style{noGuess: true, grade: solver.Easy})
	return course
}
