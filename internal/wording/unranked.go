package wording

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Unranked says why a game counts for no leaderboard, and is zero if it does.
// The outcome may be nil.
func Unranked(reason score.Unranked, outcome *game.Outcome) text.Message {
	switch reason {
	case "":
		return text.Message{}
	case score.PlayedTogether:
		return text.New("played together")
	case score.CustomSettings:
		return text.New("custom settings")
	case score.WithHelp:
		return text.New("played with help")
	case score.AfterTheDay:
		return text.New("finished after the day")
	case score.AsGuest:
		return text.New("played as a guest")
	case score.KnownBoard:
		return text.New("the board was played before")
	case score.ByAdmin:
		return text.New("removed by an admin")
	}
	if outcome != nil {
		return outcome.Unranked
	}
	return text.Raw(reason.Verdict())
}
