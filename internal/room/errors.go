package room

import "example.com/arcade/pkg/engine"

// A RefusalError is a reason why a command is refused.
type RefusalError string

func (r RefusalError) Error() string { return string(r) }

// The refusals.
const (
	ErrClosed      RefusalError = "room has ended"
	ErrRemoved     RefusalError = "removed by the host"
	ErrLeft        RefusalError = "left the room"
	ErrHidden      RefusalError = "watching is off"
	ErrWatching    RefusalError = "only watching"
	ErrNotHost     RefusalError = "not the host"
	ErrOnlyWatched RefusalError = "solo game"
	ErrLocked      RefusalError = "seats are locked"
	ErrFull        RefusalError = "room is full"
	ErrNotAPlayer  RefusalError = "not another player"

	ErrNoHelp     RefusalError = "no help in this mode"
	ErrOneAttempt RefusalError = "one attempt only"
	ErrNoChat     RefusalError = "no chat in this mode"
	ErrNoSeats    RefusalError = "no seats to lock"
	ErrOnlyRace   RefusalError = "only for a race"
	ErrOnlyDuel   RefusalError = "only for a duel"
	ErrOnlyShared RefusalError = "only for a shared room"

	ErrGathering   RefusalError = "players are not ready"
	ErrNobodyReady RefusalError = "nobody else is ready"
	ErrNotStarted  RefusalError = "contest has not started"
	ErrCountdown   RefusalError = "counting down"
	ErrStarted     RefusalError = "contest has started"
	ErrNotOver     RefusalError = "contest is not over"
	ErrNoBoard     RefusalError = "no board in this game"
	ErrOthersTurn  RefusalError = "the other player's turn"
	ErrTimeUp      RefusalError = "time is up"
	// ErrMovedOn refuses what was worked out for a position that has passed.
	ErrMovedOn RefusalError = "game moved on"

	ErrTooFewSeats   RefusalError = "more players than seats"
	ErrBadLimit      RefusalError = "time limit out of range"
	ErrBadPenalty    RefusalError = "penalty out of range"
	ErrTooManyMoves  RefusalError = "limit of moves reached"
	ErrTooManyEvents RefusalError = "limit of events reached"
	ErrChatTooFast   RefusalError = "chatting too fast"

	errSeated RefusalError = "already seated"
	errEnded  RefusalError = "board has ended"
)

// A TableError is a refusal with the facts that explain it.
type TableError struct {
	Reason RefusalError
	Spec   Spec
	Seated int
	// Other is the player whose turn it is.
	Other string
}

func (e TableError) Error() string { return e.Reason.Error() }
func (e TableError) Unwrap() error { return e.Reason }

// refuse returns the error for a reason, and nil for none.
func (t *Table) refuse(reason RefusalError) error {
	switch reason {
	case "", errSeated:
		return nil
	case errEnded:
		return engine.ErrEnded
	default:
		return TableError{Reason: reason, Spec: t.Spec, Seated: t.roster.count(seated)}
	}
}

// A NotSavedError wraps a log's failure. The table has not advanced.
type NotSavedError struct{ Cause error }

func (e NotSavedError) Error() string   { return "not saved: " + e.Cause.Error() }
func (e NotSavedError) Unwrap() []error { return []error{ErrNotSaved, e.Cause} }
