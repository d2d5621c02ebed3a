package lobby_test

import (
	"context"
	"net/netip"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

func TestAnotherPlayersNameGivesNothingOfTheirs(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		a.enter("ann").start("mastermind").crack(2)
		for i, user := range []string{"ann", "ANN", "a\u200bnn", "ａｎｎ", "an\u00adn\u3164", "guest", "no spaces", "\x1b[2J", "'; DROP TABLE players"} {
			c := clientOf(strings.Repeat("k", i+1))
			c.User = user
			p := must(a.try(c))
			if !strings.HasPrefix(p.Name(), "player-") {
				t.Errorf("the user %q got the name %q", user, p.Name())
			}
			equal(t, "games", p.stats("mastermind", "Standard").Played, 0)
		}
	})
}

func TestRename(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		a.enter("Straße")
		ann, window := a.enter("ann").start("mastermind").crack(2), a.enter("ann")
		for name, why := range map[string]string{
			"STRASSE": "taken", "stra\u2060ße": "taken", "": "1 to 16", "two words": "1 to 16", "-x": "1 to 16",
			strings.Repeat("x", 17): "1 to 16", strings.Repeat("字", 9): "1 to 16", "Guest-12": "reserved", "admin": "reserved",
		} {
			refused(t, ann.Account.Rename(ann.ctx, name), why)
		}
		check(t, ann.Account.Rename(ann.ctx, "ANN"))
		check(t, ann.Account.Rename(ann.ctx, "Zoe\u0308\u202e"))
		equal(t, "the name in another window", window.Name(), "Zoë")
		equal(t, "the leaderboard", names(ann.scores("mastermind", "standard", score.Solo, score.Today)), "Zoë")
		equal(t, "the replay", must(ann.History.Replay(ann.ctx, ann.sight().Game)).Boards[0].Player, "Zoë")
		guest := a.enter("")
		refused(t, guest.Account.Rename(guest.ctx, "carl"), "ssh-keygen")
	})
}

func TestWindowsDoNotUndoEachOthersPreferences(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		one, two := a.enter("ann"), a.enter("ann")
		check(t, one.Account.EditPreferences(one.ctx, func(p *account.Preferences) { p.Theme = "dark" }))
		two.start("minesweeper 9x9x10")
		saved := a.enter("ann").Account.Preferences()
		if saved.Theme != "dark" || saved.Last["minesweeper"] != "9x9x10" {
			t.Fatalf("got %+v", saved)
		}
	})
}

func link(t *testing.T, into, from *player) {
	t.Helper()
	code, line, err := into.Account.LinkCode(into.ctx)
	check(t, err)
	equal(t, "the line", line, "ssh -p 2222 192.0.2.1 link "+code)
	refused(t, into.Account.Link(into.ctx, code), "already")
	check(t, from.Account.Link(from.ctx, strings.ToUpper(code)))
	stranger := into.arcade.enter("stranger")
	refused(t, stranger.Account.Link(stranger.ctx, code), "wrong, used or expired")
}

func TestLinkingMergesTwoHistories(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann").start("mastermind").crack(2), a.enter("laptop").start("mastermind").crack(5)
		ann.daily("mastermind").crack(6)
		laptop.daily("mastermind").crack(1)
		ann.start("minesweeper").move("flag 1 1")
		laptop.start("minesweeper").move("flag 2 2")
		board := laptop.start("minesweeper expert").move("flag 3 3").shown()
		window := a.enter("laptop").start("mastermind")

		link(t, ann, laptop)
		equal(t, "the name", laptop.Name(), "ann")
		window.crack(5) // a game that was open during the merge counts for the merged account
		equal(t, "games", ann.stats("mastermind", "Standard").Played, 3)
		equal(t, "the leaderboard", names(ann.scores("mastermind", "standard", score.Solo, score.AllTime)), "ann")
		equal(t, "the average", ann.scores("mastermind", "standard", score.Solo, score.AllTime).Own.Score, 4000)
		equal(t, "the daily, of which the first attempt stands", ann.scores("mastermind", score.Daily, score.Solo, score.Today).Own.Score, 6000)
		equal(t, "games to continue", len(must(ann.History.Unfinished(ann.ctx))), 3)
		equal(t, "the other key's game", ann.start("minesweeper expert").move("flag 3 3").shown(), board)
	})
}

