package sshd

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// logToFile returns a logger, and a function that reads what it has logged.
func logToFile(t *testing.T) (*slog.Logger, func() string) {
	file := expect.Must(os.Create(filepath.Join(t.TempDir(), "log")))
	t.Cleanup(func() { file.Close() })
	return slog.New(slog.NewTextHandler(file, nil)), func() string { return string(expect.Must(os.ReadFile(file.Name()))) }
}

func TestOnlyAClientWithoutEd25519GetsTheECDSAHostKey(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	for want, kinds := range map[gossh.Signer][]string{
		f.hostKeys.main:  {gossh.KeyAlgoECDSA256, gossh.KeyAlgoED25519},
		f.hostKeys.ecdsa: {gossh.KeyAlgoRSASHA256, gossh.KeyAlgoECDSA256},
	} {
		config := &gossh.ClientConfig{User: guestUser, HostKeyAlgorithms: kinds, HostKeyCallback: gossh.FixedHostKey(want.PublicKey())}
		conn, err := gossh.Dial("tcp", f.addr, config)
		expect.NoError(t, err)
		conn.Close()
	}
}

// Clients remember the key, so the way in which it is derived must never change.
func TestTheECDSAHostKeyFollowsFromTheMainOne(t *testing.T) {
	t.Parallel()
	key := expect.Must(deriveECDSA(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))))
	expect.Equal(t, gossh.FingerprintSHA256(key.PublicKey()), "SHA256:1+TPQ2bjOVlt/2FGm3c9j2wOm+wE92jjm/qXt17PV8k")
}

func TestAClientThatWaitsForTheServersOfferGetsIt(t *testing.T) {
	t.Parallel()
	socket := expect.Must(net.Dial("tcp", serve(t, Config{}).addr))
	defer socket.Close()
	expect.Must(io.WriteString(socket, "SSH-2.0-patient\r\n"))
	if kinds := readHostKeyKinds(socket); !slices.Equal(kinds, []string{gossh.KeyAlgoED25519}) {
		t.Errorf("the server offers %q", kinds)
	}
}

func FuzzReadHostKeyKinds(f *testing.F) {
	f.Add([]byte("SSH-2.0-x\r\n\x00\x00\x00\x1c\x04\x14sixteen bytes...\x00\x00\x00\x01a\x00\x00\x00\x01b"))
	f.Fuzz(func(t *testing.T, greeting []byte) {
		for _, kind := range readHostKeyKinds(bytes.NewReader(greeting)) {
			if !bytes.Contains(greeting, []byte(kind)) {
				t.Errorf("%q was not sent", kind)
			}
		}
	})
}

// An untouchedToken signs as a FIDO key does when nobody touches it.
type untouchedToken struct{ private ed25519.PrivateKey }

const tokenApplication = "ssh:"

func newToken() untouchedToken {
	_, private, _ := ed25519.GenerateKey(nil)
	return untouchedToken{private}
}

func (k untouchedToken) PublicKey() gossh.PublicKey {
	return expect.Must(gossh.ParsePublicKey(gossh.Marshal(struct{ Kind, Key, Application string }{
		gossh.KeyAlgoSKED25519, string(k.private.Public().(ed25519.PublicKey)), tokenApplication,
	})))
}

func (k untouchedToken) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message, flagsAndCounter := sha256.Sum256([]byte(tokenApplication)), sha256.Sum256(data), make([]byte, 5)
	blob := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

func (f *fixture) signingWith(key gossh.Signer) arcadetest.Visitor {
	v := f.as(nil)
	v.Auth = []gossh.AuthMethod{gossh.PublicKeys(key)}
	return v
}

func keyLine(key gossh.Signer) string { return string(gossh.MarshalAuthorizedKey(key.PublicKey())) }

func serveAdmins(t *testing.T, lines ...string) (f *fixture, readLog func() string) {
	log, readLog := logToFile(t)
	admins := arcadetest.WriteFile(t, filepath.Join(t.TempDir(), "admins"), lines...)
	return serve(t, Config{Log: log, Gate: expect.Must(access.Open(access.Config{AdminsFile: admins}))}), readLog
}

func TestOnlyAListedFIDOKeyNeedsATouch(t *testing.T) {
	t.Parallel()
	player, waived, admin := newToken(), newToken(), newToken()
	f, readLog := serveAdmins(t, "no-touch-required "+keyLine(waived), keyLine(admin))
	expect.Equal(t, string(whoIs(f.signingWith(player)).Key), gossh.FingerprintSHA256(player.PublicKey()))
	expect.Equal(t, whoIs(f.signingWith(waived)).Role, client.Admin)
	if _, err := f.signingWith(admin).Dial(); err == nil {
		t.Error("an admin's key got in without a touch")
	}
	arcadetest.Eventually(t, "the log to say why", func() bool { return strings.Contains(readLog(), "no-touch-required") })
}

func TestASHA1SignatureOfAListedKeyIsLogged(t *testing.T) {
	t.Parallel()
	key := expect.Must(gossh.NewSignerFromKey(expect.Must(rsa.GenerateKey(rand.Reader, 2048)))).(gossh.AlgorithmSigner)
	for _, test := range []struct {
		admins, algorithm string
		warned            bool
	}{
		{"", gossh.KeyAlgoRSA, false},
		{keyLine(key), gossh.KeyAlgoRSASHA256, false},
		{keyLine(key), gossh.KeyAlgoRSA, true},
	} {
		f, readLog := serveAdmins(t, test.admins)
		whoIs(f.signingWith(expect.Must(gossh.NewSignerWithAlgorithms(key, []string{test.algorithm}))))
		expect.Equal(t, strings.Contains(readLog(), "SHA-1"), test.warned)
	}
}
