package screen

import (
	"fmt"
	"image"
	"time"

	"example.com/arcade/pkg/engine"
)

// A Board draws one kind of game and turns events into its moves. It holds what
// is no part of the rules, such as the cursor, and belongs to one goroutine.
// Show comes before any other call but Emblem.
type Board interface {
	// Show sets what is drawn and played on. The view must be of the board's game.
	Show(scene Scene)
	// Size returns the least room in which the board can be played, by
	// scrolling, and the room that it wants in order to be seen whole and well.
	Size() (least, wanted image.Point)
	// Draw draws the board in the middle of c, as large as fits, and returns the
	// area that should not be covered.
	Draw(c *Canvas) image.Rectangle
	// Handle takes an event. Clicks refer to the last Draw.
	Handle(event Event) Action
	// Cursor returns the player's own cursor, to be shown to others.
	Cursor() Cursor
	// Draft returns the move that the player has made ready, or nil.
	Draft() engine.Move
	// Keys lists the keys that matter now, most useful first.
	Keys() []Binding
	// Help explains all the controls and marks.
	Help() []Binding
	// Emblem draws a picture of the game in the middle of c: three rows high, or
	// larger where c is much higher. It needs no scene.
	Emblem(c *Canvas)
}

// A Miniature is a [Board] that can draw its scene small, to be looked at only.
type Miniature interface {
	// MiniatureSize returns how much of some room that takes, or zero if it has no
	// form that fits.
	MiniatureSize(room image.Point, profile Profile) image.Point
	// DrawMiniature draws from the top left of c, which is the room.
	DrawMiniature(c *Canvas)
}

// A NoteDrawer is a [Board] whose notes read better as pictures.
type NoteDrawer interface {
	// DrawNote draws one of the scene's notes in c, which is one row high.
	DrawNote(c *Canvas, note Note)
}

// A Scene is a view with all that is shown around it.
type Scene struct {
	// Game identifies the game. When it changes, the board starts afresh.
	Game    string
	View    engine.View
	Elapsed time.Duration
	// ReadOnly boards can be scrolled, and make no moves.
	ReadOnly bool
	// Composing asks for a move that will serve as another board's secret.
	Composing bool
	// Teaching asks for a message where a click or a key would do nothing.
	Teaching bool
	// Others are the other players at the board.
	Others []Player
	// Latest is the move to point at in a replay.
	Latest engine.Move

	// Proposed is a hint. The board makes it ready, for the player to confirm.
	Proposed engine.Move
	// Evidence is what advice rests on: cells, or rows in Y, from 0. A cell
	// that is covered is one that was safe.
	Evidence []image.Point
	// Mines are the cells that a hint takes as mines, and Safe those that it proves safe.
	Mines, Safe []image.Point
	// Guess is set if Proposed is not proven safe.
	Guess bool
	// Axes asks for columns and rows to be numbered, from 1.
	Axes bool
	// Odds is each cell's chance of a mine, as rows, with NaN for open cells.
	Odds  [][]float64
	Notes []Note

	Options Options
	// Translate, if set, stands in for [fmt.Sprintf] in [Scene.Say].
	Translate func(format string, args ...any) string
}

// Say puts a label or a sentence into the player's language. All of a board's
// words come from it, and the format is always a literal in English, so that a
// catalogue can be made from the source.
func (s *Scene) Say(format string, args ...any) string {
	if s.Translate != nil {
		return s.Translate(format, args...)
	}
	return fmt.Sprintf(format, args...)
}

// Options are how a player likes a board. Each board takes those that suit it.
type Options struct {
	// CellRows is the height of a cell, or the most for a peg, from 1 to 5. With 0
	// they are as large as lets the whole board fit.
	CellRows int
	// QuestionMarks makes a flag that is removed leave a question mark.
	QuestionMarks bool
	// Wrap lets the cursor leave by one edge and come back by the other.
	Wrap bool
}

// A Cursor is where a player is on a board. Its Draft is what they have entered
// of a move, in a few characters. A board accepts any values.
type Cursor struct {
	X, Y  int
	Draft string
}

// A Player is someone else at the board.
type Player struct {
	Name   string
	Style  Style // with a background that tells the players apart
	Cursor Cursor
}

// A Note is a remark on a move that has been made.
type Note struct {
	Move engine.Move
	// Number counts the moves before this one.
	Number int
	Text   string
	// Marked is set for a guess or a mistake.
	Marked bool
	// Verdict tells which of those it was, if that is known.
	Verdict Verdict
	// Better is a move that would have been better, or nil.
	Better engine.Move
	// The move left so many secrets possible, Of those that were before it. Both
	// are 0 in a game that does not count them.
	Left, Of int
}

// A Verdict is what a review makes of a move that was not proven safe.
type Verdict uint8

// The verdicts, from best to worst.
const (
	GoodGuess Verdict = iota + 1 // unavoidable, and about the best there was
	PoorGuess                    // unavoidable, but there was a better one
	Mistake                      // there was a safe move
)

// An Action is what an event asks for. Most ask for nothing.
type Action struct {
	Move    engine.Move
	NewGame bool
	// Message is for the player, such as why no move was made.
	Message string
	// Note is the one of the scene's notes that was clicked, or nil.
	Note *Note
}

// A Binding is a control and what it does.
type Binding struct {
	// Key is what a click on the binding presses, or 0.
	Key     Key
	Label   string
	Meaning string
}
