package mastermind

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/lessons"
	"example.com/arcade/pkg/engine/mastermind"
)

var _ game.Teacher = definition{}

func (f definition) Course() game.Course {
	played := func(settings mastermind.Settings) game.Variant {
		return breaker{variant{options{Settings: settings}, f.pool}}
	}
	course := lessons.Course(f.pool, played)
	course.Easy = played(mastermind.Settings{Holes: 3, Colors: 4, Guesses: mastermind.Standard().Guesses})
	return course
}
