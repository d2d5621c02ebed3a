package pages

import (
	"time"

	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A game that has reached either of these is too long to lose by a slip of the finger.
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
	return t.mode() == room.Solo && !t.rules.Variant.Solitary() && !t.seat.Practice()
}

// A setAside is a long game whose player has asked for a new one. They see a blank
// board at once, but the room hears of it only when they use that board, and until
// then they can go back. The zero value holds no game.
type setAside struct {
	at    position
	blank engine.View
}

func (a *setAside) held() bool { return a.blank != nil }

// cover shows the blank board in place of the game, unless another window has
// played on.
func (a *setAside) cover(s *lobby.Sight) {
	if !a.held() || a.at != positionOf(s) {
		*a = setAside{}
		return
	}
	s.Game, s.View, s.Started, s.Elapsed = "", a.blank, time.Time{}, 0
}

// settle gives up the game that was set aside, if any, and reports whether the
// room now has the board that the player sees.
func (t *table) settle() bool {
	if t.aside.held() {
		t.report(t.seat.New(t.ctx))
	}
	return !t.aside.held()
}

// askToLeave goes back to the menu, but asks first if that has no way back to a
// long game.
func (t *table) askToLeave() {
	saved := !t.Visitor.Guest() && t.mode() != room.Coop
	leave := func() {
		t.settle()
		t.seat.Leave(t.ctx)
		t.pop()
	}
	if !saved && t.long() {
		t.confirm(ui.Button{Key: 'q', Label: "Leave", Detail: "the game is not kept for you", Do: leave})
		return
	}
	if saved && t.underway() {
		t.notice = ui.Good.Say("Your game is saved.")
	}
	leave()
}

// useHelp turns to a solver, but asks first if that would spoil the day's one
// ranked attempt.
func (t *table) useHelp(key screen.Key, label string, use func()) {
	if t.mode() != room.Daily || t.sight.Unranked != "" {
		use()
		return
	}
	t.confirm(ui.Button{Key: key, Label: label, Detail: "the daily becomes unranked", Do: func() {
		use()
		t.refresh()
	}})
}

// confirm asks before a step that cannot be taken back. Enter plays on.
func (t *table) confirm(step ui.Button) {
	do := step.Do
	step.Tone, step.Do = ui.Bad, func() {
		t.pop()
		do()
	}
	p := t.newSheet(step.Label+"?", func(s *ui.Sheet) {
		s.Card(func() {
			s.Button(ui.Button{Label: "Play on", Do: t.pop})
			s.Button(step)
		})
	})
	p.back = escapeKey
	t.push(p)
}
