package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"example.com/arcade/internal/metrics"
	"example.com/arcade/internal/sshd"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

type serve struct {
	Listen string `env:"ARCADE_LISTEN" default:"${listen}" placeholder:"ADDR" help:"Where to listen (default: ${default})."`
	keyFlags
	dataFlag
	Database string    `env:"ARCADE_DATABASE" placeholder:"URL" help:"A PostgreSQL database to use instead, which nodes can share."`
	Allow    allowFile `env:"ARCADE_ALLOW" placeholder:"FILE" help:"Admit only these keys, admins' and invited ones."`
	Metrics  string    `env:"ARCADE_METRICS" placeholder:"ADDR" help:"Serve Prometheus metrics and health checks here."`

	Lang text.Language `env:"ARCADE_LANG" default:"en" placeholder:"CODE" help:"The language of screens whose client sends no locale: ${languages} (default: ${default})."`

	PublicAddress  publicAddress  `env:"ARCADE_PUBLIC_ADDRESS" placeholder:"HOST[:PORT]" help:"The address in the ssh lines that players pass on, if not the one they reached."`
	TrustedProxies []addressRange `env:"ARCADE_TRUSTED_PROXIES" placeholder:"RANGE" help:"Addresses of load balancers, whose PROXY protocol headers are believed."`

	MaxSessions      positive      `env:"ARCADE_MAX_SESSIONS" default:"${sessions}" placeholder:"N" help:"The most sessions in all (default: ${default})."`
	MaxPerAddress    positive      `env:"ARCADE_MAX_PER_ADDRESS" default:"${per_address}" placeholder:"N" help:"The most from one address or IPv6 /64 (default: ${default})."`
	ConnectionRate   positive      `env:"ARCADE_CONNECTION_RATE" default:"${rate}" placeholder:"N" help:"Connections a second from one address, after a burst (default: ${default})."`
	WindowMemory     positive      `env:"ARCADE_WINDOW_MEMORY" default:"${windows}" placeholder:"MIB" help:"The memory that windows larger than 80x24 share, in MiB (default: ${default})."`
	IdleTimeout      time.Duration `env:"ARCADE_IDLE_TIMEOUT" default:"${idle}" placeholder:"TIME" help:"How long a session lasts without input or a move to watch (default: ${default})."`
	HandshakeTimeout time.Duration `env:"ARCADE_HANDSHAKE_TIMEOUT" default:"${handshake}" placeholder:"TIME" help:"How long logging in may take (default: ${default})."`

	LogFormat string     `env:"ARCADE_LOG_FORMAT" default:"text" enum:"text,json" help:"The format of the log on standard error: text or json."`
	LogLevel  slog.Level `env:"ARCADE_LOG_LEVEL" default:"info" help:"The least that is logged: debug, info, warn or error."`
}

const defaultListen = ":2222"

func serveDefaults() kong.Vars {
	return kong.Vars{
		"listen": defaultListen, "languages": strings.Join(text.Codes(), ", "),
		"sessions": strconv.Itoa(sshd.DefaultSessions), "per_address": strconv.Itoa(sshd.DefaultPerAddress),
		"windows": strconv.Itoa(sshd.DefaultWindowMemory),
		"rate":    strconv.Itoa(sshd.DefaultRate), "idle": sshd.DefaultIdle.String(), "handshake": sshd.DefaultHandshake.String(),
	}
}

// Validate is called by kong.
func (s *serve) Validate() error {
	if s.IdleTimeout <= 0 || s.HandshakeTimeout <= 0 {
		return errors.New("--idle-timeout and --handshake-timeout must be above 0, such as 30s or 2h")
	}
	return nil
}

func (s *serve) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

func listen(ctx context.Context, flag, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another HOST:PORT or :PORT with %s", err, flag)
	}
	return listener, nil
}

// garbagePercent is the default of GOGC. Most of the heap is screens, which last,
// so there is little garbage to make room for.
const garbagePercent = 50

func (s *serve) Run(ctx context.Context, vars variables) error {
	if s.Allow == "" && vars.isEmpty("ARCADE_ALLOW") {
		return errors.New("ARCADE_ALLOW must name a file of keys, and is empty; for an arcade that is open to all, unset it")
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	listener, err := listen(ctx, "--listen", cmp.Or(s.Listen, defaultListen))
	if err != nil {
		return err
	}
	defer listener.Close()
	n := node{serve: s, listener: listener, log: s.logger()}
	if s.Metrics != "" {
		if n.metricsListener, err = listen(ctx, "--metrics", s.Metrics); err != nil {
			return err
		}
		defer n.metricsListener.Close()
		n.counts = metrics.New(versionName())
	}
	// Opening the database may upgrade it, so all else that can fail comes first.
	if err := n.readKeys(); err != nil {
		return err
	}
	config := store.Config{URL: s.Database, Exclusive: true, Logger: n.log, OnFailure: n.counts.StoreFailed}
	if s.Database == "" {
		config.Dir = s.dir()
	}
	if n.db, err = store.Open(ctx, config); err != nil {
		return err
	}
	defer n.db.Close()
	if err := n.assemble(); err != nil {
		return err
	}
	return n.run(ctx)
}
