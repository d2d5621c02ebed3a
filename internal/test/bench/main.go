// Bench measures the built server from outside, with real SSH clients on
// loopback, and holds each figure against its target. It needs Linux.
// docs/performance.md explains the scenarios.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"example.com/arcade/internal/tournament"
)

// The limits of the options.
const (
	maxClients   = 20_000
	maxProcesses = 1000
	maxGames     = 10_000_000
	maxDuration  = time.Hour
)

type options struct {
	Scenarios []string `arg:"" optional:"" enum:"cursor,openssh,players,watchers,scale,cluster,soak,tournament" help:"Any of ${enum}. The default is all."`

	Guests   int           `default:"200" help:"cursor: sessions on each server."`
	SSH      string        `name:"ssh" default:"ssh" help:"openssh: the ssh program, which should be OpenSSH 9.5 or later."`
	Clients  []int         `default:"30,100,300" help:"openssh: the numbers of clients to measure."`
	Players  int           `default:"3000" help:"players, scale: players with keys."`
	Interval time.Duration `default:"2s" help:"openssh, players, scale: the time between one player's moves."`
	Long     time.Duration `default:"3m" help:"players: how long they play, which should span some garbage collections."`
	Watchers int           `default:"500" help:"watchers: watchers of the one room."`
	Games    int           `default:"1000000" help:"scale: finished games in the larger database."`
	Rooms    int           `default:"500" help:"cluster: rooms, each with two moves a second."`
	Entrants int           `default:"500" help:"tournament: players, at most 500."`
	Visitors int           `default:"100" help:"soak: clients at a time."`
	Soak     time.Duration `default:"10m" help:"soak: how long clients come and go."`
	Settle   time.Duration `default:"150s" help:"soak: the rest before each reading. An idle Go program collects every 2 minutes."`
	Duration time.Duration `default:"20s" help:"How long every other measurement lasts."`
}

// Validate is called by kong.
func (o *options) Validate() error {
	if min(o.Guests, o.Players, o.Watchers, o.Rooms, o.Visitors) < 1 || max(o.Guests, o.Players, o.Watchers, o.Rooms, o.Visitors) > maxClients {
		return fmt.Errorf("--guests, --players, --watchers, --rooms and --visitors must be from 1 to %d", maxClients)
	}
	if slices.ContainsFunc(o.Clients, func(n int) bool { return n < 1 || n > maxProcesses }) {
		return fmt.Errorf("--clients must be from 1 to %d", maxProcesses)
	}
	if o.Entrants < 1 || o.Entrants > tournament.MaxPlayers {
		return fmt.Errorf("--entrants must be from 1 to %d", tournament.MaxPlayers)
	}
	if o.Games < 1 || o.Games > maxGames {
		return fmt.Errorf("--games must be from 1 to %d", maxGames)
	}
	if min(o.Interval, o.Long, o.Soak, o.Settle, o.Duration) < time.Millisecond || max(o.Interval, o.Long, o.Soak, o.Settle, o.Duration) > maxDuration {
		return fmt.Errorf("--interval, --long, --soak, --settle and --duration must be from 1ms to %v", maxDuration)
	}
	return nil
}

var scenarios = map[string]func(*lab, context.Context) error{
	"cursor": (*lab).cursor, "openssh": (*lab).openSSH, "players": (*lab).players, "watchers": (*lab).watchers,
	"scale": (*lab).scale, "cluster": (*lab).cluster, "soak": (*lab).soak, "tournament": (*lab).tournament,
}

func main() {
	debug.SetGCPercent(400) // the clients share the cores with the server
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run fails if a scenario cannot be measured or a move is lost, but not for a
// figure that falls short.
func run(ctx context.Context, args []string, out io.Writer) (err error) {
	var o options
	if _, err := kong.Must(&o, kong.Name("bench"), kong.Description("Measure the arcade.")).Parse(args); err != nil {
		return err
	}
	if len(o.Scenarios) == 0 {
		o.Scenarios = slices.Sorted(maps.Keys(scenarios))
	}
	l, err := newLab(o, out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.close()) }()
	for _, name := range o.Scenarios {
		if err := scenarios[name](l, ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
