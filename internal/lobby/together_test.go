package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	mines "example.com/arcade/pkg/engine/minesweeper"
)

func TestCoopTakesEightPlayersMovingAtOnce(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		players := []*player{a.enter("p0").host("minesweeper expert", room.Coop)}
		for i := 1; i < room.MaxSeats; i++ {
			players = append(players, a.enter(fmt.Sprint("p", i)).join(players[0]))
		}
		late := a.enter("late")
		refused(t, expect.ErrOf(late.Join(late.ctx, players[0].code())), "full")

		var moving sync.WaitGroup
		for i, p := range players {
			moving.Go(func() { p.move("flag 1 1", fmt.Sprintf("flag %d 2", i+1), "open 20 10") })
		}
		moving.Wait()
		for _, p := range players {
			expect.Equal(t, p.shown(), players[0].shown())
		}
		expect.Equal(t, players[0].sight().View.(mines.View).MinesLeft(), 99-9)

		for _, p := range players[3].openAll(true).sight().Players {
			expect.EqualFor(t, p.Name+" as the finisher", p.Finisher, p.Name == "p3")
			expect.EqualFor(t, p.Name+" with at least three moves", p.Moves >= 3, true)
		}
		expect.Equal(t, players[5].stats("minesweeper", "Expert, together").Played, 1)
		expect.Equal(t, len(expect.Must(late.History.Replay(late.ctx, players[0].sight().Game)).Players), 8)
	})
}

func TestGamesTogetherAreNotOnLeaderboards(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Coop).crack(2)
		expect.Equal(t, ann.stats("mastermind", "Standard, together").Won, 1)
		for _, class := range []score.Class{score.Solo, score.Bot, score.Together} {
			expect.Equal(t, names(ann.scores("mastermind", "standard", class, score.AllTime)), "")
		}
	})
}

func TestTheHostsPowers(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper", room.Coop)
		bob, cat, dan := a.enter("bob").join(ann), a.enter("cat").join(ann), a.enter("dan")
		for _, err := range []error{bob.New(bob.ctx), bob.Resign(bob.ctx), bob.Lock(bob.ctx, true), bob.Remove(bob.ctx, cat.sight().You)} {
			refused(t, err, "only the host")
		}
		expect.NoError(t, ann.Remove(ann.ctx, cat.sight().You))
		refused(t, expect.ErrOf(cat.Sight()), "removed you")
		refused(t, cat.tryMove("flag 1 1"), "removed you")
		refused(t, expect.ErrOf(cat.Join(cat.ctx, ann.code())), "removed you")

		expect.NoError(t, ann.Lock(ann.ctx, true))
		refused(t, expect.ErrOf(dan.Join(dan.ctx, ann.code())), "locked")
		bob.Close()
		bob.join(ann) // a seat that is held is not locked away

		ann.Close()
		expect.NoError(t, bob.New(bob.ctx))
		refused(t, ann.join(bob).New(ann.ctx), "only the host")
		bob.Leave(bob.ctx)
		expect.NoError(t, ann.New(ann.ctx))
		expect.Equal(t, len(ann.sight().Players), 1)
	})
}

func TestAGuestRejoinsByCode(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper", room.Coop)
		guest := a.enter("").join(ann).move("flag 1 1")
		name, secret := guest.Name(), guest.sight().Rejoin
		expect.NoError(t, ann.Lock(ann.ctx, true))
		guest.SignOut()
		expect.Equal(t, len(ann.sight().Away), 1)

		back := a.enter("")
		refused(t, expect.ErrOf(back.JoinAs(back.ctx, ann.code(), play.Claim{Rejoin: codes.ParseSecret("aaaa-aaaa-aaaa")})), "no seat")
		back.Seat = expect.Must(back.JoinAs(back.ctx, strings.ToUpper(strings.ReplaceAll(ann.code(), "-", " ")), play.Claim{Rejoin: codes.ParseSecret(secret)})).(*play.Seat)
		if p := back.sight().Players[1]; p.Name != name || p.Moves != 1 || len(ann.sight().Away) > 0 {
			t.Fatalf("the guest is back as %+v", p)
		}
	})
}

