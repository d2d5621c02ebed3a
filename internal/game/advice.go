package game

import (
	"context"
	"image"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// An Adviser is a [Variant] that helps during a game. It gets only a view, so it
// cannot know the secret, and it returns promptly when the context ends.
type Adviser interface {
	// Hint proposes a move that the rules accept as it is. It may keep near the
	// move last, which may be nil.
	Hint(ctx context.Context, view engine.View, last engine.Move) (Advice, error)
	// Coach describes the position. draft is the move that the player is about to
	// make, or nil.
	Coach(ctx context.Context, view engine.View, draft engine.Move) (Advice, error)
	Coaching() Coaching
}

// Coaching is what a game calls its [Adviser.Coach].
type Coaching struct {
	Word   string       // as typed: "odds"
	Key    rune         // as pressed
	Label  text.Message // beside the key: "odds"
	Action text.Message // on a button: "Show the odds"
}

// Advice is a remark on a position.
type Advice struct {
	Text text.Message
	// Move is the proposed move, if there is one.
	Move engine.Move
	// Evidence is what Text rests on: cells from 0, or rows from 0 in Y.
	Evidence []image.Point
	// Mines are the cells that Text takes for mines, and Safe those that it proves safe.
	Mines, Safe []image.Point
	// Guess is set if Move is a gamble, and Axes if Text speaks of coordinates.
	Guess, Axes bool
	// Reason is the proof behind Text as JSON has it, or nil.
	Reason Fields
	// More is what to say each time the player asks again. Move holds throughout.
	More []Advice
	// Odds is a chance for each cell, as rows, with NaN for cells that have none.
	Odds [][]float64
}

// Step returns what to say when the player has asked again n times: each of More
// in turn, and then the advice itself again.
func (a Advice) Step(n int) Advice {
	if n %= len(a.More) + 1; n > 0 {
		step := a.More[n-1]
		step.Move, step.Guess, step.More = a.Move, a.Guess, a.More[n:]
		return step
	}
	return a
}

// A Reviewer is a [Variant] that comments on finished games.
type Reviewer interface {
	// Review returns what it has if ctx ends first, and says so in the summary.
	Review(ctx context.Context, record Record) Review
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
	Text text.Message
	// Marked is set where a replay should draw attention: a guess or a mistake.
	Marked bool
	// Verdict tells which, if the game can.
	Verdict screen.Verdict
	// Missed names the pattern that a mistake overlooked, if the game has patterns.
	Missed string
	// Better is a move that would have been better, or nil.
	Better engine.Move
	// The move left so many secrets possible, Of those that were before it. Both
	// are 0 in a game that does not count them.
	Left, Of int
}
