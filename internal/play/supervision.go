package play

import (
	"context"
	"errors"
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/engine"
)

// A Supervision is the play of an organiser who watches a member of their group. It
// goes with the member from board to board, on any node. One goroutine at a time may
// use it.
type Supervision struct {
	participant *Participant
	watch       *group.Watch
	// watched is the last puzzle of a tournament that the store knows the organiser to have seen.
	watched room.PuzzleID

	// These hold what the member was last found in.
	room       *Seat
	tournament *referee.Tournament
	mirror     learn.Mirror
}

// Supervised is what a [Supervision] shows besides the board.
type Supervised struct {
	Name string
	// Session is zero while the member is away.
	Session presence.Session
	// Catalog names what they are doing.
	Catalog *room.Catalog
	// Note is a lesson's task with what it marks, or why there is no board.
	Note game.Advice
}

// Supervise starts to watch a member.
func (p *Participant) Supervise(ctx context.Context, o group.Organiser, m store.Member) (Play, error) {
	watch, err := o.Watch(ctx, m)
	if err != nil {
		return nil, err
	}
	s := &Supervision{participant: p, watch: watch}
	p.begin(s)
	watch.Start()
	return s, nil
}

// Sight is that of [Play]. It waits when the member has moved to another board.
func (s *Supervision) Sight() (Sight, error) {
	p, session := s.participant, s.watch.Session()
	supervised := &Supervised{Name: s.watch.Member.Name, Session: session, Catalog: p.Catalog}
	sight, err := s.boardOf(p.ctx, supervised)
	if err != nil {
		g := p.Catalog.Games()[0]
		rules := &room.Rules{About: g.About(), Variant: g.Levels()[0]}
		sight = Sight{Sight: rules.Blank()}
		sight.Spec.Setup, sight.Rules = room.SetupOf("", g, rules.Variant), rules
		supervised.Note.Text = text.Sentence(text.Of(err))
	}
	// An organiser only looks, and the code of a heat is told to nobody.
	sight.You, sight.May, sight.Playable, sight.Browsable, sight.Spec.Code = 0, 0, false, false, ""
	if session.ID != 0 {
		sight.Playing = 1
	}
	sight.Supervised, sight.viewer = supervised, p
	p.Account.SetPlace(s.place())
	return sight, nil
}

var errNotShown = text.Errorf("they have turned watching off")

// boardOf returns the board that the member is at, or why there is none to show.
func (s *Supervision) boardOf(ctx context.Context, member *Supervised) (Sight, error) {
	place := member.Session.Place
	if place.Entrant == 0 {
		s.releaseTournament()
	}
	switch {
	case place.Entrant != 0:
		return s.heatOf(ctx, place)
	case place.Member != 0:
		return s.roomOf(ctx, place)
	}
	s.releaseRoom()
	switch {
	case member.Session.ID == 0:
		return Sight{}, text.Errorf("%s is not connected", member.Name)
	case place.Exercise == presence.Exercise{}:
		return Sight{}, text.Errorf("%s is at no board. The next one appears here", member.Name)
	case place.Exercise.Private && !s.watch.Member.OnRoster:
		return Sight{}, errNotShown
	}
	return s.exerciseOf(ctx, member)
}

func (s *Supervision) roomOf(ctx context.Context, place presence.Place) (Sight, error) {
	if err := s.hold(ctx, place.Room); err != nil {
		return Sight{}, err
	}
	s.room.Focus(place.Member)
	sight, err := s.room.Sight()
	if errors.Is(err, room.ErrHidden) {
		err = errNotShown
	} else if err == nil && sight.Concealed {
		err = text.Errorf("this board stays hidden while it could help someone")
	}
	return sight, err
}

