package lobby

import (
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
)

// A RefusalError needs no details.
type RefusalError string

func (e RefusalError) Error() string { return string(e) }

// The refusals.
const (
	ErrNotOver        RefusalError = "game not over"
	ErrNotGuest       RefusalError = "not a guest"
	ErrWrongRejoin    RefusalError = "wrong rejoin code"
	ErrGamesLost      RefusalError = "games not carried over"
	ErrGuestOrganiser RefusalError = "a guest cannot organise"
	ErrNoAdvice       RefusalError = "game gives no advice"
	ErrNoDaily        RefusalError = "game has no daily"
	ErrNoImporter     RefusalError = "no game reads files"
)

// A NoRoomError refuses a code that no open room has.
type NoRoomError room.Code

func (e NoRoomError) Error() string { return fmt.Sprintf("no room %.40q", string(e)) }

// A NoPlayerError refuses a name that none of a room's Players has.
type NoPlayerError struct {
	Name    string
	Players []string
}

func (e NoPlayerError) Error() string { return fmt.Sprintf("no player %.40q", e.Name) }

// A ModeError refuses a mode that is none of the Known ones of a game.
type ModeError struct {
	Game  game.About
	Mode  room.Mode
	Known []room.Mode
}

func (e ModeError) Error() string { return fmt.Sprintf("no mode %.20q", e.Mode) }

// A SolitaryError refuses to share a variant that is for one player.
type SolitaryError struct{ Variant game.Variant }

func (SolitaryError) Error() string { return "for one player only" }
