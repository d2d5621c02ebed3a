// Package room is one live game and everyone looking at it. A room is its log:
// a [Table] is the fold of the log's events, a [Command] proposes new events,
// and a [Room] commits them before anybody sees them. Rooms know nothing of
// sockets, screens or SQL.
package room

import (
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
)

// The limits of a room.
const (
	MaxSeats  = 8
	MaxMoves  = 50_000  // in one game
	MaxEvents = 200_000 // in a shared room, or in one game of a solo room
	// A member may send ChatBurst messages in any ChatWindow.
	ChatBurst  = 5
	ChatWindow = 10 * time.Second
	ChatKept   = 50 // lines that a table holds
	MaxLimit   = 2 * time.Hour
	MaxPenalty = 10 * time.Minute
	MaxLives   = 99
	maxMembers = 200 // different people that a room remembers
)

// The penalty, and the lives that go with one, where no others are asked for.
const (
	UsualPenalty = 10 * time.Second
	UsualLives   = 3
)

// An ID keys a room's log.
type ID int64

// A Code is what people say to each other to find a room.
type Code string

// A MemberID names a player within one room. Zero is nobody, or a watcher.
type MemberID int64

// A Spec says which room this is and what is played in it. Only the setup ever
// changes, and only from one game to the next.
type Spec struct {
	Setup

	ID     ID
	Code   Code
	Listed bool
	Day    score.Day // of a daily
	Seal   Seal
	// Heat is given to open a [Heat], and is not stored with the room.
	Heat HeatKey
}

// A Setup is what is played, and how. It is stored as JSON.
type Setup struct {
	Mode  Mode      `json:"mode"`
	Game  game.Name `json:"game"`
	Args  game.Args `json:"args"`
	Terms Terms     `json:"terms,omitzero"`
	// Origin is the board that a challenge plays.
	Origin Origin `json:"origin,omitzero"`
}

// SetupOf returns the setup of a game's variant in a mode, without terms.
func SetupOf(mode Mode, g game.Game, variant game.Variant) Setup {
	return Setup{Mode: mode, Game: g.About().Name, Args: variant.Args()}
}

// Terms are conditions that a game of any mode may have. Zero means none.
type Terms struct {
	// Limit is the time from the clock's start until unfinished boards are lost.
	Limit time.Duration `json:"limit,omitempty"`
	// Penalty is added to a player's time for a move that would have lost. It
	// applies under [game.PenaltyRules], and does not bring the deadline nearer.
	Penalty time.Duration `json:"penalty,omitempty"`
	// Lives is the hit that loses in spite of a penalty: with 3, the third. Without
	// a limit, trying every move would solve any board.
	Lives int `json:"lives,omitempty"`
}

// WithPenalty returns the terms with another penalty. One that is new comes with
// the usual lives.
func (t Terms) WithPenalty(penalty time.Duration) Terms {
	switch {
	case penalty == 0:
		t.Lives = 0
	case t.Penalty == 0:
		t.Lives = UsualLives
	}
	t.Penalty = penalty
	return t
}

// Survives reports whether play goes on after a number of hits.
func (t Terms) Survives(hits int) bool { return t.Penalty > 0 && (t.Lives == 0 || hits < t.Lives) }

// Check refuses terms that are out of range.
func (t Terms) Check() error {
	switch {
	case t.Limit != 0 && (t.Limit < time.Second || t.Limit > MaxLimit):
		return ErrBadLimit
	case t.Penalty != 0 && (t.Penalty < time.Second || t.Penalty > MaxPenalty):
		return ErrBadPenalty
	case t.Lives < 0 || t.Lives > MaxLives:
		return ErrBadLives
	}
	return nil
}

// Rules are a setup's game and settings, ready to play.
type Rules struct {
	About   game.About
	Variant game.Variant
	Level   score.Level
}

// A Rulebook finds the rules of a setup, in their latest version.
type Rulebook func(Setup) (Rules, error)
