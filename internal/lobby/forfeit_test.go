package lobby_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
)

func TestHelpOrAScriptIsNoWayOutOfALoss(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		for name, wayOut := range map[string]func(*player){
			"hint":   func(p *player) { expect.Must(p.Hint(p.ctx)) },
			"script": func(p *player) { p.PlayAsBot() },
		} {
			p := a.enter(name).start("mastermind").crack(4).start("mastermind").deal()
			expect.Equal(t, p.sight().AtStake, false)
			expect.Equal(t, p.move("guess "+p.miss()).sight().AtStake, true)
			wayOut(p)
			p.move("guess " + string(p.secret()))

			check := func() {
				stats := p.stats("mastermind", "Standard")
				expect.Equal(t, [2]int{stats.Streak, stats.Mastery}, [2]int{0, 1})
				expect.Equal(t, p.scores("mastermind", "standard", score.Solo, score.AllTime).Own.Score, (4+8)*1000/2)
			}
			check()
			mastermind := expect.Must(p.History.StatsOf(p.ctx, p.Account.ID()))[1]
			expect.EqualFor(t, "games played", mastermind.Played, 2)
			// Removing another score has the statistics worked out anew from the results.
			other := a.enter(name).daily("mastermind").crack(1).sight().Game
			expect.NoError(t, a.admin().RemoveScore(t.Context(), string(other)))
			check()
		}
	})
}

func TestHelpBeforeTheFirstMoveOnlyUnranks(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("mastermind").crack(4).start("mastermind").deal()
		expect.Must(ann.Hint(ann.ctx))
		ann.move("guess " + ann.miss())
		expect.Must(ann.Hint(ann.ctx))
		ann.move("guess " + string(ann.secret()))
		expect.Equal(t, ann.stats("mastermind", "Standard").Streak, 2)
		expect.Equal(t, ann.scores("mastermind", "standard", score.Solo, score.AllTime).Own.Score, 4000)
	})
}

func TestAGameThatExpiresWithoutAMoveHasNoResult(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("mastermind").daily("minesweeper").start("mastermind").deal()
		ann.Close()
		time.Sleep(91 * day)
		ann = a.enter("ann")
		expect.NoError(t, a.Rooms.Sweep(t.Context(), a.store.Now()))
		expect.Equal(t, len(expect.Must(ann.History.Unfinished(ann.ctx))), 0)
		expect.Equal(t, len(expect.Must(a.store.Results(t.Context(), ann.Account.ID(), score.Result{}, 9))), 0)
	})
}
