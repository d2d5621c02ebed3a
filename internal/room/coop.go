package room

import (
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Coop has everyone play on one board.
const Coop Mode = "coop"

var coop = Traits{
	Mode: Coop, Name: text.New("co-op"), Word: text.New("coop"), Summary: text.New("Everyone plays on one board."),
	Seats: MaxSeats, Actions: playing | sharing | Help | Restart | Point,
	Life: sharedRoomLife, Class: score.Together,
}