func TestTheListingListsOnlyListedRooms(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		idler := a.enter("idler")
		expect.Equal(t, len(idler.Listing().Rooms), 0)
		ann, bob := a.enter("ann").host("mastermind", room.Duel), a.enter("bob")
		g, variant := a.parse("minesweeper")
		bob.Seat = expect.Must(bob.Host(bob.ctx, room.SetupOf(room.Race, g, variant), false))
		refused(t, expect.ErrOf(bob.Host(bob.ctx, room.SetupOf(room.Duel, g, variant), true)), "no mode")
		<-idler.Wake()
		listing := fmt.Sprint(*idler.Listing())
		if !strings.Contains(listing, ann.code()) || strings.Contains(listing, bob.code()) {
			t.Fatalf("the listing is %s", listing)
		}
		ann.SignOut()
		expect.Equal(t, len(idler.Listing().Rooms), 0)
		expect.Equal(t, len(idler.Listing().People), 2)
	})
}

func TestARaceRevealsNothingUntilAllHaveFinished(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper intermediate --no-guess", room.Race)
		bob, cat, eve := a.enter("bob").join(ann), a.enter("cat").join(ann), a.enter("eve").watch(ann)
		untouched := ann.shown()
		for _, p := range []*player{ann, bob, cat} {
			refused(t, p.tryMove("open 1 1"), "when everyone is ready")
			expect.NoError(t, p.Ready(p.ctx, true))
		}
		expect.Equal(t, ann.sight().Phase, room.Countdown)
		expect.Equal(t, ann.shown(), untouched)
		refused(t, ann.tryMove("open 1 1"), "countdown")
		time.Sleep(room.Race.Traits().Countdown)
		expect.Equal(t, bob.shown(), ann.shown())
		refused(t, expect.ErrOf(ann.Hint(ann.ctx)), "no help in a race")
		refused(t, expect.ErrOf(ann.Coach(ann.ctx, nil)), "no help in a race")

		ann.openAll(true)
		time.Sleep(5 * time.Second)
		cat.openAll(false)
		ann.Focus(cat.sight().You)
		eve.Focus(cat.sight().You)
		if board := ann.shown(); strings.ContainsAny(board, "*F") {
			t.Fatalf("a racer who has lost sees %s", board)
		}
		expect.Equal(t, eve.shown(), untouched)
		expect.Equal(t, eve.sight().Players[2].Done, 16*16-40)
		refused(t, expect.ErrOf(ann.Review(ann.ctx)), "over for everyone")
		refused(t, expect.ErrOf(ann.History.Replay(ann.ctx, ann.sight().Game)), "not over")
		refused(t, ann.New(ann.ctx), "not over")

		time.Sleep(time.Second)
		var standings []string
		for _, p := range bob.openAll(false).sight().Players {
			standings = append(standings, fmt.Sprint(p.Place, " ", p.Name, " ", p.Status, " ", p.Elapsed))
		}
		expect.Equal(t, strings.Join(standings, ", "), "1 cat won 5s, 2 bob won 6s, 3 ann lost 0s")
		expect.Equal(t, len(expect.Must(eve.History.Replay(eve.ctx, ann.sight().Game)).Boards), 3)
		expect.Equal(t, cat.stats("minesweeper", "Intermediate, no guessing, together").Won, 1)

		expect.NoError(t, ann.Ready(ann.ctx, true))
		expect.NoError(t, bob.Ready(bob.ctx, true))
		cat.Close() // the rematch does not wait for one who has gone
		expect.Equal(t, ann.sight().Phase, room.Countdown)
	})
}

