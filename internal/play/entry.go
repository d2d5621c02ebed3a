package play

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/engine"
)

// retryInterval is how soon an entry tries again for the board of a round.
const retryInterval = time.Second

// An Entry is the play of a tournament, as a player or a watcher. It moves on from
// round to round by itself. One goroutine at a time may use it.
type Entry struct {
	participant *Participant
	tournament  *referee.Tournament
	number      tournament.Number // zero for a watcher
	// state is the one that the entry has caught up with.
	state *referee.State
	// heat is the player's seat in round, or nil if they have no board.
	heat  *Seat
	round int
	// successor is the one that the tournament had when the entry came to it.
	successor tournament.ID
	// In a self-paced tournament nextRound is when the player's next starts unasked, or
	// zero. breakAfter is the last round after which that was planned.
	nextRound  time.Time
	breakAfter int
}

// A Tournament is what an [Entry] shows besides the board.
type Tournament struct {
	*referee.State
	// You is the index of the viewer's row, or -1.
	You int
	// Organising is set if the viewer is in charge of it.
	Organising bool
	// Behind says why the board of the present round could not be had yet.
	Behind error
}

// attach makes it the entry of a tournament, whose use it takes over.
func (e *Entry) attach(t *referee.Tournament, number tournament.Number) {
	state := t.State()
	e.tournament, e.number, e.state, e.successor = t, number, state, state.Successor
	e.nextRound, e.breakAfter = time.Time{}, 0
	if e.participant.bot {
		e.nextRound = e.participant.Now()
	}
	if p := e.participant; p.Guest() && number != 0 {
		p.guest.entry, p.guest.entryKey = state.ID, state.Entrants()[number-1].Rejoin
	}
}

// moveOn goes over to the next tournament, which has the same players.
func (e *Entry) moveOn(ctx context.Context, successor tournament.ID) error {
	p := e.participant
	next, err := p.AcquireTournament(ctx, successor)
	if errors.Is(err, store.ErrGroupOnly) { // they have left its group, and stay with the results
		e.successor = successor
		return nil
	}
	if err != nil {
		return err
	}
	var number tournament.Number
	if e.number != 0 {
		number = next.State().Known(e.tournament.State().Entrants()[e.number-1].Identity)
	}
	e.release()
	e.attach(next, number)
	e.audience().Subscribe(p.wake)
	p.Account.SetPlace(e.place())
	return nil
}

// follow catches up with the tournament.
func (e *Entry) follow(ctx context.Context) error {
	if successor := e.tournament.State().Successor; successor != 0 && successor != e.successor {
		if err := e.moveOn(ctx, successor); err != nil {
			return err
		}
	}
	last, state := e.state, e.tournament.State()
	if e.number != 0 && state.Name(e.number) != last.Name(e.number) {
		e.participant.Account.TakeSeatName(ctx, state.Name(e.number), false)
	}
	if state.Version != last.Version {
		e.participant.client.KeepAwake() // a projector has nobody at its keys
	}
	var err error
	switch {
	case state.Find(e.number) < 0:
	case state.SelfPaced():
		err = e.followOwnClock(ctx)
		state = e.tournament.State()
	case e.round != state.Round:
		err = e.takeHeat(ctx, state)
	}
	if err != nil {
		return err
	}
	e.state = state
	if e.heat != nil && state.Stage != last.Stage {
		_ = e.heat.room.Sync(ctx) // another node may have closed it; at worst the poll tells
	}
	return nil
}

// takeHeat gives up the seat of the last round for that of a state's, if there is one.
func (e *Entry) takeHeat(ctx context.Context, state *referee.State) error {
	heat, err := e.tournament.Heat(ctx, state, e.number)
	if err != nil {
		return err
	}
	e.releaseHeat()
	if heat != nil {
		e.heat, e.round = e.participant.newSeat(heat, heat.Table().Host()), state.RoundOf(e.number)
		e.heat.subscribe()
		e.participant.spend([]room.Event{{Kind: room.KindRound}})
	}
	return nil
}

