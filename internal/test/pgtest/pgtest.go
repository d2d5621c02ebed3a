// Package pgtest runs a private PostgreSQL server on loopback, for tests and
// benchmarks.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/arcade/internal/test/expect"
)

// ErrMissing means that PostgreSQL is not installed.
var ErrMissing = errors.New("PostgreSQL is not installed: initdb is neither on the PATH nor under /usr/lib/postgresql")

// A Server is a running PostgreSQL with its files in a temporary folder.
type Server struct {
	// Addr is where it listens. It stays the same after a restart.
	Addr string

	bin, dir   string
	durable    bool
	attributes *syscall.SysProcAttr
	process    *exec.Cmd
	databases  atomic.Int64
	spare      chan string // the URLs of databases that have been emptied
}

// Start returns a server that does not wait for the disk, and that is removed
// when the test ends. Without PostgreSQL it skips the test, or under CI=true fails it.
func Start(tb testing.TB) *Server {
	tb.Helper()
	s, err := New(false)
	if errors.Is(err, ErrMissing) && os.Getenv("CI") != "true" {
		tb.Skip(err)
	} else if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { expect.NoError(tb, s.Close()) })
	return s
}

// Database returns the URL of an empty database. After the test it is emptied for
// another, which costs far less than making one.
func (s *Server) Database(tb testing.TB) (url string) {
	tb.Helper()
	select {
	case url = <-s.spare:
	default:
		var err error
		url, err = s.CreateDatabase(tb.Context())
		expect.NoError(tb, err)
	}
	tb.Cleanup(func() {
		err := execute(context.Background(), url, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
				WHERE datname = current_database() AND pid <> pg_backend_pid();
			DROP SCHEMA public CASCADE;
			CREATE SCHEMA public`)
		if err != nil { // the test may have stopped the server
			return
		}
		select {
		case s.spare <- url:
		default:
		}
	})
	return url
}

// New starts a server, which the caller must close. If durable is set, commits
// wait for the disk as in production.
func New(durable bool) (_ *Server, err error) {
	const maxSpare = 64
	s := &Server{durable: durable, spare: make(chan string, maxSpare)}
	if s.bin, err = findPrograms(); err != nil {
		return nil, err
	}
	if s.dir, err = os.MkdirTemp("", "arcade-postgres-"); err != nil {
		return nil, err
	}
	if err := s.initialise(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func findPrograms() (string, error) {
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path), nil
	}
	if paths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(paths) > 0 {
		return filepath.Dir(paths[len(paths)-1]), nil
	}
	return "", ErrMissing
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (s *Server) initialise() error {
	var err error
	if s.attributes, err = handOver(s.dir); err != nil {
		return err
	}
	output, err := s.command("initdb", "-D", "data", "-U", "arcade", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput()
	if err != nil {
		return fmt.Errorf("initdb: %w: %s", err, output)
	}
	// Chosen last, so that little time is left for another program to take it.
	if s.Addr, err = freeAddress(); err != nil {
		return err
	}
	return s.Restart()
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, program), args...)
	cmd.Dir = s.dir
	cmd.SysProcAttr = s.attributes
	return cmd
}

// Restart starts a server that has crashed, and waits until it answers.
func (s *Server) Restart() error {
	host, port, _ := net.SplitHostPort(s.Addr)
	s.process = s.command("postgres", "-D", "data", "-h", host, "-p", port, "-k", "", "-c", fmt.Sprint("fsync=", s.durable))
	if err := s.process.Start(); err != nil {
		s.process = nil
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), expect.Patience)
	defer cancel()
	for retry := time.Tick(20 * time.Millisecond); ; <-retry {
		if err := execute(ctx, s.url("postgres"), "SELECT 1"); err == nil || ctx.Err() != nil {
			return err
		}
	}
}

// Crash stops the server at once, so that its next start is a recovery.
func (s *Server) Crash() {
	if s.process != nil {
		_ = s.process.Process.Signal(syscall.SIGQUIT)
		_ = s.process.Wait()
		s.process = nil
	}
}

// Close stops the server and removes its files.
func (s *Server) Close() error {
	s.Crash()
	return os.RemoveAll(s.dir)
}

// CreateDatabase makes an empty database and returns its URL.
func (s *Server) CreateDatabase(ctx context.Context) (url string, err error) {
	name := fmt.Sprint("arcade", s.databases.Add(1))
	return s.url(name), execute(ctx, s.url("postgres"), "CREATE DATABASE "+name)
}

func (s *Server) url(database string) string {
	return "postgres://arcade@" + s.Addr + "/" + database + "?sslmode=disable"
}

func execute(ctx context.Context, url, statement string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
