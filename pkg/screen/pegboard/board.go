// Package pegboard draws Mastermind and turns clicks and keys into its moves,
// for the player who guesses and for the one who answers.
package pegboard

import (
	"image"
	"strconv"
	"strings"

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
	b.draft = []byte(strings.Repeat(string(empty), b.settings.Holes))
	b.hole, b.sent, b.answer, b.chase = 0, "", mastermind.Feedback{}, true
}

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
	least = b.measure(small, min(fewestRows, b.rowCount()))
	return least, b.measure(large, b.rowCount())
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

func (b *board) missing() int { return strings.Count(string(b.draft), string(empty)) }

var answerKeys = []screen.Binding{
	{Key: 'b', Label: "b", Meaning: "black"},
	{Key: 'w', Label: "w", Meaning: "white"},
	{Key: screen.KeyEnter, Label: "enter", Meaning: "OK"},
	{Key: 'u', Label: "u", Meaning: "undo"},
}

func (b *board) Keys() []screen.Binding {
	switch {
	case !b.playable():
		return nil
	case b.reversed:
		return answerKeys
	}
	return []screen.Binding{
		{Label: "1-" + strconv.Itoa(b.settings.Colors), Meaning: "peg"},
		{Key: screen.KeyEnter, Label: "enter", Meaning: "OK"},
	}
}

func (b *board) Help() []screen.Binding {
	black, white := pinGlyphs(b.layout.profile)
	help := []screen.Binding{
		{Label: string(black), Meaning: "a black pin: a right colour in its right place"},
		{Label: string(white), Meaning: "a white pin: a right colour somewhere else"},
	}
	if b.reversed {
		return append(help,
			screen.Binding{Label: "b w", Meaning: "add a black or a white pin to your answer"},
			screen.Binding{Label: "backspace", Meaning: "remove a pin; a click on the pins removes all"},
			screen.Binding{Label: "enter", Meaning: "give the answer, as OK does"},
			screen.Binding{Label: "u", Meaning: "take back the last answer, as the arrow does"})
	}
	return append(help,
		screen.Binding{Label: "1-" + strconv.Itoa(b.settings.Colors), Meaning: "put a peg in the selected hole, as a click on the palette does"},
		screen.Binding{Label: "left right", Meaning: "select a hole (also h and l); a click selects and empties it"},
		screen.Binding{Label: "up down", Meaning: "change the selected peg's colour (also k, j and space)"},
		screen.Binding{Label: "backspace", Meaning: "remove a peg"},
		screen.Binding{Label: "enter", Meaning: "hand in the row, as OK does"},
		screen.Binding{Label: "wheel", Meaning: "scroll a long board (also PgUp and PgDn)"})
}