func (e *Entry) releaseHeat() {
	if e.heat != nil {
		e.heat.release()
	}
	e.heat, e.round = nil, 0
}

// roomPhases has the phase that a tournament's stands for while there is no board.
var roomPhases = map[tournament.Phase]room.Phase{
	tournament.Gathering: room.Gathering, tournament.Countdown: room.Countdown, tournament.Live: room.Live,
	tournament.Break: room.Over, tournament.Over: room.Over, tournament.Open: room.Over,
}

// Sight shows the heat's board under the tournament's code and phase.
func (e *Entry) Sight() (Sight, error) {
	p := e.participant
	behind := e.follow(p.ctx)
	if behind != nil {
		time.AfterFunc(retryInterval, func() { room.Signal(p.wake) })
	}
	state, now := *e.state, p.Now()
	// The phase is worked out from the clock, so that the round starts for everyone at
	// once and not when the referee next publishes.
	state.Phase = state.Schedule.Phase(now)
	e.showOwnClock(&state, now)
	sight := Sight{You: -room.MemberID(e.number), Watchers: state.Watching, Playing: state.Here, viewer: p}
	sight.Tournament = &Tournament{&state, state.Find(e.number), p.Organises(&state), behind}
	removed := e.number != 0 && sight.Tournament.You < 0

	if e.heat == nil || removed {
		sight.Sight = state.Rules.Blank()
		sight.Phase, sight.Starts, sight.Deadline = roomPhases[state.Phase], state.Starts, state.Deadline()
	} else {
		sight.Sight, sight.You = e.heat.room.Table().Sight(e.heat.member, 0, now), e.heat.member
		sight.Unranked = ""
		if sight.Phase == room.Over && state.InRound() { // the others are still playing
			sight.Phase, sight.View, sight.Outcome, sight.Replayable = room.Live, sight.View.Sealed(), nil, false
		}
		if state.Phase == tournament.Open {
			sight.Deadline = time.Time{} // the player's own clock has stopped
		}
	}
	sight.Spec = room.Spec{Setup: state.Setup, Code: state.Code} // a heat's own code is told to nobody
	switch {
	case removed:
		return sight, tournament.ErrRemoved
	case e.number != 0:
		sight.Rejoin = p.rejoinCode()
	case state.Stage != tournament.Ended:
		sight.May = room.Sit
	}
	return sight, nil
}

// Move is that of [Play].
func (e *Entry) Move(ctx context.Context, move engine.Move) (Answer, error) {
	if err := e.follow(ctx); err != nil {
		return Answer{}, err
	}
	heat, err := e.seat()
	if err != nil {
		return Answer{}, err
	}
	return heat.Move(ctx, move)
}

// Actions is that of [Play].
func (*Entry) Actions() []*Action { return entryActions }

func (e *Entry) seat() (*Seat, error) {
	switch {
	case e.number == 0:
		return nil, room.ErrWatching
	case e.tournament.State().Find(e.number) < 0:
		return nil, tournament.ErrRemoved
	case e.state.Stage == tournament.Ended:
		return e.heat, tournament.ErrOver
	case e.heat == nil || e.state.Stage != tournament.Playing:
		return e.heat, tournament.ErrNoRound
	}
	return e.heat, nil
}

func (e *Entry) place() presence.Place {
	s := e.state
	return presence.Place{Title: room.TitleOf(room.Spec{Setup: s.Setup}, s.Rules), Mode: s.Setup.Mode, Tournament: s.ID, Entrant: e.number}
}

func (e *Entry) audience() *room.Audience {
	if e.number == 0 {
		return &e.tournament.Watchers
	}
	return &e.tournament.Players
}

func (e *Entry) release() {
	e.releaseHeat()
	e.audience().Unsubscribe(e.participant.wake)
	e.tournament.Release()
}
