package room

import (
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Match is one player's game of a match. Their rival plays the same puzzle in
// another room, perhaps days later.
const Match Mode = "match"

// MatchLimit is the time that each player of a match has.
const MatchLimit = 10 * time.Minute

var match = Traits{
	Mode: Match, Name: text.New("match"),
	Seats: 1, Actions: Move | Resign,
	// The life is short, so that the sweep ends a game that was left, and its rival gets a result.
	Puzzle: true, Life: MatchLimit + time.Minute, Class: score.Together,
	NoReplayYet: text.New("no replay until both have played the match"),

	hidesSolution: true,
}
