package pages

import (
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
)

// A game that has reached either of these is too long to lose by a wrong key.
const (
	longTurns = 30
	longTime  = 45 * time.Second
)

func (g *gamePage) underway() bool { return g.sight.Playable && !g.sight.Started.IsZero() }

func (g *gamePage) long() bool {
	return g.underway() && (g.sight.Version >= longTurns || g.sight.Clock(g.Visitor.Now()) >= longTime)
}

// startsBlank reports whether the next game is the player's alone, and can be shown
// before it is dealt.
func (g *gamePage) startsBlank() bool {
	return g.sight.May.Has(room.Restart) && !g.mode().Shared() && !game.Solitary(g.rules.Variant) &&
		!g.sight.Practice && g.sight.Spec.Origin.Game == ""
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
func (u *undoable) apply(s *play.Sight) {
	if !u.pending() || u.at != positionOf(s) {
		*u = undoable{}
		return
	}
	s.Game, s.View, s.Started, s.Elapsed = "", u.blank, time.Time{}, 0
}

// commitNewGame gives up the game that could be brought back, if any, and reports whether the
// room now has the board that the player sees.
func (g *gamePage) commitNewGame() bool {
	if g.undo.pending() {
		g.do(play.NewGame, "")
		g.refresh()
	}
	return !g.undo.pending()
}
