package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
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

var (
	errPanic       = errors.New("the arcade hit an internal error and ended this session; your game is saved")
	errLongCommand = fmt.Errorf("the command is too long, as the limit is %d bytes; if your terminal wraps ssh in a script, use plain ssh", client.MaxLine)
)

// A session is one channel of a connection.
type session struct {
	conn   *conn
	ctx    context.Context
	cancel context.CancelCauseFunc
	done   chan struct{} // closed when the handler has returned
	stage  atomic.Int32

	terminal *terminal // nil without a PTY; set before the start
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
	defer s.conn.server.survivePanic(func() {
		if s.terminal != nil {
			_, _ = io.WriteString(output{s, s.channel}, resetTerminal)
		}
		s.exit(sess, errPanic)
	})
	s.stage.Store(running)
	s.exit(sess, s.serve(sess))
}

func (s *session) serve(sess ssh.Session) error {
	server := s.conn.server
	if len(sess.RawCommand()) > client.MaxLine {
		return errLongCommand
	}
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	c, r := s.admit(sess)
	if r != nil {
		server.refused(r, s.conn.addr)
		return r
	}
	defer server.quota.releaseSession(c.Addr)
	server.observer.SessionStarted()
	defer server.observer.SessionEnded()

	// The command stays out of the log, since it may hold a secret code.
	key, addr, began := c.Key, c.Addr, time.Now()
	server.log.Info("session started", "address", addr, "key", key, "terminal", c.Terminal != nil)
	defer func() {
		server.log.Info("session ended", "address", addr, "key", key, "duration", time.Since(began).Round(time.Millisecond))
	}()

	err := server.handler(s.ctx, c)
	if errors.Is(err, context.Canceled) && s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	return err
}

// admit asks the gate anew, since a connection can outlast its key's place in a
// file, and takes a session from the quota.
func (s *session) admit(sess ssh.Session) (*client.Client, *refusal) {
	conn := s.conn
	// Unlike what the login callbacks saw, this key was proven.
	visitor := conn.identify(sess.PublicKey(), sess.User())
	conn.mu.Lock()
	reused := conn.visitor != access.Visitor{}
	conn.visitor = visitor
	conn.timers.used++
	conn.mu.Unlock()

	role, r := conn.server.admit(s.ctx, visitor)
	if r == nil {
		r = conn.server.quota.takeSession(visitor.Addr, role, reused)
	}
	if r != nil {
		return nil, r
	}
	conn.mu.Lock()
	conn.wasAdmin = conn.wasAdmin || role == client.Admin
	conn.mu.Unlock()

	c := &client.Client{
		Command: sess.RawCommand(),
		User:    visitor.User,
		Key:     visitor.Key,
		Role:    role,
		Addr:    visitor.Addr,
		Server:  conn.local,
		In:      &s.in,
		// Wish's own writers would rewrite line ends.
		Out: output{s, s.channel},
		Err: output{s, s.channel.Stderr()},
	}
	if s.terminal != nil {
		s.terminal.environ = withLastTerm(sess.Environ())
		c.Terminal = s.terminal
	}
	return c, nil
}

// withLastTerm leaves only the PTY's TERM, which Wish puts last.
func withLastTerm(environ []string) []string {
	last := len(environ) - 1
	term := environ[last]
	return append(slices.DeleteFunc(environ[:last], func(v string) bool { return strings.HasPrefix(v, "TERM=") }), term)
}

// exit reports the outcome and closes the channel. Errors in doing so mean only
// that the client has gone.
func (s *session) exit(sess ssh.Session, err error) {
	s.cancel(nil)
	status := 0
	if err != nil {
		status = 1
		end := "\n"
		if s.terminal != nil {
			end = "\r\n"
		}
		_, _ = io.WriteString(output{s, s.channel.Stderr()}, oneLine(err.Error())+end)
	}
	s.stage.Store(finished)
	_ = sess.Exit(status)
}

// oneLine keeps text that may quote a client from acting on a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		}
		return r
	}, strings.TrimSpace(text))
}
