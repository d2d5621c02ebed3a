package wording

import (
	"errors"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

func clientError(err error) text.Message {
	cause, _ := errors.AsType[client.CauseError](err)
	switch cause {
	case client.ErrShutdown:
		return text.New("the arcade is shutting down; your game is saved, so connect again to continue")
	case client.ErrIdle:
		return text.New("disconnected for being idle; your game is saved")
	case client.ErrRevoked:
		return text.New("your key no longer has access to this arcade")
	case client.ErrFull:
		return text.New("the arcade is full; try again in a few minutes")
	case client.ErrAddressFull:
		return text.New("too many sessions from your address; close one and try again")
	case client.ErrRate:
		return text.New("too many connections from your address; wait a moment and try again")
	case client.ErrPrivate:
		return text.New("this arcade is private; ask whoever runs it for access")
	case client.ErrUnchecked:
		return text.New("the arcade cannot check your key just now; try again soon")
	case client.ErrLongCommand:
		return text.New("the command is too long, as the limit is %d bytes; if your terminal wraps ssh in a script, use plain ssh", client.MaxLine)
	case client.ErrInternal:
		return text.New("the arcade hit an internal error and ended this session; your game is saved")
	}
	return text.Message{}
}
