package lobby_test

import (
	"context"
	"net/netip"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
)

const classroom = "198.51.100.7"

// guestAt enters without a key, under an SSH user name.
func (a *arcade) guestAt(user, addr string) *player {
	c := clientOf("")
	c.User, c.Addr = user, netip.MustParseAddr(addr)
	return expect.Must(a.try(c))
}

func mayChat(p *player) error { return p.Account.MayChat(p.ctx) }

func TestAnAdminsRenameSticks(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx, rude, other := a.admin(), t.Context(), a.enter("rude"), a.enter("ruder")
		expect.Must(admin.Rename(ctx, "rude", "ann", account.Penalty{}))
		refused(t, rude.Account.Rename(ctx, "rude"), "an admin has set your name")
		code, _, err := other.Account.LinkCode(ctx)
		expect.NoError(t, err)
		refused(t, rude.Account.Link(ctx, code), "an admin has set your name")

		expect.NoError(t, rude.Account.Delete(ctx, "ann"))
		again := a.enter("rude")
		expect.Equal(t, again.Name(), "ann")
		expect.NoError(t, admin.UnlockName(ctx, "ann"))
		expect.NoError(t, again.Account.Rename(ctx, "anna"))
	})
}

func TestAnAdminsRenameReachesRoomsThatThePlayerHasLeft(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		host := a.enter("ann").host("mastermind", room.Coop)
		rude := a.enter("rude").join(host)
		expect.NoError(t, rude.Say(rude.ctx, "hello"))
		rude.Leave(rude.ctx)
		expect.Must(a.admin().Rename(t.Context(), "rude", "bob", account.Penalty{}))
		expect.Equal(t, host.sight().Chat[0].Name, "bob")
	})
}

func TestAGuestKeepsTheNameThatAnAdminGave(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx, host := a.admin(), t.Context(), a.enter("ann").host("mastermind", room.Coop)
		rude, _ := a.guestAt("rude", classroom).join(host), a.guestAt("cy", classroom)
		expect.NoError(t, rude.Say(ctx, "hello"))
		refused(t, expect.ErrOf(admin.Rename(ctx, "guest-rude", "cy", account.Penalty{})), "taken")
		expect.Must(admin.Rename(ctx, "guest-rude", "bob", account.Penalty{}))
		expect.Equal(t, rude.Name(), "guest-bob")
		expect.Equal(t, host.sight().Chat[0].Name, "guest-bob")
		refused(t, rude.Account.Rename(ctx, "rude"), "an admin has set your name")
		refused(t, expect.ErrOf(rude.Account.NewPass(ctx, "rude")), "an admin has set your name")

		elsewhere := a.enter("eve").host("mastermind", room.Coop).code()
		refused(t, expect.ErrOf(rude.JoinAs(ctx, elsewhere, play.Claim{Name: "rude"})), "an admin has set your name")

		rude.SignOut()
		next := a.guestAt("rude", classroom)
		expect.Equal(t, next.Name(), "guest-rude")
		expect.NoError(t, next.Account.Rename(ctx, "dee"))
		back := a.guestAt("rude", classroom)
		expect.Must(back.JoinAs(ctx, host.code(), play.Claim{Name: "bob"}))
		refused(t, back.Account.Rename(ctx, "rude"), "an admin has set your name")
	})
}

func TestAGuestsMuteSticksAndSparesTheClass(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx, host := a.admin(), t.Context(), a.enter("ann").host("mastermind", room.Coop)
		bob, classmate := a.guestAt("bob", classroom).join(host), a.guestAt("cy", classroom).join(host)
		expect.Equal(t, expect.Must(admin.Mute(ctx, "guest-bob", account.Penalty{})).Scope, account.GuestScope)
		listed := expect.Must(admin.Sanctions(ctx))
		expect.Equal(t, len(listed), 1)
		expect.Equal(t, listed[0].Label, "guest-bob")
		secret := bob.sight().Rejoin
		bob.SignOut()

		disguised := a.guestAt("angel", "203.0.113.1")
		seat := expect.Must(disguised.JoinAs(ctx, string(host.Spec().Code), play.Claim{Rejoin: codes.ParseSecret(secret)}))
		refused(t, seat.(*play.Seat).Say(ctx, "hello"), "muted")
		again := a.guestAt("bob", classroom)
		refused(t, mayChat(again), "muted")
		pass := expect.Must(again.Account.NewPass(ctx, "robert"))
		refused(t, mayChat(a.guestAt(string(pass.Pass), "203.0.113.2")), "muted")
		expect.NoError(t, classmate.Say(ctx, "hello"))
		expect.NoError(t, mayChat(a.guestAt("latecomer", classroom)))

		expect.NoError(t, admin.Unmute(ctx, "guest-bob"))
		expect.NoError(t, seat.(*play.Seat).Say(ctx, "sorry"))
		expect.Equal(t, len(expect.Must(admin.Sanctions(ctx))), 0)
	})
}

