package lobby_test

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
)

func TestAnotherPlayersNameGivesNothingOfTheirs(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		a.enter("ann").start("mastermind").crack(2)
		for i, user := range []string{"ann", "ANN", "a\u200bnn", "ａｎｎ", "an\u00adn\u3164", "guest", "no/slashes", "\x1b[2J", "'; DROP TABLE players"} {
			c := clientOf(strings.Repeat("k", i+1))
			c.User = user
			p := expect.Must(a.try(c))
			if !strings.HasPrefix(p.Name(), "player-") {
				t.Errorf("the user %q got the name %q", user, p.Name())
			}
			expect.Equal(t, p.stats("mastermind", "Standard").Played, 0)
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
		expect.NoError(t, ann.Account.Rename(ann.ctx, "ANN"))
		expect.NoError(t, ann.Account.Rename(ann.ctx, "Zoe\u0308\u202e"))
		expect.Equal(t, window.Name(), "Zoë")
		expect.Equal(t, names(ann.scores("mastermind", "standard", score.Solo, score.Today)), "Zoë")
		expect.Equal(t, expect.Must(ann.History.Replay(ann.ctx, ann.sight().Game)).Boards[0].Player, "Zoë")
		guest := a.enter("")
		expect.NoError(t, guest.Account.Rename(guest.ctx, "Zoë"))
		expect.Equal(t, guest.Name(), "guest-Zoë")
	})
}

func TestNamesThatPoseAsOthersOrOverflowAreRefused(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		a.enter("Bepa")
		ann := a.enter("ann")
		for name, why := range map[string]string{
			strings.Repeat("\u1100", 1300): "1 to 16", strings.Repeat("\u1100", 9): "1 to 16", "x" + strings.Repeat("\u1161", 60): "1 to 16",
			"\u0430dmin": "reserved", "\u0391DMIN": "reserved", "adrnin": "reserved", "gu\u0435st-7": "reserved",
			"b\u043eb": "mixes alphabets", "Вера": "taken",
		} {
			refused(t, ann.Account.Rename(ann.ctx, name), why)
		}
		for _, name := range []string{"Анна", "Иван-dev", "Yıldız", "Σοφία", "김민준", "たろうtaro", "प्रिया"} {
			expect.NoError(t, ann.Account.Rename(ann.ctx, name))
		}
		expect.Equal(t, expect.Must(a.try(&client.Client{Key: "SHA256:new", User: "Вера"})).Name()[:7], "player-")
	})
}

func TestLookAlikeNamesAreRefusedInEitherOrder(t *testing.T) {
	const latin, cyrillic = "pop", "\u0440\u043e\u0440"
	onEachStore(t, func(t *testing.T, a *arcade) {
		first := a.enter(cyrillic)
		second := a.enter(latin)
		expect.Equal(t, second.Name()[:7], "player-")
		refused(t, second.Account.Rename(second.ctx, latin), "taken")
		expect.NoError(t, first.Account.Rename(first.ctx, latin))
		refused(t, second.Account.Rename(second.ctx, cyrillic), "taken")
	})
	t.Run("stored by the first release", func(t *testing.T) {
		inFakeTime(t, func(t *testing.T, a *arcade) {
			expect.Must(a.store.Register(t.Context(), "SHA256:old", []store.Name{{Text: cyrillic, Key: cyrillic}}))
			a.enter("old")
			expect.Equal(t, a.enter(latin).Name()[:7], "player-")
		})
	})
}

func TestAStoredNameThatWouldNowBeRefusedKeepsWorking(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		const name = "\u0430dmin"
		expect.Must(a.store.Register(t.Context(), "SHA256:old", []store.Name{{Text: name, Key: name}}))
		old := a.enter("old")
		expect.Equal(t, old.Name(), name)
		expect.Must(a.admin().Mute(t.Context(), name, account.Penalty{}))
		expect.NoError(t, old.Account.Delete(old.ctx, name))
	})
}

func TestADeletedAccountLeavesLiveRooms(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Race)
		bob, watcher := a.enter("bob").join(ann), a.enter("").watch(a.enter("ann").start("mastermind"))
		expect.NoError(t, errors.Join(ann.Say(ann.ctx, "my address is"), bob.Say(bob.ctx, "hush"), ann.Ready(ann.ctx, true), bob.Ready(bob.ctx, true)))
		leaver := a.enter("ann")
		expect.NoError(t, leaver.Account.Delete(leaver.ctx, "ann"))
		ann.SignOut() // as her session does when it is ended

		sight := a.enter("cat").join(bob).sight()
		expect.Equal(t, len(bob.sight().Chat), 1)
		var players []string
		for _, p := range sight.Players {
			players = append(players, fmt.Sprint(p.Name, " ", p.Seated, " ", p.Host))
		}
		expect.Equal(t, strings.Join(players, ", "), "someone false false, bob true true, cat true false")
		refused(t, expect.ErrOf(watcher.Sight()), "has ended")
	})
}

