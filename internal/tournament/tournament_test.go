package tournament_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

type results = map[tournament.Number]tournament.Result

func solved(score int64, seconds int) tournament.Result {
	return tournament.Result{Solved: true, Score: score, Time: time.Duration(seconds) * time.Second, Progress: tournament.Complete}
}

func TestStandings(t *testing.T) {
	entrants := []tournament.Entrant{
		{Number: 1, Name: "ann", First: 1}, {Number: 2, Name: "bob", First: 1}, {Number: 3, Name: "cat", First: 1},
		{Number: 4, Name: "idle", First: 1}, {Number: 5, Name: "gone", First: 1, Removed: true}, {Number: 6, Name: "late", First: 2},
	}
	rounds := []results{
		{1: solved(5, 10), 2: solved(4, 60), 3: {Progress: 900}, 5: solved(1, 1)},
		{1: solved(4, 20), 2: solved(4, 21), 3: {Progress: 100}, 6: {Progress: 100}},
	}
	for scored, want := range []string{
		"1 ann 0 +0, 1 bob 0 +0, 1 cat 0 +0, 1 idle 0 +0, 1 late 0 +0",
		"1 bob 4 +0, 2 ann 3 +0, 3 cat 1 +0, 4 idle 0 +0, 4 late 0 +0",
		"1 ann 8 +1, 2 bob 8 -1, 3 cat 2 +0, 4 late 1 +0, 5 idle 0 -1",
	} {
		var got []string
		for _, s := range tournament.Standings(entrants, rounds[:scored]) {
			got = append(got, fmt.Sprintf("%d %s %d %+d", s.Place, s.Name, s.Points, s.Climb))
		}
		expect.Equal(t, strings.Join(got, ", "), want)
	}
}

func TestCourse(t *testing.T) {
	r, now := tournament.Schedule{Plan: tournament.Plan{Rounds: 3, Break: time.Second}}, time.UnixMilli(1e12)
	for i, step := range []struct {
		change tournament.Change
		want   string
	}{
		{tournament.Pause, "the tournament has not started yet"},
		{tournament.Begin(1), "gathering 0 false"},
		{tournament.Start, "gathering 0 true"},
		{tournament.Skip, tournament.ErrNothingToSkip.Error()},
		{tournament.Vacate(1), "gathering 0 false"},
		{tournament.Resume, "gathering 0 true"},
		{tournament.Begin(1), "countdown 1 true"},
		{tournament.Vacate(1), "countdown 1 true"},
		{tournament.GiveUp(1), "countdown 1 true"},
		{tournament.Begin(2), "countdown 1 true"},
		{tournament.Start, "a round is on already"},
		{tournament.Conclude(1), "countdown 1 true"},
		{tournament.Pause, "countdown 1 true"},
		{tournament.Stop(1), "countdown 1 true"},
		{tournament.Conclude(1), "break 1 false"},
		{tournament.Begin(2), "break 1 false"},
		{tournament.Start, "break 1 true"},
		{tournament.Begin(1), "break 1 true"},
		{tournament.Begin(2), "countdown 2 true"},
		{tournament.End, "countdown 2 true"},
		{tournament.Pause, tournament.ErrLastRound.Error()},
		{tournament.Conclude(2), "over 2 false"},
		{tournament.Start, "the tournament is over"},
	} {
		err := step.change(&r, now)
		got := fmt.Sprint(r.Phase(now), " ", r.Round, " ", r.Running())
		if err != nil {
			got = err.Error()
		}
		expect.EqualFor(t, fmt.Sprint("step ", i), got, step.want)
	}
}
