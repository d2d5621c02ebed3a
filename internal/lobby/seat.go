package lobby

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// partingTime bounds what is done for a room after a session has ended.
const partingTime = 2 * time.Second

// A Seat is a visitor's place in a room, as a player or a watcher. Changes to
// what it shows signal [Visitor.Wake]. Methods that change the game return once
// the change is stored, and wrap [room.ErrNotSaved] if it could not be.
type Seat struct {
	visitor  *Visitor
	room     *live.Room
	member   room.MemberID // zero for a watcher
	entry    *entry        // set in a tournament
	practice bool
	rival    *history.Rival
	oversees bool         // as an admin, whom watching being off does not stop
	watched  atomic.Int64 // the last event that a watcher was shown

	mu      sync.Mutex
	focus   room.MemberID
	cursor  room.Cursor
	shownTo int // the size of the crowd when the cursor was last told of
	muted   []room.MemberID
	sender  room.Sender
}

func (v *Visitor) newSeat(r *live.Room, member room.MemberID) *Seat {
	return &Seat{visitor: v, room: r, member: member}
}

// take makes the seat the visitor's, or gives its room up if there is an error.
func (s *Seat) take(err error) (*Seat, error) {
	if err != nil {
		s.room.Release()
		return nil, err
	}
	v := s.visitor
	v.seat.Close()
	v.seat = s
	v.noteGuestSeat(s)
	v.lobby.presence.Viewers.Unsubscribe(v.wake)
	s.room.Subscribe(v.wake)
	v.setPlace(s.place())
	return s, nil
}

func (s *Seat) place() presence.Place {
	if s.entry != nil {
		return s.entry.place()
	}
	t := s.room.Table()
	return presence.Place{
		Room: t.Spec.ID, Member: s.member, Code: t.Spec.Code, Mode: t.Spec.Mode, Title: s.Title(),
		Public: t.Spec.Listed || !t.Spec.Mode.Shared() && !t.Hidden(),
	}
}

// Close gets up from the seat and keeps it, as after a dropped link. It does
// nothing for a nil or closed seat.
func (s *Seat) Close() {
	if s == nil || s.visitor.seat != s {
		return
	}
	v := s.visitor
	v.seat = nil
	s.room.Unsubscribe(v.wake)
	v.setPlace(presence.Place{})
	s.entry.leave(v)
	// When the server stops everyone leaves, and the room should resume as it was.
	if s.member != 0 && s.Spec().Mode.Shared() && !errors.Is(context.Cause(v.ctx), client.ErrShutdown) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(v.ctx), partingTime)
		defer cancel()
		_ = s.room.Settle(ctx) // whoever acts next in the room does the same
	}
	s.room.Release()
}

// Leave is [Seat.Close] on purpose: it frees a seat in a shared room, unless the
// player's board in a race or duel is unfinished.
func (s *Seat) Leave(ctx context.Context) {
	if s.member != 0 && s.Spec().Mode.Shared() {
		_, _ = s.do(ctx, "leave", s.actor().Leave()) // at worst the seat is kept
	}
	s.Close()
}

// Spec returns which room this is, and what is played in it now.
func (s *Seat) Spec() room.Spec {
	if e := s.entry; e != nil { // a heat's own code is told to nobody
		return room.Spec{Setup: e.State().Setup, Code: e.State().Code}
	}
	return s.room.Table().Spec
}

// Rules returns the room's game and variant. Since a host can change them at any
// time, a view goes only with the rules of its own [Sight].
func (s *Seat) Rules() room.Rules { return s.room.Table().Rules }

// Title returns what is played here.
func (s *Seat) Title() room.Title {
	t := s.room.Table()
	title := room.TitleOf(t.Spec, t.Rules)
	title.Practice = s.practice
	return title
}

// Practice reports whether this is a guest's stand-in for the daily, whose games
// begin as puzzles and not blank.
func (s *Seat) Practice() bool { return s.practice }

// Watching reports whether the visitor only watches.
func (s *Seat) Watching() bool { return s.member == 0 }

func (s *Seat) actor() room.Actor {
	v := s.visitor
	spent := v.lobby.budget.Spent(score.DayOf(v.Now()), v.Account.ID(), v.client.Addr)
	return room.Actor{ID: s.member, Name: v.Name(), Bot: v.bot, OverBudget: spent}
}

