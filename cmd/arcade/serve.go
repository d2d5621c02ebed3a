package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strconv"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/metrics"
	"example.com/arcade/internal/sshd"
	"example.com/arcade/internal/store"
)

type serve struct {
	Listen   string `env:"ARCADE_LISTEN" default:":2222" placeholder:"ADDR" help:"Where to listen (default: ${default})."`
	HostKeys string `env:"ARCADE_HOST_KEYS" default:"hostkeys" placeholder:"DIR" help:"The folder of the host key (default: ${default})."`
	dataFlag
	Database string `env:"ARCADE_DATABASE" placeholder:"URL" help:"A PostgreSQL database to use instead, which nodes can share."`
	Allow    string `env:"ARCADE_ALLOW" placeholder:"FILE" help:"Admit only these keys, admins' and invited ones."`
	Admins   string `env:"ARCADE_ADMINS" placeholder:"FILE" help:"The keys that may run admin commands."`
	Metrics  string `env:"ARCADE_METRICS" placeholder:"ADDR" help:"Serve Prometheus metrics and health checks here."`

	PublicAddress  string         `env:"ARCADE_PUBLIC_ADDRESS" placeholder:"HOST[:PORT]" help:"The address in the ssh lines that players pass on, if not the one they reached."`
	TrustedProxies []addressRange `env:"ARCADE_TRUSTED_PROXIES" placeholder:"RANGE" help:"Addresses of load balancers, whose PROXY protocol headers are believed."`

	MaxSessions      positive      `env:"ARCADE_MAX_SESSIONS" default:"${sessions}" placeholder:"N" help:"The most sessions in all (default: ${default})."`
	MaxPerAddress    positive      `env:"ARCADE_MAX_PER_ADDRESS" default:"${per_address}" placeholder:"N" help:"The most from one address or IPv6 /64 (default: ${default})."`
	ConnectionRate   positive      `env:"ARCADE_CONNECTION_RATE" default:"${rate}" placeholder:"N" help:"Connections a second from one address, after a burst (default: ${default})."`
	IdleTimeout      time.Duration `env:"ARCADE_IDLE_TIMEOUT" default:"${idle}" placeholder:"TIME" help:"How long a session lasts without input (default: ${default})."`
	HandshakeTimeout time.Duration `env:"ARCADE_HANDSHAKE_TIMEOUT" default:"${handshake}" placeholder:"TIME" help:"How long logging in may take (default: ${default})."`

	LogFormat string     `env:"ARCADE_LOG_FORMAT" default:"text" enum:"text,json" help:"The format of the log on standard error: text or json."`
	LogLevel  slog.Level `env:"ARCADE_LOG_LEVEL" default:"info" help:"The least that is logged: debug, info, warn or error."`
}

func limitDefaults() kong.Vars {
	return kong.Vars{
		"sessions": strconv.Itoa(sshd.DefaultSessions), "per_address": strconv.Itoa(sshd.DefaultPerAddress),
		"rate": strconv.Itoa(sshd.DefaultRate), "idle": sshd.DefaultIdle.String(), "handshake": sshd.DefaultHandshake.String(),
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

func (s *serve) Run(ctx context.Context) error {
	listener, err := listen(ctx, "--listen", s.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	logger := s.logger()
	var counts *metrics.Metrics
	var metricsListener net.Listener
	if s.Metrics != "" {
		if metricsListener, err = listen(ctx, "--metrics", s.Metrics); err != nil {
			return err
		}
		defer metricsListener.Close()
		counts = metrics.New()
	}
	db, err := store.Open(ctx, store.Config{URL: s.Database, Dir: string(s.Data), Exclusive: true, Logger: logger, OnFailure: counts.StoreFailed})
	if err != nil {
		return err
	}
	defer db.Close()
	server, hall, err := s.assemble(db, logger, counts)
	if err != nil {
		return err
	}
	fmt.Print(server.Welcome(listener.Addr()))

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return server.Serve(ctx, listener) })
	if counts != nil {
		logger.InfoContext(ctx, "serving metrics", "address", metricsListener.Addr().String())
		group.Go(func() error { return counts.Serve(ctx, metricsListener, db.Ready) })
	}
	hall.Run(ctx)
	return group.Wait()
}

func (s *serve) assemble(db *store.Store, logger *slog.Logger, counts *metrics.Metrics) (*sshd.Server, *lobby.Lobby, error) {
	gate, err := access.Open(access.Config{AllowFile: s.Allow, AdminsFile: s.Admins, Invited: db.Invited, Log: logger})
	if err != nil {
		return nil, nil, err
	}
	arcade := newArcade(lobby.Config{
		Store: db, Shared: s.Database != "", Private: gate.Private(), Address: s.PublicAddress, Logger: logger, Observer: counts,
	})
	var proxies []netip.Prefix
	for _, r := range s.TrustedProxies {
		proxies = append(proxies, netip.Prefix(r))
	}
	server, err := sshd.New(sshd.Config{
		HostKeys: s.HostKeys, Handler: arcade.Serve, Gate: gate, Proxies: proxies, Log: logger, Observer: counts,
		Census: new(collector).fit,
		Limits: sshd.Limits{
			Sessions: int(s.MaxSessions), PerAddress: int(s.MaxPerAddress), Rate: float64(s.ConnectionRate),
			Idle: s.IdleTimeout, Handshake: s.HandshakeTimeout,
		},
	})
	return server, arcade.Lobby, err
}
