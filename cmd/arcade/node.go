package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/command"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/metrics"
	"example.com/arcade/internal/sshd"
	"example.com/arcade/internal/store"
)

// A node is one running server: its settings, and the parts made from them.
type node struct {
	*serve
	emptyAllow bool // ARCADE_ALLOW is set to nothing

	log             *slog.Logger
	listener        net.Listener
	metricsListener net.Listener     // nil without --metrics
	counts          *metrics.Metrics // likewise
	db              *store.Store

	adminsFile string
	arcade     command.Arcade
	server     *sshd.Server
}

func (n *node) assemble() error {
	hostKeys := n.HostKeys.orDefault("hostkeys", sshd.HostKeyFile)
	n.adminsFile = cmp.Or(n.Admins, filepath.Join(hostKeys, adminKeysFile))
	gate, err := access.Open(access.Config{
		AllowFile: string(n.Allow), AdminsFile: n.adminsFile, AdminsOptional: n.Admins == "", Invited: n.db.Invited, Log: n.log,
	})
	if err != nil {
		return err
	}
	n.arcade = newArcade(lobby.Config{
		Store: n.db, Shared: n.Database != "", Private: gate.Private(), Address: string(n.PublicAddress),
		Node: n.name(), Logger: n.log, Observer: n.counts,
	})
	n.arcade.DefaultLanguage = n.Lang
	var proxies []netip.Prefix
	for _, r := range n.TrustedProxies {
		proxies = append(proxies, netip.Prefix(r))
	}
	n.server, err = sshd.New(sshd.Config{
		HostKeys: hostKeys, Handler: n.arcade.Serve, Explain: n.arcade.Explain, Gate: gate, Proxies: proxies, Log: n.log, Observer: n.counts,
		Limits: sshd.Limits{
			Sessions: int(n.MaxSessions), PerAddress: int(n.MaxPerAddress), Rate: float64(n.ConnectionRate),
			Idle: n.IdleTimeout, Handshake: n.HandshakeTimeout,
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
	welcome := n.server.Welcome(n.listener.Addr(), string(n.PublicAddress)) + howToBecomeAdmin(n.adminsFile)
	if n.emptyAllow {
		n.log.WarnContext(ctx, emptyAllowWarning)
		welcome += "\nWARNING: " + emptyAllowWarning + ".\n"
	}
	fmt.Print(welcome)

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
