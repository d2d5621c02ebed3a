package pages

import (
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
)

// A game that has reached either of these is too long to lose by a wrong key.
const (
	longTurns = 30
	longTime  = 45 * time.Second
)

func (t *table) underway() bool { return t.sight.Playable && !t.sight.Started.IsZero() }

func (t *table) long() bool {
	return t.underway() && (t.sight.Version >= longTurns || t.sight.Clock(t.Visitor.Now()) >= longTime)
}

// startsBlank reports whether the next game is the player's alone, and can be shown
// before it is dealt.
func (t *table) startsBlank() bool {
	return t.sight.May.Has(room.Restart) && !t.mode().Shared() && !game.Solitary(t.rules.Variant) && !t.seat.Practice()
}

// An undoable is a long game whose player has asked for a new one. They see a blank
// board at once, but the room hears of it only when they use that board, and until
// then they can go back. The zero value holds no game.
type undoable struct {
	at    position
	blank engine.View
}

func (u *undoable) pending() bool { return u.blank != nil }

// apply shows the blank board in place of the game, unless another window has
// played on.
func (u *undoable) apply(s *lobby.Sight) {
	if !u.pending() || u.at != positionOf(s) {
		*u = undoable{}
		return
	}
	s.Game, s.View, s.Started, s.Elapsed = "", u.blank, time.Time{}, 0
}

// commitNewGame gives up the game that could be brought back, if any, and reports whether the
// room now has the board that the player sees.
func (t *table) commitNewGame() bool {
	if t.undo.pending() {
		t.report(t.await(t.seat.New))
	}
	return !t.undo.pending()
}
