package lobby_test

import (
	"context"
	"net/netip"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
)

// keyless connects under an SSH user name, without a key.
func (a *arcade) keyless(user string) (*player, error) {
	c := clientOf("")
	c.User = user
	return a.try(c)
}

func (a *arcade) guest(user string) *player { return expect.Must(a.keyless(user)) }

func TestGuestsAreCalledByTheirUserNames(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		a.enter("ann")
		first, second := a.guest("ann"), a.guest("ANN")
		expect.Equal(t, first.Name()+" "+second.Name(), "guest-ann guest-ANN-2")
		for _, unfit := range []string{"guest", "admin", "a/b", "\xff", "oak-fox-421"} {
			expect.Equal(t, strings.Trim(a.guest(unfit).Name(), "0123456789"), "guest-")
		}
		refused(t, second.Account.Rename(second.ctx, "Ann"), "taken")
		expect.NoError(t, first.Account.Rename(first.ctx, "anna"))
		expect.NoError(t, second.Account.Rename(second.ctx, "guest-Ann"))

		expect.NoError(t, a.admin().Kick(t.Context(), "guest-ann", ""))
		refused(t, context.Cause(second.ctx), "disconnected")
		expect.NoError(t, first.ctx.Err())
		second.SignOut()
		expect.Equal(t, a.guest("ann").Name(), "guest-ann")
	})
}

func TestNoTwoGuestsShareAName(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		names := map[string]bool{}
		for range 400 {
			names[a.guest("guest").Name()], names[a.guest("pupil").Name()] = true, true
		}
		expect.Equal(t, len(names), 800)
	})
}

func TestAGuestsNameStaysWithTheirSeat(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		bob := a.enter("bob").host("mastermind", room.Coop)
		dropped := a.guest("ann").join(bob)
		secret := dropped.sight().Rejoin
		lingering := a.guest("ann")
		expect.Must(lingering.JoinAs(lingering.ctx, bob.code(), play.Claim{Rejoin: codes.ParseSecret(secret)}))
		expect.Equal(t, lingering.Name(), "guest-ann")
		dropped.SignOut()
		expect.Equal(t, a.guest("ann").Name(), "guest-ann-2")
		lingering.SignOut()
		expect.Equal(t, a.guest("ann").join(bob).Name(), "guest-ann")
		expect.Equal(t, len(bob.sight().Players), 2)
	})
}

func TestNobodyTakesTheNameOfAPlayerWhoIsAway(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		host := a.enter("host").host("mastermind", room.Coop)
		a.guest("pop").join(host).SignOut()
		bob := a.guest("bob").join(host)
		const cyrillic = "\u0440\u043e\u0440"
		for _, name := range []string{"Pop", cyrillic} {
			refused(t, bob.Account.Rename(bob.ctx, name), "taken")
			refused(t, expect.ErrOf(a.admin().Rename(t.Context(), "guest-bob", name, account.Penalty{})), "taken")
		}
		expect.Equal(t, a.guest(cyrillic).join(host).Name(), "guest-"+cyrillic+"-2")
	})
}

func TestChatFollowsEveryChangeOfName(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		host := a.enter("host").host("mastermind", room.Coop)
		bob := a.guest("bob").join(host)
		expect.NoError(t, bob.Say(bob.ctx, "hello"))
		speaker := func() string { return host.sight().Chat[0].Name }
		expect.NoError(t, bob.Account.Rename(bob.ctx, "rob"))
		expect.Equal(t, speaker(), "guest-rob")
		expect.Must(bob.NewPass(bob.ctx, ""))
		expect.Equal(t, speaker(), "rob")
		expect.NoError(t, bob.Account.Rename(bob.ctx, "robert"))
		expect.Equal(t, speaker(), "robert")
		link(t, a.enter("bert"), bob)
		expect.Equal(t, speaker(), "bert")
	})
}

func TestARejoinCodeOpensNoSeatOfAnAccount(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, other := a.guest("ann").host("mastermind", room.Coop), a.guest("other")
		secret := ann.sight().Rejoin
		expect.Must(ann.NewPass(ann.ctx, ""))
		refused(t, expect.ErrOf(other.JoinAs(other.ctx, ann.code(), play.Claim{Rejoin: codes.ParseSecret(secret)})), "no seat")
	})
}

func TestAGuestIsToldOfGamesThatCouldNotBeKept(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.guest("ann").start("mastermind").crack(2)
		ann.History.Catalog = room.NewCatalog(nil) // so that the game cannot be read
		issued, err := ann.NewPass(ann.ctx, "")
		refused(t, err, "not all of your games")
		expect.Equal(t, a.guest(string(issued.Pass)).Name(), "ann")
	})
}

