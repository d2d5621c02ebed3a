package wording

import (
	"errors"
	"strings"

	"example.com/arcade/internal/limit"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/plain"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
)

func lobbyError(err error) text.Message {
	if e, ok := errors.AsType[lobby.RefusalError](err); ok {
		return lobbyRefusal(e)
	}
	if e, ok := errors.AsType[lobby.NoRoomError](err); ok {
		return text.New("there is no room %.40q: it has ended, or the code is wrong", string(e))
	}
	if e, ok := errors.AsType[lobby.NoPlayerError](err); ok {
		return text.New("no player here is called %.40q: there are %s", e.Name, strings.Join(e.Players, ", "))
	}
	if e, ok := errors.AsType[lobby.ModeError](err); ok {
		return text.New("%s has no mode %.20q: use one of %v", e.Game.Title, e.Mode, e.Known)
	}
	if e, ok := errors.AsType[lobby.SolitaryError](err); ok {
		return text.New("%s is for one player only", e.Variant.Label())
	}
	if errors.Is(err, live.ErrUnreadable) {
		return text.New("this room cannot be opened")
	}
	return text.Message{}
}

func lobbyRefusal(e lobby.RefusalError) text.Message {
	switch e {
	case lobby.ErrNotOver:
		return text.New("that comes when the game is over for everyone")
	case lobby.ErrNotGuest:
		return text.New("a rejoin code is for guests: your key gets your own seat back with join alone")
	case lobby.ErrWrongRejoin:
		return text.New("that rejoin code has no seat in this room")
	case lobby.ErrGamesLost:
		return text.New("you are signed in, but not all of your games as a guest could be kept")
	case lobby.ErrGuestOrganiser:
		return text.New("setting up a tournament takes an account: connect with a key, or get one with pass")
	case lobby.ErrNoAdvice:
		return text.New("this game gives no hints")
	case lobby.ErrNoDaily:
		return text.New("this game has no daily puzzle")
	case lobby.ErrNoImporter:
		return text.New("no game here reads files")
	}
	return text.Message{}
}

func limitError(err error) text.Message {
	switch length, tooLong := errors.AsType[plain.LengthError](err); {
	case tooLong:
		return text.New("a message has from 1 to %d characters, not %d", plain.MaxMessage, int(length))
	case errors.Is(err, plain.ErrInvalid):
		return text.New("that is not valid text: send UTF-8, without NUL bytes")
	case errors.Is(err, pool.ErrBusy):
		return text.New("the solver is busy with other players: try again in a moment")
	case errors.Is(err, limit.ErrTooFast):
		return text.New("you are going too fast: try again in a moment")
	case errors.Is(err, limit.ErrTooManyCodes):
		return text.New("too many wrong codes from your address: wait a minute and try again")
	}
	return text.Message{}
}
