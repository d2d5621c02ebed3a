package room

import (
	"errors"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Command decides which events a request leads to at a table, or refuses it.
// It may be asked several times, as other commands get in first.
type Command func(t *Table, now time.Time) ([]Event, error)

// An Actor is a member who gives commands.
type Actor struct {
	ID   MemberID
	Name string
	Bot  bool // plays through a script
}

// may returns a command that runs decide if the actor may take an action.
func (a Actor) may(action Actions, decide Command) Command {
	return func(t *Table, now time.Time) ([]Event, error) {
		refusal := t.refusal(action, a.ID, false, now)
		if errors.Is(refusal, errSeated) {
			return nil, nil
		}
		if refusal != nil {
			return nil, refusal
		}
		return decide(t, now)
	}
}

// A Deal is a secret that was drawn for one position of one game.
type Deal struct {
	Secret engine.Secret
	Game   score.GameID
	View   engine.View
}

// Play makes a move. It fails with [engine.ErrUndealt] if the move needs a
// secret and deal, which may be zero, has none that fits the position.
func (a Actor) Play(move engine.Move, deal Deal) Command {
	return a.may(Move, func(t *Table, _ time.Time) (events []Event, _ error) {
		b := t.boardOf(a.ID)
		if len(b.turns) >= MaxMoves {
			return nil, ErrTooManyMoves
		}
		if t.mode.waits != nil && t.mode.waits(t, b) {
			return nil, text.Errorf("wait for %s to take a turn", t.Name(t.rival(b).owner))
		}
		step := engine.Step{Move: move}
		if deal.Game == t.round.id {
			dealtAt, _ := deal.View.Progress()
			if _, err := b.state.Apply(move); errors.Is(err, engine.ErrUndealt) && dealtAt == b.progress() {
				step.Secret = deal.Secret
			}
		}
		if a.Bot && !b.bot {
			events = append(events, Event{Kind: KindBot, Member: a.ID})
		}
		return append(events, a.moves(t, b, step)...), nil
	})
}

// moves returns the event of a step, or those of the penalty that it costs.
func (a Actor) moves(t *Table, b *board, step engine.Step) []Event {
	terms, asPlayed := t.Spec.Terms, []Event{stepEvent(a.ID, step)}
	penaltyRules, hasPenalties := t.Rules.Variant.(game.PenaltyRules)
	if !hasPenalties || terms.Penalty == 0 {
		return asPlayed
	}
	next, err := b.state.Apply(step.Move)
	if err != nil || next.View().Status() != engine.Lost {
		return asPlayed
	}
	instead := penaltyRules.MovesInstead(next.View())
	hits := 1
	if terms.Lives > 0 {
		hits = len(instead) // or one life would buy several mines
	}
	if !terms.Survives(b.hits + hits) {
		return asPlayed
	}
	events := slices.Repeat([]Event{{Kind: KindPenalty, Member: a.ID, Body: step.Move.String()}}, hits)
	for _, move := range instead {
		events = append(events, stepEvent(a.ID, engine.Step{Move: move}))
	}
	return events
}

// Assist notes that the actor gets help in a game, which makes it unranked.
func (a Actor) Assist(game score.GameID) Command {
	return a.may(Help, func(t *Table, _ time.Time) ([]Event, error) {
		switch {
		case t.round.id != game:
			return nil, ErrMovedOn
		case t.boardOf(a.ID).assisted:
			return nil, nil
		}
		return []Event{{Kind: KindHint, Member: a.ID}}, nil
	})
}

// Resign gives up the actor's board.
func (a Actor) Resign() Command {
	return a.may(Resign, func(*Table, time.Time) ([]Event, error) {
		return []Event{{Kind: KindResign, Member: a.ID, Body: gaveUp}}, nil
	})
}

// abandon loses a member's board, if it is still being played.
func (t *Table) abandon(id MemberID, why string) []Event {
	if b := t.boardOf(id); b != nil && !b.status().Ended() {
		return []Event{{Kind: KindResign, Member: id, Body: why}}
	}
	return nil
}

func (t *Table) abandonAll(now time.Time) (events []Event) {
	why := ""
	if t.overdue(now) {
		why = timeUp
	}
	for _, b := range t.round.boards {
		events = append(events, t.abandon(b.owner, why)...)
	}
	return events
}

// Expire is the command that ends a game whose time is up.
func Expire(t *Table, now time.Time) ([]Event, error) {
	if t.closed || !t.overdue(now) {
		return nil, nil
	}
	return t.abandonAll(now), nil
}

// Close ends a room that has seen no event since seq. Its games are given up.
func Close(seq int64) Command {
	return func(t *Table, now time.Time) ([]Event, error) {
		if t.closed || t.seq != seq {
			return nil, nil
		}
		return append(t.abandonAll(now), Event{Kind: KindClose}), nil
	}
}
