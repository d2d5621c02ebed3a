package sshd

import (
	"io"
	"net"
	"time"

	"golang.org/x/time/rate"
)

// meterStep is how many bytes pass between checks, so that typing costs nothing.
const meterStep = 64 << 10

// A meter holds one direction of a connection to byteRate, and to its share of
// addressByteRate. Its calls must not overlap.
type meter struct {
	unpaid int
	pace   *rate.Limiter
}

func (m *meter) due() bool { return m.unpaid >= meterStep }

// settle waits for as long as the bytes since the last call should have taken.
func (m *meter) settle(c *conn) {
	if !c.addr.IsLoopback() {
		if m.pace == nil {
			m.pace = rate.NewLimiter(byteRate, byteBurst)
		}
		now := time.Now()
		own, shared := m.pace.ReserveN(now, m.unpaid), c.server.traffic.Of(c.addr).ReserveN(now, m.unpaid)
		time.Sleep(max(own.Delay(), shared.Delay()))
	}
	m.unpaid = 0
}

// Write slows a client that asks for much with little, as by repainting without
// end, and lets enforceTimeouts see one that has stopped reading its socket.
func (c *conn) Write(p []byte) (int, error) {
	if c.outbound.due() {
		c.outbound.settle(c)
	}
	c.outbound.unpaid += len(p)
	c.writes.begin()
	defer c.writes.end()
	if c.versionSent {
		c.versionSent = false
		return len(p), nil
	}
	return c.Conn.Write(p)
}

// Read slows a client that floods, by leaving its bytes in the socket.
func (c *conn) Read(p []byte) (n int, err error) {
	if c.inbound.due() {
		if err := c.throttle(); err != nil {
			return 0, err
		}
	}
	p = p[:min(len(p), meterStep)]
	select {
	case <-c.loginBegan:
		n, err = c.in.Read(p)
	default:
		n, err = c.readBeforeLogin(p)
	}
	c.inbound.unpaid += n
	c.received.Add(int64(n))
	return n, err
}

func (c *conn) throttle() error {
	const catchUpPoll = 20 * time.Millisecond
	received := c.received.Load()
	if !c.loggedIn.Load() && received >= maxLoginBytes {
		c.drop(errFlood)
		return net.ErrClosed
	}
	c.throttled.Store(true)
	defer c.throttled.Store(false)
	c.inbound.settle(c)
	for c.backlogged(received) {
		time.Sleep(catchUpPoll)
	}
	return nil
}

// backlogged reports whether a session may be holding too much unread input.
func (c *conn) backlogged(received int64) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return false
	}
	behind := false
	for _, s := range c.sessions {
		if s.channel != nil && !s.discarding {
			// A client can also send on standard error, where it would pile up.
			s.discarding = true
			c.tasks.Go(func() { _, _ = io.Copy(io.Discard, s.channel.Stderr()) })
		}
		behind = behind || s.in.backlog(received) > maxBacklog
	}
	return behind
}
