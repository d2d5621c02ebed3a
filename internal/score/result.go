// Package score turns finished games into statistics and places on
// leaderboards. It is pure: a player's [Record] is a fold of their results, so
// it can be kept up game by game and rebuilt after a merge or a removal.
package score

import (
	"cmp"
	"time"

	"example.com/arcade/internal/game"
)

// A GameID names one game, for its replay.
type GameID string

// A Level groups a game's variants for statistics.
type Level string

// LevelOf returns the level of a variant that has a leaderboard.
func LevelOf(args game.Args) Level { return Level(cmp.Or(args, "standard")) }

// The levels that every game has.
const (
	Daily  Level = "daily"
	Custom Level = "custom"
)

// A Class says how a game was played.
type Class string

// The classes. Games played together have no leaderboard.
const (
	Solo     Class = "solo"
	Bot      Class = "bot"
	Together Class = "together"
)

// A Board is the set of games that are compared with each other.
type Board struct {
	Game  game.Name
	Level Level
	Class Class
}

// A Result is how one game ended for one player.
type Result struct {
	Board

	ID      GameID
	Ranking game.Ranking
	Won     bool
	Score   int64
	// Figures is nil where the game was stored without, and its log could not tell.
	Figures Figures
	// Unranked says why the game counts for no leaderboard, or is empty.
	Unranked Unranked
	At       time.Time
	// Day is the day the game counts for. That of a daily is the puzzle's.
	Day Day
}
