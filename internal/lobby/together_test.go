package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/arcadetest"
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
		refused(t, errOf(late.Join(late.ctx, players[0].code())), "full")

		var moving sync.WaitGroup
		for i, p := range players {
			moving.Go(func() { p.move("flag 1 1", fmt.Sprintf("flag %d 2", i+1), "open 20 10") })
		}
		moving.Wait()
		for _, p := range players {
			equal(t, "the board", p.shown(), players[0].shown())
		}
		equal(t, "mines left", players[0].sight().View.(mines.View).MinesLeft(), 99-9)

		for _, p := range players[3].openAll(true).sight().Players {
			equal(t, p.Name+" as the finisher", p.Finisher, p.Name == "p3")
			equal(t, p.Name+" with at least three moves", p.Moves >= 3, true)
		}
		equal(t, "games together", players[5].stats("minesweeper", "Expert, together").Played, 1)
		equal(t, "players in the replay", len(must(late.History.Replay(late.ctx, players[0].sight().Game)).Players), 8)
	})
}

func TestGamesTogetherAreNotOnLeaderboards(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Coop).crack(2)
		equal(t, "wins", ann.stats("mastermind", "Standard, together").Won, 1)
		for _, class := range []score.Class{score.Solo, score.Bot, score.Together} {
			equal(t, "the leaderboard", names(ann.scores("mastermind", "standard", class, score.AllTime)), "")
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
		check(t, ann.Remove(ann.ctx, cat.sight().You))
		refused(t, errOf(cat.Sight()), "removed you")
		refused(t, cat.tryMove("flag 1 1"), "removed you")
		refused(t, errOf(cat.Join(cat.ctx, ann.code())), "removed you")

		check(t, ann.Lock(ann.ctx, true))
		refused(t, errOf(dan.Join(dan.ctx, ann.code())), "locked")
		bob.Close()
		bob.join(ann) // a seat that is held is not locked away

		ann.Close()
		check(t, bob.New(bob.ctx))
		refused(t, ann.join(bob).New(ann.ctx), "only the host")
		bob.Seat.Leave(bob.ctx)
		check(t, ann.New(ann.ctx))
		equal(t, "players", len(ann.sight().Players), 1)
	})
}

func TestAGuestRejoinsByCode(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper", room.Coop)
		guest := a.enter("").join(ann).move("flag 1 1")
		name, secret := guest.Name(), guest.RejoinCode()
		check(t, ann.Lock(ann.ctx, true))
		guest.Visitor.Leave()
		equal(t, "players away", len(ann.sight().Away), 1)

		back := a.enter("")
		refused(t, errOf(back.Rejoin(back.ctx, ann.code(), "aaaa-aaaa-aaaa")), "no seat")
		back.Seat = must(back.Rejoin(back.ctx, strings.ToUpper(strings.ReplaceAll(ann.code(), "-", " ")), secret))
		if p := back.sight().Players[1]; p.Name != name || p.Moves != 1 || len(ann.sight().Away) > 0 {
			t.Fatalf("the guest is back as %+v", p)
		}
	})
}

func TestTheListingListsOnlyListedRooms(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		idler := a.enter("idler")
		equal(t, "rooms", len(idler.Listing().Rooms), 0)
		ann, bob := a.enter("ann").host("mastermind", room.Duel), a.enter("bob")
		g, variant := a.parse("minesweeper")
		bob.Seat = must(bob.Host(bob.ctx, room.SetupOf(room.Race, g, variant), false))
		refused(t, errOf(bob.Host(bob.ctx, room.SetupOf(room.Duel, g, variant), true)), "no mode")
		<-idler.Wake()
		listing := fmt.Sprint(*idler.Listing())
		if !strings.Contains(listing, ann.code()) || strings.Contains(listing, bob.code()) {
			t.Fatalf("the listing is %s", listing)
		}
		ann.Visitor.Leave()
		equal(t, "rooms", len(idler.Listing().Rooms), 0)
		equal(t, "people", len(idler.Listing().People), 2)
	})
}

