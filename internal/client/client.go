// Package client describes someone who has connected, over SSH or at the local
// terminal, in terms that owe nothing to either.
package client

import (
	"context"
	"io"
	"net/netip"
	"time"
)

// MaxLine is the longest command or typed line, in bytes.
const MaxLine = 4096

// A Handler serves one session. Its error is shown to the client as one line on
// standard error, and makes the exit status 1. It returns promptly when ctx ends.
type Handler func(ctx context.Context, c *Client) error

// A Fingerprint identifies a public key as OpenSSH prints it: "SHA256:…".
type Fingerprint string

// A Role is what a client's key entitles it to.
type Role uint8

// The roles.
const (
	Player Role = iota
	Admin
	// Invitee may redeem an invite and do nothing else.
	Invitee
)

// A Client is one session.
type Client struct {
	// Command is what followed the host name, at most MaxLine bytes of anything.
	Command string
	// User is the name that the client claims. It grants nothing.
	User string
	// Key is the key that the client proved to hold. A guest has none.
	Key  Fingerprint
	Role Role
	// Addr is where the client connects from, with IPv4 never mapped into IPv6.
	Addr netip.Addr
	// Server is the address that the client reached. It is zero in local play.
	Server netip.AddrPort

	// In is the client's input. A Read that is blocked ends soon after the
	// handler returns, but not before.
	In io.Reader
	// Out and Err pass bytes on unchanged, so a terminal needs "\r\n".
	Out, Err io.Writer
	// Terminal is nil without a PTY.
	Terminal Terminal

	// Tracker is nil in local play.
	Tracker Tracker
}

// A Tracker is told what only the handler knows of a session. It is safe for
// concurrent use.
type Tracker interface {
	// Identify gives the session's id and its player's name, which is given again
	// when it changes. It is empty while a guest has not confirmed it.
	Identify(session int64, name string)
	// KeepAwake counts as input toward the idle limit, as a move does for a watcher.
	KeepAwake()
	// Answers asks the client for a sign of life, and reports whether one came
	// before ctx ended.
	Answers(ctx context.Context) bool
	// RoundTrip returns how long a message took to the client and back of late, or
	// zero if that is not known yet. It does not wait. A client can fake it.
	RoundTrip() time.Duration
	// HangUp ends the session for the client, with success, before the handler has
	// returned. It does nothing once the session has ended.
	HangUp()
}

// Identify tells the client's [Tracker], if it has one.
func (c *Client) Identify(session int64, name string) {
	if c.Tracker != nil {
		c.Tracker.Identify(session, name)
	}
}

// KeepAwake tells the client's [Tracker], if it has one.
func (c *Client) KeepAwake() {
	if c.Tracker != nil {
		c.Tracker.KeepAwake()
	}
}

// RoundTrip asks the client's [Tracker]. It is zero without one.
func (c *Client) RoundTrip() time.Duration {
	if c.Tracker == nil {
		return 0
	}
	return c.Tracker.RoundTrip()
}

// Answers asks the client's [Tracker]. One without is always there.
func (c *Client) Answers(ctx context.Context) bool { return c.Tracker == nil || c.Tracker.Answers(ctx) }

// A Terminal is a client's PTY.
type Terminal interface {
	// Environ returns the client's own variables as KEY=VALUE, TERM among them.
	Environ() []string
	// Size returns the latest size in characters, which may be 0 or absurd. It is
	// less than the window's while the server is short of memory for large windows.
	Size() (width, height int)
	// Resized receives after the size has changed. It has room for one signal.
	Resized() <-chan struct{}
}

// Network returns the range that limits treat as one address: an IPv4 address,
// or the /64 of an IPv6 one.
func Network(addr netip.Addr) netip.Prefix {
	bits := 64
	if addr.Is4() {
		bits = 32
	}
	return netip.PrefixFrom(addr.WithZone(""), bits).Masked()
}
