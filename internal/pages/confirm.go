package pages

import (
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// askToLeave goes back to the menu, but asks first if that has no way back to a
// long game.
func (t *table) askToLeave() {
	saved := !t.Visitor.Guest() && (!t.mode().Shared() || t.mode().Contest())
	leave := func() {
		t.commitNewGame()
		t.seat.Leave(t.ctx)
		t.pop()
	}
	if !saved && t.long() {
		t.confirm(ui.Button{Key: 'q', Label: text.New("Leave"), Detail: text.New("the game is not kept for you"), Do: leave})
		return
	}
	if saved && t.underway() {
		t.notice = ui.Good.Say(text.New("Your game is saved."))
	}
	leave()
}

// useHelp turns to a solver, but asks first if that would spoil the day's one
// ranked attempt.
func (t *table) useHelp(key screen.Key, label text.Message, use func()) {
	if t.mode().Offers(room.Restart) || t.sight.Unranked != "" {
		use()
		return
	}
	t.confirm(ui.Button{Key: key, Label: label, Detail: text.New("the daily becomes unranked"), Do: func() {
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
	p := t.newSheet(text.New("%s?", step.Label), func(s *ui.Sheet) {
		s.Card(func() {
			s.Button(ui.Button{Label: text.New("Play on"), Do: t.pop})
			s.Button(step)
		})
	})
	p.back = escapeKey
	t.push(p)
}