func TestALinkCodeExpires(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann"), a.enter("laptop")
		code, _, err := ann.Account.LinkCode(ann.ctx)
		check(t, err)
		time.Sleep(account.LinkCodeLife)
		refused(t, laptop.Account.Link(laptop.ctx, code), "expired")
	})
}

func TestKeysCanBeRemovedAllButTheLast(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann"), a.enter("laptop")
		link(t, ann, laptop)
		equal(t, "keys", len(must(ann.Account.Details(ann.ctx)).Keys), 2)
		refused(t, ann.Account.RemoveKey(ann.ctx, "SHA256:stranger"), "no key")
		check(t, ann.Account.RemoveKey(ann.ctx, "SHA256:laptop"))
		refused(t, context.Cause(laptop.ctx), "removed")
		refused(t, ann.Account.RemoveKey(ann.ctx, "SHA256:ann"), "last key")
		equal(t, "the removed key's new account", a.enter("laptop").Name(), "laptop")
	})
}

func TestDeletingAnAccount(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, window := a.enter("ann").start("mastermind").crack(2), a.enter("ann")
		solo := ann.sight().Game
		bob := a.enter("bob").join(ann.host("mastermind", room.Coop))
		check(t, ann.Say(ann.ctx, "my address is"))
		together := ann.crack(2).sight().Game
		code := bob.code()
		bob.Close()

		refused(t, ann.Account.Delete(ann.ctx, "yes"), "to confirm")
		check(t, ann.Account.Delete(ann.ctx, "Ann"))
		refused(t, context.Cause(window.ctx), "deleted")
		ann.Visitor.Leave()

		equal(t, "the leaderboard", names(bob.scores("mastermind", "standard", score.Solo, score.AllTime)), "")
		refused(t, errOf(bob.History.Replay(bob.ctx, solo)), "no replay")
		equal(t, "the name in bob's replay", must(bob.History.Replay(bob.ctx, together)).Players[0].Name, "someone")
		bob.Seat = must(bob.Join(bob.ctx, code))
		equal(t, "chat", len(bob.sight().Chat), 0)
		equal(t, "a new account's games", a.enter("ann").stats("mastermind", "Standard").Played, 0)
	})
}

func TestWrongCodesAreLimitedByNetwork(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		from := func(name, addr string) *player {
			c := clientOf(name)
			c.Addr = netip.MustParseAddr(addr)
			return must(a.try(c))
		}
		listed, hidden := a.enter("ann").host("mastermind", room.Coop), a.enter("bob")
		g, variant := a.parse("mastermind")
		hidden.Seat = must(hidden.Host(hidden.ctx, room.SetupOf(room.Coop, g, variant), false))
		guesser, neighbour := from("guesser", "2001:db8::1"), from("neighbour", "2001:db8::2")
		for range 15 {
			refused(t, errOf(guesser.Watch(guesser.ctx, "fox-fox-100")), "there is no room")
		}
		refused(t, errOf(neighbour.Join(neighbour.ctx, hidden.code())), "too many wrong codes")
		refused(t, neighbour.Account.Link(neighbour.ctx, "abcd"), "too many wrong codes")
		neighbour.join(listed)
		from("far", "2001:db8:1::1").join(hidden)
		time.Sleep(time.Minute)
		neighbour.join(hidden)
	})
}

func TestFastPlayersAreSlowedExceptOnLoopback(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		for addr, want := range map[string]time.Duration{"192.0.2.7": time.Second, "127.0.0.1": 0} {
			c := clientOf("")
			c.Addr = netip.MustParseAddr(addr)
			p, began := must(a.try(c)).start("minesweeper"), time.Now()
			for range 129 {
				p.move("flag 1 1")
			}
			equal(t, "the time for 130 commands from "+addr, time.Since(began).Round(time.Millisecond), want)
		}
	})
}
