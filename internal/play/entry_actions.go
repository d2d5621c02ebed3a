package play

import (
	"context"
	"slices"

	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// entryActions go before those of a seat that have the same word.
var entryActions = slices.Concat([]*Action{startRound, pauseTournament, endTournament, enterTournament}, SeatActions, []*Action{showStandings})

// StandingsKey leads from a player's board to the projector's view.
const StandingsKey = 'p'

// The actions of a tournament.
var (
	startRound = &Action{
		Usage: "start", Help: text.New("starts the first round or the next, and ends a pause"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.Start),
		key: keyIf('s', text.New("start"), func(s *Sight) bool {
			return organising(s) && (s.Tournament.Stage == tournament.Waiting || s.Tournament.Paused)
		}),
	}
	pauseTournament = &Action{
		Usage: "pause", Help: text.New("holds the next round back"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.Pause),
		key: keyIf('z', text.New("pause"), func(s *Sight) bool {
			t := s.Tournament
			return organising(s) && t.Running() && t.Round > 0 && !t.Paused && !t.Last
		}),
	}
	endTournament = &Action{
		Usage: "end", Help: text.New("ends it; a round that is on counts as it stands"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.End),
		key:     keyIf('e', text.New("end"), organising),
		Confirm: &Question{'y', text.New("End the tournament"), text.New("for good")},
	}
	enterTournament = &Action{
		Usage: Sit.Usage, Help: Sit.Help,
		suits: may(room.Sit), OffBoard: true,
		key: keyIf('d', text.Sense("in a tournament", "play"), may(room.Sit)),
		do: func(ctx context.Context, p *Participant, _ string) (_ Answer, err error) {
			if e := p.playing.(*Entry); e.number == 0 {
				_, err = p.JoinTournament(ctx, e.state.ID)
			}
			return Done(), err
		},
	}
	showStandings = &Action{key: func(*Sight) Key { return Key{Press: StandingsKey, Label: text.New("standings")} }}
)

func organising(s *Sight) bool {
	return s.Tournament.Organising && s.Tournament.Phase != tournament.Over
}

func changingCourse(change tournament.Change) effect {
	return func(ctx context.Context, p *Participant, _ string) (Answer, error) {
		if err := p.Pace.Chore(ctx); err != nil {
			return Answer{}, err
		}
		return Answer{}, p.ChangeCourse(ctx, p.playing.(*Entry).tournament, change)
	}
}

// Organises reports whether the participant is a tournament's organiser, or an admin.
func (p *Participant) Organises(s *referee.State) bool {
	return !p.Guest() && s.Organiser == p.Account.ID() || p.organisesGroup(s.Group) || p.Account.IsAdmin()
}

// ChangeCourse starts, pauses or ends a tournament that the participant organises.
func (p *Participant) ChangeCourse(ctx context.Context, t *referee.Tournament, change tournament.Change) error {
	if !p.Organises(t.State()) {
		return tournament.ErrNotOrganiser
	}
	return t.Change(ctx, change)
}
