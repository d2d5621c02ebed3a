package room_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

var ann, bob, cat = room.Actor{ID: 1, Name: "ann"}, room.Actor{ID: 2, Name: "bob"}, room.Actor{ID: 3, Name: "cat"}

// puzzle leaves "open 1 3" to win, and has mines at 1,1 and 4,3.
var puzzle = engine.Step{Secret: "4x3:gBA", Move: minesweeper.Move{Action: minesweeper.Open, At: minesweeper.Point{X: 3}}}

func everyone(room.MemberID) bool { return true }

// A script runs commands at a table under a clock of its own.
type script struct {
	*room.Table

	t      *testing.T
	now    time.Time
	log    []room.Event
	ending room.Ending
	// since is what the store would load.
	since room.Excerpt
}

// newScript has ann open a room from "MODE GAME SETTINGS", and the others join it.
func newScript(t *testing.T, line string, o room.Opening, others ...room.Actor) *script {
	return newScriptIn(t, setUp(line), o, others...)
}

func newScriptIn(t *testing.T, spec room.Spec, o room.Opening, others ...room.Actor) *script {
	s := &script{Table: expect.Must(room.Fold(room.Excerpt{Spec: spec}, rulebook)), t: t, now: time.UnixMilli(1e12), since: room.Excerpt{Spec: spec}}
	terms := o.Setup.Terms
	o.Game, o.Setup = "first", spec.Setup
	o.Setup.Terms = terms
	s.do(ann.Open(o))
	for _, other := range others {
		s.do(other.Join())
	}
	return s
}

func withTerms(limit, penalty time.Duration) room.Opening {
	return room.Opening{Setup: room.Setup{Terms: room.Terms{Limit: limit, Penalty: penalty}}}
}

// do also checks that a load from the last checkpoint shows everyone the same.
func (s *script) do(commands ...room.Command) *script {
	s.t.Helper()
	for _, command := range commands {
		commit, err := s.Propose(room.Request{Command: command}, s.now)
		expect.NoError(s.t, err)
		s.Table, s.log = commit.After, append(s.log, commit.Events...)
		if commit.Ending != nil {
			s.ending = *commit.Ending
		}
		if s.since.Events = append(s.since.Events, commit.Events...); commit.Checkpoint != nil {
			s.since.Roster, s.since.Events = commit.Checkpoint.Roster, s.log[commit.Checkpoint.Seq-1:]
			s.since.Events = append([]room.Event(nil), s.since.Events...)
		}
		expect.Equal(s.t, s.shown(expect.Must(room.Fold(s.since, rulebook))), s.shown(s.Table))
	}
	return s
}

func (s *script) shown(t *room.Table) (text string) {
	for viewer := range room.MemberID(4) {
		sight := t.Sight(viewer, 0, s.now)
		sight.Rules, sight.Chat, sight.Outcome = nil, nil, nil
		sight.Starts, sight.Started, sight.Deadline = sight.Starts.UTC(), sight.Started.UTC(), sight.Deadline.UTC()
		text += fmt.Sprintf("%+v\n", sight)
	}
	return text
}

func (s *script) refuses(command room.Command, want error) {
	s.t.Helper()
	if _, err := s.Propose(room.Request{Command: command}, s.now); !errors.Is(err, want) {
		s.t.Fatalf("got %v, want %v", err, want)
	}
}

func (s *script) after(d time.Duration) *script {
	s.now = s.now.Add(d)
	return s
}

func (s *script) move(a room.Actor, line string) room.Command {
	return a.Play(expect.Must(s.Rules.Variant.ParseMove(line)), room.Deal{})
}

func (s *script) contest() room.Opening {
	return room.Opening{Game: score.GameID(fmt.Sprint("game", s.Seq())), Setup: s.Spec.Setup, Step: puzzle}
}

// race starts one between the racers, and lets its countdown pass.
func (s *script) race(racers ...room.Actor) *script {
	s.t.Helper()
	for _, racer := range racers {
		s.do(racer.Ready(true))
	}
	return s.do(room.Start(s.contest(), everyone)).after(3 * time.Second)
}

func (s *script) sight(a room.Actor) room.Sight { return s.Sight(a.ID, 0, s.now) }

func (s *script) board(viewer, focus room.Actor) string {
	return strings.Join(s.Sight(viewer.ID, focus.ID, s.now).View.(minesweeper.View).Rows(), " ")
}

func (s *script) standings() (text string) {
	for _, p := range s.sight(room.Actor{}).Players {
		text += fmt.Sprintf("%d.%s %s %v wins %d; ", p.Place, p.Name, p.Status, p.Elapsed, p.Wins)
	}
	return text
}

func (s *script) refusesSaying(command room.Command, want string) {
	s.t.Helper()
	expect.Error(s.t, expect.ErrOf(s.Propose(room.Request{Command: command}, s.now)), want)
}
