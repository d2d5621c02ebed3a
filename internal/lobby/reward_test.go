package lobby_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// sweep wins a ranked game of Expert in a time, after some moves.
func (p *player) sweep(d time.Duration, moves ...string) *player {
	p.start("minesweeper expert").move(moves...).move("open 5 5")
	time.Sleep(d)
	return p.openAll(false)
}

func (p *player) standing() string {
	return wording.Figures(wording.Reward(expect.Must(p.Reward(p.ctx)), time.Now())).String()
}

func TestAResultGivesThePlaceAndTheGap(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob := a.enter("ann"), a.enter("bob")
		expect.Equal(t, ann.sweep(50*time.Second).standing(), "Place: 1 of 1. Today: 1 of 1.")
		time.Sleep(24 * time.Hour)
		expect.Equal(t, bob.sweep(70*time.Second, "flag 1 1", "unflag 1 1").standing(), "Place: 2 of 2. Today: 1 of 1.")
		expect.Equal(t, bob.sweep(71500*time.Millisecond).standing(), "Place: 2 of 2. Today: 1 of 1. Your best: 70.000 s (+1.500 s). Streak: 2 wins.")
		expect.Equal(t, bob.sweep(40*time.Second, "flag 1 1", "unflag 1 1").standing(), "Place: 1 of 2. Today: 1 of 1. Old best: 70.000 s (-30.000 s). Streak: 3 wins.")

		board := score.Board{Game: "minesweeper", Level: "expert", Class: score.Solo}
		for by, want := range map[score.By][2]int64{
			score.ByAverage: {50_000, 60_500}, score.ByStreak: {3, 1}, score.ByMastery: {3, 1}, "no_flags": {50_000, 71_500},
		} {
			top := expect.Must(ann.History.ScoresBy(ann.ctx, board, by, score.AllTime, 10)).Top
			expect.EqualFor(t, string(by), [2]int64{top[0].Score, top[1].Score}, want)
		}
		best := ann.scores("minesweeper", "expert", score.Solo, score.AllTime).Top[0].Figures
		expect.Equal(t, best[game.Rate]["bbbv_per_second"], best[game.Listed]["bbbv"]/40)
	})
}

func TestARivalKeepsItsRecordedPace(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob := a.enter("ann").sweep(50*time.Second), a.enter("bob")
		bob.Seat = expect.Must(bob.Challenge(bob.ctx, expect.Must(ann.Reward(ann.ctx)).Origin))
		opened, total := bob.sight().View.Progress()

		// The rival is there too when the game is continued from the menu.
		bob.Seat = expect.Must(bob.Resume(bob.ctx, expect.Must(bob.History.Unfinished(bob.ctx))[0].Room)).(*play.Seat)
		done, status := bob.sight().Rival.At(49 * time.Second)
		expect.Equal(t, [2]any{done, status}, [2]any{opened, engine.Playing})
		done, status = bob.sight().Rival.At(50 * time.Second)
		expect.Equal(t, [2]any{done, status}, [2]any{total, engine.Won})

		time.Sleep(45 * time.Second)
		sight := bob.openAll(false).sight()
		expect.Equal(t, wording.Versus(bob.sight().Rival, sight.View.Status(), *sight.Outcome).String(), "You beat ann by 5.000 s.")
		expect.Equal(t, bob.scores("minesweeper", "expert", score.Solo, score.AllTime).Own, nil)

		for who, want := range map[*player]string{bob: "You are 10.000 s behind ann.", ann: "That is 10.000 s worse than last time."} {
			who.Seat = expect.Must(who.Challenge(who.ctx, sight.Spec.Origin))
			time.Sleep(time.Minute)
			slower := who.openAll(false).sight()
			expect.Equal(t, wording.Versus(slower.Rival, engine.Won, *slower.Outcome).String(), want)
		}
	})
}

func TestADailyIsAChallengeOnceItsDayIsOver(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob := a.enter("ann").daily("mastermind").crack(2), a.enter("bob")
		origin := room.Origin{Game: ann.sight().Game}
		expect.Error(t, expect.ErrOf(bob.Challenge(bob.ctx, origin)), "no replay")
		time.Sleep(24 * time.Hour)
		bob.Seat = expect.Must(bob.Challenge(bob.ctx, origin))
		expect.Equal(t, bob.move("guess "+string(ann.secret())).sight().View.Status(), engine.Won)
	})
}

func TestATimeInCoopIsCreditedToAllWhoPlayed(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper expert", room.Coop)
		a.enter("bob").join(ann).move("open 5 5")
		origin := expect.Must(ann.openAll(false).Reward(ann.ctx)).Origin
		ann.Seat = expect.Must(ann.Challenge(ann.ctx, origin))
		expect.Equal(t, ann.sight().Rival.Name, "ann & bob")
	})
}
