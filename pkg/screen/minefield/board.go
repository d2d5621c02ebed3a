// Package minefield draws Minesweeper and turns clicks and keys into its moves.
package minefield

import (
	"image"
	"slices"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

type board struct {
	scene  screen.Scene
	view   minesweeper.View
	size   image.Point // in cells
	layout layout
	look   *look

	cursor image.Point
	// pointing is set while the mouse is in use, which needs no cursor.
	pointing bool
	// best has the guesses whose odds are spelt out.
	best []image.Point
	// origin is the first cell in sight, and chase a cell to be scrolled to.
	origin image.Point
	chase  *image.Point
	// reveal has the new evidence to bring into sight, as far as chase allows.
	reveal   []image.Point
	leader   image.Point // where a read-only board last followed its player to
	flagMode bool
	grip     grip
	// questioned has the cells with a question mark, which the rules know nothing of.
	questioned map[image.Point]bool
	// flagLabels are the button's, for off and on.
	flagLabels [2]string
}

// New returns a board for views of package minesweeper.
func New() screen.Board { return &board{questioned: map[image.Point]bool{}} }

func (b *board) Show(scene screen.Scene) {
	was := b.scene
	b.scene = scene
	b.view, _ = scene.View.(minesweeper.View)
	settings := b.view.Settings()
	if size := image.Pt(settings.Width, settings.Height); size != b.size {
		b.size = size
		b.moveTo(image.Point{})
	}
	if scene.Game != was.Game {
		b.grip, b.questioned = grip{}, map[image.Point]bool{}
	}
	b.flagLabels = [...]string{b.scene.Say("flag mode: off"), b.scene.Say("flag mode: ON")}
	if move, ok := scene.Proposed.(minesweeper.Move); ok && scene.Proposed != was.Proposed {
		b.moveTo(image.Point(move.At))
		b.pointing = false // the cursor shows which cell a hint is about
	}
	b.best = b.bestGuesses()
	if !slices.Equal(scene.Evidence, was.Evidence) && !b.view.Status().Ended() {
		b.reveal = scene.Evidence
	}
	if leader, ok := b.followed(); ok && leader != b.leader {
		b.leader = leader
		b.chase = &b.leader
	}
}

// followed returns the cell that someone who cannot play wants to keep in sight.
func (b *board) followed() (image.Point, bool) {
	if move, ok := b.scene.Latest.(minesweeper.Move); ok {
		return image.Point(move.At), true
	}
	if b.scene.ReadOnly && len(b.scene.Others) > 0 {
		cursor := b.scene.Others[0].Cursor
		return image.Pt(cursor.X, cursor.Y), true
	}
	return image.Point{}, false
}

func (b *board) moveTo(p image.Point) {
	b.cursor = clamp(p, b.size.Sub(image.Pt(1, 1)))
	b.chase = &b.cursor
}

func (b *board) playable() bool { return !b.scene.ReadOnly && !b.view.Status().Ended() }

func (b *board) at(p image.Point) minesweeper.Cell { return b.view.At(minesweeper.Point(p)) }

func (b *board) Size() (least, wanted image.Point) {
	least = panelSize(image.Pt(0, min(b.size.Y, fewestCells)), scale{1}, slimConsole)
	return least, panelSize(b.size, scale{min(max(b.scene.Options.CellRows, 1), maxRows)}, slimConsole)
}

func (b *board) Cursor() screen.Cursor { return screen.Cursor{X: b.cursor.X, Y: b.cursor.Y} }

func (b *board) Draft() engine.Move { return nil }

func (b *board) Handle(event screen.Event) screen.Action {
	switch event.Kind {
	case screen.KeyPress:
		b.grip = grip{} // the key may lead to another page, which would get the release
		return b.key(event.Meant())
	case screen.Press:
		return b.press(event)
	case screen.Drag:
		b.drag(event.At)
	case screen.Release:
		return b.release(event)
	case screen.Wheel:
		if b.layout.visible.Y == b.size.Y { // then sideways is the only way
			event.Scroll.X += event.Scroll.Y
		}
		b.pan(event.Scroll)
	case screen.Paste:
	}
	return screen.Action{}
}

func (b *board) open(cell image.Point) screen.Action {
	switch b.at(cell) {
	case 0:
		return b.alreadyOpen()
	case minesweeper.Flagged:
		return screen.Action{Message: b.scene.Say("That cell is flagged. Remove the flag to open it.")}
	default:
		return move(minesweeper.Open, cell)
	}
}

// flag goes round from a cover to a flag and back, by way of a question mark for
// a player who wants those.
func (b *board) flag(cell image.Point) screen.Action {
	switch b.signAt(cell) {
	case cover:
		return move(minesweeper.Flag, cell)
	case flag:
		if delete(b.questioned, cell); b.scene.Options.QuestionMarks {
			b.questioned[cell] = true
		}
		return move(minesweeper.Unflag, cell)
	case question:
		delete(b.questioned, cell)
		return screen.Action{}
	default:
		return b.alreadyOpen()
	}
}

func (b *board) alreadyOpen() screen.Action {
	if !b.scene.Teaching {
		return screen.Action{}
	}
	return screen.Action{Message: b.scene.Say("That cell is open already. Choose a covered one.")}
}

func move(action minesweeper.Action, cell image.Point) screen.Action {
	return screen.Action{Move: minesweeper.Move{Action: action, At: minesweeper.Point(cell)}}
}
