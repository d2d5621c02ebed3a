package lobby

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// An entry is a visitor's place in a tournament. It passes from the seat of one
// round to that of the next.
type entry struct {
	*referee.Tournament

	number tournament.Number // zero for a watcher
	// state is the one that the seat was last brought in line with.
	state *referee.State
	// round is that of the seat's heat, or zero if its room is an empty stand-in.
	round int
	// name is the visitor's when the entry was last stored, or empty before that.
	name string
}

// A TournamentSight is what a seat shows of its tournament.
type TournamentSight struct {
	*referee.State

	// You is the index of the viewer's row, or -1.
	You int
	// Organising is set if the viewer may start, pause and end it.
	Organising bool
}

func (v *Visitor) identity(id tournament.ID, rejoin codes.Secret) store.Identity {
	if !v.Guest() {
		return store.Identity{Player: v.Account.ID()}
	}
	origin := sha256.Sum256(fmt.Appendf(nil, "%d %s %s", id, v.client.Addr, v.client.User))
	return store.Identity{Rejoin: rejoin.Member(room.ID(id)), Origin: base64.RawURLEncoding.EncodeToString(origin[:12])}
}

// attend seats the visitor in a tournament, under the number that choose returns.
func (v *Visitor) attend(ctx context.Context, id tournament.ID, choose func(context.Context, *referee.Tournament) (tournament.Number, error)) (*Seat, error) {
	if err := v.Pace.Move(ctx); err != nil {
		return nil, err
	}
	t, err := v.lobby.Referee.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	e := &entry{Tournament: t}
	if e.number, err = choose(ctx, t); err == nil && e.number != 0 && t.State().Find(e.number) < 0 {
		err = tournament.ErrRemoved
	}
	var seat *Seat
	if e.state = t.State(); err == nil {
		seat, err = v.roundSeat(ctx, e, e.state)
	}
	if err != nil {
		t.Release()
		return nil, err
	}
	if v.Guest() && e.number != 0 {
		v.guestEntry = id
	}
	_, _ = seat.take(nil)
	e.audience().Subscribe(v.wake)
	return seat.Follow(ctx)
}

func asWatcher(context.Context, *referee.Tournament) (tournament.Number, error) { return 0, nil }

// asPlayer finds the visitor's entry, or makes one. Someone who comes after the
// end only looks.
func (v *Visitor) asPlayer(ctx context.Context, t *referee.Tournament) (tournament.Number, error) {
	state := t.State()
	who := v.identity(state.ID, v.rejoin)
	if number := state.Known(who); number != 0 || state.Stage == tournament.Ended {
		return number, nil
	}
	if !v.Guest() {
		return t.Enter(ctx, who, v.Name())
	}
	away, err := t.Away(ctx, v.Name())
	if err != nil {
		return 0, err
	}
	if number := referee.Returning(away, who.Origin, v.Name()); number != 0 {
		if t.State().Find(number) >= 0 {
			v.Account.ResumeName(ctx, t.State().Name(number), false)
		}
		return number, nil
	}
	names := make([]string, 0, len(away)+1)
	for _, e := range away {
		names = append(names, e.Name)
	}
	if own := v.Name(); slices.ContainsFunc(t.State().Rows, func(r referee.Row) bool { return r.Name == own }) {
		names = append(names, own) // its entrant is here under another
	}
	v.Account.AvoidNames(ctx, names)
	return t.Enter(ctx, who, v.Name())
}

// asRejoiner finds the entry of a guest's rejoin code.
func (v *Visitor) asRejoiner(secret codes.Secret) func(context.Context, *referee.Tournament) (tournament.Number, error) {
	return func(ctx context.Context, t *referee.Tournament) (number tournament.Number, err error) {
		state := t.State()
		err = v.lobby.wrongCodes.Try(v.client.Addr, errWrongRejoin, func() error {
			if number = state.Known(v.identity(state.ID, secret)); number == 0 {
				return store.ErrNotFound
			}
			return nil
		})
		if row := state.Find(number); row >= 0 {
			v.rejoin = secret
			v.Account.ResumeName(ctx, state.Name(number), state.Rows[row].Here)
		}
		return number, err
	}
}

// roundSeat returns the seat of an entry in the round of a state, not yet taken.
func (v *Visitor) roundSeat(ctx context.Context, e *entry, state *referee.State) (*Seat, error) {
	if e.number != 0 {
		if heat, err := e.Heat(ctx, state, e.number); err != nil {
			return nil, err
		} else if heat != nil {
			e.round = state.Round
			return &Seat{visitor: v, room: heat, member: heat.Table().Host(), entry: e}, nil
		}
	}
	empty, err := v.lobby.Rooms.Empty(ctx, room.Spec{Setup: state.Setup, ID: room.ID(state.ID)})
	if err == nil {
		e.round = 0
	}
	return &Seat{visitor: v, room: empty, member: -room.MemberID(e.number), entry: e}, err
}

