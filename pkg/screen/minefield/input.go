package minefield

import (
	"fmt"
	"image"
	"math"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

// scrollStep is how many cells a notch of the wheel or a click on an arrow moves.
const scrollStep = 3

// A grip is a mouse button that is down on the field or the face.
type grip struct {
	button screen.Button
	onFace bool
	at     image.Point
}

func (b *board) Handle(event screen.Event) screen.Action {
	switch event.Kind {
	case screen.KeyPress:
		return b.key(event)
	case screen.Press:
		return b.press(event)
	case screen.Drag:
		b.drag(event.At)
	case screen.Release:
		return b.release(event.At)
	case screen.Wheel:
		if b.layout.visible.Y == b.size.Y { // then sideways is the only way
			event.Scroll.X += event.Scroll.Y
		}
		b.pan(event.Scroll)
	case screen.Paste:
	}
	return screen.Action{}
}

func (b *board) pan(way image.Point) {
	b.origin = b.origin.Add(way.Mul(scrollStep))
	b.scroll()
}

func (b *board) key(event screen.Event) screen.Action {
	step := event.Direction()
	if !b.playable() {
		b.pan(step)
		return screen.Action{}
	}
	switch event.Key {
	case ' ', screen.KeyEnter:
		return b.open(b.cursor)
	case 'f', 'F':
		return b.flag(b.cursor)
	case 'm':
		b.flagMode = !b.flagMode
	case screen.KeyHome:
		step.X = -b.size.X
	case screen.KeyEnd:
		step.X = b.size.X
	case screen.KeyPageUp:
		step.Y = -b.size.Y
	case screen.KeyPageDown:
		step.Y = b.size.Y
	default:
	}
	if step == (image.Point{}) {
		return screen.Action{}
	}
	b.moveTo(b.cursor.Add(step))
	// The cursor hides the figure that the overlay has for its cell.
	if odds := b.odds(b.cursor); !math.IsNaN(odds) {
		return screen.Action{Message: fmt.Sprintf("The chance of a mine here is %.1f%%.", 100*odds)}
	}
	return screen.Action{}
}

func (b *board) press(event screen.Event) screen.Action {
	b.grip = grip{}
	cell, onField := b.cellAt(event.At)
	switch {
	case onField && !b.playable():
	case onField && event.Button == screen.RightButton:
		b.cursor = cell
		return b.flag(cell)
	case onField:
		b.cursor, b.grip = cell, grip{button: event.Button, at: event.At}
	case event.Button != screen.LeftButton:
	case event.At.In(b.layout.face) && !b.scene.ReadOnly:
		b.grip = grip{button: event.Button, onFace: true, at: event.At}
	case event.At.In(b.layout.flags) && b.playable():
		b.flagMode = !b.flagMode
	default:
		for _, edge := range b.edges() {
			if edge.more && event.At.In(edge.area) {
				b.pan(edge.way)
			}
		}
	}
	return screen.Action{}
}

func (b *board) drag(to image.Point) {
	b.grip.at = to
	if cell, ok := b.heldCell(); ok {
		b.cursor = cell
	}
}

// heldCell returns the cell that would be played if the button went up now.
func (b *board) heldCell() (image.Point, bool) {
	cell, onField := b.cellAt(b.grip.at)
	return cell, onField && b.grip.button != 0 && !b.grip.onFace && b.playable()
}

func (b *board) faceHeld() bool { return b.grip.onFace && b.grip.at.In(b.layout.face) }

func (b *board) release(at image.Point) screen.Action {
	b.drag(at)
	cell, onField := b.heldCell()
	button, newGame := b.grip.button, b.faceHeld()
	b.grip = grip{}
	switch {
	case !onField:
		return screen.Action{NewGame: newGame}
	case b.at(cell).IsOpen():
		return b.open(cell)
	case button == screen.MiddleButton:
		return screen.Action{}
	case b.flagMode:
		return b.flag(cell)
	}
	return b.open(cell)
}

func (b *board) open(cell image.Point) screen.Action {
	switch b.at(cell) {
	case 0:
		return screen.Action{}
	case minesweeper.Flagged:
		return screen.Action{Message: "That cell is flagged. Remove the flag to open it."}
	default:
		return move(minesweeper.Open, cell)
	}
}

func (b *board) flag(cell image.Point) screen.Action {
	switch b.at(cell) {
	case minesweeper.Covered:
		return move(minesweeper.Flag, cell)
	case minesweeper.Flagged:
		return move(minesweeper.Unflag, cell)
	default:
		return screen.Action{}
	}
}

func move(action minesweeper.Action, cell image.Point) screen.Action {
	return screen.Action{Move: minesweeper.Move{Action: action, At: minesweeper.Point(cell)}}
}
