package lobby_test

import (
	"context"
	"net/netip"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

func TestOnlyAnAdminsOwnKeyIsAdmin(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		root, laptop, guest := a.enter("root"), a.enter("laptop"), a.enter("")
		link(t, root, laptop)
		for _, p := range []*player{laptop, guest} {
			refused(t, expect.ErrOf(p.Account.Admin(p.ctx)), "not an admin")
		}
	})
}

func TestABanHoldsForEveryKeyAndOutlivesTheAccount(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann"), a.enter("laptop")
		link(t, ann, laptop)
		player := expect.Must(a.store.PlayerByKey(t.Context(), "SHA256:ann"))
		expect.NoError(t, a.admin().Ban(t.Context(), "ANN", account.Penalty{Reason: "spam\x1b"}))
		refused(t, context.Cause(laptop.ctx), "banned from this arcade: spam")
		expect.NoError(t, a.store.DeletePlayer(t.Context(), player.ID))
		for _, name := range []string{"ann", "laptop"} {
			refused(t, expect.ErrOf(newArcade(t, a.store).try(clientOf(name))), "banned")
		}
		expect.NoError(t, a.admin().Unban(t.Context(), "ann"))
		a.enter("laptop")
		refused(t, a.admin().Unban(t.Context(), "ann"), "there is no ban")
		refused(t, a.admin().Ban(t.Context(), "nobody", account.Penalty{}), "no account")
	})
}

func TestARangeBanExpiresAndSparesAdmins(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		from := func(name, addr string) (*player, error) {
			c := clientOf(name)
			c.Addr = netip.MustParseAddr(addr)
			return a.try(c)
		}
		guest, root := expect.Must(from("", "198.51.100.7")), expect.Must(from("root", "198.51.100.8"))
		expect.NoError(t, a.admin().Ban(t.Context(), "198.51.100.99/24", account.Penalty{For: time.Hour}))
		refused(t, context.Cause(guest.ctx), "until 2000-01-01 01:00 UTC")
		expect.NoError(t, root.ctx.Err())
		refused(t, expect.ErrOf(from("ann", "198.51.100.200")), "banned")
		expect.Must(from("ann", "198.51.101.1"))
		expect.Must(from("root", "198.51.100.8"))
		time.Sleep(time.Hour)
		expect.Must(from("", "198.51.100.7"))
	})
}

func TestKickMuteRenameAndAnnounce(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx := a.admin(), t.Context()
		ann := a.enter("ann").host("mastermind", room.Coop)
		guest := a.enter("").join(ann)
		for _, p := range []*player{ann, guest} {
			expect.Must(admin.Mute(ctx, p.Name(), account.Penalty{}))
			refused(t, p.Say(p.ctx, "hello"), "muted")
			expect.NoError(t, admin.Unmute(ctx, p.Name()))
			expect.NoError(t, p.Say(p.ctx, "hello"))
		}
		expect.Must(admin.Rename(ctx, "ann", "anna", account.Penalty{}))
		expect.Equal(t, guest.sight().Players[0].Name, "anna")
		expect.NoError(t, admin.Announce(ctx, "closing\nat five"))
		expect.Equal(t, guest.Account.Announcement().Text, "closing at five")
		expect.Equal(t, len(expect.Must(admin.Sessions(ctx))), 3)
		expect.Equal(t, len(expect.Must(admin.Players(ctx, 10, 0))), 2)

		expect.NoError(t, admin.Kick(ctx, guest.Name(), "bedtime"))
		refused(t, context.Cause(guest.ctx), "bedtime")
		expect.NoError(t, ann.ctx.Err())
		refused(t, admin.Kick(ctx, "nobody", ""), "is connected")
	})
}

func TestRemovingAScoreBringsBackTheNextBest(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann")
		for _, took := range []time.Duration{90 * time.Second, time.Second} {
			ann.start("minesweeper expert").move("open 15 8")
			time.Sleep(took)
			ann.openAll(false)
		}
		expect.NoError(t, a.admin().RemoveScore(t.Context(), string(ann.sight().Game)))
		expect.Equal(t, ann.scores("minesweeper", "expert", score.Solo, score.Today).Own.Score, 90_000)
		refused(t, a.admin().RemoveScore(t.Context(), string(ann.sight().Game)), "no ranked game")
	})
}

func TestAnInviteWorksOnceAndExpires(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		admin, ctx := a.admin(), t.Context()
		invite, late := expect.Must(admin.Invite(ctx, time.Hour)), expect.Must(admin.Invite(ctx, time.Hour))
		expect.Equal(t, invite.Line, "ssh -p 2222 invite@192.0.2.1 "+invite.Code)
		expect.Must(a.Accounts.Redeem(ctx, clientOf("ann"), invite.Code))
		refused(t, expect.ErrOf(a.Accounts.Redeem(ctx, clientOf("bob"), invite.Code)), "wrong, used or expired")
		time.Sleep(time.Hour)
		refused(t, expect.ErrOf(a.Accounts.Redeem(ctx, clientOf("bob"), late.Code)), "wrong, used or expired")

		ann, laptop := a.enter("ann"), a.enter("laptop")
		link(t, ann, laptop)
		for key, want := range map[client.Fingerprint]bool{"SHA256:ann": true, "SHA256:bob": false, "SHA256:laptop": false} {
			expect.EqualFor(t, string(key)+" as invited", expect.Must(a.store.Invited(ctx, key)), want)
		}
		expect.NoError(t, admin.Uninvite(ctx, "SHA256:ann"))
		refused(t, context.Cause(ann.ctx), "no longer has access")
		expect.Equal(t, len(expect.Must(admin.Invited(ctx))), 0)
	})
}

func TestANoticeReachesOtherNodesAfterItsSenderHasGone(t *testing.T) {
	db := storetest.OpenSQLite(t)
	admin := (&arcade{lobby.New(lobby.Config{Store: db, Games: gametest.Games(), Shared: true}), t, db}).admin()
	gone, leave := context.WithCancel(t.Context())
	leave()
	expect.NoError(t, admin.Announce(gone, "goodbye"))
	expect.Contains(t, expect.Must(db.Notices(t.Context()))[0], "goodbye")
}
