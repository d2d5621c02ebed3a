package lobby_test

import (
	"context"
	"net/netip"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

func TestOnlyAnAdminsOwnKeyIsAdmin(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		root, laptop, guest := a.enter("root"), a.enter("laptop"), a.enter("")
		link(t, root, laptop)
		for _, p := range []*player{laptop, guest} {
			refused(t, errOf(p.Account.Admin(p.ctx)), "not an admin")
		}
	})
}

func TestABanHoldsForEveryKeyAndOutlivesTheAccount(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, laptop := a.enter("ann"), a.enter("laptop")
		link(t, ann, laptop)
		player := must(a.store.PlayerByKey(t.Context(), "SHA256:ann"))
		check(t, a.admin().Ban(t.Context(), "ANN", account.Penalty{Reason: "spam\x1b"}))
		refused(t, context.Cause(laptop.ctx), "banned from this arcade: spam")
		check(t, a.store.DeletePlayer(t.Context(), player.ID))
		for _, name := range []string{"ann", "laptop"} {
			refused(t, errOf(newArcade(t, a.store).try(clientOf(name))), "banned")
		}
		check(t, a.admin().Unban(t.Context(), "ann"))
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
		guest, root := must(from("", "198.51.100.7")), must(from("root", "198.51.100.8"))
		check(t, a.admin().Ban(t.Context(), "198.51.100.99/24", account.Penalty{For: time.Hour}))
		refused(t, context.Cause(guest.ctx), "until 2000-01-01 01:00 UTC")
		check(t, root.ctx.Err())
		refused(t, errOf(from("ann", "198.51.100.200")), "banned")
		must(from("ann", "198.51.101.1"))
		must(from("root", "198.51.100.8"))
		time.Sleep(time.Hour)
		must(from("", "198.51.100.7"))
	})
}

func TestKickMuteRenameAndAnnounce(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx := a.admin(), t.Context()
		ann := a.enter("ann").host("mastermind", room.Coop)
		guest := a.enter("").join(ann)
		for _, p := range []*player{ann, guest} {
			check(t, admin.Mute(ctx, p.Name(), account.Penalty{}))
			refused(t, p.Say(p.ctx, "hello"), "muted")
			check(t, admin.Unmute(ctx, p.Name()))
			check(t, p.Say(p.ctx, "hello"))
		}
		check(t, admin.Rename(ctx, "ann", "anna"))
		equal(t, "the name in the room", guest.sight().Players[0].Name, "anna")
		check(t, admin.Announce(ctx, "closing\nat five"))
		equal(t, "the announcement", guest.Account.Announcement().Text, "closing at five")
		equal(t, "sessions", len(must(admin.Sessions(ctx))), 3)
		equal(t, "players", len(must(admin.Players(ctx, 10, 0))), 2)

		check(t, admin.Kick(ctx, guest.Name(), "bedtime"))
		refused(t, context.Cause(guest.ctx), "bedtime")
		check(t, ann.ctx.Err())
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
		check(t, a.admin().RemoveScore(t.Context(), string(ann.sight().Game)))
		equal(t, "the best time", ann.scores("minesweeper", "expert", score.Solo, score.Today).Own.Score, 90_000)
		refused(t, a.admin().RemoveScore(t.Context(), string(ann.sight().Game)), "no ranked game")
	})
}

func TestAnInviteWorksOnceAndExpires(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		admin, ctx := a.admin(), t.Context()
		invite, late := must(admin.Invite(ctx, time.Hour)), must(admin.Invite(ctx, time.Hour))
		equal(t, "the line", invite.Line, "ssh -p 2222 invite@192.0.2.1 "+invite.Code)
		must(a.Accounts.Redeem(ctx, clientOf("ann"), invite.Code))
		refused(t, errOf(a.Accounts.Redeem(ctx, clientOf("bob"), invite.Code)), "wrong, used or expired")
		time.Sleep(time.Hour)
		refused(t, errOf(a.Accounts.Redeem(ctx, clientOf("bob"), late.Code)), "wrong, used or expired")

		ann, laptop := a.enter("ann"), a.enter("laptop")
		link(t, ann, laptop)
		for key, want := range map[client.Fingerprint]bool{"SHA256:ann": true, "SHA256:bob": false, "SHA256:laptop": false} {
			equal(t, string(key)+" as invited", must(a.store.Invited(ctx, key)), want)
		}
		check(t, admin.Uninvite(ctx, "SHA256:ann"))
		refused(t, context.Cause(ann.ctx), "no longer has access")
		equal(t, "invited keys", len(must(admin.Invited(ctx))), 0)
	})
}
