package pages

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A position identifies what is on a board, so that advice which took a while is
// never shown for another.
type position struct {
	game    score.GameID
	owner   room.MemberID
	version int
}

func positionOf(s *lobby.Sight) position { return position{s.Game, s.Owner, s.Version} }

// counsel is what the solvers say of a table. They run in the background, one
// request of each kind at a time.
type counsel struct {
	at position

	hint    game.Advice
	hinting bool

	coach    game.Advice
	coaching bool // the player wants it
	asking   bool
	// asked is what the coach was last asked about.
	asked struct {
		at    position
		draft engine.Move
	}

	// reviewed is the position that the review and the reward were asked for.
	reviewed  position
	reviewing bool
	review    game.Review
	notes     []screen.Note
	reward    lobby.Reward
}

// follow forgets what no longer applies, and asks for what now does.
func (c *counsel) follow(t *table) {
	if at := positionOf(&t.sight); at != c.at {
		if at.game != c.at.game || !t.sight.Playable {
			c.dismiss()
		}
		c.at, c.hint, c.review, c.notes, c.reward = at, game.Advice{}, game.Review{}, nil, lobby.Reward{}
	}
	c.askCoach(t)
	if !t.seat.Watching() { // a crowd of watchers must not each start a solver
		c.askReview(t)
	}
}

func (c *counsel) dismiss() { c.hint, c.coach, c.coaching = game.Advice{}, game.Advice{}, false }

func (c *counsel) toggleCoach() {
	on := !c.coaching
	c.dismiss()
	c.coaching, c.asked.at = on, position{}
}

func (c *counsel) askHint(t *table) {
	if c.hinting {
		return
	}
	at := c.at
	c.hinting, c.hint = true, game.Advice{}
	t.background(func(ctx context.Context) func() {
		advice, err := t.seat.Hint(ctx)
		return func() {
			if c.hinting = false; c.at == at && t.ok(err) {
				c.hint = advice
			}
		}
	})
}

func (c *counsel) askCoach(t *table) {
	if !c.coaching || c.asking {
		return
	}
	at, draft := c.at, t.board.Draft()
	if c.asked.at == at && c.asked.draft == draft {
		return
	}
	c.asking, c.asked.at, c.asked.draft = true, at, draft
	t.background(func(ctx context.Context) func() {
		advice, err := t.seat.Coach(ctx, draft)
		return func() {
			if c.asking = false; c.coaching && c.at == at {
				c.coach = advice
				t.ok(err)
			}
		}
	})
}

func (c *counsel) askReview(t *table) {
	if t.sight.Outcome == nil || c.reviewing || c.reviewed == c.at {
		return
	}
	at := c.at
	c.reviewing, c.reviewed = true, at
	// Without these the result is still whole, so their errors are not shown.
	c.reward, _ = t.seat.Reward(t.ctx)
	turns := t.seat.Turns()
	t.background(func(ctx context.Context) func() {
		review, _ := t.seat.Review(ctx)
		return func() {
			if c.reviewing = false; c.at == at {
				c.review, c.notes = review, placeNotes(review.Notes, turns)
			}
		}
	})
}

// placeNotes finds the move that each note is about.
func placeNotes(notes []game.Note, turns []game.Turn) []screen.Note {
	placed := make([]screen.Note, 0, len(notes))
	turn, number := 0, 0
	for _, note := range notes {
		if note.Turn >= len(turns) { // the next game began while the review was asked for
			break
		}
		for ; turn < note.Turn; turn++ {
			if turns[turn].Move != nil {
				number++
			}
		}
		placed = append(placed, screen.Note{Move: turns[turn].Move, Number: number, Text: note.Text, Marked: note.Marked})
	}
	return placed
}

func (c *counsel) annotate(scene *screen.Scene) {
	scene.Proposed, scene.Odds, scene.Notes = c.hint.Move, c.coach.Odds, c.notes
	scene.Evidence = c.advice().Evidence
}

// advice returns the remark that is on show.
func (c *counsel) advice() game.Advice {
	switch {
	case c.hint.Text != "":
		return c.hint
	case c.coaching:
		return c.coach
	}
	return c.review.Summary
}

func (c *counsel) remark() ui.Span {
	if text := c.advice().Text; text != "" || !c.hinting && !c.coaching {
		return ui.Plain.Say(text)
	}
	return ui.Faint.Say("Thinking…")
}
