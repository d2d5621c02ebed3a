package lobby_test

import (
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

// A game can end between the deletion of its account and the end of its session. Its
// room is then closed, and its replay stored.
func TestAGameThatEndsJustAfterItsAccountStaysSealed(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		var referee sync.WaitGroup
		referee.Go(func() { a.Referee.Run(t.Context()) })
		t.Cleanup(referee.Wait)
		g, variant := a.parse("mastermind")
		plan := tournament.Plan{Setup: room.SetupOf(room.Heat, g, variant), Rounds: 1, Break: time.Second}
		plan.Setup.Terms.Limit = time.Minute
		ann, bob := a.enter("ann"), a.enter("bob")
		code := string(expect.Must(bob.NewTournament(bob.ctx, plan)))
		expect.Must(ann.Join(ann.ctx, code))
		expect.Must(bob.Join(bob.ctx, code))
		expect.NoError(t, bob.Organise(bob.ctx, code, func(o play.Organiser) error { return o.Change(bob.ctx, tournament.Start) }))
		time.Sleep(5 * time.Second)

		id := expect.Must(ann.Playing().Sight()).Game
		expect.NoError(t, a.store.DeletePlayer(t.Context(), ann.Account.ID()))
		expect.NoError(t, ann.Visitor.Seat().Resign(ann.ctx))
		refused(t, expect.ErrOf(bob.History.Replay(bob.ctx, id)), "until the round ends")
		again := a.enter("ann")
		refused(t, expect.ErrOf(again.Join(again.ctx, code)), "one attempt")

		time.Sleep(time.Minute)
		expect.NoError(t, expect.ErrOf(bob.History.Replay(bob.ctx, id)))
	})
}
