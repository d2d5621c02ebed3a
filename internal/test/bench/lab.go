package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strconv"

	"example.com/arcade/internal/store"
)

// A program is the import path of a server.
type program string

const (
	arcade    program = "example.com/arcade/cmd/arcade"
	floor     program = "example.com/arcade/internal/test/bench/floor"
	bubbleTea program = "example.com/arcade/internal/test/bench/bubbletea"
)

// A lab is one run of the benchmark, with a folder for all that it makes.
type lab struct {
	options

	out   io.Writer
	dir   string
	built map[program]bool
	made  int // databases
}

func newLab(o options, out io.Writer) (*lab, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("the benchmark reads /proc, and so needs Linux")
	}
	dir, err := os.MkdirTemp("", "arcade-bench-")
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "%d cores, %s, data in %s\n", runtime.NumCPU(), runtime.Version(), filepath.Dir(dir))
	return &lab{options: o, out: out, dir: dir, built: map[program]bool{}}, nil
}

func (l *lab) close() error { return os.RemoveAll(l.dir) }

// start runs a program, having built it if this is the first time.
func (l *lab) start(ctx context.Context, p program, args ...string) (*server, error) {
	binary := filepath.Join(l.dir, path.Base(string(p)))
	if !l.built[p] {
		build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-w", "-o", binary, string(p))
		if output, err := build.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("build %s: %w\n%s", p, err, output)
		}
		l.built[p] = true
	}
	return startServer(ctx, binary, args)
}

// startArcade runs a node with default settings, but for room for every client.
func (l *lab) startArcade(ctx context.Context, db store.Config, more ...string) (*server, error) {
	args := []string{"serve", "--listen", "127.0.0.1:0", "--max-sessions", strconv.Itoa(2 * maxClients), "--window-memory", "100000",
		"--data", db.Dir, "--database", db.URL}
	return l.start(ctx, arcade, append(args, more...)...)
}

// newSQLite names a database that does not exist yet.
func (l *lab) newSQLite() store.Config {
	l.made++
	return store.Config{Dir: filepath.Join(l.dir, fmt.Sprint("data", l.made)), Logger: slog.Default()}
}
