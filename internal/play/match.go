package play

import (
	"context"
	"errors"
	"math"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A matchPlay is the play of one side of a match: a seat in a room of its own, with
// the rival beside it. One goroutine at a time may use it.
type matchPlay struct {
	participant *Participant
	own         *Seat
	follower    *referee.Follower
	// known is the match as it was last read.
	known Match
	// instead is set if the computer stands in for an opponent, as too many games wait.
	instead bool

	// For the second player, rival is the first one's room, and trace is its progress up
	// to the event with the number traced.
	rival  *live.Room
	trace  room.Trace
	traced int64
}

// A Lane is the game that a match's player plays beside.
type Lane struct {
	// Computer is the strength of its player, or zero for the match's rival.
	Computer game.Strength
	// Done of Total and Status are as they were at the time of the player's own clock.
	Done, Total int
	Status      engine.Status
	// Result is nil until that game had ended by then, or the player's own has.
	Result *match.Result
}

// beginMatch makes a match the participant's play, with their seat in it.
func (p *Participant) beginMatch(id match.ID, own *Seat) error {
	m := &matchPlay{participant: p, own: own, follower: p.arcade.Matchmaker.Follow(id, p.wake)}
	m.known.ID = id
	err := m.read(p.ctx)
	if err == nil && p.bot && m.known.Plan.Class != score.Bot {
		err = text.Errorf("this is a match among people: play it on a screen or in text, without --json")
	}
	if err != nil {
		m.release()
		return err
	}
	p.begin(m)
	own.subscribe()
	if !m.known.First {
		// The lane stays empty if the room has gone with its player's account.
		if m.rival, err = p.arcade.Rooms.Acquire(p.ctx, m.known.Rival.Room); err == nil {
			m.rival.Subscribe(p.wake)
		}
	}
	return nil
}

func (m *matchPlay) read(ctx context.Context) error {
	p := m.participant
	found, err := p.arcade.Matchmaker.Match(ctx, m.known.ID)
	if errors.Is(err, match.ErrUnknown) && m.known.Version > 0 {
		m.known.CalledOff, m.known.Version = true, math.MaxInt64
		return nil
	}
	if err != nil {
		return err
	}
	known, err := p.describeMatch(ctx, found.View(found.SideIn(m.own.room.ID)))
	if err != nil {
		return err
	}
	m.known = known
	if p.Guest() && found.Outpaced() {
		p.guest.noteBeaten(found.Setup.Game, found.Pacer.Strength)
	}
	return nil
}

// catchUp reads the match again if it has changed, as it has once the own game is over.
func (m *matchPlay) catchUp(ctx context.Context) error {
	t := m.own.room.Table()
	justEnded := t.Over() && m.known.You.Result == nil && !m.known.CalledOff
	if roundTrip := m.participant.client.RoundTrip(); justEnded && roundTrip > 0 {
		// The round trip may not have been measured when the game began. It is only shown, so
		// a failure to store it is ignored.
		_ = m.participant.arcade.Matchmaker.NoteRoundTrip(ctx, m.known.ID, m.own.room.ID, roundTrip)
	}
	if justEnded || m.follower.Behind(m.known.Version) {
		if err := m.read(ctx); err != nil {
			return err
		}
	}
	if justEnded && m.known.Over() {
		m.participant.tellNews(ctx, m.known.Rival.Player)
	}
	if t.Over() && m.known.Over() && t.Sealed(m.participant.Now()) {
		return m.own.room.Sync(ctx)
	}
	return nil
}

// Sight is that of [Play].
func (m *matchPlay) Sight() (Sight, error) {
	p := m.participant
	if m.catchUp(p.ctx) != nil { // the board is right all the same, and the result comes later
		time.AfterFunc(retryInterval, func() { room.Signal(p.wake) })
	}
	sight, err := m.own.Sight()
	shown := m.known
	shown.Lane, shown.Instead = m.lane(&sight.Sight), m.instead
	sight.Match, sight.Unranked = &shown, ""
	if sight.Phase == room.Over && shown.Over() {
		sight.Version++ // the result is news, as a move is
	}
	return sight, err
}

func (m *matchPlay) lane(own *room.Sight) Lane {
	lane, trace, result := Lane{}, &m.trace, m.known.Rival.Result
	if pacer := &m.known.Plan.Pacer; m.known.First {
		lane.Computer, trace, result = pacer.Strength, &pacer.Trace, &pacer.Result
	} else if m.rival != nil && m.rival.Table().Seq() != m.traced {
		t := m.rival.Table()
		m.trace, m.traced = t.Trace(), t.Seq()
	}
	clock := own.Clock(m.participant.Now()) - own.Penalty
	if own.Phase == room.Over {
		clock = math.MaxInt64
	}
	lane.Done, lane.Status = trace.At(clock)
	lane.Total = trace.Total
	if lane.Status.Ended() {
		lane.Result = result
	}
	return lane
}

// Move is that of [Play].
func (m *matchPlay) Move(ctx context.Context, move engine.Move) (Answer, error) {
	answer, err := m.own.Move(ctx, move)
	_ = m.catchUp(ctx) // the move is stored, and the sight tries again
	return answer, err
}

// Actions is that of [Play].
func (*matchPlay) Actions() []*Action { return matchActions }

func (m *matchPlay) seat() (*Seat, error) { return m.own, nil }

func (m *matchPlay) place() presence.Place { return m.own.place() }

func (m *matchPlay) release() {
	p := m.participant
	p.arcade.Matchmaker.Unfollow(m.follower)
	if m.rival != nil {
		m.rival.Unsubscribe(p.wake)
		m.rival.Release()
	}
	m.own.release()
}
