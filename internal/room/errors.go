package room

import (
	"errors"

	"example.com/arcade/internal/text"
)

// The refusals that need no facts of a table.
var (
	ErrClosed     = text.Errorf("this room has ended")
	ErrRemoved    = text.Errorf("the host has removed you from this room")
	ErrLeft       = text.Errorf("you have left this room")
	ErrHidden     = text.Errorf("the players have turned watching off")
	ErrWatching   = text.Errorf("you are watching: only players can do that")
	ErrNotHost    = text.Errorf("only the host can do that")
	ErrNotAPlayer = text.Errorf("only another player of this room can be removed")

	ErrOneAttempt  = text.Errorf("this game has one attempt")
	ErrOnlyShared  = text.Errorf("that is only for a room that others can join")
	ErrNobodyReady = text.Errorf("at least one other player must be ready")
	ErrCountdown   = text.Errorf("wait for the countdown to end")
	ErrNoBoard     = text.Errorf("you have no board in this game: wait for the next one")
	ErrTimeUp      = text.Errorf("the time is up")
	// ErrMovedOn refuses what was worked out for a position that has passed.
	ErrMovedOn = text.Errorf("the game moved on meanwhile: try again")

	ErrBadLimit      = text.Errorf("a time limit is from 1 second to %.0f minutes", MaxLimit.Minutes())
	ErrBadPenalty    = text.Errorf("a penalty is from 1 second to %.0f minutes", MaxPenalty.Minutes())
	ErrBadLives      = text.Errorf("a player has from 1 to %d lives", MaxLives)
	ErrTooManyMoves  = text.Errorf("a game holds at most %d moves: start a new one", MaxMoves)
	ErrTooManyEvents = text.Errorf("this room has reached its limit of %d events: open a new one", MaxEvents)
	ErrChatTooFast   = text.Errorf("slow down: at most %d messages in %.0fs", ChatBurst, ChatWindow.Seconds())
)

// errSeated stops one who has a seat from taking another. They are told nothing.
var errSeated = errors.New("already seated")

// A NotSavedError wraps a log's failure. The table has not advanced.
type NotSavedError struct{ Cause error }

// Words makes it a [text.Refusal].
func (e NotSavedError) Words() text.Message {
	return text.New("your move was not saved: %s", text.Of(e.Cause))
}

func (e NotSavedError) Error() string   { return e.Words().String() }
func (e NotSavedError) Unwrap() []error { return []error{ErrNotSaved, e.Cause} }
