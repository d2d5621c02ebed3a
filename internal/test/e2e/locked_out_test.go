package e2e

import (
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

const wrongPass = "otter-maple-fox-owl-hat-box-jam"

type issuedPass struct{ Name, Pass, SSH string }

func passFrom(v arcadetest.Visitor, command string) (issued issuedPass) {
	v.Decode(command+" --json", &issued)
	return issued
}

func TestOnlyWhatLooksLikeAPassIsRefused(t *testing.T) {
	t.Parallel()
	server, key := arcadetest.Start(t), arcadetest.NewKey(t)
	expect.Contains(t, server.As(key).Named("oak-hill-park").Output("name"), "oak-hill-park")
	expect.Contains(t, server.As(nil).Named("maple.leaf.fox").Output("name"), "guest-maple.leaf.fox")
	wantError(t, server.As(nil).Named(wrongPass).Run("name"), "pass is wrong")
	wantError(t, server.As(arcadetest.NewKey(t)).Named(wrongPass).Run("name"), "pass is wrong")

	known := server.As(key).Named(wrongPass).Run("name")
	expect.Contains(t, known.Out, "oak-hill-park")
	expect.Contains(t, known.Err, "pass is wrong")
}

func TestWrongPassesDoNotShutOutRightOnes(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	guest := server.As(nil)
	issued := passFrom(guest, "pass ella")
	expect.Equal(t, issued.SSH, "ssh -p "+server.Port()+" "+issued.Pass+"@127.0.0.1")
	for range 15 {
		wantError(t, guest.Named(wrongPass).Run("name"), "pass is wrong")
	}
	wantError(t, guest.Run("join otter-maple-421"), "no room")
	for range 15 {
		guest.Run("join otter-maple-421")
	}
	wantError(t, guest.Run("join otter-maple-421"), "too many wrong codes")
	expect.Contains(t, guest.Named(issued.Pass).Output("name"), "ella")
}

func TestAPrivateArcadeOffersNoLineThatCannotWork(t *testing.T) {
	t.Parallel()
	owner, other := arcadetest.NewKey(t), arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--allow", arcadetest.KeyFile(t, owner, other))
	expect.Contains(t, server.As(owner).Named("ann").Output("pass"), "a pass alone does not get you in")
	issued := passFrom(server.As(owner), "pass")
	expect.Equal(t, issued.SSH, "")
	expect.Contains(t, server.As(other).Named(issued.Pass).Output("name"), "ann")
}

func TestAGuestIsOnlyCountedUntilTheyChooseOrJoin(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	stranger := server.As(arcadetest.NewKey(t))
	room := stranger.JSON("host mastermind").State.Room
	server.As(nil).Named("lonely").JSON("mastermind")
	server.As(nil).Named("lurker").JSON("watch " + room)
	server.As(nil).Named("nosy").Run("admin players")
	server.As(nil).Named("renamer").JSON("mastermind").Do("name chosen")
	server.As(nil).Named("joiner").JSON("join " + room)
	server.As(nil).Named("beach-delta-br").JSON("join " + room)

	who := stranger.Output("who")
	expect.Contains(t, who, "Here now: 6", "2 guests without a name\n", "guest-chosen", "guest-joiner")
	server.Stop()
	expect.Contains(t, server.Log(), "guest-chosen", "guest-joiner")
	for _, name := range []string{"lonely", "lurker", "nosy", "renamer", "beach"} {
		expect.EqualFor(t, name+" is shown", strings.Contains(who+server.Log(), "guest-"+name), false)
	}
}

func TestAnAdminGivesAnAccountBack(t *testing.T) {
	t.Parallel()
	adminKey, lost, fresh := arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--admins", arcadetest.KeyFile(t, adminKey))
	admin, guest := server.As(adminKey), server.As(nil)
	lostPass := passFrom(server.As(lost).Named("ann"), "pass").Pass
	wantError(t, server.As(fresh).Run("admin recover ann"), "not an admin", "-o IdentitiesOnly=yes")
	wantError(t, admin.Run("admin recover nobody"), "no account")
	wantError(t, guest.Run("link "+newCode(server.As(lost), "link")), "needs a key")

	code := newCode(admin, "admin recover ann")
	server.As(lost).Output("link") // whoever has found the old key cannot void the code
	expect.Contains(t, server.As(fresh).Output("link "+code), "belongs to ann")
	wantError(t, guest.Run("link "+code), "used")

	issued := passFrom(guest, "link "+newCode(admin, "admin recover ann"))
	expect.Contains(t, guest.Named(issued.Pass).Output("name"), "ann")
	wantError(t, guest.Named(lostPass).Run("name"), "replaced")
	expect.Contains(t, server.As(fresh).Output("news"), "recover your account")
	server.WaitLog(regexp.MustCompile(`action=recover target=ann .*result=done`))
}
