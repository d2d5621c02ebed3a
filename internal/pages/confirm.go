package pages

import (
	"context"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// askToLeave goes back to the menu, but asks first if that has no way back to a
// long game.
func (t *table) askToLeave() {
	saved := !t.Visitor.Guest() && (!t.mode().Shared() || t.mode().Contest())
	leave := func() {
		t.commitNewGame()
		_ = t.await(func(ctx context.Context) error { // leaving may start a race for the others
			t.seat.Leave(ctx)
			return nil
		})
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

// A question is asked under the board. Its key answers yes, and play goes on
// unharmed after any other.
type question struct {
	key screen.Key
	yes func()
}

// useHelp turns to a solver, but asks first if the game could still rank.
func (t *table) useHelp(key screen.Key, label text.Message, use func()) {
	game := t.sight.Game
	if t.sight.Unranked != "" || t.helped == game {
		use()
		return
	}
	t.notice = ui.Accent.Say(text.New("%s? This unranks the game.", label))
	t.question = &question{key, func() {
		t.helped = game
		use()
	}}
}

// answer reports whether the event was an answer to the question.
func (t *table) answer(event screen.Event) bool {
	if event.Kind != screen.KeyPress && event.Kind != screen.Press {
		return false
	}
	q := t.question
	t.question = nil
	switch event.Key {
	case q.key, 'y':
		q.yes()
		t.refresh()
	case 'n', screen.KeyEscape, screen.KeyEnter:
	default:
		return false
	}
	return true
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
