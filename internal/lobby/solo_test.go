package lobby_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

func TestAKeyGetsItsUnfinishedGameBack(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("minesweeper expert").move("flag 1 1", "open 9 9")
		id, board := ann.sight().Game, ann.shown()
		ann.SignOut()

		ann = newArcade(t, a.store).enter("ann")
		saved := expect.Must(ann.History.Unfinished(ann.ctx))
		if len(saved) != 1 || wording.Title(saved[0].Title).String() != "Minesweeper, Expert" {
			t.Fatalf("the menu offers %v", saved)
		}
		expect.Equal(t, ann.LastVariant(ann.Catalog.Games()[0]).Args(), "expert")
		expect.Equal(t, ann.start("minesweeper EXPERT").sight().Game, id)
		expect.Equal(t, ann.shown(), board)
		expect.Equal(t, ann.start("minesweeper").sight().View.Status(), engine.Ready)
		expect.Equal(t, a.enter("bob").start("minesweeper expert").sight().View.Status(), engine.Ready)
	})
}

func TestAnEndedGameIsFollowedByANewOne(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("mastermind").crack(2)
		ended := ann.sight().Game
		refused(t, ann.tryMove("guess 1111"), "over")
		expect.Equal(t, len(expect.Must(ann.History.Unfinished(ann.ctx))), 0)
		if next := ann.start("mastermind").sight(); next.Game == ended || next.View.Status() != engine.Ready {
			t.Fatalf("got game %s, %s", next.Game, next.View.Status())
		}
	})
}

func TestWindowsOpenedAtOnceShareOneGame(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		windows := make([]*player, 6)
		var opening sync.WaitGroup
		for i := range windows {
			opening.Go(func() { windows[i] = a.enter("ann").start("minesweeper") })
		}
		opening.Wait()
		windows[0].move("flag 2 2")
		for _, window := range windows {
			expect.Equal(t, window.sight().Game, windows[0].sight().Game)
			expect.Equal(t, window.shown(), windows[0].shown())
			<-window.Wake()
		}
	})
}

func TestAWindowThatFindsAGameAsItIsStoredGetsIn(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		first, second := a.enter("ann"), a.enter("ann")
		for mines := 1; mines <= 20; mines++ {
			g, variant := a.parse(fmt.Sprint("minesweeper 8x8x", mines))
			like := room.Spec{Setup: room.SetupOf(room.Solo, g, variant)}
			ann := expect.Must(a.store.PlayerByKey(t.Context(), clientOf("ann").Key))
			var opening sync.WaitGroup
			opening.Go(func() { expect.Must(first.Play(first.ctx, g, variant)) })
			var id room.ID
			for id == 0 {
				id, _ = a.store.SoloRoom(t.Context(), ann.ID, like)
			}
			_, err := second.Resume(second.ctx, id)
			opening.Wait()
			expect.NoError(t, err)
		}
	})
}

func TestTheClockRunsFromFirstOpenToLastMoveAndNeverPauses(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("minesweeper intermediate").move("flag 1 1", "unflag 1 1")
		time.Sleep(time.Minute)
		ann.move("open 8 8").SignOut()
		time.Sleep(12345 * time.Millisecond)
		ann = a.enter("ann").start("minesweeper intermediate")
		sight := ann.sight()
		expect.Equal(t, sight.Clock(ann.Now()), 12345*time.Millisecond)
		ann.openAll(false)
		time.Sleep(time.Hour)
		sight = ann.sight()
		expect.Equal(t, sight.Clock(ann.Now()), 12345*time.Millisecond)
		expect.Equal(t, sight.Outcome.Score, 12345)
	})
}

func TestWhatIsRanked(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("mastermind").crack(3)
		expect.Equal(t, expect.Must(ann.Reward(ann.ctx)).PersonalBest, true)
		expect.NoError(t, ann.New(ann.ctx))
		expect.Equal(t, expect.Must(ann.crack(4).Reward(ann.ctx)).PersonalBest, false)

		bot := a.enter("bot")
		bot.PlayAsBot()
		bot.start("mastermind").crack(2)

		helped := a.enter("helped").start("mastermind").deal()
		expect.Must(helped.Hint(helped.ctx))
		expect.Equal(t, helped.crack(1).sight().Unranked, score.WithHelp)
		coached := a.enter("coached").start("mastermind").deal()
		expect.Must(coached.Coach(coached.ctx, nil))
		expect.Equal(t, coached.crack(1).sight().Unranked, score.WithHelp)
		expect.Equal(t, a.enter("custom").start("mastermind --guesses 9").crack(1).sight().Unranked, score.CustomSettings)
		expect.Equal(t, a.enter("").start("mastermind").crack(1).sight().Unranked, score.AsGuest)

		for _, span := range []score.Span{score.Today, score.ThisWeek, score.AllTime} {
			expect.Equal(t, names(ann.scores("mastermind", "standard", score.Solo, span)), "ann")
			expect.Equal(t, names(ann.scores("mastermind", "standard", score.Bot, span)), "bot")
		}
		expect.Equal(t, ann.scores("mastermind", "standard", score.Solo, score.AllTime).Own.Score, 3500)
		expect.Equal(t, helped.stats("mastermind", "Standard").Won, 1)
	})
}

