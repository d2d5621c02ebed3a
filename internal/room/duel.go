package room

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Duel has two players set each other's secret, and take turns to find it.
const Duel Mode = "duel"

var duel = Traits{
	Mode: Duel, Name: text.New("duel"), Summary: text.New("Each sets a code for the other."),
	Seats: 2, Actions: playing | sharing | Restart | SetCode | Point,
	Contest: true, Life: sharedRoomLife, Class: score.Together,

	suits: func(v game.Variant) bool {
		_, ok := v.(game.Duelist)
		return ok
	},
	waits: func(t *Table, b *board) bool {
		return b.progress() > t.rival(b).progress() && !t.rival(b).status().Ended()
	},
	// A player has lost once they have had as many turns as the other needed to win.
	settle: func(t *Table) {
		for i := range t.round.boards {
			b := &t.round.boards[i]
			if rival := t.rival(b); rival.status() == engine.Won && b.progress() >= rival.progress() {
				b.lose(t.Rules)
			}
		}
	},
}

func (t *Table) rival(b *board) *board {
	if b == &t.round.boards[0] {
		return &t.round.boards[1]
	}
	return &t.round.boards[0]
}
