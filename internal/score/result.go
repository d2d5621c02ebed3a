// Package score turns finished games into statistics and places on
// leaderboards. It is pure: a player's [Statistics] are a fold of their results,
// so they can be kept up game by game and rebuilt after a merge or a removal.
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
	// Forfeit is set if the game was ranked and under way when its player took help or
	// let a script move. For their averages, streaks and mastery it then counts as a
	// loss with this score.
	Forfeit int64
	At      time.Time
	// Day is the day the game counts for. That of a daily is the puzzle's.
	Day Day

	takenOver bool // it is the person's loss of a game that also counts among bots
}

// forfeited returns the loss that a result with a forfeit counts as.
func (r Result) forfeited() Result {
	r.Class, r.Won, r.Score, r.Unranked, r.Forfeit, r.Figures = Solo, false, r.Forfeit, "", 0, nil
	return r
}

// Counted returns what a result adds to its player's statistics. A game that a
// script took over counts among bots, and is lost for the person who began it.
func (r Result) Counted() []Result {
	if r.Forfeit == 0 || r.Class != Bot {
		return []Result{r}
	}
	asBot, asPerson := r, r.forfeited()
	asBot.Forfeit = 0
	asPerson.takenOver = true
	return []Result{asBot, asPerson}
}
