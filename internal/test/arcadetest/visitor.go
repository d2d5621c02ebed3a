package arcadetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/arcade/internal/test/expect"
)

// A Visitor is someone with an SSH client. Each call makes a new connection.
type Visitor struct {
	Addr string
	User string
	// Auth is tried in order.
	Auth []ssh.AuthMethod
	// Preamble is sent before SSH starts, as a proxy sends its header.
	Preamble string

	tb testing.TB
}

// Visit returns a visitor to addr that logs in as OpenSSH would: with its key,
// unless that is nil, and failing that with none.
func Visit(tb testing.TB, addr string, key *Key) Visitor {
	v := Visitor{Addr: addr, User: "player", tb: tb}
	if key != nil {
		v.Auth = append(v.Auth, ssh.PublicKeys(key))
	}
	v.Auth = append(v.Auth, ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			return nil, fmt.Errorf("the server prompted with %q", questions)
		}
		return nil, nil
	}))
	return v
}

// Named returns the visitor with another SSH user.
func (v Visitor) Named(user string) Visitor {
	v.User = user
	return v
}

// From returns the visitor as a proxy would present one from the address ip.
func (v Visitor) From(ip string) Visitor {
	v.Preamble = "PROXY TCP4 " + ip + " 192.0.2.1 50000 22\r\n"
	if strings.Contains(ip, ":") {
		v.Preamble = "PROXY TCP6 " + ip + " 2001:db8::1 50000 22\r\n"
	}
	return v
}

// Dial logs in. Its error includes whatever the server said. The connection is
// closed, at the latest, when the test ends. Any goroutine may call it.
func (v Visitor) Dial() (*ssh.Client, error) {
	socket, err := net.DialTimeout("tcp", v.Addr, expect.Patience)
	if err != nil {
		return nil, err
	}
	return v.LogIn(socket)
}

// LogIn is [Visitor.Dial] on a connection that is open already.
func (v Visitor) LogIn(socket net.Conn) (*ssh.Client, error) {
	v.tb.Cleanup(func() { _ = socket.Close() })
	defer time.AfterFunc(expect.Patience, func() { _ = socket.Close() }).Stop()
	if _, err := io.WriteString(socket, v.Preamble); err != nil {
		return nil, err
	}
	var banners string
	conn, channels, requests, err := ssh.NewClientConn(socket, v.Addr, &ssh.ClientConfig{
		User:            v.User,
		Auth:            v.Auth,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback:  func(text string) error { banners += text; return nil },
	})
	if err != nil {
		return nil, fmt.Errorf("%s%w", banners, err)
	}
	return ssh.NewClient(conn, channels, requests), nil
}

// Connect is [Visitor.Dial] for a visitor who must get in.
func (v Visitor) Connect() *ssh.Client {
	v.tb.Helper()
	conn, err := v.Dial()
	if err != nil {
		v.tb.Fatalf("log in: %v", err)
	}
	return conn
}

// Run runs a command with no PTY, on lines of input.
func (v Visitor) Run(command string, lines ...string) Result {
	v.tb.Helper()
	conn := v.Connect()
	defer conn.Close()
	return RunOn(v.tb, conn, command, lines...)
}

// RunOn is [Visitor.Run] on a connection that is open already.
func RunOn(tb testing.TB, conn *ssh.Client, command string, lines ...string) Result {
	tb.Helper()
	var in strings.Builder
	for _, line := range lines {
		in.WriteString(line + "\n")
	}
	var out, errOut buffer
	session := newSession(tb, conn)
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(in.String()), &out, &errOut
	status := Receive(tb, "the end of "+command, start(tb, session, command))
	return Result{Out: out.String(), Err: errOut.String(), Status: status}
}

// Output returns the output of a command that must succeed.
func (v Visitor) Output(command string, lines ...string) string {
	v.tb.Helper()
	result := v.Run(command, lines...)
	if result.Status != 0 {
		v.tb.Fatalf("%s: %+v", command, result)
	}
	return result.Out
}

// Decode reads the JSON output of a command that must succeed into value.
func (v Visitor) Decode(command string, value any) {
	v.tb.Helper()
	out := v.Output(command)
	if err := json.Unmarshal([]byte(out), value); err != nil {
		v.tb.Fatalf("%s: %v in %q", command, err, out)
	}
}

func newSession(tb testing.TB, conn *ssh.Client) *ssh.Session {
	tb.Helper()
	session, err := conn.NewSession()
	if err != nil {
		tb.Fatalf("open a session: %v", err)
	}
	return session
}

// start runs a command, or asks for a shell if it is empty. The channel receives
// the exit status.
func start(tb testing.TB, session *ssh.Session, command string) <-chan int {
	tb.Helper()
	run := session.Shell
	if command != "" {
		run = func() error { return session.Start(command) }
	}
	if err := run(); err != nil {
		tb.Fatalf("start %.80q: %v", command, err)
	}
	status := make(chan int, 1)
	go func() {
		err := session.Wait()
		if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
			status <- exit.ExitStatus()
		} else if err != nil {
			status <- -1
		} else {
			status <- 0
		}
	}()
	return status
}
