package room

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Challenge is the board of a finished game, to be tried as often as one likes.
// Since its solution may be known, it counts nowhere.
const Challenge Mode = "challenge"

var challenge = Traits{
	Mode: Challenge, Name: text.New("challenge"),
	Seats: 1, Actions: playing | Help | Restart | Point,
	Resumed: true, Life: 7 * day, Class: score.Solo,

	repeats: true,
}

// An Origin is one board of a finished game.
type Origin struct {
	Game score.GameID `json:"game"`
	// Board counts from 0, in a contest by place.
	Board int `json:"board,omitempty"`
}

// A repeater starts every game with the same step.
type repeater struct {
	game.Dealer

	start engine.Step
}

func (r repeater) Prepare(context.Context) (engine.Step, error) { return r.start, nil }
