package sshd

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

// The stages of a session.
const (
	settingUp int32 = iota
	running
	finished // but the client has not closed the channel
)

// resetTerminal undoes what a screen may have left on: attributes, mouse
// reports, bracketed paste, the hidden cursor and the alternate screen.
const resetTerminal = "\x1b[m\x1b[?1000l\x1b[?1002l\x1b[?1006l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"

// A session is one channel of a connection.
type session struct {
	conn   *conn
	ctx    context.Context
	cancel context.CancelCauseFunc
	done   chan struct{} // closed when the handler has returned
	stage  atomic.Int32
	exited atomic.Bool

	client   *client.Client // set before it is running
	terminal *terminal      // nil without a PTY; set before the start
	in       input
	writeMu  sync.Mutex
	writes   writeWatch

	// conn.mu guards the setting of these.
	channel      gossh.Channel
	discarding   bool
	idle, staged stopwatch
}

func newSession(c *conn) *session {
	s := &session{conn: c, done: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancelCause(c.ctx)
	s.in.received = &c.received
	s.in.caughtUp.Store(c.received.Load())
	return s
}

func (s *session) attach(channel gossh.Channel) {
	s.conn.mu.Lock()
	defer s.conn.mu.Unlock()
	s.channel, s.in.channel = channel, channel
}

// runSession is Wish's handler.
func runSession(sess ssh.Session) {
	s := sess.Context().(sessionContext).session
	defer close(s.done)
	defer s.conn.server.survivePanic(func() { s.abort(client.ErrInternal) })
	s.client = s.describe(sess)
	s.stage.Store(running)
	s.exit(s.serve())
}

func (s *session) serve() error {
	server, c := s.conn.server, s.client
	if len(c.Command) > client.MaxLine {
		return client.ErrLongCommand
	}
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	if r := s.admit(); r != nil {
		server.refused(r, c.Addr)
		return r.error
	}
	defer server.quota.releaseSession(c.Addr)
	if s.terminal != nil {
		release := s.terminal.limit(server.windows.share(c.Addr))
		defer release()
	}
	server.observer.SessionStarted()
	defer server.observer.SessionEnded()
	tracker := &tracker{
		conn: s.conn, activity: &s.in.activity, exit: s.exit, terminal: c.Terminal != nil, began: time.Now(),
		log: server.log.With("address", c.Addr, "key", c.Key),
	}
	c.Tracker = tracker
	tracker.RoundTrip() // so that the handler has an answer when it asks
	defer tracker.logEnd()

	err := server.handler(s.ctx, c)
	if errors.Is(err, context.Canceled) && s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	return err
}

// describe returns the client, which has no role yet.
func (s *session) describe(sess ssh.Session) *client.Client {
	// Unlike what the login callbacks saw, this key was proven.
	visitor := s.conn.identify(sess.PublicKey(), sess.User())
	c := &client.Client{
		Command: sess.RawCommand(),
		User:    visitor.User,
		Key:     visitor.Key,
		Addr:    visitor.Addr,
		Server:  s.conn.local,
		In:      &s.in,
		// Wish's own writers would rewrite line ends.
		Out: output{s, s.channel},
		Err: output{s, s.channel.Stderr()},
	}
	if s.terminal != nil {
		s.terminal.environ = withLastTerm(sess.Environ())
		c.Terminal = s.terminal
	}
	return c
}

// admit asks the gate anew, since a connection can outlast its key's place in a
// file, and takes a session from the quota.
func (s *session) admit() (r *refusal) {
	conn, c := s.conn, s.client
	visitor := access.Visitor{Key: c.Key, Addr: c.Addr, User: c.User}
	conn.mu.Lock()
	reused := conn.visitor != access.Visitor{}
	conn.visitor = visitor
	conn.timers.used++
	conn.mu.Unlock()

	if c.Role, r = conn.server.admit(s.ctx, visitor); r != nil {
		return r
	}
	if r = conn.server.quota.takeSession(c.Addr, c.Role, reused); r != nil {
		return r
	}
	conn.mu.Lock()
	defer conn.mu.Unlock()
	conn.wasAdmin = conn.wasAdmin || c.Role == client.Admin
	return nil
}

// withLastTerm leaves only the PTY's TERM, which Wish puts last.
func withLastTerm(environ []string) []string {
	last := len(environ) - 1
	term := environ[last]
	return append(slices.DeleteFunc(environ[:last], func(v string) bool { return strings.HasPrefix(v, "TERM=") }), term)
}

// abort ends a session whose handler has not restored the terminal.
func (s *session) abort(cause error) {
	if s.terminal != nil {
		_, _ = io.WriteString(output{s, s.channel}, resetTerminal)
	}
	s.exit(cause)
}

// exit reports the outcome and closes the channel, the first time that it is
// called. Errors in doing so mean only that the client has gone.
func (s *session) exit(err error) {
	if s.exited.Swap(true) {
		return
	}
	s.cancel(nil)
	var status struct{ Code uint32 }
	if err != nil {
		status.Code = 1
		message, end := err.Error(), "\n"
		if _, unworded := err.(text.Refusal); unworded { //nolint:errorlint // a handler wraps the causes that it has worded
			message = s.conn.server.explain(s.client, err)
		}
		if s.terminal != nil {
			end = "\r\n"
		}
		_, _ = io.WriteString(output{s, s.channel.Stderr()}, text.Clean(message)+end) // it may quote the client
	}
	s.stage.Store(finished)
	_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(status))
	_ = s.channel.Close()
}
