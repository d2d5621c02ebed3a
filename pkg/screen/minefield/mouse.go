package minefield

import (
	"image"

	"example.com/arcade/pkg/screen"
)

// A grip is the mouse while a button is down.
type grip struct {
	hand

	at     image.Point
	onFace bool // where it went down
}

func (b *board) press(event screen.Event) screen.Action {
	now := b.grip.press(event.Button, event.Ctrl)
	b.grip.onFace, b.pointing = false, true
	b.drag(event.At)
	switch cell, onField := b.cellAt(event.At); {
	case onField && b.playable():
		return b.perform(now, cell)
	case onField:
		return screen.Action{Note: b.noteOn(cell)}
	}
	if b.grip.pending == opening {
		b.pressPanel(event.At)
	}
	b.grip.pending = nothing
	return screen.Action{}
}

func (b *board) pressPanel(at image.Point) {
	switch {
	case at.In(b.layout.face):
		b.grip.onFace = !b.scene.ReadOnly
	case at.In(b.flagButton()) && b.playable():
		b.flagMode = !b.flagMode
	default:
		for _, bar := range b.scrollbars() {
			b.origin = b.origin.Add(bar.click(at))
		}
		b.scroll()
	}
}

func (b *board) drag(to image.Point) {
	b.grip.at = to
	if cell, ok := b.heldCell(); ok {
		b.cursor = cell
	}
}

// heldCell returns the cell that would be played if a button went up now.
func (b *board) heldCell() (image.Point, bool) {
	cell, onField := b.cellAt(b.grip.at)
	return cell, onField && b.grip.pending != nothing && b.playable()
}

func (b *board) faceHeld() bool { return b.grip.onFace && b.grip.at.In(b.layout.face) }

func (b *board) release(event screen.Event) screen.Action {
	b.drag(event.At)
	now, newGame := b.grip.release(event.Button), b.faceHeld()
	b.grip.onFace = false
	if cell, onField := b.cellAt(event.At); onField {
		return b.perform(now, cell)
	}
	return screen.Action{NewGame: newGame}
}

func (b *board) perform(g gesture, cell image.Point) screen.Action {
	if g == nothing || !b.playable() {
		return screen.Action{}
	}
	b.cursor = cell
	switch open := b.at(cell).IsOpen(); {
	case g == flagging, g == opening && b.flagMode && !open:
		return b.flag(cell)
	case g == opening, open:
		return b.open(cell)
	}
	return screen.Action{}
}
