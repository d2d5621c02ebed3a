package wording

import (
	"errors"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

func clientError(err error) text.Message {
	switch {
	case errors.Is(err, client.ErrShutdown):
		return text.New("the arcade is shutting down; your game is saved, so connect again to continue")
	case errors.Is(err, client.ErrIdle):
		return text.New("disconnected for being idle; your game is saved")
	case errors.Is(err, client.ErrRevoked):
		return text.New("your key no longer has access to this arcade")
	}
	return text.Message{}
}
