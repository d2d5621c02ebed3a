package client

import "example.com/arcade/internal/text"

// Why a session's context ends while the client is still there, as its
// [context.Cause]. The handler restores the terminal and then returns the cause.
var (
	ErrShutdown = text.Errorf("the arcade is shutting down; your game is saved, so connect again to continue")
	ErrIdle     = text.Errorf("disconnected for being idle; your game is saved")
	ErrRevoked  = text.Errorf("your key no longer has access to this arcade")
)

// Why a client is not served.
var (
	ErrFull        = text.Errorf("the arcade is full; try again in a few minutes")
	ErrAddressFull = text.Errorf("too many sessions from your address; close one and try again")
	ErrRate        = text.Errorf("too many connections from your address; wait a moment and try again")
	ErrPrivate     = text.Errorf("this arcade is private; ask whoever runs it for access")
	ErrUnchecked   = text.Errorf("the arcade cannot check your key just now; try again soon")
	ErrLongCommand = text.Errorf("the command is too long, as the limit is %d bytes; if your terminal wraps ssh in a script, use plain ssh", MaxLine)
	ErrInternal    = text.Errorf("the arcade hit an internal error and ended this session; your game is saved")
)
