package lobby_test

import (
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

func TestTheDailyBoardIsSharedAndTheDailyCodeIsNot(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, bob, guest := a.enter("ann").daily("minesweeper"), a.enter("bob").daily("minesweeper"), a.enter("").daily("minesweeper")
		equal(t, "bob's layout", bob.secret(), ann.secret())
		equal(t, "bob's start", bob.shown(), ann.shown())
		equal(t, "the status", ann.sight().View.Status(), engine.Playing)
		if guest.secret() == ann.secret() {
			t.Fatal("a guest practises on the ranked board")
		}
		check(t, guest.New(guest.ctx))
		equal(t, "the next practice board", guest.sight().View.Status(), engine.Playing)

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
		equal(t, "the state", must(ann.History.DailyState(ann.ctx, g)).Status, engine.Playing)
		refused(t, ann.New(ann.ctx), "one attempt")
		lost := ann.openAll(true).sight().Game
		equal(t, "the state", must(ann.History.DailyState(ann.ctx, g)).Status, engine.Lost)
		equal(t, "the second visit", a.enter("ann").daily("minesweeper").sight().Game, lost)

		laptop := a.enter("laptop")
		code, _, err := ann.Account.LinkCode(ann.ctx)
		check(t, err)
		check(t, laptop.Account.Link(laptop.ctx, code))
		equal(t, "a linked key's visit", laptop.daily("minesweeper").sight().Game, lost)

		check(t, ann.Account.Delete(ann.ctx, "ann"))
		for _, name := range []string{"ann", "laptop"} {
			again := a.enter(name)
			refused(t, errOf(again.Daily(again.ctx, g)), "has had its attempt")
		}
	})
}

func TestTheDailyGivesNothingAwayUntilTheDayEnds(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("minesweeper")
		bob := a.enter("bob").watch(ann)
		untouched := a.enter("").start("minesweeper intermediate").shown()
		equal(t, "the watcher's board", bob.shown(), untouched)
		id := ann.openAll(true).sight().Game
		equal(t, "the watcher's board after a loss", bob.shown(), untouched)
		refused(t, errOf(bob.Seat.Review(bob.ctx)), "when the game is over")
		for _, p := range []*player{ann, bob} {
			refused(t, errOf(p.History.Replay(p.ctx, id)), "until the day ends")
		}
		for past, err := range ann.History.Games(ann.ctx) {
			check(t, err)
			if replay := must(ann.History.Moves(ann.ctx, past)); replay != nil {
				t.Fatal("the export holds today's daily")
			}
		}

		time.Sleep(24 * time.Hour)
		equal(t, "the replay's end", must(bob.History.Replay(bob.ctx, id)).Boards[0].Final.Status(), engine.Lost)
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
		share := gametest.Lines(wording.Share(must(ann.Reward(ann.ctx))))
		equal(t, "the first line", share[0], "Mastermind, daily 2000-01-04")
		equal(t, "the last line", share[len(share)-1], "Streak: 3 days")

		time.Sleep(24 * time.Hour)
		equal(t, "the streak on the next day", ann.stats("mastermind", "Daily").Streak, 3)
		time.Sleep(24 * time.Hour)
		equal(t, "the streak after a missed day", ann.stats("mastermind", "Daily").Streak, 0)
		ann.daily("mastermind").crack(3)
		state := must(ann.History.DailyState(ann.ctx, ann.Catalog.Games()[1]))
		equal(t, "the streaks", [2]int{state.Streak, state.BestStreak}, [2]int{1, 3})
	})
}

func TestADailyFinishedAfterItsDayIsUnranked(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("minesweeper")
		time.Sleep(25 * time.Hour)
		equal(t, "the reason", ann.openAll(false).sight().Unranked, score.AfterTheDay)
		equal(t, "the leaderboard", names(ann.scores("minesweeper", score.Daily, score.Solo, score.AllTime)), "")
	})
}

func TestADailyGivenUpUntouchedIsLost(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").daily("mastermind")
		check(t, ann.Resign(ann.ctx))
		equal(t, "the state", must(ann.History.DailyState(ann.ctx, ann.Catalog.Games()[1])).Status, engine.Lost)
	})
}
