package sshd

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestOutcomes(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	longest := strings.Repeat("x", client.MaxLine-len("fail "))
	for command, want := range map[string]arcadetest.Result{
		"cat":                          {Out: "a\nb\n"},
		"fail no such game":            {Err: "no such game\n", Status: 1},
		"fail a\r\nb\x1b[2J\u202e\xff": {Err: "a b[2J\n", Status: 1},
		"fail " + longest:              {Err: longest + "\n", Status: 1},
		"fail x" + longest:             {Err: client.ErrLongCommand.Error() + "\n", Status: 1},
	} {
		if got := f.as(nil).Run(command, "a", "b"); got != want {
			t.Errorf("%.40q gave %+v, want %+v", command, got, want)
		}
	}
}

func TestUnderAPTYOnlyTheErrorGetsCRLF(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Handler: func(_ context.Context, c *client.Client) error {
		fmt.Fprint(c.Out, "a\nb")
		fmt.Fprint(c.Err, "c\n")
		return errors.New("no")
	}})
	screen := f.as(nil).Screen("")
	if got, want := screen.End(), (arcadetest.Result{Err: "c\nno\r\n", Status: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := string(screen.Raw()); got != "a\nb" {
		t.Errorf("the output is %q", got)
	}
}

func TestAPanicEndsOnlyItsSession(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	f := serve(t, Config{Log: slog.New(slog.NewTextHandler(&log, nil))})
	bystander := f.as(nil).Script("cat")

	screen := f.as(nil).Screen("panic")
	if got := screen.End(); got.Status != 1 || got.Err != client.ErrInternal.Error()+"\r\n" || !screen.Restored() {
		t.Errorf("got %+v with modes %+v", got, screen.Modes())
	}
	f.waitSessions(1)
	bystander.Write("still here")
	if got := bystander.ReadLine(); got != "still here" {
		t.Errorf("the other session read %q", got)
	}
	bystander.Close()
	_ = f.stop()
	if !strings.Contains(log.String(), "on purpose") || !strings.Contains(log.String(), "main_test.go") {
		t.Errorf("the log lacks the panic or its stack:\n%s", &log)
	}
}

func TestResizing(t *testing.T) {
	t.Parallel()
	screen := serve(t, Config{}).as(nil).Screen("")
	screen.WaitText("size 80x24.")
	screen.Resize(100, 30)
	screen.WaitText("size 100x30.")
}

func TestUnreadWindowChangesKeepOnlyTheLatest(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Handler: func(_ context.Context, c *client.Client) error {
		_, _ = c.In.Read(make([]byte, 1))
		width, height := c.Terminal.Size()
		return fmt.Errorf("%dx%d", width, height)
	}})
	session := expect.Must(f.as(nil).Connect().NewSession())
	in, errOut := expect.Must(session.StdinPipe()), expect.Must(session.StderrPipe())
	resize := func(width, height uint32) {
		payload := gossh.Marshal(struct{ W, H, X, Y uint32 }{W: width, H: height})
		expect.Must(session.SendRequest("window-change", true, payload))
	}
	resize(1, 1) // before there is a PTY
	if err := session.RequestPty("xterm", 24, 80, nil); err != nil {
		t.Fatal(err)
	}
	for i := range uint32(200) {
		if i == 100 {
			expect.NoError(t, session.Shell())
		}
		resize(i, i)
	}
	resize(math.MaxUint32, 0)
	expect.Must(in.Write([]byte("x")))
	if got := string(expect.Must(io.ReadAll(errOut))); got != "2147483647x0\r\n" {
		t.Errorf("the size is %q", got)
	}
}

