package room

import (
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Heat is one player's attempt at one round of a tournament.
const Heat Mode = "tournament"

var heat = Traits{
	Mode: Heat, Name: text.New("tournament"),
	Seats: 1, Actions: Move | Resign,
	Puzzle: true, Life: day, Class: score.Together,
	NoReplayYet: text.New("no replay until the round ends"),

	hidesSolution: true,
}

// A HeatKey says whose heat a room is. Each key can have one room.
type HeatKey struct {
	Tournament     int64
	Round, Entrant int
}

// An Attempt is how far the player of a heat has come. It gives nothing away.
type Attempt struct {
	Game                 score.GameID
	Moved, Ended, Solved bool
	// GaveUp and OutOfTime say why a game ended that no move did.
	GaveUp, OutOfTime bool
	// Score is set at the end. Time includes penalties.
	Score int64
	Time  time.Duration
	// Done of Total is what the player has added to the start that all were given.
	Done, Total int
	Hits        int
}

// Attempt sums up the board of a room with one seat.
func (t *Table) Attempt() Attempt {
	b := t.boardOf(t.roster.Host)
	a := Attempt{
		Game: t.round.id, Moved: len(b.shares) > 0, Ended: b.status().Ended(), Solved: b.status() == engine.Won,
		Score: b.outcome.Score, Time: b.time(), Hits: b.hits,
		GaveUp: b.resigned, OutOfTime: b.stopped && !b.resigned,
	}
	done, total := game.Closeness(t.Rules.Variant, b.view)
	a.Done, a.Total = done-b.given, total-b.given
	return a
}