// command is do for what a client asks for, and so is rate-limited.
func (s *Seat) command(ctx context.Context, name string, command room.Command) (room.Commit, error) {
	if err := s.visitor.Pace.Move(ctx); err != nil {
		return room.Commit{}, err
	}
	if err := s.entry.refusal(); err != nil {
		return room.Commit{}, err
	}
	return s.do(ctx, name, command)
}

// do runs a command. Its name tells a retry from the next command.
func (s *Seat) do(ctx context.Context, name string, command room.Command) (room.Commit, error) {
	commit, err := s.room.Do(ctx, s.request(name, command))
	s.visitor.spend(commit.Events)
	return commit, err
}

func (v *Visitor) spend(events []room.Event) {
	v.lobby.budget.Spend(score.DayOf(v.Now()), v.Account.ID(), v.client.Addr, events)
}

func (s *Seat) request(name string, command room.Command) room.Request {
	return room.Request{Command: command, Member: s.member, Sender: &s.sender, Name: name}
}

// Refresh takes in what other nodes have done, without waiting to be told.
func (s *Seat) Refresh(ctx context.Context) error { return s.room.Sync(ctx) }

// Played is a move that has been stored.
type Played struct {
	seat   *Seat
	move   engine.Move
	commit room.Commit
}

// Penalty returns the time that the move cost in place of the game, if any.
func (p Played) Penalty() time.Duration {
	if slices.ContainsFunc(p.commit.Events, func(e room.Event) bool { return e.Kind == room.KindPenalty }) {
		return p.commit.After.Spec.Terms.Penalty
	}
	return 0
}

// Tell returns a sentence or two on what the move did.
func (p Played) Tell() []text.Message {
	s, now := p.seat, p.seat.visitor.Now()
	before, after := p.commit.Before.Sight(s.member, 0, now), p.commit.After.Sight(s.member, 0, now)
	switch {
	case before.Spec != after.Spec: // a retry that had applied long before
		return nil
	case p.Penalty() > 0:
		return after.Rules.Variant.Tell(before.View, after.Last, after.View)
	}
	return after.Rules.Variant.Tell(before.View, p.move, after.View)
}

// Play makes a move.
func (s *Seat) Play(ctx context.Context, move engine.Move) (Played, error) {
	var deal room.Deal
	for setup := s.Spec().Setup; ; {
		commit, err := s.command(ctx, move.String(), s.actor().Play(move, deal))
		if !errors.Is(err, engine.ErrUndealt) {
			return Played{s, move, commit}, err
		}
		// Dealing may run a solver, so it happens outside the room's lock.
		sight := s.room.Table().Sight(s.member, 0, s.visitor.Now())
		if sight.Spec.Setup != setup {
			return Played{}, room.ErrMovedOn
		}
		deal = room.Deal{Game: sight.Game, View: sight.View}
		if deal.Secret, err = game.DealerOf(sight.Rules.Variant).Deal(ctx, sight.View, move); err != nil {
			return Played{}, err
		}
	}
}

// New starts the next game with the same settings. One that is under way counts
// as lost. In a shared room only the host may.
func (s *Seat) New(ctx context.Context) error {
	if s.Watching() {
		return room.ErrWatching
	}
	if err := s.Refresh(ctx); err != nil {
		return err
	}
	t := s.room.Table()
	opening := room.Opening{Game: room.NewGameID(), Hidden: t.Hidden()}
	deal := dealer(t.Dealer().Prepare)
	if s.practice {
		deal = t.Dealer().Puzzle
	}
	if !t.Spec.Mode.Contest() {
		var err error
		if opening.Step, err = deal(ctx); err != nil {
			return err
		}
	}
	return s.hostCommand(ctx, "new", s.actor().Restart(t.Game(), opening))
}

// Resign gives up the player's board.
func (s *Seat) Resign(ctx context.Context) error {
	if !s.Spec().Mode.Contest() {
		return s.hostCommand(ctx, "resign", s.actor().Resign())
	}
	_, err := s.command(ctx, "resign", s.actor().Resign())
	return err
}

// AllowWatching lets watchers in or sends them away. For a solo game the choice
// is remembered.
func (s *Seat) AllowWatching(ctx context.Context, allowed bool) error {
	if _, err := s.command(ctx, fmt.Sprint("watching ", allowed), s.actor().Hide(!allowed)); err != nil || s.Spec().Mode.Shared() {
		return err
	}
	s.visitor.lobby.presence.UpdatePlaces(s.room.ID, func(p *presence.Place) { p.Public = allowed })
	return s.visitor.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Private = !allowed })
}