func TestVariablesAreBounded(t *testing.T) {
	t.Parallel()
	session := expect.Must(serve(t, Config{}).as(nil).Connect().NewSession())
	if session.Setenv("HUGE", strings.Repeat("x", maxVariableSize)) == nil {
		t.Error("a huge variable was taken")
	}
	expect.NoError(t, session.Setenv("TERM", "not-the-pty's"))
	var want []string
	for i := range 2 * maxVariables {
		if session.Setenv(fmt.Sprint("V", i), "x") == nil {
			want = append(want, fmt.Sprint("V", i, "=x"))
		}
	}
	if len(want) != maxVariables-2 {
		t.Errorf("%d more variables were taken, want %d", len(want), maxVariables-2)
	}
	expect.NoError(t, session.RequestPty(strings.Repeat("t", 10_000), 24, 80, gossh.TerminalModes{gossh.ECHO: 1}))
	want = append(want, "TERM="+strings.Repeat("t", maxNameSize))

	var got []string
	expect.NoError(t, json.Unmarshal(expect.Must(session.Output("env")), &got))
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNothingButSessionsIsOffered(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	conn := f.as(nil).Connect()
	if _, err := conn.Dial("tcp", f.addr); err == nil {
		t.Error("local forwarding works")
	}
	if _, err := conn.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding works")
	}
	session := expect.Must(conn.NewSession())
	if session.RequestSubsystem("sftp") == nil {
		t.Error("SFTP works")
	}
	for _, name := range []string{"auth-agent-req@openssh.com", "x11-req", "signal", "break", "pty-req"} {
		if expect.Must(session.SendRequest(name, true, nil)) {
			t.Errorf("an empty %s was granted", name)
		}
	}
	channel := execute(openChannel(t, conn), "deaf")
	if expect.Must(channel.SendRequest("shell", true, nil)) {
		t.Error("a channel started twice")
	}
}

func TestASessionEndsWithItsChannel(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	conn := f.as(nil).Connect()
	first := execute(openChannel(t, conn), "deaf")
	execute(openChannel(t, conn), "deaf")
	f.waitSessions(2)
	first.Close()
	f.waitSessions(1)
	conn.Close()
	f.waitSessions(0)
	f.waitEmpty()
}

func TestABlockedReadEndsAfterTheHandler(t *testing.T) {
	t.Parallel()
	read := make(chan error, 1)
	f := serve(t, Config{Handler: func(_ context.Context, c *client.Client) error {
		go func() {
			_, err := c.In.Read(make([]byte, 1))
			read <- err
		}()
		return nil
	}})
	execute(openChannel(t, f.as(nil).Connect()), "")
	if err := arcadetest.Receive(t, "the read to end", read); !errors.Is(err, io.EOF) {
		t.Errorf("the read ended with %v", err)
	}
}

func TestShutdownRestoresTerminalsAndWaitsForNobody(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{})
	screen := f.as(nil).Screen("")
	screen.WaitText("size")

	silent := expect.Must(net.Dial("tcp", f.addr))
	defer silent.Close()
	openChannel(t, f.as(nil).Connect())
	frozen, freeze := f.connectFreezable()
	execute(openChannel(t, frozen), "spew")
	freeze()
	f.waitSessions(2)

	if err := f.stop(); err != nil {
		t.Fatal(err)
	}
	if n := len(f.connections()); n != 0 {
		t.Errorf("%d connections outlived Serve", n)
	}
	if got := screen.End(); got.Status != 1 || got.Err != client.ErrShutdown.Error()+"\r\n" || !screen.Restored() {
		t.Errorf("got %+v with modes %+v", got, screen.Modes())
	}
}

func TestServeReportsAClosedListener(t *testing.T) {
	t.Parallel()
	listener := expect.Must(net.Listen("tcp", "127.0.0.1:0"))
	listener.Close()
	server := expect.Must(New(Config{HostKeys: t.TempDir(), Handler: play}))
	if err := server.Serve(t.Context(), listener); !errors.Is(err, net.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkKey measures a key's round trip. Its allocations include the client's.
func BenchmarkKey(b *testing.B) {
	listener := expect.Must(net.Listen("tcp", "127.0.0.1:0"))
	server := expect.Must(New(Config{HostKeys: b.TempDir(), Handler: play}))
	go func() { _ = server.Serve(b.Context(), listener) }()
	channel := execute(openChannel(b, arcadetest.Visit(b, listener.Addr().String(), nil).Connect()), "cat")
	key := []byte("j")
	b.ReportAllocs()
	for b.Loop() {
		expect.Must(channel.Write(key))
		expect.Must(channel.Read(key))
	}
}

func TestShutdownTellsTheClientOfAStuckHandler(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Handler: func(_ context.Context, c *client.Client) error {
		fmt.Fprint(c.Out, "\x1b[?1049h\x1b[?1002hstuck")
		_, err := io.Copy(io.Discard, c.In) // which ends only with the channel
		return err
	}})
	screen := f.as(nil).Screen("")
	screen.WaitText("stuck")
	expect.NoError(t, f.stop())
	if got := screen.End(); got.Status != 1 || got.Err != client.ErrShutdown.Error()+"\r\n" || !screen.Restored() {
		t.Errorf("got %+v with modes %+v", got, screen.Modes())
	}
}
