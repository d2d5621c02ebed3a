package play

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/screen"
)

// entryActions are those of an [Entry]. Where a seat's action has the same word, the
// tournament's comes first and so is the one that is found.
var entryActions = slices.Concat([]*Action{
	startOwnRound, startRound, skipRound, pauseTournament, nextTournament, lockTournament, endTournament,
	RemoveEntrant, ReadmitEntrant, RenameEntrant, EnterTournament,
}, SeatActions, []*Action{showStandings})

// StandingsKey leads from a player's board to the projector's view.
const StandingsKey = 'p'

// The keys of an organiser.
const (
	startKey screen.Key = 's'
	skipKey  screen.Key = 'x'
	pauseKey screen.Key = 'z'
	nextKey  screen.Key = 'n'
	lockKey  screen.Key = 'l'
	endKey   screen.Key = 'e'
)

// The actions of a tournament.
var (
	startRound = &Action{
		Usage: "start", Help: text.New("starts the first round or the next, and ends a pause"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.Start), key: organiserKey(startKey, text.New("start")),
	}
	skipRound = &Action{
		Usage: "skip", Help: text.New("ends this round, which counts as it stands"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.Skip), key: organiserKey(skipKey, text.New("end round")),
		Confirm: &Question{'y', text.New("End this round"), text.New("it counts as it stands")},
	}
	pauseTournament = &Action{
		Usage: "pause", Help: text.New("holds the next round back"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.Pause), key: organiserKey(pauseKey, text.New("pause")),
	}
	nextTournament = &Action{
		Usage: "again", Help: text.New("after the end, sets up the next with the same players"),
		suits: organising, OffBoard: true, key: organiserKey(nextKey, text.New("next tournament")),
		do: asOrganiser(func(o Organiser, ctx context.Context, _ string) error {
			_, err := o.Again(ctx)
			return err
		}),
	}
	lockTournament = &Action{
		Usage: "lock [on|off]", Help: text.New("stops new players; those who have joined can come back"),
		suits: organising, OffBoard: true,
		key: func(s *Sight) Key {
			key := organiserKey(lockKey, text.Sense("a tournament", "lock"))(s)
			if s.Tournament.Locked {
				key.Label, key.Argument = text.Sense("a tournament", "unlock"), Switch(false)
			}
			return key
		},
		do: asOrganiser(func(o Organiser, ctx context.Context, word string) error {
			locked, err := ParseSwitch(word)
			if err != nil {
				return err
			}
			return o.Change(ctx, tournament.Lock(locked))
		}),
	}
	endTournament = &Action{
		Usage: "end", Help: text.New("ends it; a round that is on counts as it stands"),
		suits: organising, OffBoard: true, do: changingCourse(tournament.End), key: organiserKey(endKey, text.New("end")),
		Confirm: &Question{'y', text.New("End the tournament"), text.New("for good")},
	}
	RemoveEntrant  = &Action{Usage: "remove NAME", Help: text.New("takes a player out"), suits: organising, do: asOrganiser(Organiser.Remove)}
	ReadmitEntrant = &Action{Usage: "readmit NAME", Help: text.New("lets a removed player back in"), suits: organising, do: asOrganiser(Organiser.Readmit)}
	RenameEntrant  = &Action{
		Usage: "rename NAME NEW", Help: text.New("gives a player another name in this tournament"), suits: organising,
		do: asOrganiser(func(o Organiser, ctx context.Context, names string) error {
			name, newName, _ := strings.Cut(names, " ")
			return o.Rename(ctx, name, newName)
		}),
	}
	EnterTournament = &Action{
		Usage: Sit.Usage, Help: Sit.Help,
		suits: may(room.Sit), OffBoard: true,
		key: keyIf('d', text.Sense("in a tournament", "play"), may(room.Sit)),
		do: func(ctx context.Context, p *Participant, _ string) (_ Answer, err error) {
			if e := p.playing.(*Entry); e.number == 0 {
				_, err = p.JoinTournament(ctx, e.state.ID, Claim{})
			}
			return Done(), err
		},
	}
	showStandings = &Action{key: func(*Sight) Key { return Key{Press: StandingsKey, Label: text.New("standings")} }}
)

func organising(s *Sight) bool { return s.Tournament.Organising }

// organiserKey offers a key whenever nothing speaks against it.
func organiserKey(press screen.Key, label text.Message) func(*Sight) Key {
	return keyIf(press, label, func(s *Sight) bool { return organising(s) && s.Tournament.objection(press) == nil })
}

// keyChanges has what the organiser's keys do to the course.
var keyChanges = map[screen.Key]tournament.Change{
	startKey: tournament.Start, skipKey: tournament.Skip, pauseKey: tournament.Pause, lockKey: tournament.Lock(true), endKey: tournament.End,
}

// objection returns why one of the organiser's keys would do nothing now, or nil if it works.
func (t *Tournament) objection(press screen.Key) error {
	switch {
	case press == nextKey && t.Stage != tournament.Ended:
		return tournament.ErrNotOver
	case press == nextKey:
		return nil
	case press == pauseKey && t.Round == 0:
		return tournament.ErrNotStarted
	case press == startKey && t.Phase != tournament.Over && t.SelfPaced():
		return tournament.ErrSelfPaced
	case press == pauseKey && t.Paused:
		return text.Errorf("the tournament is paused already")
	}
	trial := t.Schedule
	return keyChanges[press](&trial, t.Starts)
}

// WhyNot says why a key that is not on offer does nothing, if it is one of the organiser's.
func (t *Tournament) WhyNot(press screen.Key) error {
	switch {
	case keyChanges[press] == nil && press != nextKey:
		return nil
	case !t.Organising:
		return tournament.ErrNotOrganiser
	}
	return t.objection(press)
}

func changingCourse(change tournament.Change) effect {
	return asOrganiser(func(o Organiser, ctx context.Context, _ string) error { return o.Change(ctx, change) })
}

func asOrganiser(do func(o Organiser, ctx context.Context, argument string) error) effect {
	return func(ctx context.Context, p *Participant, argument string) (Answer, error) {
		if err := p.Pace.Costly(ctx); err != nil {
			return Answer{}, err
		}
		o, err := p.Organiser(p.playing.(*Entry).tournament)
		if err != nil {
			return Answer{}, err
		}
		return Done(), do(o, ctx, argument)
	}
}
