package client

// A CauseError is why a way in turns a client away or ends its session.
type CauseError string

func (c CauseError) Error() string { return string(c) }

// Why a session's context ends while the client is still there, as its
// [context.Cause]. The handler restores the terminal and then returns the cause.
const (
	ErrShutdown CauseError = "shutting down"
	ErrIdle     CauseError = "idle"
	ErrRevoked  CauseError = "key revoked"
)

// Why a client is not served.
const (
	ErrFull        CauseError = "no session is free"
	ErrAddressFull CauseError = "too many sessions from one address"
	ErrRate        CauseError = "too many connections from one address"
	ErrPrivate     CauseError = "key not admitted"
	ErrUnchecked   CauseError = "key could not be checked"
	ErrLongCommand CauseError = "command too long"
	ErrInternal    CauseError = "internal error"
)
