package sshd

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/singleflight"

	"example.com/arcade/internal/access"
)

// A conn is a client's connection, from before its first byte until its last
// session has ended. Wish sees it as the [net.Conn].
type conn struct {
	net.Conn
	server *Server
	ctx    context.Context // the parent of its sessions' contexts
	cancel context.CancelCauseFunc
	tasks  sync.WaitGroup // what serve waits for; added to under mu, until closed

	// These are set before the handshake.
	in    io.Reader
	addr  netip.Addr
	local netip.AddrPort
	// versionSent is set from when greet has sent the line until Wish would.
	versionSent, wantsECDSA bool

	login      login
	loginBegan chan struct{} // closed after the key exchange
	early      int           // bytes read between the key exchange and the login
	loggedIn   atomic.Bool

	inbound, outbound meter
	received          atomic.Int64 // bytes
	throttled         atomic.Bool  // reading is being held back
	writes            writeWatch
	rejecting         atomic.Int32
	asking            singleflight.Group // see answers
	announced         sync.Once          // the host keys
	proved            atomic.Bool        // a host key

	mu       sync.Mutex
	closed   bool
	ssh      *gossh.ServerConn // from the first channel on
	sessions []*session
	visitor  access.Visitor // from the first session on
	wasAdmin bool
	timers   connTimers
	trips    roundTrips
}

type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

func newConn(s *Server, socket net.Conn) *conn {
	c := &conn{
		Conn:       socket,
		server:     s,
		in:         socket,
		addr:       addrPort(socket.RemoteAddr()).Addr(),
		local:      addrPort(socket.LocalAddr()),
		loginBegan: make(chan struct{}),
		timers:     connTimers{opened: time.Now()},
	}
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	return c
}

// addrPort returns a TCP address, with IPv4 unmapped, or zero for another kind.
func addrPort(addr net.Addr) netip.AddrPort {
	tcp, _ := addr.(*net.TCPAddr)
	return netip.AddrPortFrom(tcp.AddrPort().Addr().Unmap(), tcp.AddrPort().Port())
}

func (c *conn) serve() {
	s := c.server
	defer s.forget(c)
	defer c.tasks.Wait()
	defer func() { drainPackets(c.login.conn) }()
	defer c.Close()
	// The login callbacks run on this goroutine.
	defer s.survivePanic(func() {})

	if err := c.readProxyHeader(); errors.Is(err, errNoInput) {
		return
	} else if err != nil {
		c.turnAway(errProxyHeader, "error", err)
		return
	}
	if r := s.quota.takeConn(c.addr); r != nil {
		c.turnAway(r)
		return
	}
	defer s.quota.releaseConn(c.addr)
	c.greet()
	s.wish.HandleConn(c)
	c.reportFailedLogin()
}

// SetDeadline does nothing. Wish calls it for every read and write, to no
// purpose here, since enforceTimeouts keeps the time limits.
func (c *conn) SetDeadline(time.Time) error { return nil }

// Close ends the connection at once.
func (c *conn) Close() error {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.cancel(nil)
	return c.Conn.Close()
}

// drop closes the connection of a client that broke a limit.
func (c *conn) drop(r *refusal) {
	c.mu.Lock()
	closed, addr := c.closed, c.addr
	c.closed = true
	c.mu.Unlock()
	if !closed {
		c.server.refused(r, addr)
		_ = c.Close()
	}
}

// dismiss ends the sessions with a cause, and closes the connection once the
// client has seen the last of them out.
func (c *conn) dismiss(cause error) {
	c.cancel(cause)
	c.closeIfDismissed()
}

func (c *conn) closeIfDismissed() {
	c.mu.Lock()
	empty := len(c.sessions) == 0
	c.mu.Unlock()
	if empty && c.ctx.Err() != nil {
		_ = c.Close()
	}
}

// addSession returns a new session, or nil if there may be no more.
func (c *conn) addSession(sshConn *gossh.ServerConn) *session {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed || len(c.sessions) >= maxChannels {
		return nil
	}
	s := newSession(c)
	c.ssh = sshConn
	c.sessions = append(c.sessions, s)
	c.tasks.Add(1)
	return s
}

func (c *conn) removeSession(s *session) {
	c.mu.Lock()
	c.sessions = slices.DeleteFunc(c.sessions, func(other *session) bool { return other == s })
	c.mu.Unlock()
	c.closeIfDismissed()
	c.tasks.Done()
}

// admitted returns who has run a session here, and whether ever as an admin.
func (c *conn) admitted() (visitor access.Visitor, wasAdmin bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.visitor, c.wasAdmin
}
