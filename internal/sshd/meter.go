package sshd

import (
	"io"
	"net"
	"time"

	"golang.org/x/time/rate"
)

// meterStep is how many bytes a connection receives between checks, so that
// typing costs nothing.
const meterStep = 64 << 10

// A meter holds a connection's input to its limits. Only [conn.Read] touches it.
type meter struct {
	checked int64 // bytes received at the last check
	early   int   // bytes received between the key exchange and the login
	pace    *rate.Limiter
}

// Read slows a client that floods, by leaving its bytes in the socket.
func (c *conn) Read(p []byte) (n int, err error) {
	if received := c.received.Load(); received-c.meter.checked >= meterStep {
		if err := c.throttle(received); err != nil {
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
	c.received.Add(int64(n))
	return n, err
}

func (c *conn) throttle(received int64) error {
	const catchUpPoll = 20 * time.Millisecond
	fresh := int(received - c.meter.checked)
	c.meter.checked = received
	if !c.loggedIn.Load() && received >= maxLoginBytes {
		c.drop(errFlood)
		return net.ErrClosed
	}

	c.throttled.Store(true)
	defer c.throttled.Store(false)
	if !c.addr.IsLoopback() {
		if c.meter.pace == nil {
			c.meter.pace = rate.NewLimiter(inputRate, maxBacklog)
		}
		time.Sleep(c.meter.pace.ReserveN(time.Now(), fresh).Delay())
	}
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