func TestAMuteSparesAClassThatSharesAUserName(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		first, second := a.guestAt("pupil", classroom), a.guestAt("pupil", classroom)
		expect.Equal(t, expect.Must(a.admin().Mute(t.Context(), second.Name(), account.Penalty{})).Scope, account.SeatScope)
		expect.NoError(t, second.Account.Rename(t.Context(), "angel"))
		refused(t, mayChat(second), "muted you until 2000-01-02 00:00 UTC")
		expect.NoError(t, mayChat(first))
		expect.NoError(t, mayChat(a.guestAt("pupil", classroom)))
		time.Sleep(24 * time.Hour)
		expect.NoError(t, mayChat(second))
	})
}

func TestMutingAnAddressAndTheArcade(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx, pupil, ann := a.admin(), t.Context(), a.guestAt("bob", classroom), a.enter("ann")
		expect.Must(admin.Mute(ctx, "198.51.100.0/24", account.Penalty{}))
		refused(t, mayChat(pupil), "everyone at your address")
		expect.NoError(t, mayChat(ann))

		expect.NoError(t, admin.StopChat(ctx, account.Penalty{Reason: "exam"}))
		refused(t, mayChat(ann), "chat is turned off in this arcade: exam")
		expect.NoError(t, admin.AllowChat(ctx))
		expect.NoError(t, mayChat(ann))
		refused(t, mayChat(pupil), "everyone at your address")
		expect.NoError(t, admin.Unmute(ctx, "198.51.100.0/24"))
		expect.NoError(t, mayChat(pupil))
	})
}

func TestChatIsNotOfferedWhileItIsOff(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		admin, ann := a.admin(), a.enter("ann").host("mastermind", room.Coop)
		offered := func(p *player) bool { return p.sight().May.Has(room.Chat) }
		expect.NoError(t, admin.StopChat(t.Context(), account.Penalty{}))
		late := a.guest("late").join(ann)
		expect.Equal(t, offered(ann) || offered(late), false)
		expect.NoError(t, admin.AllowChat(t.Context()))
		expect.Equal(t, offered(ann) && offered(late), true)
		expect.NoError(t, admin.StopChat(t.Context(), account.Penalty{For: time.Hour}))
		expect.Equal(t, offered(ann), false)
		time.Sleep(time.Hour)
		expect.Equal(t, offered(ann), true)
	})
}

func TestAnAdminSeesWhatARoomPlaysNow(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").host("mastermind", room.Coop)
		g, variant := a.parse("minesweeper expert")
		setup := room.SetupOf(room.Race, g, variant)
		expect.NoError(t, ann.Change(ann.ctx, setup))
		expect.Equal(t, expect.Must(a.admin().Rooms(t.Context()))[0].Spec.Setup, setup)
	})
}

func TestABannedPlayerIsOffTheLeaderboardsUntilTheBanEnds(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		var last *player
		for i, name := range []string{"cheat", "ann", "bob"} {
			last = a.enter(name).start("minesweeper expert")
			last.move("open 15 8")
			time.Sleep(time.Duration(i+1) * time.Minute)
			last.openAll(false)
		}
		want := func(leader string, rank int) {
			t.Helper()
			top := expect.Must(last.History.ScoresBy(last.ctx, score.Board{Game: "minesweeper", Level: "expert", Class: score.Solo}, score.ByScore, score.AllTime, 1))
			expect.Equal(t, top.Top[0].Name, leader)
			expect.Equal(t, top.Own.Rank, rank)
		}
		expect.NoError(t, a.admin().Ban(t.Context(), "cheat", account.Penalty{For: time.Hour}))
		want("ann", 2)
		time.Sleep(time.Hour)
		want("cheat", 3)
	})
}

func TestAnAdminLooksIntoAHiddenRoomAndSeesNoSecret(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		admin, ctx, root := a.admin(), t.Context(), a.enter("root")
		ann := a.enter("ann").host("mastermind", room.Coop)
		ann.move("guess 1122")
		code := string(ann.Spec().Code)
		expect.NoError(t, ann.AllowWatching(ctx, false))
		refused(t, expect.ErrOf(root.Watch(ctx, code)), "watching")

		seat := expect.Must(root.Oversee(ctx, admin, code))
		sight := expect.Must(seat.Sight())
		expect.Equal(t, sight.Concealed, false)
		expect.Equal(t, sight.Outcome != nil, sight.Phase == room.Over)
		expect.NoError(t, admin.CloseRoom(ctx, code))
		refused(t, expect.ErrOf(seat.Sight()), "ended")
		refused(t, expect.ErrOf(ann.Sight()), "ended")
		refused(t, admin.CloseRoom(ctx, code), "no room")
	})
}

func TestAnAdminDeletesAnAccountByItsKey(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann")
		expect.NoError(t, a.admin().DeleteAccount(t.Context(), "SHA256:ann"))
		refused(t, context.Cause(ann.ctx), "deleted")
		refused(t, a.admin().DeleteAccount(t.Context(), "ann"), "no account")
	})
}