func TestWindowsDoNotUndoEachOthersPreferences(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		one, two := a.enter("ann"), a.enter("ann")
		expect.NoError(t, one.Account.EditPreferences(one.ctx, func(p *account.Preferences) { p.Theme = "dark" }))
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
	expect.NoError(t, err)
	expect.Equal(t, line, "ssh -p 2222 192.0.2.1 link "+code)
	refused(t, into.Account.Link(into.ctx, code), "already")
	expect.NoError(t, from.Account.Link(from.ctx, strings.ToUpper(code)))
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
		expect.Equal(t, laptop.Name(), "ann")
		window.crack(5) // a game that was open during the merge counts for the merged account
		expect.Equal(t, ann.stats("mastermind", "Standard").Played, 3)
		expect.Equal(t, names(ann.scores("mastermind", "standard", score.Solo, score.AllTime)), "ann")
		expect.Equal(t, ann.scores("mastermind", "standard", score.Solo, score.AllTime).Own.Score, 4000)
		expect.Equal(t, ann.scores("mastermind", score.Daily, score.Solo, score.Today).Own.Score, 6000)
		expect.Equal(t, len(expect.Must(ann.History.Unfinished(ann.ctx))), 3)
		expect.Equal(t, ann.start("minesweeper expert").move("flag 3 3").shown(), board)
	})
}

func TestALinkCodeExpires(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann"), a.enter("laptop")
		code, _, err := ann.Account.LinkCode(ann.ctx)
		expect.NoError(t, err)
		time.Sleep(account.LinkCodeLife)
		refused(t, laptop.Account.Link(laptop.ctx, code), "expired")
	})
}

func TestKeysCanBeRemovedAllButTheLast(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann"), a.enter("laptop")
		link(t, ann, laptop)
		expect.Equal(t, len(expect.Must(ann.Account.Details(ann.ctx)).Keys), 2)
		refused(t, ann.Account.RemoveKey(ann.ctx, "SHA256:stranger"), "no key")
		expect.NoError(t, ann.Account.RemoveKey(ann.ctx, "SHA256:laptop"))
		refused(t, context.Cause(laptop.ctx), "removed")
		refused(t, ann.Account.RemoveKey(ann.ctx, "SHA256:ann"), "last key")
		expect.Equal(t, a.enter("laptop").Name(), "laptop")
	})
}

func TestDeletingAnAccount(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, window := a.enter("ann").start("mastermind").crack(2), a.enter("ann")
		solo := ann.sight().Game
		bob := a.enter("bob").join(ann.host("mastermind", room.Coop))
		expect.NoError(t, ann.Say(ann.ctx, "my address is"))
		together := ann.crack(2).sight().Game
		code := bob.code()
		bob.Close()

		refused(t, ann.Account.Delete(ann.ctx, "yes"), "to confirm")
		expect.NoError(t, ann.Account.Delete(ann.ctx, "Ann"))
		refused(t, context.Cause(window.ctx), "deleted")
		ann.SignOut()

		expect.Equal(t, names(bob.scores("mastermind", "standard", score.Solo, score.AllTime)), "")
		refused(t, expect.ErrOf(bob.History.Replay(bob.ctx, solo)), "no replay")
		expect.Equal(t, expect.Must(bob.History.Replay(bob.ctx, together)).Players[0].Name, "someone")
		bob.Seat = expect.Must(bob.Join(bob.ctx, code)).(*play.Seat)
		expect.Equal(t, len(bob.sight().Chat), 0)
		expect.Equal(t, a.enter("ann").stats("mastermind", "Standard").Played, 0)
	})
}

func TestWrongCodesAreLimitedByNetwork(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		from := func(name, addr string) *player {
			c := clientOf(name)
			c.Addr = netip.MustParseAddr(addr)
			return expect.Must(a.try(c))
		}
		listed, hidden := a.enter("ann").host("mastermind", room.Coop), a.enter("bob")
		g, variant := a.parse("mastermind")
		hidden.Seat = expect.Must(hidden.Host(hidden.ctx, room.SetupOf(room.Coop, g, variant), false))
		guesser, neighbour := from("guesser", "2001:db8::1"), from("neighbour", "2001:db8::2")
		for range 15 {
			refused(t, expect.ErrOf(guesser.Watch(guesser.ctx, "fox-fox-100")), "there is no room")
		}
		refused(t, expect.ErrOf(neighbour.Join(neighbour.ctx, hidden.code())), "too many wrong codes")
		refused(t, neighbour.Account.Link(neighbour.ctx, "abcd"), "link code is wrong") // which is counted apart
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
			p, began := expect.Must(a.try(c)).start("minesweeper"), time.Now()
			for range 129 {
				p.move("flag 1 1")
			}
			expect.EqualFor(t, "the time for 130 commands from "+addr, time.Since(began).Round(time.Millisecond), want)
		}
	})
}
