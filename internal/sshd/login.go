package sshd

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
)

// guestUser gets in with no authentication at all, for scripts with no key. For
// any other user that would hide the key of a client that has one.
const guestUser = "guest"

// gateTimeout bounds a look at the invited keys.
const gateTimeout = 5 * time.Second

// howToAsk goes out at the first refusal, because a client that runs out of keys
// just hangs up. A member's next key may yet get in.
const howToAsk = "This arcade is private. If none of your keys gets you in, send your public key\r\n" +
	"(such as ~/.ssh/id_ed25519.pub; ssh-keygen makes one) to whoever runs it, or\r\n" +
	"ask them for an invite and redeem it with: ssh -p PORT " + access.InviteUser + "@HOST CODE\r\n"

// A login is the state of authentication. Only the goroutine of [conn.serve]
// touches it.
type login struct {
	// conn has the user of the current attempt. Wish's context keeps the first.
	conn    gossh.ServerPreAuthConn
	refusal *refusal
	key     client.Fingerprint // the first to be refused
	// token is the last FIDO key that was offered and needs a touch.
	token client.Fingerprint
}

// algorithms leaves out the exchanges and MACs with known weaknesses, and the
// exchanges that are dear enough to attack the server with. It keeps one for old
// clients. They may also sign with SHA-1, or they would lose their accounts.
var algorithms = gossh.Config{
	KeyExchanges: []string{
		gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
		gossh.KeyExchangeECDHP256, gossh.KeyExchangeDH14SHA256,
	},
	MACs: gossh.SupportedAlgorithms().MACs,
}

func loginConfig(ctx ssh.Context) *gossh.ServerConfig {
	c := connOf(ctx)
	config := &gossh.ServerConfig{
		Config:       algorithms,
		MaxAuthTries: maxAuthTries,
		PreAuthConnCallback: func(conn gossh.ServerPreAuthConn) {
			c.login.conn = conn
			close(c.loginBegan)
		},
		NoClientAuth: true,
		NoClientAuthCallback: func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
			if conn.User() != guestUser || !c.mayLogIn(nil) {
				return nil, gossh.ErrNoAuth
			}
			return &gossh.Permissions{}, nil
		},
		AuthLogCallback:           func(_ gossh.ConnMetadata, _ string, err error) { c.loggedIn.Store(err == nil) },
		VerifiedPublicKeyCallback: c.noteSignature,
	}
	if ecdsa := c.server.hostKeys.ecdsa; ecdsa != nil && c.wantsECDSA {
		config.AddHostKey(ecdsa)
	}
	return config
}

// noteSignature warns of a weak signature by a key that grants more than a name.
func (c *conn) noteSignature(meta gossh.ConnMetadata, key gossh.PublicKey, granted *gossh.Permissions, algorithm string) (*gossh.Permissions, error) {
	visitor := c.identify(key, meta.User())
	if slices.Contains(gossh.InsecureAlgorithms().PublicKeyAuths, algorithm) && c.server.gate.Lists(visitor) {
		c.server.log.Warn("a listed key signed with SHA-1, which is weak: its owner needs a newer client or an Ed25519 key",
			"key", visitor.Key, "address", visitor.Addr)
	}
	return granted, nil
}

// offerKey judges a key that is only offered, not yet proven, so nothing is
// remembered in its favour.
func offerKey(ctx ssh.Context, key ssh.PublicKey) bool {
	c := connOf(ctx)
	if visitor := c.identify(key, ""); !c.server.gate.NeedsTouch(visitor) {
		ctx.Permissions().Extensions = map[string]string{access.NoTouchOption: ""}
	} else if strings.HasPrefix(key.Type(), "sk-") {
		c.login.token = visitor.Key
	}
	return c.mayLogIn(key)
}

// offerNoKey lets a guest in without a question. Clients try this method after
// their keys.
func offerNoKey(ctx ssh.Context, _ gossh.KeyboardInteractiveChallenge) bool {
	return connOf(ctx).mayLogIn(nil)
}

func (c *conn) mayLogIn(key gossh.PublicKey) bool {
	visitor := c.identify(key, c.login.conn.User())
	_, r := c.server.admit(c.ctx, visitor)
	if r == nil {
		return true
	}
	if c.login.refusal == nil {
		c.login.refusal, c.login.key = r, visitor.Key
		banner := howToAsk
		if r != errDenied {
			banner = c.server.explain(nil, r) + "\r\n"
		}
		_ = c.login.conn.SendAuthBanner(banner) // a broken connection fails the login anyway
	}
	return false
}

// reportFailedLogin counts a refused client once, however many keys it tried.
func (c *conn) reportFailedLogin() {
	if c.loggedIn.Load() {
		return
	}
	if c.login.token != "" && c.server.refusalLog.Allow() {
		c.server.log.Warn("a listed FIDO key did not log in: if it was made with "+access.NoTouchOption+", start its line with that option",
			"key", c.login.token, "address", c.addr)
	}
	if c.login.refusal != nil {
		c.server.refused(c.login.refusal, c.addr, "key", c.login.key)
	}
}

// identify names a certificate's holder by the key within, which outlasts it.
func (c *conn) identify(key gossh.PublicKey, user string) access.Visitor {
	visitor := access.Visitor{Addr: c.addr, User: clip(user)}
	if cert, ok := key.(*gossh.Certificate); ok {
		key = cert.Key
	}
	if key != nil {
		visitor.Key = client.Fingerprint(gossh.FingerprintSHA256(key))
	}
	return visitor
}

func (s *Server) admit(ctx context.Context, visitor access.Visitor) (client.Role, *refusal) {
	ctx, cancel := context.WithTimeout(ctx, gateTimeout)
	defer cancel()
	role, err := s.gate.Admit(ctx, visitor)
	switch {
	case err == nil:
		return role, nil
	case errors.Is(err, access.ErrDenied):
		return 0, errDenied
	}
	if s.refusalLog.Allow() {
		s.log.Error("cannot check a key", "error", err)
	}
	return 0, errUnavailable
}

// clip cuts a name that the client chose to maxNameSize bytes.
func clip(name string) string {
	if len(name) > maxNameSize {
		return strings.Clone(name[:maxNameSize])
	}
	return name
}