func TestAnAbandonedGameCountsAsLost(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("mastermind").crack(4)
		expect.NoError(t, ann.New(ann.ctx))
		expect.NoError(t, ann.New(ann.ctx)) // an untouched board costs nothing
		expect.NoError(t, ann.deal().move("guess 1111").New(ann.ctx))
		stats := ann.stats("mastermind", "Standard")
		if stats.Played != 2 || stats.Won != 1 || stats.Streak != 0 || stats.BestStreak != 1 || stats.WinsByScore[4] != 1 {
			t.Fatalf("got %+v", stats.Statistics)
		}
		expect.Equal(t, ann.scores("mastermind", "standard", score.Solo, score.Today).Own.Score, 6000)
	})
}

func TestOwnPlaceIsFoundBelowTheTop(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		var last *player
		for i, name := range []string{"ann", "bob", "cat", "dan"} {
			last = a.enter(name).start("mastermind").crack(i + 1)
		}
		board := expect.Must(last.History.ScoresBy(last.ctx, score.Board{Game: "mastermind", Level: "standard", Class: score.Solo}, score.ByScore, score.AllTime, 2))
		expect.Equal(t, names(board), "ann bob")
		expect.Equal(t, board.Own.Rank, 4)
		if own := a.enter("eve").scores("mastermind", "standard", score.Solo, score.AllTime).Own; own != nil {
			t.Fatalf("a player without games has the place %+v", own)
		}
	})
}

func TestLeaderboardsByPeriod(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		win := func(name string, took time.Duration) *player {
			p := a.enter(name).start("minesweeper expert").move("open 15 8")
			time.Sleep(took)
			p.openAll(false)
			return p
		}
		win("saturday", time.Second)
		time.Sleep(48 * time.Hour)
		win("monday", 2*time.Second)
		time.Sleep(24 * time.Hour)
		p := win("tuesday", 3*time.Second)
		for span, want := range map[score.Span]string{
			score.Today: "tuesday", score.Yesterday: "monday", score.ThisWeek: "monday tuesday", score.AllTime: "saturday monday tuesday",
		} {
			expect.EqualFor(t, string(span), names(p.scores("minesweeper", "expert", score.Solo, span)), want)
		}
	})
}

func TestAReplaySeeksToEveryPosition(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("minesweeper expert")
		id, boards := ann.sight().Game, []string{ann.shown()}
		for i := range 140 { // enough turns to need more than one for each checkpoint
			boards = append(boards, ann.move([]string{"flag 1 1", "flag 2 1", "unflag 1 1", "unflag 2 1"}[i%4]).shown())
		}
		boards = append(boards, ann.move("open 9 9").shown())
		refused(t, expect.ErrOf(ann.History.Replay(ann.ctx, id)), "not over")
		boards = append(boards, ann.openAll(true).shown())

		guest := a.enter("")
		recording := expect.Must(guest.History.Replay(guest.ctx, score.GameID(strings.ToUpper(string(id))))).Boards[0]
		expect.Equal(t, recording.Player, "ann")
		expect.Equal(t, len(recording.Turns), len(boards)-1)
		for turns, want := range boards {
			expect.Equal(t, gametest.Fields(ann.sight().Rules.Variant, recording.View(turns)), want)
		}
	})
}

func TestWatchingASoloGame(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").start("minesweeper expert").move("open 9 9")
		bob := a.enter("bob")
		refused(t, expect.ErrOf(bob.Join(bob.ctx, ann.code())), "can only be watched")
		bob.watch(ann)
		ann.Point(room.Cursor{X: 3, Y: 4})
		expect.Equal(t, ann.sight().Watchers, 1)
		expect.Equal(t, bob.shown(), ann.shown())
		expect.Equal(t, bob.sight().Cursors[0], play.NamedCursor{Cursor: room.Cursor{X: 3, Y: 4}, Name: "ann"})
		for _, err := range []error{
			bob.tryMove("flag 1 1"), expect.ErrOf(bob.Hint(bob.ctx)), expect.ErrOf(bob.Coach(bob.ctx, nil)), bob.New(bob.ctx), bob.Resign(bob.ctx),
		} {
			refused(t, err, "you are watching")
		}
		refused(t, expect.ErrOf(bob.Review(bob.ctx)), "when the game is over")

		expect.NoError(t, ann.AllowWatching(ann.ctx, false))
		sight, err := bob.Sight()
		refused(t, err, "watching off")
		expect.Equal(t, sight.View.Status(), engine.Ready)
		listed := bob.Listing().People[0]
		expect.Equal(t, listed.Name+" is "+wording.Doing(listed.Doing).String(), "ann is playing Minesweeper, Expert")
		expect.Equal(t, listed.Code, "")
		expect.NoError(t, ann.New(ann.ctx))
		refused(t, expect.ErrOf(bob.Watch(bob.ctx, ann.code())), "watching off")
		refused(t, expect.ErrOf(bob.Watch(bob.ctx, a.enter("ann").start("mastermind").code())), "watching off")
	})
}
