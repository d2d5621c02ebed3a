package sshd

import (
	"bytes"
	"net"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// A corkable is a socket whose writes can be held back and sent as one.
type corkable struct {
	net.Conn
	mu   sync.Mutex
	held *bytes.Buffer
}

func (c *corkable) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held != nil {
		return c.held.Write(p)
	}
	return c.Conn.Write(p)
}

func (c *corkable) asOne(write func()) {
	c.mu.Lock()
	c.held = &bytes.Buffer{}
	c.mu.Unlock()
	write()
	c.mu.Lock()
	defer c.mu.Unlock()
	expect.Must(c.held.WriteTo(c.Conn))
}

func TestLittleIsReadBetweenKeyExchangeAndLogin(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	socket := expect.Must(net.Dial("tcp", f.addr))
	defer socket.Close()
	var c *conn
	var limit int64
	// A client checks the host key before it takes the new keys into use.
	_, _, _, _ = gossh.NewClientConn(socket, "", &gossh.ClientConfig{HostKeyCallback: func(string, net.Addr, gossh.PublicKey) error {
		c = f.connections()[0]
		limit = c.received.Load() + 15*26
		const longPacket = "\x00\x01\x00\x0c\x04"
		expect.Must(socket.Write(append([]byte(longPacket), make([]byte, 4096)...)))
		arcadetest.Eventually(t, "the allowance to be read", func() bool { return c.received.Load() >= limit })
		return net.ErrClosed
	}})
	if got := c.received.Load(); got != limit {
		t.Errorf("the server read %d bytes, want %d", got, limit)
	}
}

// TestMain finds the goroutines that this would leak.
func TestPacketsBehindABadOneLeakNothing(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	socket := &corkable{Conn: expect.Must(net.Dial("tcp", f.addr))}
	channel := openChannel(t, expect.Must(f.as(nil).LogIn(socket)))
	*field[uint32](channel, "remoteId") = 99 // no such channel
	socket.asOne(func() {
		for range 100 {
			expect.Must(channel.Write([]byte("x")))
		}
	})
	f.waitEmpty()
}

func TestRequestsBehindAFailedAcceptLeakNothing(t *testing.T) {
	t.Parallel()
	server := expect.Must(New(Config{HostKeys: t.TempDir(), Handler: play}))
	listener := expect.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	outer := expect.Must(net.Dial("tcp", listener.Addr().String()))
	inner := &corkable{Conn: expect.Must(listener.Accept())}
	c := server.register(inner)
	served := make(chan struct{})
	go func() {
		defer close(served)
		c.serve()
	}()
	conn := expect.Must(arcadetest.Visit(t, "", nil).LogIn(outer))
	first := openChannel(t, conn)

	// The server's answer to a second channel blocks, while requests for it pile up.
	inner.mu.Lock()
	go func() { _, _, _ = conn.OpenChannel("session", nil) }()
	arcadetest.Eventually(t, "the answer to block", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return len(c.sessions) == 2 && c.writes.edges.Load()%2 == 1
	})
	before := c.received.Load()
	*field[uint32](first, "remoteId") = 1
	const requests, leastSize = 30, 36
	for range requests {
		expect.Must(first.SendRequest("x", false, nil))
	}
	arcadetest.Eventually(t, "the requests to arrive", func() bool { return c.received.Load() >= before+requests*leastSize })
	c.Close()
	inner.mu.Unlock()
	arcadetest.Receive(t, "the connection to end", served)
}

func TestFieldGivesUpOnWhatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	type link struct {
		next *link
		n    int
	}
	chain := &link{next: &link{n: 7}}
	if got := field[int](chain, "next", "n"); got != &chain.next.n {
		t.Errorf("got %v", got)
	}
	if field[int](chain, "next", "next", "n") != nil || field[int](chain, "gone", "n") != nil ||
		field[string](chain, "n") != nil || field[int](gossh.NewChannel(nil), "n") != nil {
		t.Error("a path that leads nowhere gave a pointer")
	}
}
