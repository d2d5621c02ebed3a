// Arcade serves Minesweeper and Mastermind over SSH. Run it with --help for its
// commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/workbench"
)

// version is set by the release build.
var version string

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve        serve          `cmd:"" default:"withargs" help:"Run the server. This is the default."`
	Play         play           `cmd:"" help:"Play in this terminal, without a network."`
	kong.Plugins                // the games' own commands
	Admin        admin          `cmd:"" help:"Manage the admins."`
	Backup       backup         `cmd:"" help:"Copy the SQLite database to a file, while the server runs or not."`
	Restore      restore        `cmd:"" help:"Put a backup in place of the SQLite database, while the server is stopped."`
	Copy         copyToPostgres `cmd:"" help:"Copy the SQLite database into an empty PostgreSQL one."`
	Health       health         `cmd:"" help:"Exit with 0 if the server with these metrics is ready."`
}

func main() {
	vars := takeVariables()
	if err := run(vars); err != nil {
		fmt.Fprintln(os.Stderr, "arcade:", withoutPasswords(err.Error(), os.Args[1:], vars))
		os.Exit(1)
	}
}

func run(vars variables) error {
	stopSignals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // asking for it would undo nohup
		stopSignals = append(stopSignals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	defer stop()
	parser, err := kong.New(&cli{Plugins: workbench.Plugins(games(pool.New()))},
		kong.Name("arcade"),
		kong.Description("Minesweeper and Mastermind over SSH."),
		kong.Vars{"version": describeVersion()}, serveDefaults(),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(vars, workbench.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}),
	)
	if err != nil {
		return err
	}
	chosen, err := parser.Parse(os.Args[1:])
	if _, misused := errors.AsType[*kong.ParseError](err); misused {
		return fmt.Errorf("%w; see arcade --help for %s", err, commandNames(parser))
	} else if err != nil {
		return err
	}
	return chosen.Run()
}

func commandNames(parser *kong.Kong) string {
	var names []string
	for _, command := range parser.Model.Children {
		names = append(names, command.Name)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

func describeVersion() string {
	return fmt.Sprintf("arcade %s (%s, %s/%s)", versionName(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
