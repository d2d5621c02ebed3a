package match

import (
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// A Result is how one game of a match ended. It is stored as JSON.
type Result struct {
	tournament.Result
	// Forfeit is set if the game was not played to its end.
	Forfeit Forfeit `json:"forfeit,omitempty"`
}

// A Forfeit is a way to lose without playing a game out. It is stored, and is its
// name in JSON.
type Forfeit string

// The forfeits.
const (
	GaveUp    Forfeit = "gave_up"
	OutOfTime Forfeit = "out_of_time"
)

// ResultOf returns the result of a game that has ended.
func ResultOf(a room.Attempt) Result {
	result := Result{Result: tournament.ResultOf(a)}
	switch {
	case a.OutOfTime:
		result.Forfeit = OutOfTime
	case a.GaveUp:
		result.Forfeit = GaveUp
	}
	return result
}

// A Status is how a match stands for one of its players. It is stored, and is its
// name in JSON.
type Status string

// The statuses.
const (
	Waiting Status = "waiting"
	Won     Status = "won"
	Lost    Status = "lost"
	Drawn   Status = "drawn"
)

// Judge compares a game with its rival's. A forfeit loses to any game that was
// played out, and two forfeits draw. Other games rank as in a tournament's round.
func Judge(own, rival Result) Status {
	order := tournament.Compare(own.Result, rival.Result)
	switch {
	case own.Forfeit != "" && rival.Forfeit != "":
		return Drawn
	case own.Forfeit != "":
		return Lost
	case rival.Forfeit != "", order < 0:
		return Won
	case order > 0:
		return Lost
	}
	return Drawn
}

// Outcome returns what a decided match scores for a rating.
func (s Status) Outcome() rating.Outcome {
	switch s {
	case Won:
		return rating.Win
	case Lost:
		return rating.Loss
	default:
		return rating.Draw
	}
}
