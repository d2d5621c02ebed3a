package tournament

// A RefusalError is a reason why a tournament refuses something.
type RefusalError string

func (e RefusalError) Error() string { return string(e) }

// The refusals.
const (
	ErrBadRounds RefusalError = "rounds out of range"
	ErrBadBreak  RefusalError = "break out of range"
	ErrLongTitle RefusalError = "title too long"
	ErrTooMany   RefusalError = "too many open tournaments"

	ErrUnknown      RefusalError = "no such tournament"
	ErrNotOrganiser RefusalError = "not the organiser"
	ErrNotStarted   RefusalError = "tournament has not started"
	ErrRunning      RefusalError = "round is on"
	ErrLastRound    RefusalError = "last round is on"
	ErrOver         RefusalError = "tournament is over"
	ErrNotOver      RefusalError = "tournament is not over"

	ErrFull     RefusalError = "tournament is full"
	ErrRemoved  RefusalError = "removed by the organiser"
	ErrNoPlayer RefusalError = "no such player"
	ErrNoRound  RefusalError = "no round is on"
)
