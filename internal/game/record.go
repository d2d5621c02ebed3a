package game

import (
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Record is one board's game from start to end.
type Record struct {
	Turns []Turn
	// Final is the view at the end, which is a loss for a game that was given up.
	Final engine.View
	// Elapsed runs from the first move that left [engine.Ready] to the end, and
	// includes penalties.
	Elapsed time.Duration
	Player  string
	Started time.Time
}

// A Turn is a step and when it was taken. Its move is nil if it only dealt.
type Turn struct {
	engine.Step

	// At counts from [Record.Started], and is 0 for turns before that.
	At time.Duration
	// Given is set for what was dealt or played for the player.
	Given bool
}

// An Outcome is a finished game in figures.
type Outcome struct {
	// Score is in the unit of the game's [Ranking], for lost games too.
	Score int64
	// Unranked says why this game is too easy to rank, or is empty.
	Unranked text.Message
	Facts    []Fact
}

// A Fact is one figure of an outcome.
type Fact struct {
	Key   string       // its name in JSON: "bbbv_per_second"
	Value float64      // its value there, which is finite
	Label text.Message // "3BV/s", or zero for a fact that only JSON has
	Text  text.Message // "1.84"
	// Detail, if set, follows the text where there is room: "12 left, 5 right".
	Detail text.Message
}

// StatusName returns a status as a word.
func StatusName(status engine.Status) text.Message {
	return map[engine.Status]text.Message{
		engine.Ready:   text.New("ready"),
		engine.Playing: text.New("playing"),
		engine.Won:     text.New("won"),
		engine.Lost:    text.New("lost"),
	}[status]
}

// A Measure is a [Fact] that is kept with each result.
type Measure struct {
	Key     string // that of the fact
	Label   text.Message
	Summing Summing
	// Text words the value of a [Rate].
	Text func(value float64) text.Message
}

// Summing is what statistics and leaderboards make of a measure. It is stored.
type Summing string

// The ways to sum a measure up. Only wins count.
const (
	// Listed is given with each game of a history, and not summed up.
	Listed Summing = "listed"
	// Rate has an average and a best, which is the highest.
	Rate Summing = "rate"
	// Feat is 1 for a game that was played in some harder way. Such games are
	// counted, and ranked among themselves by their score.
	Feat Summing = "feat"
)
