package game

import (
	"context"
	"image"

	"example.com/arcade/pkg/engine"
)

// An Adviser helps a player. Hint and Coach get only a view, so they cannot
// know the secret. The texts are ASCII, without line breaks.
type Adviser interface {
	// Hint proposes a move that the rules accept as it is.
	Hint(ctx context.Context, view engine.View) (Advice, error)
	// Coach describes the position. draft is the move that the player is about to
	// make, or nil.
	Coach(ctx context.Context, view engine.View, draft engine.Move) (Advice, error)
	// Review comments on a finished game. If ctx ends first it returns what it
	// has, and says so in the summary.
	Review(ctx context.Context, record Record) Review
}

// Advice is a remark on a position.
type Advice struct {
	Text string
	// Move is the proposed move, if there is one.
	Move engine.Move
	// Evidence is what Text rests on: cells from 0, or rows from 0 in Y.
	Evidence []image.Point
	// Odds is each cell's chance of a mine, as rows, with NaN for open cells.
	Odds [][]float64
}

// A Review is a commentary on a finished game.
type Review struct {
	// Summary is the verdict, such as whether a loss was forced and what was safe.
	Summary Advice
	// Notes are in the order of their turns.
	Notes []Note
}

// A Note is a remark on one turn.
type Note struct {
	Turn int // index into [Record.Turns]
	Text string
	// Marked is set where a replay should draw attention: a guess or a mistake.
	Marked bool
}
