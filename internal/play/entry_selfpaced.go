package play

import (
	"context"
	"time"

	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// OwnRoundKey starts a player's next round in a self-paced tournament.
const OwnRoundKey = 'r'

var startOwnRound = &Action{
	Usage: "ready", Help: text.New("starts your next round, and your clock"),
	suits: func(s *Sight) bool { return s.Tournament.SelfPaced() }, OffBoard: true,
	key: keyIf(OwnRoundKey, text.New("start your round"), func(s *Sight) bool { return s.Tournament.RoundsLeft() }),
	do: func(ctx context.Context, p *Participant, _ string) (Answer, error) {
		if err := p.Pace.Costly(ctx); err != nil {
			return Answer{}, err
		}
		return Answer{}, p.playing.(*Entry).startOwnRound(ctx)
	},
}

// RoundsLeft reports whether the viewer can start a round of a self-paced tournament now.
func (t *Tournament) RoundsLeft() bool {
	return t.Phase == tournament.Open && t.Stage == tournament.Playing && t.You >= 0 && t.Round < t.Rounds
}

// followOwnClock keeps the entry in the player's own heat of a self-paced tournament.
// On a screen only a key starts their clock. In lines joining does, and a script goes
// on to each further round after the break, as it would in any tournament.
func (e *Entry) followOwnClock(ctx context.Context) error {
	p, state := e.participant, e.tournament.State()
	if e.heat != nil && e.heat.room.Table().Over() && state.Played(e.number) < e.round {
		if err := e.tournament.NoteResult(ctx); err != nil {
			return err
		}
		state = e.tournament.State()
	}
	switch left := state.Stage == tournament.Playing && state.Played(e.number) < state.Rounds; {
	case !left:
		e.nextRound = time.Time{}
	case state.InHeat(e.number): // as another window may have begun it
		e.nextRound = time.Time{}
		if state.RoundOf(e.number) > e.round {
			return e.takeHeat(ctx, state)
		}
	case e.playing(): // the state has yet to hear of it
	case !e.nextRound.IsZero() && !p.Now().Before(e.nextRound):
		return e.startOwnRound(ctx)
	case p.bot && e.heat != nil && e.breakAfter != e.round:
		e.breakAfter, e.nextRound = e.round, p.Now().Add(state.Break)
		time.AfterFunc(state.Break, func() { room.Signal(p.wake) })
	}
	return nil
}

// playing reports whether the entry has a board that is not finished.
func (e *Entry) playing() bool { return e.heat != nil && !e.heat.room.Table().Over() }

func (e *Entry) startOwnRound(ctx context.Context) error {
	if err := e.tournament.Refresh(ctx); err != nil {
		return err
	}
	state := e.tournament.State()
	switch {
	case !state.SelfPaced():
		return text.Errorf("in this tournament the rounds start by themselves")
	case e.number == 0:
		return room.ErrWatching
	case state.Find(e.number) < 0:
		return tournament.ErrRemoved
	case e.playing():
		return nil
	case state.Played(e.number) == state.Rounds:
		return text.Errorf("you have played all your rounds")
	}
	if err := e.participant.awaitGame(ctx); err != nil {
		return err
	}
	if err := e.takeHeat(ctx, state); err != nil {
		return err
	}
	e.nextRound = time.Time{}
	if e.heat == nil {
		return tournament.ErrOver
	}
	return nil
}

// showOwnClock gives a copy of a self-paced tournament's state the viewer's own round
// and phase, so that it is shown as any other tournament is.
func (e *Entry) showOwnClock(state *referee.State, now time.Time) {
	if state.Phase != tournament.Open {
		return
	}
	state.Round, state.Next = state.Played(e.number), e.nextRound
	if !e.playing() {
		return
	}
	state.Round, state.Phase = e.round, tournament.Live
	if heat := e.heat.room.Table().Sight(e.heat.member, 0, now); heat.Phase == room.Countdown {
		state.Phase = tournament.Countdown
	}
}
