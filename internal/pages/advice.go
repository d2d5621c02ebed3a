package pages

import (
	"context"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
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

func positionOf(s *play.Sight) position { return position{s.Game, s.Owner, s.Version} }

// advice is what the solvers say of a game. They run in the background, one
// request of each kind at a time.
type advice struct {
	at position

	hint    game.Advice
	hinting bool
	// again counts the times that the player has asked for the same hint again.
	again int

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
	reward    play.Reward
	rewarded  time.Time
}

// update forgets what no longer applies, and asks for what now does.
func (a *advice) update(g *gamePage) {
	if at := positionOf(&g.sight); at != a.at {
		if at.game != a.at.game || !g.sight.Playable {
			a.dismiss()
		}
		a.at, a.hint, a.review, a.notes, a.reward = at, game.Advice{}, game.Review{}, nil, play.Reward{}
		g.lead = ui.Span{}
	}
	a.askCoach(g)
	if !g.sight.Watching() { // a crowd of watchers must not each start a solver
		a.askReview(g)
	}
}

func (a *advice) dismiss() { a.hint, a.coach, a.coaching = game.Advice{}, game.Advice{}, false }

func (a *advice) toggleCoach() {
	on := !a.coaching
	a.dismiss()
	a.coaching, a.asked.at = on, position{}
}

func (a *advice) askHint(g *gamePage) {
	if a.hinting {
		return
	}
	if len(a.hint.More) > 0 {
		a.again++
		return
	}
	at := a.at
	a.hinting, a.hint, a.again = true, game.Advice{}, 0
	seat := g.Visitor.Seat()
	g.background(func(ctx context.Context) func() {
		advice, err := seat.Hint(ctx)
		return func() {
			a.hinting = false
			if a.at == at && g.ok(err) {
				a.hint = advice
			}
		}
	})
}

func (a *advice) askCoach(g *gamePage) {
	if !a.coaching || a.asking {
		return
	}
	at, draft := a.at, g.board.Draft()
	if a.asked.at == at && a.asked.draft == draft {
		return
	}
	a.asking, a.asked.at, a.asked.draft = true, at, draft
	seat := g.Visitor.Seat()
	g.background(func(ctx context.Context) func() {
		advice, err := seat.Coach(ctx, draft)
		return func() {
			a.asking = false
			if a.coaching && a.at == at {
				a.coach = advice
				g.ok(err)
			}
		}
	})
}

func (a *advice) askReview(g *gamePage) {
	if g.sight.Outcome == nil || a.reviewing || a.reviewed == a.at {
		return
	}
	at := a.at
	a.reviewing, a.reviewed = true, at
	// Without these the result is still whole, so their errors are not shown.
	seat := g.Visitor.Seat()
	turns := seat.Turns()
	g.background(func(ctx context.Context) func() {
		reward, _ := seat.Reward(ctx)
		return func() {
			if a.at == at {
				a.reward, a.rewarded = reward, g.Visitor.Now()
			}
		}
	})
	g.background(func(ctx context.Context) func() {
		review, _ := seat.Review(ctx)
		return func() {
			a.reviewing = false
			if a.at == at {
				a.review, a.notes = review, g.placeNotes(review.Notes, turns)
			}
		}
	})
}

// placeNotes finds the move that each note is about.
func (a *app) placeNotes(notes []game.Note, turns []game.Turn) []screen.Note {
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
		placed = append(placed, screen.Note{Move: turns[turn].Move, Number: number, Text: a.look.Say(note.Text), Marked: note.Marked, Verdict: note.Verdict, Better: note.Better, Left: note.Left, Of: note.Of})
	}
	return placed
}

func (a *advice) annotate(scene *screen.Scene, s *play.Sight) {
	scene.Proposed, scene.Odds, scene.Notes = a.hint.Move, a.coach.Odds, a.notes
	shown := a.shown()
	if s.Lesson != nil && shown.Text.IsZero() {
		shown = s.Lesson.Task.Prompt
		scene.Proposed = shown.Move
	}
	if s.Supervised != nil && shown.Text.IsZero() {
		shown = s.Supervised.Note
	}
	scene.Evidence, scene.Mines, scene.Safe = shown.Evidence, shown.Mines, shown.Safe
	scene.Guess, scene.Axes = shown.Guess, shown.Axes
}

// shown returns the remark that is on show.
func (a *advice) shown() game.Advice {
	switch {
	case !a.hint.Text.IsZero():
		return a.hint.Step(a.again)
	case a.coaching:
		return a.coach
	}
	return a.review.Summary
}

// remarkAndOffer is the remark, and the key for a hint's next step if it has one.
func (a *advice) remarkAndOffer() []ui.Span {
	remark := a.remark()
	switch {
	case remark.Text.IsZero():
		return nil
	case len(a.shown().More) == 0:
		return []ui.Span{remark}
	}
	return []ui.Span{remark, ui.Space(1), ui.Faint.Say(text.New("(%c:more)", 'i'))}
}

func (a *advice) remark() ui.Span {
	if remark := a.shown().Text; !remark.IsZero() || !a.hinting && !a.coaching {
		return ui.Plain.Say(remark)
	}
	return ui.Faint.Say(text.New("Thinking…"))
}
