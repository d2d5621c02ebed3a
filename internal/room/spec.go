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
	chatKept   = 50
)

// CountdownTime passes between the last racer's "ready" and the start. It is
// part of the log's format.
const CountdownTime = 3 * time.Second

// An ID keys a room's log.
type ID int64

// A Code is what people say to each other to find a room.
type Code string

// A MemberID names a player within one room. Zero is nobody, or a watcher.
type MemberID int64

// A Mode is how a room is played.
type Mode string

// The modes.
const (
	Solo  Mode = "solo"
	Daily Mode = "daily"
	Coop  Mode = "coop"
	Race  Mode = "race"
	Duel  Mode = "duel"
)

// Shared reports whether others can join.
func (m Mode) Shared() bool { return m == Coop || m.Contest() }

// Contest reports whether each player has a board and plays against the others.
func (m Mode) Contest() bool { return m == Race || m == Duel }

// Seats returns how many can play at once.
func (m Mode) Seats() int {
	switch {
	case m == Duel:
		return 2
	case m.Shared():
		return MaxSeats
	}
	return 1
}

// A Spec is what never changes about a room.
type Spec struct {
	ID     ID
	Code   Code
	Mode   Mode
	Game   game.Name
	Args   game.Args
	Listed bool
	Day    score.Day // of a daily
}

// Rules are a spec's game and settings, ready to play.
type Rules struct {
	About   game.About
	Variant game.Variant
	Level   score.Level
}
