package arcadetest

import (
	"net"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/arcade/internal/test/storetest"
)

// A Server is the real program, serving on a free port of loopback with an empty
// environment. It is killed when the test ends, and its log shown if that failed.
type Server struct {
	*Process
	// Dir is its working directory, which holds its data and its host key.
	Dir string
	// Args follow "serve" at each start.
	Args []string
	// Prepare, if set, may alter the command before each start.
	Prepare func(*exec.Cmd) *exec.Cmd
	// Addr is where it listens. It changes at each start.
	Addr string

	tb  testing.TB
	log *buffer
}

// Start runs "arcade serve" with args in a new folder. Unless they name a database, the
// folder has an empty one. For a very first start, see [Server.Start].
func Start(tb testing.TB, args ...string) *Server {
	tb.Helper()
	s := &Server{Dir: tb.TempDir(), Args: args}
	if !slices.Contains(args, "--database") && !slices.Contains(args, "--data") {
		storetest.PutSQLite(tb, filepath.Join(s.Dir, "data"))
	}
	s.Start(tb)
	return s
}

// Start runs a server that the caller has described.
func (s *Server) Start(tb testing.TB) {
	tb.Helper()
	s.tb = tb
	s.Restart()
}

// Command returns the program with args, to be run in dir with an empty environment.
func Command(tb testing.TB, dir string, args ...string) *exec.Cmd {
	tb.Helper()
	cmd := exec.Command(Binary(tb), args...)
	cmd.Dir, cmd.Env = dir, []string{}
	return cmd
}

var connectLine = regexp.MustCompile(`ssh -p (\d+) `)

// Restart starts a server that was stopped or killed, on the same files.
func (s *Server) Restart() {
	s.tb.Helper()
	log := &buffer{}
	cmd := Command(s.tb, s.Dir, slices.Concat([]string{"serve", "--listen", "127.0.0.1:0"}, s.Args)...)
	if s.Prepare != nil {
		cmd = s.Prepare(cmd)
	}
	cmd.Stdout, cmd.Stderr = log, log
	s.tb.Cleanup(func() {
		if strings.Contains(log.String(), "DATA RACE") || strings.Contains(log.String(), "goroutine ") {
			s.tb.Error("the server had a race or a panic")
		}
		if s.tb.Failed() {
			s.tb.Logf("the server printed:\n%s", log)
		}
	})
	s.log, s.Process = log, Launch(s.tb, cmd)
	s.Addr = net.JoinHostPort("127.0.0.1", s.WaitLog(connectLine)[1])
}

// Stop sends SIGTERM and waits for a clean exit.
func (s *Server) Stop() {
	s.tb.Helper()
	s.Signal(syscall.SIGTERM)
	if status := s.Wait(); status != 0 {
		s.tb.Fatalf("after SIGTERM the server's exit status is %d", status)
	}
}

// Port returns the port of Addr.
func (s *Server) Port() string {
	_, port, _ := net.SplitHostPort(s.Addr)
	return port
}

// Log returns what the server has printed since it last started, on both streams.
func (s *Server) Log() string { return s.log.String() }

// WaitLog waits until the log matches, and returns the submatches.
func (s *Server) WaitLog(pattern *regexp.Regexp) (match []string) {
	s.tb.Helper()
	poll(func() (done bool) {
		select {
		case <-s.ended:
			done = true
		default:
		}
		match = pattern.FindStringSubmatch(s.Log())
		return done || match != nil
	})
	if match == nil {
		s.tb.Fatalf("the server did not print %s", pattern)
	}
	return match
}

// As returns a visitor to the server as it now listens. A nil key makes a guest.
func (s *Server) As(key *Key) Visitor { return Visit(s.tb, s.Addr, key) }
