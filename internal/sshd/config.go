package sshd

import (
	"cmp"
	"errors"
	"log/slog"
	"net/netip"
	"time"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
)

// Config describes a [Server]. HostKeys and Handler are required.
type Config struct {
	// HostKeys is the folder of the host key, which is made if it is missing.
	HostKeys string
	Handler  client.Handler
	// Gate decides who gets in. Without one, everyone does.
	Gate   *access.Gate
	Limits Limits
	// Proxies are the peers whose connections must start with a PROXY protocol
	// header. Nobody else's is believed.
	Proxies  []netip.Prefix
	Log      *slog.Logger
	Observer Observer
	// Explain, if set, words an error that the server itself has for a client, which
	// is nil if it has no session. A handler words its own.
	Explain func(*client.Client, error) string
}

// An Observer counts what the server does. It is called concurrently.
type Observer interface {
	SessionStarted()
	SessionEnded()
	// Refused is given one of a few fixed words.
	Refused(reason string)
}

type noObserver struct{}

func (noObserver) SessionStarted() {}
func (noObserver) SessionEnded()   {}
func (noObserver) Refused(string)  {}

// The defaults of [Limits].
const (
	DefaultSessions     = 10_000
	DefaultPerAddress   = 200
	DefaultRate         = 10
	DefaultWindowMemory = 400
	DefaultIdle         = time.Hour
	DefaultHandshake    = time.Minute
	defaultSilence      = 15 * time.Second
	defaultStall        = 30 * time.Second
	defaultKeepAlive    = time.Minute
)

// Limits bounds what clients can take. A zero field has its default. An address
// is a [client.Network], and loopback is exempt from the limits by address.
type Limits struct {
	// Sessions is the most sessions in all. Admins get in beyond it.
	Sessions int
	// PerAddress is the most sessions from one address.
	PerAddress int
	// Rate is how many connections, and further sessions on them, an address may
	// make in a second, after a burst as large as it may have open.
	Rate float64

	// WindowMemory is how many MiB the windows that are larger than 80×24 share.
	// Loopback is not exempt from an address's share of it.
	WindowMemory int
	// Idle is how long a session lasts without input, unless its handler keeps it awake.
	Idle time.Duration
	// Handshake is how long logging in may take, a person's answers to their own
	// client about host keys and passphrases included. A connection may then go
	// as long again without a session.
	Handshake time.Duration
	// Silence is how long a new connection may send nothing.
	Silence time.Duration
	// Stall is how long a write may wait for a client that does not read.
	Stall time.Duration
	// KeepAlive is how long a connection is quiet before it is probed. One that
	// stays quiet for as long again is dropped.
	KeepAlive time.Duration
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Sessions:     cmp.Or(l.Sessions, DefaultSessions),
		PerAddress:   cmp.Or(l.PerAddress, DefaultPerAddress),
		Rate:         cmp.Or(l.Rate, DefaultRate),
		WindowMemory: cmp.Or(l.WindowMemory, DefaultWindowMemory),
		Idle:         cmp.Or(l.Idle, DefaultIdle),
		Handshake:    cmp.Or(l.Handshake, DefaultHandshake),
		Silence:      cmp.Or(l.Silence, defaultSilence),
		Stall:        cmp.Or(l.Stall, defaultStall),
		KeepAlive:    cmp.Or(l.KeepAlive, defaultKeepAlive),
	}
}

// shortest returns the shortest time limit.
func (l Limits) shortest() time.Duration {
	return min(l.Idle, l.Handshake, l.Silence, l.Stall, l.KeepAlive)
}

func (l Limits) valid() bool {
	return l.Sessions > 0 && l.PerAddress > 0 && l.Rate > 0 && l.WindowMemory > 0 && l.shortest() > 0
}

// Limits that no real client meets, and so have no setting.
const (
	// Connections may outnumber sessions by these, for those that are logging in
	// or being told that the arcade is full.
	spareConnections = 1024
	sparePerAddress  = 40

	maxAuthTries = 32 // an agent may hold many keys
	maxChannels  = 10 // on one connection, as OpenSSH has it
	// maxRejecting is how many channels may be waiting to hear that they are
	// refused before their connection is dropped.
	maxRejecting = 128

	maxVariables    = 64
	maxVariableSize = 256
	maxNameSize     = 64 // of the user and of TERM; more is cut off

	maxLoginBytes = 256 << 10
	// maxBacklog is how far, in bytes on the wire, a client may run ahead of its
	// session before the server stops reading. It is twice the channel's window,
	// which bounds payload but not the cost of holding it in tiny packets.
	maxBacklog = 4 << 20

	// A connection carries this many bytes a second each way, after a burst.
	byteRate, byteBurst = 1 << 20, 4 << 20
	// All the connections of an address carry this many, both ways together.
	addressByteRate, addressByteBurst = 8 << 20, 32 << 20
)

// A refusal is a reason to turn a client away or to drop it.
type refusal struct {
	reason string // for logs and metrics
	error         // for the client, where it can be told
}

func (r *refusal) Unwrap() error { return r.error }

var (
	errFull        = &refusal{"full", client.ErrFull}
	errAddressFull = &refusal{"address_full", client.ErrAddressFull}
	errRate        = &refusal{"connection_rate", client.ErrRate}
	errDenied      = &refusal{"denied", client.ErrPrivate}
	errUnavailable = &refusal{"unavailable", client.ErrUnchecked}
	errChannels    = &refusal{"channels", errors.New("too many sessions on one connection")}
	errProxyHeader = &refusal{"proxy_header", errors.New("a PROXY protocol header is required from your address")}
	errHandshake   = &refusal{"handshake", errors.New("logging in took too long")}
	errSilent      = &refusal{"silent", errors.New("the client did nothing")}
	errStalled     = &refusal{"stalled", errors.New("the client does not read")}
	errGone        = &refusal{"keepalive", errors.New("the client does not answer")}
	errFlood       = &refusal{"flood", errors.New("the client sent too much")}
)