func TestARaceRevealsNothingUntilAllHaveFinished(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("minesweeper intermediate --no-guess", room.Race)
		bob, cat, eve := a.enter("bob").join(ann), a.enter("cat").join(ann), a.enter("eve").watch(ann)
		untouched := ann.shown()
		for _, p := range []*player{ann, bob, cat} {
			refused(t, p.tryMove("open 1 1"), "when everyone is ready")
			check(t, p.Ready(p.ctx, true))
		}
		equal(t, "the phase", ann.sight().Phase, room.Countdown)
		equal(t, "the board in the countdown", ann.shown(), untouched)
		refused(t, ann.tryMove("open 1 1"), "countdown")
		time.Sleep(room.Race.Traits().Countdown)
		equal(t, "the start", bob.shown(), ann.shown())
		refused(t, errOf(ann.Hint(ann.ctx)), "no help in a race")
		refused(t, errOf(ann.Coach(ann.ctx, nil)), "no help in a race")

		ann.openAll(true)
		time.Sleep(5 * time.Second)
		cat.openAll(false)
		ann.Focus(cat.sight().You)
		eve.Focus(cat.sight().You)
		if board := ann.shown(); strings.ContainsAny(board, "*F") {
			t.Fatalf("a racer who has lost sees %s", board)
		}
		equal(t, "the watcher's board", eve.shown(), untouched)
		equal(t, "cat's progress", eve.sight().Players[2].Done, 16*16-40)
		refused(t, errOf(ann.Seat.Review(ann.ctx)), "over for everyone")
		refused(t, errOf(ann.History.Replay(ann.ctx, ann.sight().Game)), "not over")
		refused(t, ann.New(ann.ctx), "not over")

		time.Sleep(time.Second)
		var standings []string
		for _, p := range bob.openAll(false).sight().Players {
			standings = append(standings, fmt.Sprint(p.Place, " ", p.Name, " ", p.Status, " ", p.Elapsed))
		}
		equal(t, "the standings", strings.Join(standings, ", "), "1 cat won 5s, 2 bob won 6s, 3 ann lost 0s")
		equal(t, "boards in the replay", len(must(eve.History.Replay(eve.ctx, ann.sight().Game)).Boards), 3)
		equal(t, "cat's wins", cat.stats("minesweeper", "Intermediate, no guessing, together").Won, 1)

		check(t, ann.Ready(ann.ctx, true))
		check(t, bob.Ready(bob.ctx, true))
		cat.Close() // the rematch does not wait for one who has gone
		equal(t, "the rematch", ann.sight().Phase, room.Countdown)
	})
}

func TestAMastermindRaceKeepsTheSecretFromALoser(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind --guesses 1", room.Race)
		bob := a.enter("bob").join(ann)
		check(t, ann.Ready(ann.ctx, true))
		check(t, bob.Ready(bob.ctx, true))
		time.Sleep(room.Race.Traits().Countdown)
		equal(t, "a secret after the loss", strings.Contains(ann.move("guess "+ann.miss()).shown(), "secret"), false)
		bob.Seat.Leave(bob.ctx) // keeps an unfinished board
		equal(t, "the phase", ann.sight().Phase, room.Live)
		check(t, ann.Remove(ann.ctx, ann.sight().Away[0]))
		equal(t, "a secret after the race", strings.Contains(ann.shown(), `"secret":"`+string(ann.secret())), true)
	})
}

func TestADuelHasEqualTurns(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Duel)
		bob, eve := a.enter("bob").join(ann), a.enter("eve")
		refused(t, errOf(eve.Join(eve.ctx, ann.code())), "full")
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
			check(t, ann.SetCode(ann.ctx, "guess 1234"))
			check(t, bob.SetCode(bob.ctx, "5 6 5 6"))
			equal(t, "cursors left from entering a code", len(eve.sight().Cursors), 0)
		}

		setCodes()
		refused(t, ann.move("guess 1111").tryMove("guess 5656"), "wait for bob")
		bob.move("guess 1111", "guess 1234")
		equal(t, "ann, who is owed a turn", ann.sight().View.Status(), engine.Playing)
		equal(t, "a secret for the watcher", strings.Contains(eve.shown(), "5656"), false)
		equal(t, "ann after missing it", ann.move("guess 2222").sight().View.Status(), engine.Lost)
		equal(t, "the places", places(), "bob1 ann2 ")

		setCodes()
		ann.move("guess 5656")
		bob.move("guess 1234")
		equal(t, "the places of a tie", places(), "ann1 bob1 ")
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
			check(t, ann.Say(ann.ctx, said))
			chat := eve.sight().Chat
			equal(t, "the message", chat[len(chat)-1].Text, want)
		}
		refused(t, ann.Say(ann.ctx, strings.Repeat("x", 201)), "from 1 to 200")
		refused(t, ann.Say(ann.ctx, "\u200b"), "from 1 to 200")
		refused(t, eve.Say(eve.ctx, "psst"), "you are watching")
		check(t, ann.Say(ann.ctx, "five"))
		refused(t, a.enter("ann").join(bob).Say(ann.ctx, "six, from another window"), "slow down")
		time.Sleep(room.ChatWindow)
		check(t, ann.Say(ann.ctx, "six"))
		check(t, bob.Say(bob.ctx, "enough"))

		bob.Mute(ann.sight().You, true)
		equal(t, "messages for bob", len(bob.sight().Chat), 1)
		equal(t, "ann's messages for eve", slices.IndexFunc(eve.sight().Chat, func(m room.Message) bool { return m.Name == "bob" }), 6)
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
		for len(idler.Listing().People) < present {
			arcadetest.Receive(t, "news of the listing", idler.Wake())
		}
		a.enter("last")
		equal(t, "people when asked afresh", len(must(idler.FreshListing(idler.ctx)).People), present+1)
	})
}