func (s *Supervision) heatOf(ctx context.Context, place presence.Place) (Sight, error) {
	if s.tournament == nil || s.tournament.State().ID != place.Tournament {
		s.releaseTournament()
		t, err := s.participant.AcquireTournament(ctx, place.Tournament)
		if err != nil {
			return Sight{}, err
		}
		s.tournament = t
		t.Watchers.Subscribe(s.participant.wake)
	}
	state := s.tournament.State()
	id, begun := state.HeatOf(place.Entrant)
	switch {
	case state.Group != s.watch.Group || !s.watch.SeesRounds:
		return Sight{}, tournament.ErrBoardsHidden
	case !begun:
		return Sight{}, tournament.ErrNoRound
	}
	if err := s.hold(ctx, id); err != nil {
		return Sight{}, err
	}
	table := s.room.room.Table()
	if err := s.watchRound(ctx, state.ID, table.Spec.Seal); err != nil {
		s.releaseRoom()
		return Sight{}, err
	}
	sight := Sight{Sight: table.Sight(table.Host(), 0, s.participant.Now())}
	if sight.Concealed {
		return Sight{}, tournament.ErrNoRound
	}
	sight.Unranked = ""
	return sight, nil
}

// watchRound gives up the organiser's own attempt at a round's puzzle.
func (s *Supervision) watchRound(ctx context.Context, id tournament.ID, seal room.Seal) error {
	if s.watched == seal.Puzzle {
		return nil
	}
	p := s.participant
	if err := p.store.WatchRound(ctx, id, seal, p.Account.ID()); err != nil {
		return err
	}
	s.watched = seal.Puzzle
	return nil
}

func (s *Supervision) exerciseOf(ctx context.Context, member *Supervised) (Sight, error) {
	place := member.Session.Place
	g, err := s.participant.Catalog.Game(place.Game)
	if err != nil {
		return Sight{}, err
	}
	shown, err := s.mirror.Show(ctx, g, place.Exercise)
	if err != nil {
		return Sight{}, err
	}
	e := place.Exercise
	member.Note = shown.Task
	if e.Refused != "" {
		member.Note.Text = text.Join(" ", text.New("Wrong move: %s.", e.Refused), shown.Task.Text)
	}
	var sight Sight
	sight.Spec.Setup = room.SetupOf("", g, shown.Variant)
	sight.Rules = &room.Rules{About: g.About(), Variant: shown.Variant}
	sight.Game, sight.Version = score.GameID(fmt.Sprint(e.Lesson, e.Skill, e.Board, ".", e.Seed)), shown.Moves
	sight.View, sight.Last, sight.Phase = shown.View, shown.Last, room.Live
	return sight, nil
}

// hold makes a room the one that is watched. A roster's account cannot shut its organiser out.
func (s *Supervision) hold(ctx context.Context, id room.ID) error {
	if s.room != nil && s.room.room.ID == id {
		return nil
	}
	s.releaseRoom()
	seat, err := s.participant.watcherSeat(ctx, id)
	if err != nil {
		return err
	}
	s.room = seat
	s.room.oversees = s.watch.Member.OnRoster
	s.room.subscribe()
	return nil
}

func (s *Supervision) releaseRoom() {
	if s.room != nil {
		s.room.release()
		s.room = nil
	}
}

func (s *Supervision) releaseTournament() {
	if s.tournament != nil {
		s.tournament.Watchers.Unsubscribe(s.participant.wake)
		s.tournament.Release()
		s.tournament = nil
	}
}

// Move is that of [Play].
func (*Supervision) Move(context.Context, engine.Move) (Answer, error) {
	return Answer{}, room.ErrWatching
}

// Actions is that of [Play].
func (*Supervision) Actions() []*Action { return accountActions }

func (s *Supervision) seat() (*Seat, error) { return s.room, room.ErrWatching }

// place counts the organiser among a room's watchers, so that the member knows.
func (s *Supervision) place() presence.Place {
	if s.room == nil {
		return presence.Place{}
	}
	return presence.Place{Room: s.room.room.ID}
}

func (s *Supervision) release() {
	s.watch.Stop()
	s.releaseRoom()
	s.releaseTournament()
}
