package play

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// partingTime bounds what is done for a room after a session has ended.
const partingTime = 2 * time.Second

// A Seat is the play of a room, as a player or a watcher.
type Seat struct {
	participant *Participant
	room        *live.Room
	member      room.MemberID // zero for a watcher
	practice    bool
	rival       *history.Rival
	oversees    bool         // as an admin, whom watching being off does not stop
	arrived     int64        // the last event before a watcher came
	started     score.GameID // the last game that the budget has let the player start
	watched     atomic.Int64 // the last event that a watcher was shown

	mu      sync.Mutex
	focus   room.MemberID
	cursor  room.Cursor
	shownTo int // the size of the crowd when the cursor was last told of
	muted   []room.MemberID
	sender  room.Sender
	changes changes
}

func (p *Participant) newSeat(r *live.Room, member room.MemberID) *Seat {
	return &Seat{participant: p, room: r, member: member}
}

// take makes the seat, or the match that it is part of, the participant's play. It gives
// its room up if there is an error.
func (s *Seat) take(err error) (*Seat, error) {
	if err != nil {
		s.room.Release()
		return nil, err
	}
	if id, isMatch := match.Of(s.Spec().Seal.Puzzle); isMatch && !s.watching() {
		return s, s.participant.beginMatch(id, s)
	}
	s.participant.begin(s)
	s.subscribe()
	return s, nil
}

func (s *Seat) subscribe() {
	s.participant.noteGuestSeat(s)
	s.room.Subscribe(s.participant.wake)
}

// Actions is that of [Play].
func (*Seat) Actions() []*Action { return SeatActions }

func (s *Seat) seat() (*Seat, error) { return s, nil }

func (s *Seat) place() presence.Place {
	t := s.room.Table()
	return presence.Place{
		Room: t.Spec.ID, Member: s.member, Code: t.Spec.Code, Mode: t.Spec.Mode, Title: titleOf(t.Spec, t.Rules, s.practice),
		Public: t.Spec.Listed || !t.Spec.Mode.Shared() && !t.Hidden(),
	}
}

func (s *Seat) release() {
	p := s.participant
	s.room.Unsubscribe(p.wake)
	// When the server stops everyone leaves, and the room should resume as it was.
	if s.sharesRoom() && !errors.Is(context.Cause(p.ctx), client.ErrShutdown) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(p.ctx), partingTime)
		defer cancel()
		_ = s.room.Settle(ctx) // whoever acts next in the room does the same
	}
	s.room.Release()
}

func (s *Seat) sharesRoom() bool { return !s.watching() && s.Spec().Mode.Shared() }

// admission reports why the seat can no longer be in the room.
func (s *Seat) admission(t *room.Table) error {
	err := t.Admits(s.member)
	if s.oversees && errors.Is(err, room.ErrHidden) {
		return nil
	}
	return err
}

// Spec returns which room this is, and what is played in it now.
func (s *Seat) Spec() room.Spec { return s.room.Table().Spec }

func (s *Seat) watching() bool { return s.member == 0 }

func (s *Seat) actor() room.Actor {
	p := s.participant
	return room.Actor{ID: s.member, Name: p.Name(), Bot: p.bot}
}

// command is do for what a client asks for, and so is rate-limited.
func (s *Seat) command(ctx context.Context, name string, command room.Command) (room.Commit, error) {
	if err := s.participant.Pace.Move(ctx); err != nil {
		return room.Commit{}, err
	}
	// Whatever the mode, a game is started for a player by their first command in it.
	if t := s.room.Table(); t.Game() != s.started && !t.Over() {
		if err := s.participant.awaitGame(ctx); err != nil {
			return room.Commit{}, err
		}
		s.started = t.Game()
	}
	return s.do(ctx, name, command)
}

// do runs a command. Its name tells a retry from the next command.
func (s *Seat) do(ctx context.Context, name string, command room.Command) (room.Commit, error) {
	commit, err := s.room.Do(ctx, s.request(name, command))
	s.participant.spend(commit.Events)
	return commit, err
}

// awaitGame slows one who has stored too much today.
func (p *Participant) awaitGame(ctx context.Context) error {
	return p.arcade.Budget.AwaitGame(ctx, score.DayOf(p.Now()), p.Account.ID(), p.client.Addr)
}

func (p *Participant) spend(events []room.Event) {
	p.arcade.Budget.Spend(score.DayOf(p.Now()), p.Account.ID(), p.client.Addr, events)
}

func (s *Seat) request(name string, command room.Command) room.Request {
	return room.Request{Command: command, Member: s.member, Sender: &s.sender, Name: name}
}

// answerTo returns what a move that has been stored led to.
func (s *Seat) answerTo(move engine.Move, commit room.Commit) (answer Answer) {
	for _, e := range commit.Events {
		if e.Kind == room.KindPenalty {
			answer.Penalty += commit.After.Spec.Terms.Penalty
		}
	}
	penalised := answer.Penalty > 0
	answer.Tell = func() []text.Message {
		now := s.participant.Now()
		before, after := commit.Before.Sight(s.member, 0, now), commit.After.Sight(s.member, 0, now)
		switch {
		case before.Spec != after.Spec: // a retry that had applied long before
			return nil
		case penalised:
			return after.Rules.Variant.Tell(before.View, after.Last, after.View)
		}
		return after.Rules.Variant.Tell(before.View, move, after.View)
	}
	return answer
}

// Move is that of [Play].
func (s *Seat) Move(ctx context.Context, move engine.Move) (Answer, error) {
	if s.misses(move) {
		return Answer{}, nil
	}
	var deal room.Deal
	for setup := s.Spec().Setup; ; {
		commit, err := s.command(ctx, move.String(), s.actor().Play(move, deal))
		if !errors.Is(err, engine.ErrUndealt) {
			s.noteOwn(commit)
			return s.answerTo(move, commit), err
		}
		// Dealing may run a solver, so it happens outside the room's lock.
		sight := s.room.Table().Sight(s.member, 0, s.participant.Now())
		if sight.Spec.Setup != setup {
			return Answer{}, room.ErrMovedOn
		}
		deal = room.Deal{Game: sight.Game, View: sight.View}
		if deal.Secret, err = game.DealerOf(sight.Rules.Variant).Deal(ctx, sight.View, move); err != nil {
			return Answer{}, err
		}
	}
}

// New starts the next game with the same settings. One that is under way counts
// as lost. In a shared room only the host may.
func (s *Seat) New(ctx context.Context) error {
	if s.watching() {
		return room.ErrWatching
	}
	if err := s.room.Sync(ctx); err != nil {
		return err
	}
	t := s.room.Table()
	opening := room.Opening{Game: room.NewGameID(), Hidden: t.Hidden()}
	deal := Deal(t.Dealer().Prepare)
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
	s.participant.presence.UpdatePlaces(s.room.ID, func(p *presence.Place) { p.Public = allowed })
	return s.participant.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Private = !allowed })
}