func (e *entry) audience() *room.Audience {
	if e.number == 0 {
		return &e.Watchers
	}
	return &e.Players
}

// Follow brings a seat in a tournament up to date, and returns the seat to use from
// now on: each round has its own. It does nothing for any other seat. Call it
// before [Seat.Sight] whenever the visitor has been woken.
func (s *Seat) Follow(ctx context.Context) (*Seat, error) {
	e, v := s.entry, s.visitor
	if e == nil || v.seat != s {
		return s, nil
	}
	if name := v.Name(); name != e.name && v.Guest() && e.State().Find(e.number) >= 0 {
		stored := name
		if e.name == "" { // a guest who comes back may find their name held, as by a dead node
			stored = e.State().Name(e.number)
		}
		if e.EditGuest(ctx, e.number, v.identity(e.state.ID, v.rejoin).Rejoin, stored) == nil {
			e.name = name
		}
	}
	last, state := e.state, e.State()
	if state.Version != last.Version {
		v.client.KeepAwake() // a projector has nobody at its keys
	}
	if state.Find(e.number) < 0 || e.round == state.Round || e.round == 0 && state.Stage != tournament.Playing {
		if e.state = state; state.Stage != last.Stage {
			_ = s.room.Sync(ctx) // another node may have closed the heat; at worst the poll tells
		}
		return s, nil
	}
	next, err := v.roundSeat(ctx, e, state)
	if err != nil {
		return s, err
	}
	e.state, v.seat = state, next
	s.room.Unsubscribe(v.wake)
	s.room.Release()
	next.room.Subscribe(v.wake)
	v.noteGuestSeat(next)
	return next, nil
}

// refusal says why an entry cannot act on its board, if it cannot.
func (e *entry) refusal() error {
	switch {
	case e == nil || e.number == 0:
		return nil
	case e.State().Find(e.number) < 0:
		return tournament.ErrRemoved
	case e.state.Stage == tournament.Ended:
		return tournament.ErrOver
	case e.round == 0 || e.state.Stage != tournament.Playing:
		return tournament.ErrNoRound
	}
	return nil
}

func (e *entry) place() presence.Place {
	s := e.state
	return presence.Place{Title: room.TitleOf(room.Spec{Setup: s.Setup}, s.Rules), Mode: room.Heat, Tournament: s.ID, Entrant: e.number}
}

// tournamentSight shows the heat's board under the tournament's code and phase.
func (s *Seat) tournamentSight() (Sight, error) {
	e, t := s.entry, s.room.Table()
	state, now := *e.state, s.visitor.Now()
	// The start is the same moment for all, and waits for no new state.
	state.Phase = state.Record.Phase(now)
	sight := Sight{You: s.member, Watchers: state.Watching, Playing: state.Here}
	sight.Tournament = &TournamentSight{&state, state.Find(e.number), s.visitor.organises(&state)}
	var err error
	switch {
	case e.number != 0 && sight.Tournament.You < 0:
		sight.Sight, err = t.Blank(), tournament.ErrRemoved
	case e.round == 0:
		sight.Sight = t.Blank()
		sight.Phase = map[tournament.Phase]room.Phase{
			tournament.Gathering: room.Gathering, tournament.Countdown: room.Countdown, tournament.Live: room.Live,
			tournament.Break: room.Over, tournament.Over: room.Over,
		}[state.Phase]
		sight.Starts, sight.Deadline = state.Starts, state.Deadline()
		if e.number == 0 && state.Stage != tournament.Ended {
			sight.May = room.Sit
		}
	default:
		sight.Sight = t.Sight(s.member, 0, now)
		if sight.Unranked = ""; sight.Phase == room.Over && state.InRound() { // the others are still playing
			sight.Phase, sight.View, sight.Outcome, sight.Replayable = room.Live, sight.View.Sealed(), nil, false
		}
	}
	sight.Spec = s.Spec()
	return sight, err
}

// leave ends the entry's part of [Seat.Close].
func (e *entry) leave(v *Visitor) {
	if e != nil {
		e.audience().Unsubscribe(v.wake)
		e.Release()
	}
}

// isOn reports whether this is an entry in a tournament that is not over.
func (e *entry) isOn() bool { return e != nil && e.state.Stage != tournament.Ended }

// isEmpty reports whether this is an entry whose seat has no heat.
func (e *entry) isEmpty() bool { return e != nil && e.round == 0 }
