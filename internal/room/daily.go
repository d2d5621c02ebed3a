package room

import (
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Daily is one attempt at the day's puzzle.
const Daily Mode = "daily"

var daily = Traits{
	Mode: Daily, Name: text.New("daily"),
	Seats: 1, Actions: playing | Help,
	Puzzle: true, Resumed: true, Life: day, Class: score.Solo, Level: score.Daily,
	NoReplayYet: text.New("no replay of today's daily until the day ends, at midnight UTC"),

	unranked: func(t *Table, b *board) score.Unranked {
		if score.DayOf(b.started.Add(b.lastTurn().At)) > t.Spec.Day {
			return score.AfterTheDay // by then the replays of others are open
		}
		return ""
	},
}

// DailySeal returns the seal of a game's daily.
func DailySeal(name game.Name, day score.Day) Seal {
	return Seal{Puzzle: PuzzleID(fmt.Sprint("daily ", name, " ", day)), Opens: day.Add(1).Start()}
}
