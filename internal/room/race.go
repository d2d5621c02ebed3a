package room

import (
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Race gives everyone who is ready the same puzzle at the same moment.
const Race Mode = "race"

var race = Traits{
	Mode: Race, Name: text.New("race"), Summary: text.New("The same puzzle for all; first wins."),
	Seats: MaxSeats, Actions: playing | sharing | Restart | Ready | StartNow | Reveal,
	Contest: true, Countdown: 3 * time.Second, Puzzle: true,
	Terms: Terms{Limit: 10 * time.Minute, Penalty: UsualPenalty, Lives: UsualLives},
	Life:  sharedRoomLife, Class: score.Together,

	private:  true,
	tiebreak: func(a, b *board) bool { return a.time() < b.time() },
}
