package arcadetest

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"example.com/arcade/internal/test/termtest"
)

// A Screen is a session with a PTY, on an emulated terminal.
type Screen struct {
	*termtest.Terminal

	tb      testing.TB
	conn    *ssh.Client
	session *ssh.Session
	errOut  buffer
	status  <-chan int
}

// Screen starts a command, or the menu if it is empty, on a terminal of 80×24
// whose variables are environ, or TERM=xterm-256color if there are none.
func (v Visitor) Screen(command string, environ ...string) *Screen {
	v.tb.Helper()
	return v.ScreenOn(termtest.New(v.tb, 80, 24, environ...), command)
}

// ScreenOn is [Visitor.Screen] on a given terminal.
func (v Visitor) ScreenOn(terminal *termtest.Terminal, command string) *Screen {
	v.tb.Helper()
	s := &Screen{Terminal: terminal, tb: v.tb, conn: v.Connect()}
	s.session = newSession(v.tb, s.conn)
	var term string
	for _, variable := range terminal.Environ() {
		if name, value, _ := strings.Cut(variable, "="); name == "TERM" {
			term = value
		} else if err := s.session.Setenv(name, value); err != nil {
			v.tb.Fatalf("send %s: %v", variable, err)
		}
	}
	width, height := terminal.Size()
	if err := s.session.RequestPty(term, height, width, nil); err != nil {
		v.tb.Fatalf("ask for a PTY: %v", err)
	}
	// Standard error is kept apart, since this client would not keep the two
	// streams in order.
	s.session.Stdout, s.session.Stderr = terminal, &s.errOut
	in, _ := s.session.StdinPipe() // fails only on a session that has started
	s.status = start(v.tb, s.session, command)
	go func() { _, _ = io.Copy(in, terminal) }()
	return s
}

// Resize changes the size of the window, and tells the server.
func (s *Screen) Resize(width, height int) {
	s.tb.Helper()
	s.Terminal.Resize(width, height)
	s.ClaimSize(width, height)
}

// ClaimSize tells the server of a size that the window need not have.
func (s *Screen) ClaimSize(width, height int) {
	s.tb.Helper()
	if err := s.session.WindowChange(height, width); err != nil {
		s.tb.Fatalf("resize: %v", err)
	}
}

// End waits for the server to end the session. The result has no Out.
func (s *Screen) End() Result {
	s.tb.Helper()
	status := Receive(s.tb, "the end of the session", s.status)
	return Result{Err: s.errOut.String(), Status: status}
}

// Close drops the connection.
func (s *Screen) Close() { _ = s.conn.Close() }

// A Console is a local program on a real PTY, shown on an emulated terminal.
type Console struct {
	*termtest.Terminal
	process *Process
	// PTY is the terminal's side of the pair.
	PTY   *os.File
	shown chan struct{}
}

// OnConsole starts cmd with a controlling terminal of 80×24. If cmd.Env is empty,
// it gets TERM=xterm-256color alone.
func OnConsole(tb testing.TB, cmd *exec.Cmd) *Console {
	tb.Helper()
	c := &Console{Terminal: termtest.New(tb, 80, 24), shown: make(chan struct{})}
	if len(cmd.Env) == 0 {
		cmd.Env = c.Environ()
	}
	outer, inner, err := pty.Open()
	if err != nil {
		tb.Skipf("no PTY: %v", err)
	}
	defer inner.Close()
	tb.Cleanup(func() { _ = outer.Close() })
	c.PTY = outer
	c.Resize(80, 24)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = inner, inner, inner, ownTerminal()
	c.process = Launch(tb, cmd)
	go func() { _, _ = io.Copy(outer, c.Terminal) }()
	go func() {
		defer close(c.shown)
		_, _ = io.Copy(c.Terminal, outer)
	}()
	return c
}

// Resize changes the size of the window, which signals the program.
func (c *Console) Resize(width, height int) {
	c.Terminal.Resize(width, height)
	_ = pty.Setsize(c.PTY, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}) // an open PTY takes any size
}

// Signal sends the program a signal.
func (c *Console) Signal(signal os.Signal) { c.process.Signal(signal) }

// End waits until the program has ended and its output is shown, and returns its
// exit status.
func (c *Console) End() int {
	c.process.tb.Helper()
	status := c.process.Wait()
	Receive(c.process.tb, "the last output", c.shown)
	return status
}
