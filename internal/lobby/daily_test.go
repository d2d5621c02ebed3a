package lobby_test

import (
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

func TestTheDailyBoardIsSharedAndTheDailyCodeIsNot(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, bob, guest := a.enter("ann").daily("minesweeper"), a.enter("bob").daily("minesweeper"), a.enter("").daily("minesweeper")
		expect.Equal(t, bob.secret(), ann.secret())
		expect.Equal(t, bob.shown(), ann.shown())
		expect.Equal(t, ann.sight().View.Status(), engine.Playing)
		if guest.secret() == ann.secret() {
			t.Fatal("a guest practises on the ranked board")
		}
		expect.NoError(t, guest.New(guest.ctx))
		expect.Equal(t, guest.sight().View.Status(), engine.Playing)

		codes := map[engine.Secret]bool{}
		for name := range strings.FieldsSeq("a b c d e f") {
			codes[a.enter(name).daily("mastermind").secret()] = true
		}
		if len(codes) == 1 {
			t.Fatal("six players got one code")
		}
	})
}

func TestTheDailyHasOneAttempt(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("minesweeper")
		g := ann.Catalog.Games()[0]
		expect.Equal(t, expect.Must(ann.History.DailyState(ann.ctx, g)).Status, engine.Playing)
		refused(t, ann.New(ann.ctx), "one attempt")
		lost := ann.openAll(true).sight().Game
		expect.Equal(t, expect.Must(ann.History.DailyState(ann.ctx, g)).Status, engine.Lost)
		expect.Equal(t, a.enter("ann").daily("minesweeper").sight().Game, lost)

		laptop := a.enter("laptop")
		code, _, err := ann.Account.LinkCode(ann.ctx)
		expect.NoError(t, err)
		expect.NoError(t, laptop.Account.Link(laptop.ctx, code))
		expect.Equal(t, laptop.daily("minesweeper").sight().Game, lost)

		expect.NoError(t, ann.Account.Delete(ann.ctx, "ann"))
		for _, name := range []string{"ann", "laptop"} {
			again := a.enter(name)
			refused(t, expect.ErrOf(again.Daily(again.ctx, g)), "has had its one attempt")
		}
	})
}

func TestTheDailyGivesNothingAwayUntilTheDayEnds(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("minesweeper")
		bob := a.enter("bob").watch(ann)
		untouched := a.enter("").start("minesweeper intermediate").shown()
		expect.Equal(t, bob.shown(), untouched)
		id := ann.openAll(true).sight().Game
		expect.Equal(t, bob.shown(), untouched)
		refused(t, expect.ErrOf(bob.Review(bob.ctx)), "when the game is over")
		for _, p := range []*player{ann, bob} {
			refused(t, expect.ErrOf(p.History.Replay(p.ctx, id)), "until the day ends")
		}
		for past, err := range ann.History.Games(ann.ctx) {
			expect.NoError(t, err)
			if replay := expect.Must(ann.History.Moves(ann.ctx, past)); replay != nil {
				t.Fatal("the export holds today's daily")
			}
		}

		time.Sleep(24 * time.Hour)
		expect.Equal(t, expect.Must(bob.History.Replay(bob.ctx, id)).Boards[0].Final.Status(), engine.Lost)
		if yesterday := ann.secret(); ann.daily("minesweeper").secret() == yesterday {
			t.Fatal("the new day has the old board")
		}
	})
}

func TestDailyStreaks(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann")
		for range 3 {
			time.Sleep(24 * time.Hour)
			ann.daily("mastermind").crack(3)
		}
		share := gametest.Lines(wording.Share(expect.Must(ann.Reward(ann.ctx)), wording.InLetters))
		expect.Equal(t, share[0], "Mastermind, daily 2000-01-04")
		expect.Equal(t, share[len(share)-2], "Place 1 of 1. Streak: 3 days")
		expect.Equal(t, share[len(share)-1], "ssh -t -p 2222 192.0.2.1 daily mastermind")
		standing := wording.Figures(wording.Reward(expect.Must(ann.Reward(ann.ctx)), time.Now().Add(90*time.Minute)))
		expect.Equal(t, standing.String(), "Place: 1 of 1. Your best: 3 guesses (+0). Streak: 3 days. Next daily: in 22 h 30 min.")

		time.Sleep(24 * time.Hour)
		expect.Equal(t, ann.stats("mastermind", "Daily").Streak, 3)
		time.Sleep(24 * time.Hour)
		expect.Equal(t, ann.stats("mastermind", "Daily").Streak, 0)
		ann.daily("mastermind").crack(3)
		state := expect.Must(ann.History.DailyState(ann.ctx, ann.Catalog.Games()[1]))
		expect.Equal(t, [2]int{state.Streak, state.BestStreak}, [2]int{1, 3})
	})
}

func TestADailyFinishedAfterItsDayIsUnranked(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("minesweeper")
		time.Sleep(25 * time.Hour)
		expect.Equal(t, ann.openAll(false).sight().Unranked, score.AfterTheDay)
		expect.Equal(t, names(ann.scores("minesweeper", score.Daily, score.Solo, score.AllTime)), "")
	})
}

func TestADailyGivenUpUntouchedIsLost(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("mastermind")
		expect.NoError(t, ann.Resign(ann.ctx))
		expect.Equal(t, expect.Must(ann.History.DailyState(ann.ctx, ann.Catalog.Games()[1])).Status, engine.Lost)
	})
}
