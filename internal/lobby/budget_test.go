package lobby_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
)

func TestPastTheDaysBudgetGamesAreSlowedAndAllKept(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("mastermind").crack(2)
		ann.NearlySpendBudget()
		ann.start("mastermind").crack(2).start("mastermind").crack(2)

		for mode, play := range map[string]func(){
			"solo":  func() { ann.start("mastermind").crack(2) },
			"daily": func() { ann.daily("mastermind").crack(2) },
			"co-op": func() { ann.join(a.enter("bob").host("mastermind", room.Coop)).crack(2) },
		} {
			began := time.Now()
			play()
			if took := time.Since(began); took != live.AccountPause {
				t.Errorf("a %s game took %v", mode, took)
			}
		}
		last := ann.start("mastermind").crack(2).sight()
		expect.Equal(t, last.Unranked, "")

		time.Sleep(day)
		expect.NoError(t, a.Rooms.Sweep(t.Context(), a.store.Now()))
		expect.Must(ann.History.Replay(ann.ctx, last.Game))
		expect.Equal(t, ann.stats("mastermind", "Standard").Won, 5)
		began := time.Now()
		ann.start("mastermind").crack(2).start("mastermind").crack(2)
		expect.Equal(t, time.Since(began), 0)
	})
}
