package e2e

import (
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
)

func wantShutOut(t *testing.T, who string, v arcadetest.Visitor) {
	t.Helper()
	if _, err := v.Dial(); err == nil || !strings.Contains(err.Error(), "send your public key") {
		t.Errorf("%s was not refused and told how to ask: %v", who, err)
	}
}

func newCode(v arcadetest.Visitor, command string) string {
	var report struct{ Code string }
	v.Decode(command+" --json", &report)
	return report.Code
}

func TestAPrivateArcadeFollowsItsFile(t *testing.T) {
	t.Parallel()
	first, second := arcadetest.NewKey(t), arcadetest.NewKey(t)
	allow := arcadetest.KeyFile(t, first)
	server := arcadetest.Start(t, "--allow", allow)
	game := server.As(first).JSON("mastermind")
	wantShutOut(t, "a stranger", server.As(second))
	wantShutOut(t, "a guest", server.As(nil))

	arcadetest.WriteFile(t, allow, "\ufeff# staff\r", "  "+second.Line()+"\r", "oops\r")
	wantError(t, game.End(), text.Of(client.ErrRevoked).String())
	wantShutOut(t, "a removed key", server.As(first))
	server.As(second).JSON("mastermind").Do("guess 1122")
	expect.Contains(t, server.Log(), "line 3: not a public key")
}

func TestAnInviteAdmitsOneKey(t *testing.T) {
	t.Parallel()
	admin, newcomer, latecomer := arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--allow", arcadetest.KeyFile(t), "--admins", arcadetest.KeyFile(t, admin))
	code, expired := newCode(server.As(admin), "admin invite"), newCode(server.As(admin), "admin invite --for 1ms")

	invitee := server.As(newcomer).Named("invite")
	for _, command := range []string{"", "mastermind", "who", "admin players", expired} {
		if got := invitee.Run(command); got.Status != 1 || got.Out != "" {
			t.Errorf("an invitee's %q gave %+v", command, got)
		}
	}
	wantShutOut(t, "the newcomer, before redeeming", server.As(newcomer))
	invitee.Output(code)
	wantError(t, server.As(latecomer).Named("invite").Run(code), "invite")
	wantShutOut(t, "the latecomer", server.As(latecomer))

	server.Kill()
	server.Restart()
	game := server.As(newcomer).JSON("mastermind")
	server.As(admin).Output("admin uninvite " + string(newcomer.Fingerprint()))
	wantError(t, game.End(), text.Of(client.ErrRevoked).String())
	wantShutOut(t, "an uninvited key", server.As(newcomer))
}

func TestLinkingGrantsNeitherEntryNorAdmin(t *testing.T) {
	t.Parallel()
	admin, linked := arcadetest.NewKey(t), arcadetest.NewKey(t)
	allow := arcadetest.KeyFile(t, linked)
	server := arcadetest.Start(t, "--allow", allow, "--admins", arcadetest.KeyFile(t, admin))
	server.As(linked).Output("link " + newCode(server.As(admin), "link"))
	wantError(t, server.As(linked).Run("admin players"), "not an admin")
	arcadetest.WriteFile(t, allow)
	wantShutOut(t, "a key linked to the admin's account", server.As(linked))
}

func TestAdminsKeepOrder(t *testing.T) {
	t.Parallel()
	adminKey, playerKey := arcadetest.NewKey(t), arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--admins", arcadetest.KeyFile(t, adminKey))
	admin, player := server.As(adminKey), server.As(playerKey)
	player.Output("name Mallory")
	for _, other := range []arcadetest.Visitor{player, server.As(nil).Named("admin")} {
		wantError(t, other.Run("admin players"), "not an admin")
	}

	screen := player.Screen("minesweeper")
	screen.WaitText(calmFace)
	expect.Contains(t, admin.Output("admin players"), "Mallory", string(playerKey.Fingerprint()))
	expect.Contains(t, admin.Output("admin sessions"), "Mallory", "127.0.0.1")
	admin.Output("admin announce Cake in the kitchen")
	screen.WaitText("Cake in the kitchen")
	admin.Output("admin rename Mallory Bob")
	admin.Output("admin kick Bob too loud")
	wantEnd(t, screen, "too loud")
	for _, action := range []string{"players", "sessions", "announce", "rename", "kick"} {
		server.WaitLog(regexp.MustCompile(`action=` + action + ` .*` + regexp.QuoteMeta(string(adminKey.Fingerprint()))))
	}
}

func TestBansOutliveARestart(t *testing.T) {
	t.Parallel()
	adminKey, playerKey := arcadetest.NewKey(t), arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--admins", arcadetest.KeyFile(t, adminKey), "--trusted-proxies", "127.0.0.1")
	as := func(key *arcadetest.Key) arcadetest.Visitor { return server.As(key).From("192.0.2.50") }
	guestAt := func(ip string) arcadetest.Visitor { return server.As(nil).From(ip) }

	as(playerKey).Output("name Mallory")
	game, guestGame := as(playerKey).JSON("mastermind"), guestAt("198.51.100.9").JSON("mastermind")
	as(adminKey).Output("admin ban Mallory cheating")
	as(adminKey).Output("admin ban 198.51.100.0/24 --for 7d spam")
	as(adminKey).Output("admin ban 2001:db8:1::/48 --for 1ms")
	wantError(t, game.End(), "cheating")
	wantError(t, guestGame.End(), "spam")

	server.Kill()
	server.Restart()
	wantError(t, as(playerKey).Run("who"), "cheating")
	wantError(t, guestAt("198.51.100.200").Run("who"), "spam")
	guestAt("198.51.101.1").Output("who")
	guestAt("2001:db8:1::1").Output("who") // that ban has run out

	as(adminKey).Output("admin unban Mallory")
	as(adminKey).Output("admin unban 198.51.100.0/24")
	as(playerKey).Output("who")
	guestAt("198.51.100.200").Output("who")
}

func TestLimitsAreFlags(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--max-sessions", "2", "--max-per-address", "1", "--trusted-proxies", "127.0.0.0/8")
	guest := server.As(nil)
	guest.From("192.0.2.1").JSON("mastermind")
	wantError(t, guest.From("192.0.2.1").Run("who"), "your address")
	guest.From("192.0.2.2").JSON("mastermind")
	wantError(t, guest.From("192.0.2.3").Run("who"), "full")
}
