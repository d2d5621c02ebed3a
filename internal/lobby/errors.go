package lobby

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
)

// The refusals.
var (
	ErrNotOver        = text.Errorf("that comes when the game is over for everyone")
	ErrGamesLost      = text.Errorf("you are signed in, but not all of your games as a guest could be kept")
	ErrGuestOrganiser = text.Errorf("setting up a tournament takes an account: connect with a key, or get one with pass")
	errWrongRejoin    = text.Errorf("that rejoin code has no seat in this room")
)

func solitary(v game.Variant) error { return text.Errorf("%s is for one player only", v.Label()) }
