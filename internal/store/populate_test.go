package store_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

// populate leaves something of every kind in a store.
func populate(t *testing.T, s *store.Store) {
	t.Helper()
	ctx, l := t.Context(), newLobby(s)
	ann, bob := visit(t, l, "ann"), visit(t, l, "Bøb")
	mines, pegs := l.Catalog.Games()[0], l.Catalog.Games()[1]
	code, _, err := ann.Account.LinkCode(ctx)
	expect.NoError(t, err)
	expect.NoError(t, visit(t, l, "laptop").Account.Link(ctx, code))
	expect.NoError(t, ann.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Theme = "dark" }))

	for _, g := range l.Catalog.Games() {
		seat := expect.Must(ann.Play(ctx, g, g.Levels()[0]))
		followAdvice(t, seat)
		followAdvice(t, expect.Must(bob.Challenge(ctx, expect.Must(seat.Reward(ctx)).Origin)))
	}
	expect.Must(ann.NewPass(ctx, ""))
	populateEvening(t, ann, bob)
	populateTournament(t, l, ann, bob)
	populateMatches(t, ann, bob)
	populateLearning(t, s, bob)
	playLines(ctx, expect.Must(ann.Play(ctx, mines, expect.Must(mines.Parse([]string{"expert", "--no-guess"})))), "flag 1 1", "open 15 8")
	expect.Must(bob.Daily(ctx, mines))

	duel := expect.Must(ann.Host(ctx, room.SetupOf(room.Duel, pegs, pegs.Levels()[0]), true))
	rival := expect.Must(bob.Join(ctx, string(duel.Spec().Code))).(*play.Seat)
	expect.NoError(t, duel.SetCode(ctx, "1234"))
	expect.NoError(t, rival.SetCode(ctx, "6655"))
	playLines(ctx, duel, "guess 6655")
	expect.NoError(t, playLines(ctx, rival, "guess 1243").Say(ctx, "well played, 世界"))

	admin := expect.Must(ann.Account.Admin(ctx))
	expect.NoError(t, admin.Ban(ctx, "198.51.100.0/24", account.Penalty{Reason: "spam"}))
	expect.Must(admin.Mute(ctx, "Bøb", account.Penalty{}))
	expect.Must(l.Accounts.Redeem(ctx, &client.Client{Key: "SHA256:invited"}, expect.Must(admin.Invite(ctx, account.MaxInviteLife)).Code))
}

// followAdvice plays to the end, without the game noting any help.
func followAdvice(t *testing.T, seat *play.Seat) {
	t.Helper()
	for expect.Must(seat.Sight()).Phase != room.Over {
		view := expect.Must(seat.Sight()).View
		expect.Must(seat.Move(t.Context(), expect.Must(expect.Must(seat.Sight()).Rules.Variant.(game.Adviser).Hint(t.Context(), view, nil)).Move))
	}
}

// populateEvening leaves a room that has changed its game, and a race with terms in it.
func populateEvening(t *testing.T, host, rival *lobby.Visitor) {
	t.Helper()
	ctx, mines, pegs := t.Context(), host.Catalog.Games()[0], host.Catalog.Games()[1]
	seat := expect.Must(host.Host(ctx, room.SetupOf(room.Coop, pegs, pegs.Levels()[0]), false))
	other := expect.Must(rival.Join(ctx, string(seat.Spec().Code))).(*play.Seat)
	followAdvice(t, seat)
	race := room.SetupOf(room.Race, mines, expect.Must(mines.Parse([]string{"beginner", "--no-guess"})))
	race.Terms = room.Terms{Limit: 10 * time.Minute, Penalty: 10 * time.Second}
	expect.NoError(t, seat.Change(ctx, race))
	expect.NoError(t, seat.Reveal(ctx, true))
	expect.NoError(t, other.Ready(ctx, true))
	expect.NoError(t, seat.StartNow(ctx))
	arcadetest.Eventually(t, "the race", func() bool { return expect.Must(seat.Sight()).Phase == room.Live })
	expect.NoError(t, other.Resign(ctx))
	sweep(t, seat)
}

// sweep opens every covered cell of a Beginner board, which only a penalty survives.
func sweep(t *testing.T, seat *play.Seat) {
	t.Helper()
	for i := 0; !expect.Must(seat.Sight()).View.Status().Ended(); i++ {
		playLines(t.Context(), seat, fmt.Sprint("open ", 1+i%8, 1+i/8))
	}
}

// populateTournament leaves one that has had its first round, and waits for its second.
func populateTournament(t *testing.T, l *lobby.Lobby, organiser, player *lobby.Visitor) {
	t.Helper()
	var referee sync.WaitGroup
	defer referee.Wait()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	referee.Go(func() { l.Referee.Run(ctx) })

	mines := l.Catalog.Games()[0]
	plan := tournament.Plan{Title: "Friday", Rounds: 2, Break: time.Minute, Listed: true}
	plan.Setup = room.SetupOf(room.Heat, mines, expect.Must(mines.Parse([]string{"beginner", "--no-guess"})))
	plan.Setup.Terms = room.Terms{Limit: time.Minute, Penalty: 10 * time.Second}
	code := string(expect.Must(organiser.NewTournament(ctx, plan)))
	seat := expect.Must(player.Join(ctx, code))
	await := func(phase tournament.Phase) {
		arcadetest.Eventually(t, string(phase), func() bool {
			return expect.Must(seat.Sight()).Tournament.Phase == phase
		})
	}
	expect.NoError(t, organiser.Organise(ctx, code, func(o play.Organiser) error { return o.Change(ctx, tournament.Start) }))
	await(tournament.Live)
	expect.NoError(t, organiser.Organise(ctx, code, func(o play.Organiser) error { return o.Change(ctx, tournament.Pause) }))
	sweep(t, player.Seat())
	await(tournament.Break)
}

// populateMatches leaves a rated match that is decided.
func populateMatches(t *testing.T, first, second *lobby.Visitor) {
	t.Helper()
	ctx := t.Context()
	expect.Must(first.PlayMatch(ctx, play.MatchRequest{Game: "mastermind", With: second.Name()}))
	expect.Must(second.PlayMatch(ctx, play.MatchRequest{Game: "mastermind", With: first.Name()}))
	arcadetest.Eventually(t, "the match", func() bool { return expect.Must(second.Seat().Sight()).Phase == room.Live })
	followAdvice(t, first.Seat())
	expect.NoError(t, second.Seat().Resign(ctx))
}

// populateLearning leaves a lesson done, a pattern missed and a rush.
func populateLearning(t *testing.T, s *store.Store, v *lobby.Visitor) {
	t.Helper()
	ctx, mines := t.Context(), v.Catalog.Games()[0]
	lesson := expect.Must(v.Learning.Lesson(ctx, mines, mines.(game.Teacher).Course().Lessons[0].ID))
	for !lesson.Snapshot().Over {
		if lesson.Snapshot().Solved {
			expect.NoError(t, lesson.Next(ctx))
		}
		expect.Must(lesson.Play(ctx, expect.Must(lesson.Hint(ctx)).Move))
	}
	expect.NoError(t, expect.Must(v.Puzzles(ctx, mines, learn.Drill)).Run.Next(ctx))
	expect.NoError(t, s.OfferRush(ctx, v.Account.ID(), mines.About().Name, score.Solo, 7))
}
