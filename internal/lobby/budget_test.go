package lobby_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
)

func TestPlayGoesOnUnkeptPastTheDaysBudget(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("mastermind").crack(2)
		kept := ann.sight().Game
		ann.NearlySpendBudget()
		expect.NoError(t, ann.New(ann.ctx))
		unkept := ann.crack(2).sight()
		expect.Equal(t, unkept.Unranked, score.OverBudget)
		expect.Equal(t, ann.daily("mastermind").crack(2).sight().Unranked, "")

		time.Sleep(store.UnkeptGameLife)
		expect.NoError(t, a.Rooms.Sweep(t.Context(), a.store.Now()))
		refused(t, expect.ErrOf(ann.History.Replay(ann.ctx, unkept.Game)), "no replay")
		expect.Must(ann.History.Replay(ann.ctx, kept))
		expect.Equal(t, ann.stats("mastermind", "Standard").Played, 1)

		time.Sleep(day)
		expect.Equal(t, ann.start("mastermind").crack(2).sight().Unranked, "")
	})
}