func TestAPassCanBeReplacedAndLiftsNoSanction(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.guest("ann")
		old := string(expect.Must(ann.NewPass(ann.ctx, "")).Pass)
		thief := a.guest(strings.ToUpper(old))
		expect.Equal(t, thief.Name(), "ann")
		expect.Must(a.admin().Mute(t.Context(), "ann", account.Penalty{}))

		fresh := expect.Must(ann.NewPass(ann.ctx, ""))
		refused(t, context.Cause(thief.ctx), "has been replaced")
		expect.NoError(t, ann.ctx.Err())
		refused(t, expect.ErrOf(a.keyless(old)), "pass is wrong")
		refused(t, ann.Account.MayChat(ann.ctx), "muted")
		expect.Equal(t, len(expect.Must(a.admin().Sanctions(t.Context()))), 1)
		refused(t, ann.Account.RemovePass(ann.ctx), "last key")
		refused(t, expect.ErrOf(ann.NewPass(ann.ctx, "bob")), "you are signed in as ann")

		expect.NoError(t, a.admin().Ban(t.Context(), "ann", account.Penalty{}))
		refused(t, expect.ErrOf(a.keyless(string(fresh.Pass))), "banned")
		other := a.guest("bob")
		refused(t, other.UsePass(other.ctx, string(fresh.Pass)), "banned")
	})
}

func TestAPassTakesAKeyLaterAndMakesNoAdmin(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.guest("ann")
		refused(t, expect.ErrOf(ann.NewPass(ann.ctx, "guest-1")), "reserved")
		pass := string(expect.Must(ann.NewPass(ann.ctx, "Anna")).Pass)
		root := a.enter("root")
		link(t, ann, root)
		expect.Equal(t, root.Name(), "Anna")

		withKey := clientOf("root")
		withKey.User = pass
		for _, p := range []*player{a.guest(pass), expect.Must(a.try(withKey))} {
			expect.Equal(t, p.Name(), "Anna")
			refused(t, expect.ErrOf(p.Account.Admin(p.ctx)), "not an admin")
		}
		expect.NoError(t, root.Account.RemovePass(root.ctx))
		refused(t, context.Cause(ann.ctx), "removed")
		refused(t, expect.ErrOf(a.keyless(pass)), "pass is wrong")

		pass = string(expect.Must(root.NewPass(root.ctx, "")).Pass)
		expect.NoError(t, root.Account.Delete(root.ctx, "anna"))
		refused(t, expect.ErrOf(a.keyless(pass)), "pass is wrong")
	})
}

func TestOnlyWrongPassesAreSlowed(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.guest("ann")
		pass := string(expect.Must(ann.NewPass(ann.ctx, "")).Pass)
		began := time.Now()
		for range 15 {
			refused(t, expect.ErrOf(a.keyless(pass+"s")), "pass is wrong")
		}
		a.guest(pass)
		refused(t, expect.ErrOf(a.try(&client.Client{User: pass + "s", Addr: netip.MustParseAddr("192.0.2.9")})), "pass is wrong")
		expect.Equal(t, time.Since(began), 0)
		refused(t, expect.ErrOf(a.keyless(pass+"s")), "pass is wrong")
		expect.Equal(t, time.Since(began), 2*time.Second)
	})
}

func TestInvitations(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob, window := a.enter("ann").start("mastermind"), a.enter("bob"), a.enter("bob")
		invite := func(name string) error { return ann.Account.Invite(ann.ctx, name) }
		offered := func(p *player) bool { _, offered := p.Account.Invitation(); return offered }
		refused(t, invite("bob"), "shared room")
		ann.host("mastermind", room.Coop)
		refused(t, invite("nobody"), "is connected")
		refused(t, invite("ann"), "in this room already")

		expect.NoError(t, invite("BOB"))
		invitation, _ := bob.Account.Invitation()
		expect.Equal(t, invitation.From+" "+string(invitation.Code), "ann "+ann.code())
		expect.Equal(t, offered(window), true)
		time.Sleep(5 * time.Minute)
		expect.Equal(t, offered(bob), false)

		for range 10 {
			expect.NoError(t, invite("bob"))
		}
		refused(t, invite("bob"), "many invitations")
		expect.NoError(t, bob.Account.EditPreferences(bob.ctx, func(p *account.Preferences) { p.NoInvitations = true }))
		expect.Equal(t, offered(bob), false)
		refused(t, invite("bob"), "turned invitations off")
		expect.Must(a.admin().Mute(t.Context(), "ann", account.Penalty{}))
		refused(t, invite("root"), "muted")
	})
}

func TestAGuestsGamesGoWithThemIntoAnAccount(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.guest("ann").start("mastermind").crack(2)
		won := ann.sight().Game
		ann.join(a.enter("bob").host("mastermind", room.Coop)).crack(3)
		board := ann.start("minesweeper").move("flag 1 1").shown()
		pass := string(expect.Must(ann.NewPass(ann.ctx, "")).Pass)
		ann.SignOut()

		ann = a.guest("someone.else").start("mastermind").crack(4)
		expect.NoError(t, ann.UsePass(ann.ctx, pass))
		expect.Equal(t, ann.stats("mastermind", "Standard").Won, 2)
		expect.Equal(t, ann.stats("mastermind", "Standard, together").Won, 1)
		expect.Equal(t, names(ann.scores("mastermind", "standard", score.Solo, score.AllTime)), "")
		expect.Equal(t, ann.start("minesweeper").shown(), board)
		expect.NoError(t, a.Rooms.Sweep(t.Context(), a.store.Now().Add(30*day)))
		expect.Equal(t, expect.Must(ann.History.Replay(ann.ctx, won)).Boards[0].Player, "ann")
		expect.Equal(t, names(ann.start("mastermind").crack(5).scores("mastermind", "standard", score.Solo, score.AllTime)), "ann")
	})
}
