package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/command"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/metrics"
	"example.com/arcade/internal/sshd"
	"example.com/arcade/internal/store"
)

// A node is one running server: its settings, and the parts made from them.
type node struct {
	*serve

	log             *slog.Logger
	listener        net.Listener
	metricsListener net.Listener     // nil without --metrics
	counts          *metrics.Metrics // likewise
	db              *store.Store

	hostKeysDir string
	gate        *access.Gate
	server      *sshd.Server
	arcade      command.Arcade
}

// readKeys checks the files of keys. It changes nothing, and needs no database yet.
func (n *node) readKeys() (err error) {
	var adminsFile string
	n.hostKeysDir, adminsFile = n.paths()
	n.gate, err = access.Open(access.Config{
		AllowFile: string(n.Allow), AdminsFile: adminsFile, AdminsOptional: n.Admins == "", Log: n.log,
		Invited: func(ctx context.Context, key client.Fingerprint) (bool, error) { return n.db.Invited(ctx, key) },
	})
	if err != nil {
		return err
	}
	return sshd.CheckHostKeys(n.hostKeysDir)
}

func (n *node) assemble() (err error) {
	n.arcade = newArcade(lobby.Config{
		Store: n.db, Shared: n.Database != "", Private: n.gate.Private(), Address: string(n.PublicAddress),
		Node: n.name(), Logger: n.log, Observer: n.counts,
	})
	n.arcade.DefaultLanguage = n.Lang
	var proxies []netip.Prefix
	for _, r := range n.TrustedProxies {
		proxies = append(proxies, netip.Prefix(r))
	}
	n.server, err = sshd.New(sshd.Config{
		HostKeys: n.hostKeysDir, Gate: n.gate, Proxies: proxies, Log: n.log, Observer: n.counts,
		Handler: n.arcade.Serve, Explain: n.arcade.Explain,
		Limits: sshd.Limits{
			Sessions: int(n.MaxSessions), PerAddress: int(n.MaxPerAddress), Rate: float64(n.ConnectionRate),
			WindowMemory: int(n.WindowMemory), Idle: n.IdleTimeout, Handshake: n.HandshakeTimeout,
		},
	})
	return err
}

// name is how admins and the log tell this node from others.
func (n *node) name() string {
	host, _ := os.Hostname() // the port alone will do
	_, port, _ := net.SplitHostPort(n.listener.Addr().String())
	return net.JoinHostPort(host, port)
}

func (n *node) run(ctx context.Context) error {
	n.log.InfoContext(ctx, "server started", "version", versionName(), "node", n.name(), "listen", n.listener.Addr().String())
	fmt.Print(n.welcome())

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return n.server.Serve(ctx, n.listener) })
	if n.counts != nil {
		n.log.InfoContext(ctx, "serving metrics", "address", n.metricsListener.Addr().String())
		group.Go(func() error { return n.counts.Serve(ctx, n.metricsListener, n.db.Ready) })
	}
	n.arcade.Lobby.Run(ctx)
	err := group.Wait()
	n.log.InfoContext(ctx, "server stopped", "cause", context.Cause(ctx))
	return err
}
