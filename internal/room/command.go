package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// A Command decides which events a wish leads to at a table, or refuses it. It
// may be asked several times, as other commands get in first.
type Command func(t *Table, now time.Time) ([]Event, error)

// Refusals that callers act on.
var (
	ErrClosed   = errors.New("this room has ended")
	ErrRemoved  = errors.New("the host has removed you from this room")
	ErrHidden   = errors.New("the players have turned watching off")
	ErrWatching = errors.New("you are watching: only players can do that")
	ErrNotHost  = errors.New("only the host can do that")
	// ErrMovedOn refuses what was worked out for a position that has passed.
	ErrMovedOn = errors.New("the game moved on meanwhile: try again")
)

var (
	errLeft    = errors.New("you have left this room")
	errNoBoard = errors.New("you have no board in this game: wait for the next one")
)

// NewGameID returns an id that cannot be guessed.
func NewGameID() score.GameID { return score.GameID(strings.ToLower(rand.Text()[:10])) }

// An Actor is a member who gives commands.
type Actor struct {
	ID   MemberID
	Name string
	Bot  bool // plays through a script
}

// asPlayer is a command for seated members only.
func (a Actor) asPlayer(decide Command) Command {
	return func(t *Table, now time.Time) ([]Event, error) {
		if a.ID == 0 {
			return nil, ErrWatching
		}
		if err := t.Admits(a.ID); err != nil {
			return nil, err
		}
		return decide(t, now)
	}
}

// asHost is a command for the host only.
func (a Actor) asHost(decide Command) Command {
	return a.asPlayer(func(t *Table, now time.Time) ([]Event, error) {
		if t.host != a.ID {
			return nil, ErrNotHost
		}
		return decide(t, now)
	})
}

// Admits reports why a member, or for zero a watcher, cannot be in the room.
func (t *Table) Admits(id MemberID) error {
	switch m := t.member(id); {
	case t.closed:
		return ErrClosed
	case id == 0 && t.hidden:
		return ErrHidden
	case m.removed:
		return ErrRemoved
	case id != 0 && !m.seated:
		return errLeft
	}
	return nil
}

// An Opening is how a game begins.
type Opening struct {
	Game   score.GameID
	Step   engine.Step // what is dealt or played for the player, if anything
	Hidden bool        // no watching; a shared room keeps its own setting
}

func (a Actor) opening(t *Table, o Opening) []Event {
	events := []Event{{Kind: KindRound, Member: a.ID, Name: a.Name, Body: rulesVersion + " " + string(o.Game)}}
	if o.Hidden && !t.Spec.Mode.Shared() {
		events = append(events, switchEvent(KindHide, a.ID, true))
	}
	if o.Step != (engine.Step{}) {
		events = append(events, stepEvent(0, o.Step))
	}
	return events
}

// Open is the first command of every room.
func (a Actor) Open(o Opening) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		if t.seq > 0 {
			return nil, ErrMovedOn
		}
		if !t.Spec.Mode.Shared() {
			return a.opening(t, o), nil
		}
		return append([]Event{{Kind: KindJoin, Member: a.ID, Name: a.Name}}, a.opening(t, o)...), nil
	}
}

// Restart replaces the game last, which is given up if it has not ended. If
// another game has replaced it already, Restart does nothing.
func (a Actor) Restart(last score.GameID, o Opening) Command {
	return a.asHost(func(t *Table, _ time.Time) ([]Event, error) {
		switch {
		case t.round.id != last:
			return nil, nil
		case t.Spec.Mode == Daily:
			return nil, errors.New("the daily has one attempt: the next one comes at midnight UTC")
		case t.Underway():
			return nil, fmt.Errorf("the %s is not over: wait for the others, or remove those who have gone", t.Spec.Mode)
		case len(t.round.boards) == 0:
			return nil, fmt.Errorf("the %s has not started yet", t.Spec.Mode)
		}
		return append(t.resignations(a.ID), a.opening(t, o)...), nil
	})
}

// resignations gives up a member's board, if it is still being played.
func (t *Table) resignations(id MemberID) []Event {
	if b := t.boardOf(id); b != nil && !b.status().Ended() {
		return []Event{{Kind: KindResign, Member: id}}
	}
	return nil
}

// Resign gives up the actor's board. A shared board is the host's to give up.
func (a Actor) Resign() Command {
	return a.asPlayer(func(t *Table, now time.Time) ([]Event, error) {
		if t.Spec.Mode == Coop && t.host != a.ID {
			return nil, ErrNotHost
		}
		if _, err := t.liveBoard(a.ID, now); err != nil {
			return nil, err
		}
		return t.resignations(a.ID), nil
	})
}

// liveBoard returns the board that a member can move on now.
func (t *Table) liveBoard(id MemberID, now time.Time) (*board, error) {
	b := t.boardOf(id)
	switch {
	case len(t.round.boards) == 0 && t.Spec.Mode == Duel:
		return nil, errors.New("the duel starts when both players have set a code")
	case len(t.round.boards) == 0:
		return nil, errors.New("the race starts when everyone is ready")
	case b == nil:
		return nil, errNoBoard
	case now.Before(t.round.starts):
		return nil, errors.New("wait for the countdown to end")
	case b.status().Ended():
		return nil, engine.ErrEnded
	}
	return b, nil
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
	return a.asPlayer(func(t *Table, now time.Time) ([]Event, error) {
		b, err := t.liveBoard(a.ID, now)
		if err != nil {
			return nil, err
		}
		if len(b.turns) >= MaxMoves {
			return nil, fmt.Errorf("a game holds at most %d moves: start a new one", MaxMoves)
		}
		if t.Spec.Mode == Duel && b.progress() > t.rival(b).progress() && !t.rival(b).status().Ended() {
			return nil, fmt.Errorf("wait for %s to take a turn", t.member(t.rival(b).owner).name)
		}
		step := engine.Step{Move: move}
		if deal.Game == t.round.id {
			dealtAt, _ := deal.View.Progress()
			if _, err := b.state.Apply(move); errors.Is(err, engine.ErrUndealt) && dealtAt == b.progress() {
				step.Secret = deal.Secret
			}
		}
		if a.Bot && !b.bot {
			return []Event{{Kind: KindBot, Member: a.ID}, stepEvent(a.ID, step)}, nil
		}
		return []Event{stepEvent(a.ID, step)}, nil
	})
}

// Assist notes that the actor gets help in a game, which makes it unranked.
func (a Actor) Assist(game score.GameID) Command {
	return a.asPlayer(func(t *Table, now time.Time) ([]Event, error) {
		if t.Spec.Mode.Contest() {
			return nil, fmt.Errorf("there is no help in a %s", t.Spec.Mode)
		}
		b, err := t.liveBoard(a.ID, now)
		switch {
		case err != nil:
			return nil, err
		case t.round.id != game:
			return nil, ErrMovedOn
		case b.assisted:
			return nil, nil
		}
		return []Event{{Kind: KindHint, Member: a.ID}}, nil
	})
}

// Close ends a room that has seen no event since seq. Its games are given up.
func Close(seq int64) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		if t.closed || t.seq != seq {
			return nil, nil
		}
		var events []Event
		for _, b := range t.round.boards {
			events = append(events, t.resignations(b.owner)...)
		}
		return append(events, Event{Kind: KindClose}), nil
	}
}