func TestAMastermindRaceKeepsTheSecretFromALoser(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind --guesses 1", room.Race)
		bob := a.enter("bob").join(ann)
		expect.NoError(t, ann.Ready(ann.ctx, true))
		expect.NoError(t, bob.Ready(bob.ctx, true))
		time.Sleep(room.Race.Traits().Countdown)
		expect.Equal(t, strings.Contains(ann.move("guess "+ann.miss()).shown(), "secret"), false)
		bob.Leave(bob.ctx) // keeps an unfinished board
		expect.Equal(t, ann.sight().Phase, room.Live)
		expect.NoError(t, ann.Remove(ann.ctx, ann.sight().Away[0]))
		expect.Equal(t, strings.Contains(ann.shown(), `"secret":"`+string(ann.secret())), true)
	})
}

func TestADuelHasEqualTurns(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Duel)
		bob, eve := a.enter("bob").join(ann), a.enter("eve")
		refused(t, expect.ErrOf(eve.Join(eve.ctx, ann.code())), "full")
		eve.watch(ann)
		places := func() (all string) {
			for _, p := range eve.sight().Players {
				all += fmt.Sprint(p.Name, p.Place, " ")
			}
			return all
		}
		setCodes := func() {
			refused(t, ann.SetCode(ann.ctx, "1297"), "no colour")
			ann.Point(room.Cursor{Draft: "1234"})
			expect.NoError(t, ann.SetCode(ann.ctx, "guess 1234"))
			expect.NoError(t, bob.SetCode(bob.ctx, "5 6 5 6"))
			expect.Equal(t, len(eve.sight().Cursors), 0)
		}

		setCodes()
		refused(t, ann.move("guess 1111").tryMove("guess 5656"), "wait for bob")
		bob.move("guess 1111", "guess 1234")
		expect.Equal(t, ann.sight().View.Status(), engine.Playing)
		expect.Equal(t, strings.Contains(eve.shown(), "5656"), false)
		expect.Equal(t, ann.move("guess 2222").sight().View.Status(), engine.Lost)
		expect.Equal(t, places(), "bob1 ann2 ")

		setCodes()
		ann.move("guess 5656")
		bob.move("guess 1234")
		expect.Equal(t, places(), "ann1 bob1 ")
	})
}

func TestChat(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Coop)
		bob, eve := a.enter("bob").join(ann), a.enter("eve").watch(ann)
		for said, want := range map[string]string{
			"\x1b[2J hi\x07\r\nthere\x00":            "[2J hi there",
			"a\u202eb\u009bc \xff世界":                 "abc 世界",
			"\u0301e" + strings.Repeat("\u0301", 50): "e\u0301\u0301\u0301",
			"'); DROP TABLE events; --":              "'); DROP TABLE events; --",
		} {
			expect.NoError(t, ann.Say(ann.ctx, said))
			chat := eve.sight().Chat
			expect.Equal(t, chat[len(chat)-1].Text, want)
		}
		refused(t, ann.Say(ann.ctx, strings.Repeat("x", 201)), "from 1 to 200")
		refused(t, ann.Say(ann.ctx, "\u200b"), "from 1 to 200")
		refused(t, eve.Say(eve.ctx, "psst"), "you are watching")
		expect.NoError(t, ann.Say(ann.ctx, "five"))
		refused(t, a.enter("ann").join(bob).Say(ann.ctx, "six, from another window"), "slow down")
		time.Sleep(room.ChatWindow)
		expect.NoError(t, ann.Say(ann.ctx, "six"))
		expect.NoError(t, bob.Say(bob.ctx, "enough"))

		bob.Mute(ann.sight().You, true)
		expect.Equal(t, len(bob.sight().Chat), 1)
		expect.Equal(t, slices.IndexFunc(eve.sight().Chat, func(m room.Message) bool { return m.Name == "bob" }), 6)
	})
}

func TestALargeListingCatchesUp(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		const present = 600
		idler := a.enter("idler")
		for range present - 1 {
			idler.Listing()
			a.enter("")
		}
		for idler.Listing().Count() < present {
			arcadetest.Receive(t, "news of the listing", idler.Wake())
		}
		a.enter("last")
		expect.Equal(t, expect.Must(idler.FreshListing(idler.ctx)).Count(), present+1)
	})
}
