package room

import (
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Solo is one player's game after game at the same settings.
const Solo Mode = "solo"

var solo = Traits{
	Mode: Solo, Name: text.New("solo"),
	Seats: 1, Actions: playing | Help | Restart | Point,
	Resumed: true, Life: 90 * day, Class: score.Solo,
}
