// Package play is what is being played, as screens, text and JSON all see it. A
// [Seat] in a room, an [Entry] in a tournament, one side of a match and a [Lesson] are
// each a [Play]: they give a [Sight], take a move and list their actions.
package play

import (
	"context"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Play is one thing that a [Participant] plays or watches. Changes to its sight
// signal [Participant.Wake]. Whatever changes the game returns once the change is
// stored, and wraps [room.ErrNotSaved] if it could not be.
type Play interface {
	// Sight returns what the play shows now. It waits for the database only when a
	// tournament or a match has moved on. With an error the participant can no longer be
	// there, and the sight has no board.
	Sight() (Sight, error)
	// Move makes a move.
	Move(ctx context.Context, move engine.Move) (Answer, error)
	// Actions lists all else that can be asked for, the most wanted first.
	Actions() []*Action

	// seat returns the seat of the board on show, if that is in a room, and why
	// nothing can be done there now. Without a seat there is always a reason.
	seat() (*Seat, error)
	// place says where the participant is, for others to see.
	place() presence.Place
	// release gives back what the play holds. A seat is kept, as after a dropped link.
	release()
}

// Start starts a play, which may take as long as a deal.
type Start func(context.Context) (Play, error)

// An Answer is what a move or an action led to, besides a change of the sight.
type Answer struct {
	// Tell, if set, returns a sentence or two on what happened. It is put off
	// since only text needs it.
	Tell func() []text.Message
	// Penalty is the time that a move cost in place of the game.
	Penalty time.Duration
	// Objection is why a lesson took a move back.
	Objection *game.Advice
	// Praise is what a lesson says of a move that stands.
	Praise text.Message
	// Solved is the lesson as it stood when a move solved its board.
	Solved *learn.Snapshot
	Advice *game.Advice
	Review *game.Review
	Pass   account.IssuedPass
	// Notes are further lines, such as the help.
	Notes []text.Message
}

// Saying returns an answer that tells one sentence.
func Saying(sentence text.Message) Answer {
	return Answer{Tell: func() []text.Message { return []text.Message{sentence} }}
}

// Done is the answer to an action whose effect does not show by itself.
func Done() Answer { return Saying(text.New("Done.")) }
