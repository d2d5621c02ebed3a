// Package pegboard draws Mastermind and turns clicks and keys into its moves,
// for the player who guesses and for the one who answers.
package pegboard

import (
	"bytes"
	"image"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// empty stands for a hole without a peg, in a draft.
const empty = '0'

type board struct {
	scene    screen.Scene
	view     mastermind.View
	settings mastermind.Settings
	rows     []mastermind.Row
	question mastermind.Code
	reversed bool
	layout   layout

	// draft is the active row, a digit a hole, and answer its pins when reversed.
	draft  []byte
	hole   int
	answer mastermind.Feedback
	// sent is the draft that was handed in. It is cleared only once it is on the
	// board, so neither a failed save nor a partner's guess wipes the row.
	sent mastermind.Code
	// warned is the repeated guess that the player has been told of.
	warned mastermind.Code
	carry  carry
	notes  notes
	// code is the player's own when reversed, as far as they have entered it.
	code []byte
	// first is the first row in sight; chase asks to bring the active row there.
	first int
	chase bool
}

// New returns a board for views of package mastermind.
func New() screen.Board { return &board{} }

func (b *board) Show(scene screen.Scene) {
	was, before := b.scene, len(b.rows)
	b.scene = scene
	b.view, _ = scene.View.(mastermind.View)
	b.rows = b.view.Rows()
	b.question, b.reversed = b.view.Question()
	if scene.Game != was.Game || b.view.Settings() != b.settings {
		b.settings = b.view.Settings()
		b.notes, b.code = notes{fixed: b.emptyRow()}, b.emptyRow()
		b.clear()
	}
	if len(b.rows) != before {
		b.chase = true
		for _, row := range b.rows[min(before, len(b.rows)):] {
			if row.Guess == b.sent {
				b.clear()
			}
		}
		b.answer = mastermind.Feedback{}
	}
	if scene.Proposed != was.Proposed && b.playable() {
		b.propose(scene.Proposed)
	}
}

func (b *board) propose(move engine.Move) {
	switch move := move.(type) {
	case mastermind.Guess:
		copy(b.draft, move)
	case mastermind.Answer:
		b.answer = mastermind.Feedback(move)
	}
}

func (b *board) clear() {
	b.draft, b.hole, b.carry = bytes.Clone(b.notes.fixed), 0, carry{}
	b.sent, b.warned, b.answer, b.chase = "", "", mastermind.Feedback{}, true
	b.selectEmpty()
}

func (b *board) emptyRow() []byte { return bytes.Repeat([]byte{empty}, b.settings.Holes) }

func (b *board) playable() bool { return !b.scene.ReadOnly && !b.view.Status().Ended() }

// rowCount returns how many rows the board has.
func (b *board) rowCount() int {
	if b.scene.Composing {
		return 1
	}
	return b.settings.Guesses
}

func (b *board) Size() (least, wanted image.Point) {
	const fewestRows = 3
	least = b.measure(smallest, min(fewestRows, b.rowCount()))
	return least, b.measure(usual, b.rowCount())
}

func (b *board) Cursor() screen.Cursor {
	return screen.Cursor{X: b.hole, Y: len(b.rows), Draft: string(b.draft)}
}

func (b *board) Draft() engine.Move {
	switch {
	case b.reversed:
		return mastermind.Answer(b.answer)
	case b.missing() > 0:
		return nil
	}
	return mastermind.Guess(b.draft)
}

func (b *board) missing() int { return bytes.Count(b.draft, []byte{empty}) }

func (b *board) Handle(event screen.Event) screen.Action {
	switch event = event.Meant(); {
	case event.Kind == screen.Wheel:
		b.first += event.Scroll.Y
	case event.Kind == screen.Press:
		return b.press(event)
	case event.Kind == screen.Drag:
		b.carry.at = event.At
	case event.Kind == screen.Release:
		return b.drop(event.At)
	case event.Kind != screen.KeyPress:
	case event.Key == screen.KeyF2:
		return screen.Action{NewGame: !b.scene.ReadOnly}
	case event.Key == screen.KeyPageUp:
		b.first -= b.layout.visible
	case event.Key == screen.KeyPageDown:
		b.first += b.layout.visible
	case !b.playable():
		b.first += event.Direction().Y
	default:
		return b.key(event)
	}
	return screen.Action{}
}
