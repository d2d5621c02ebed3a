package sshd

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/netip"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func servePrivate(t *testing.T, config access.Config) *fixture {
	t.Helper()
	return serve(t, Config{Gate: expect.Must(access.Open(config))})
}

func TestAnOpenArcadeAdmitsEveryone(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	key := arcadetest.NewKey(t)
	loopback, server := netip.MustParseAddr("127.0.0.1"), netip.MustParseAddrPort(f.addr)
	if got, want := whoIs(f.as(key)), (identity{key.Fingerprint(), client.Player, "player", loopback, server}); got != want {
		t.Errorf("with a key: got %+v, want %+v", got, want)
	}
	if got := whoIs(f.as(nil).Named(strings.Repeat("u", 1000))); got.Key != "" || len(got.User) != maxNameSize {
		t.Errorf("with no key and a long name: got %+v", got)
	}

	script := f.as(nil)
	script.Auth = nil
	if _, err := script.Dial(); err == nil {
		t.Error("no authentication at all got in, which would hide the keys of those who have one")
	}
	if got := whoIs(script.Named(guestUser)); got.Key != "" {
		t.Errorf("as guest: got %+v", got)
	}
}

func TestACertificateIsKnownByItsKey(t *testing.T) {
	t.Parallel()
	key := arcadetest.NewKey(t)
	cert := &gossh.Certificate{Key: key.PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{"player"}}
	expect.NoError(t, cert.SignCert(rand.Reader, arcadetest.NewKey(t)))
	v := serve(t, Config{}).as(nil)
	v.Auth = []gossh.AuthMethod{gossh.PublicKeys(expect.Must(gossh.NewCertSigner(cert, key)))}
	if got := whoIs(v).Key; got != key.Fingerprint() {
		t.Errorf("got %q, want %q", got, key.Fingerprint())
	}
}

// unproven offers a public key whose private half it lacks.
type unproven struct{ key gossh.PublicKey }

func (u unproven) PublicKey() gossh.PublicKey { return u.key }
func (unproven) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("not my key")
}

func TestAnOfferedKeyGrantsNothing(t *testing.T) {
	t.Parallel()
	admin := arcadetest.NewKey(t)
	f := serve(t, Config{Gate: expect.Must(access.Open(access.Config{AdminsFile: arcadetest.KeyFile(t, admin)}))})
	if got := whoIs(f.as(admin)); got.Role != client.Admin {
		t.Errorf("the admin is %+v", got)
	}
	impostor := f.as(nil)
	impostor.Auth = append([]gossh.AuthMethod{gossh.PublicKeys(unproven{admin.PublicKey()})}, impostor.Auth...)
	if got := whoIs(impostor); got.Key != "" || got.Role != client.Player {
		t.Errorf("the impostor is %+v", got)
	}
}

func TestAPrivateArcade(t *testing.T) {
	t.Parallel()
	member, stranger := arcadetest.NewKey(t), arcadetest.NewKey(t)
	f := servePrivate(t, access.Config{AllowFile: arcadetest.KeyFile(t, member)})

	for name, v := range map[string]arcadetest.Visitor{
		"a stranger":           f.as(stranger),
		"a guest":              f.as(nil),
		"the user guest":       f.as(nil).Named(guestUser),
		"an invitee with none": f.as(nil).Named(access.InviteUser),
	} {
		if _, err := v.Dial(); err == nil || strings.Count(err.Error(), howToAsk) != 1 {
			t.Errorf("%s was not told once how to ask: %v", name, err)
		}
	}
	f.waitRefusal(errDenied)

	var agent []gossh.Signer
	for range 20 {
		agent = append(agent, arcadetest.NewKey(t))
	}
	v := f.as(nil)
	v.Auth = []gossh.AuthMethod{gossh.PublicKeys(append(agent, member)...)}
	if got := whoIs(v); got.Key != member.Fingerprint() || got.Role != client.Player {
		t.Errorf("a member whose key comes last is %+v", got)
	}
	if got := whoIs(f.as(stranger).Named(access.InviteUser)); got.Key != stranger.Fingerprint() || got.Role != client.Invitee {
		t.Errorf("an invitee is %+v", got)
	}
}

func TestAFailingLookUpAdmitsNobodyAndEndsNothing(t *testing.T) {
	t.Parallel()
	member, failing, panicking := arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t)
	f := servePrivate(t, access.Config{
		AllowFile: arcadetest.KeyFile(t, member),
		Invited: func(_ context.Context, key client.Fingerprint) (bool, error) {
			if key == panicking.Fingerprint() {
				panic("on purpose")
			}
			return true, errors.New("the database is down")
		},
	})
	if _, err := f.as(failing).Dial(); err == nil || !strings.Contains(err.Error(), errUnavailable.Error()) {
		t.Errorf("with the database down: %v", err)
	}
	if _, err := f.as(panicking).Dial(); err == nil {
		t.Error("a panic let a key in")
	}
	if got := whoIs(f.as(member)); got.Key != member.Fingerprint() {
		t.Errorf("afterwards the member is %+v", got)
	}
}

func TestLosingAccessEndsSessions(t *testing.T) {
	t.Parallel()
	stays, removed, demoted, expiring := arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t)
	config := access.Config{
		AllowFile:  arcadetest.KeyFile(t, stays, removed, demoted, expiring),
		AdminsFile: arcadetest.KeyFile(t, demoted),
	}
	f := servePrivate(t, config)
	bystander := f.as(stays).Script("cat")
	screens := map[string]*arcadetest.Screen{
		"removed": f.as(removed).Screen(""), "demoted": f.as(demoted).Screen(""), "expired": f.as(expiring).Screen(""),
	}
	f.waitSessions(4)

	expiry := time.Now().Add(3 * time.Second).UTC().Format(`expiry-time="20060102150405Z" `)
	arcadetest.WriteFile(t, config.AllowFile, stays.Line(), demoted.Line(), expiry+expiring.Line())
	arcadetest.WriteFile(t, config.AdminsFile)
	for name, screen := range screens {
		if got := screen.End(); got.Err != client.ErrRevoked.Error()+"\r\n" || !screen.Restored() {
			t.Errorf("the %s key got %+v with modes %+v", name, got, screen.Modes())
		}
	}
	bystander.Write("still here")
	bystander.ReadLine()
	if got := whoIs(f.as(demoted)); got.Role != client.Player {
		t.Errorf("the former admin is %+v", got)
	}
}

func TestEachSessionIsAdmittedAnew(t *testing.T) {
	t.Parallel()
	key := arcadetest.NewKey(t)
	allow := arcadetest.KeyFile(t, key)
	conn := servePrivate(t, access.Config{AllowFile: allow}).as(key).Connect()
	arcadetest.WriteFile(t, allow)
	if got := arcadetest.RunOn(t, conn, "whoami"); got.Status != 1 || got.Out != "" {
		t.Errorf("a session on an old connection got %+v", got)
	}
}
