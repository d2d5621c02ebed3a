package sshd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestMain(m *testing.M) {
	arcadetest.Overlap()
	goleak.VerifyTestMain(m)
}

// brief is a time limit that a test waits out, yet long enough not to trip a
// well-behaved client on a busy machine.
const brief = expect.Slowness * 500 * time.Millisecond

// viaProxy lets a test claim any address with [arcadetest.Visitor.From].
var viaProxy = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

// A fixture is a server on loopback, and its observer.
type fixture struct {
	*Server
	t    *testing.T
	addr string
	stop func() error

	mu       sync.Mutex
	sessions int
	refusals map[string]int
}

// serve starts a server, with [play] unless config has a handler.
func serve(t *testing.T, config Config) *fixture {
	t.Helper()
	f := &fixture{t: t, refusals: map[string]int{}}
	config.HostKeys, config.Observer = t.TempDir(), f
	if config.Handler == nil {
		config.Handler = play
	}
	f.Server = expect.Must(New(config))
	listener := expect.Must(net.Listen("tcp", "127.0.0.1:0"))
	f.addr = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- f.Serve(ctx, listener) }()
	f.stop = sync.OnceValue(func() error {
		cancel()
		return arcadetest.Receive(t, "Serve to return", served)
	})
	t.Cleanup(func() {
		if err := f.stop(); err != nil {
			t.Errorf("Serve: %v", err)
		}
	})
	return f
}

// check is for set-up that has no reason to fail.

func (f *fixture) SessionStarted() { f.locked(func() { f.sessions++ }) }
func (f *fixture) SessionEnded()   { f.locked(func() { f.sessions-- }) }
func (f *fixture) Refused(reason string) {
	f.locked(func() { f.refusals[reason]++ })
}

func (f *fixture) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

func (f *fixture) as(key *arcadetest.Key) arcadetest.Visitor {
	return arcadetest.Visit(f.t, f.addr, key)
}

func (f *fixture) waitSessions(n int) {
	f.t.Helper()
	arcadetest.Eventually(f.t, fmt.Sprint(n, " sessions"), func() (done bool) {
		f.locked(func() { done = f.sessions == n })
		return done
	})
}

func (f *fixture) waitRefusal(r *refusal) {
	f.t.Helper()
	arcadetest.Eventually(f.t, "the refusal "+r.reason, func() (done bool) {
		f.locked(func() { done = f.refusals[r.reason] > 0 })
		return done
	})
}

// waitEmpty waits until every connection, with its goroutines, has ended.
func (f *fixture) waitEmpty() {
	f.t.Helper()
	arcadetest.Eventually(f.t, "every connection to end", func() bool { return len(f.connections()) == 0 })
}

// An identity is what the handler was told of a client.
type identity struct {
	Key    client.Fingerprint
	Role   client.Role
	User   string
	Addr   netip.Addr
	Server netip.AddrPort
}

func whoIs(v arcadetest.Visitor) (id identity) {
	v.Decode("whoami", &id)
	return id
}

// play is a handler with a command for each thing that a real one might do.
func play(ctx context.Context, c *client.Client) error {
	verb, rest, _ := strings.Cut(c.Command, " ")
	switch verb {
	case "whoami":
		return json.NewEncoder(c.Out).Encode(identity{c.Key, c.Role, c.User, c.Addr, c.Server})
	case "env":
		return json.NewEncoder(c.Out).Encode(c.Terminal.Environ())
	case "fail":
		return errors.New(rest)
	case "cat":
		_, err := io.Copy(c.Out, c.In)
		return err
	case "count":
		n, err := io.Copy(io.Discard, c.In)
		fmt.Fprint(c.Out, n)
		return err
	case "spew":
		for ctx.Err() == nil {
			if _, err := c.Out.Write(make([]byte, 1<<16)); err != nil {
				return err
			}
		}
	case "deaf":
		fmt.Fprintln(c.Out, "ready")
		<-ctx.Done()
	case "panic":
		fmt.Fprint(c.Out, "\x1b[?1049h\x1b[?25l\x1b[?1002h\x1b[?2004h")
		panic("on purpose")
	default:
		showScreen(ctx, c)
	}
	return ctx.Err()
}

// showScreen shows the window's size until ctx ends.
func showScreen(ctx context.Context, c *client.Client) {
	go func() { _, _ = io.Copy(io.Discard, c.In) }()
	fmt.Fprint(c.Out, "\x1b[?1049h\x1b[?1002h")
	defer fmt.Fprint(c.Out, "\x1b[?1002l\x1b[?1049l")
	for ctx.Err() == nil {
		width, height := c.Terminal.Size()
		fmt.Fprintf(c.Out, "\x1b[H\x1b[Ksize %dx%d.", width, height)
		select {
		case <-ctx.Done():
		case <-c.Terminal.Resized():
		}
	}
}

// hold keeps a session open.
func hold(v arcadetest.Visitor) *arcadetest.Script {
	script := v.Script("deaf")
	script.ReadLine()
	return script
}

// openChannel opens a session's channel and asks nothing of it.
func openChannel(tb testing.TB, conn *gossh.Client) gossh.Channel {
	tb.Helper()
	channel, requests, err := conn.OpenChannel("session", nil)
	expect.NoError(tb, err)
	go gossh.DiscardRequests(requests)
	return channel
}

func execute(channel gossh.Channel, command string) gossh.Channel {
	expect.Must(channel.SendRequest("exec", true, gossh.Marshal(struct{ Command string }{command})))
	return channel
}

// A freezable is a socket whose reading can be stopped, as when a laptop sleeps.
type freezable struct {
	net.Conn
	frozen, thawed chan struct{}
}

func (f *fixture) connectFreezable() (conn *gossh.Client, freeze func()) {
	socket := freezable{expect.Must(net.Dial("tcp", f.addr)), make(chan struct{}), make(chan struct{})}
	f.t.Cleanup(func() { close(socket.thawed) })
	return expect.Must(f.as(nil).LogIn(socket)), func() { close(socket.frozen) }
}

func (f freezable) Read(p []byte) (int, error) {
	n, err := f.Conn.Read(p)
	select {
	case <-f.frozen:
		<-f.thawed
	default:
	}
	return n, err
}
