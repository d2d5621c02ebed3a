package command_test

import (
	"bufio"
	"encoding/json"
	"io"
	"net/netip"
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/command"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

// tinyBoard plays a 4×3 board with mines in its first and last cell.
const tinyBoard = "*...\n....\n...*\n"

type arcade struct {
	command.Arcade

	tb testing.TB
}

func newArcade(tb testing.TB, more ...game.Game) arcade {
	tb.Helper()
	return arcade{command.Arcade{Lobby: lobby.New(lobby.Config{
		Store: storetest.OpenSQLite(tb), Games: append(gametest.Games(), more...), Private: true,
	})}, tb}
}

// clientOf returns a client whose key and user are both name. An empty name
// makes a guest, "root" an admin and "invite" an invitee.
func clientOf(name, line string, in io.Reader, out io.Writer) *client.Client {
	c := &client.Client{
		Command: line, User: name, In: in, Out: out, Role: map[string]client.Role{"root": client.Admin, "invite": client.Invitee}[name],
		Addr: netip.IPv6Loopback(), Server: netip.MustParseAddrPort("192.0.2.1:22"),
	}
	if name != "" {
		c.Key = client.Fingerprint("SHA256:" + name)
	}
	return c
}

func (a arcade) try(name, line, input string) (string, error) {
	var out strings.Builder
	err := a.Serve(a.tb.Context(), clientOf(name, line, strings.NewReader(input), &out))
	return out.String(), err
}

func (a arcade) run(name, line string, input ...string) string {
	a.tb.Helper()
	out, err := a.try(name, line, strings.Join(input, "\n"))
	if err != nil {
		a.tb.Fatalf("%s: %v", line, err)
	}
	return out
}

// A state is a line of JSON play.
type state struct {
	ID, Room, Status, Phase, Settings, Secret, Hint, Error, Rejoin string

	Unchanged         bool
	DeclinedBy        string `json:"declined_by"`
	Low, High, Number int

	Board   []string
	Guesses []struct{ Code string }
	Chat    []struct{ From, Text string }
	Odds    [][]*float64
	Result  struct{ Figures map[string]float64 }
}

func decode[T any](tb testing.TB, text string) (value T) {
	tb.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		tb.Fatalf("%v in %q", err, text)
	}
	return value
}

func (a arcade) states(name, line string, input ...string) (states []state) {
	a.tb.Helper()
	for text := range strings.Lines(a.run(name, line+" --json", input...)) {
		states = append(states, decode[state](a.tb, text))
	}
	return states
}

// A script is a JSON session that stays open.
type script struct {
	state

	tb  testing.TB
	in  io.WriteCloser
	out *bufio.Reader
	end chan error
}

func (a arcade) script(name, line string) *script {
	a.tb.Helper()
	return a.scriptAs(name, name, line)
}

// scriptAs is script with an SSH user name that need not be the key's.
func (a arcade) scriptAs(name, user, line string) *script {
	a.tb.Helper()
	input, in := io.Pipe()
	out, output := io.Pipe()
	s := &script{tb: a.tb, in: in, out: bufio.NewReader(out), end: make(chan error, 1)}
	go func() {
		defer close(s.end)
		c := clientOf(name, line+" --json", input, output)
		c.User = user
		err := a.Serve(a.tb.Context(), c)
		output.CloseWithError(err)
		s.end <- err
	}()
	a.tb.Cleanup(func() {
		in.Close()
		out.Close()
		if err := <-s.end; err != nil {
			s.tb.Log(err)
		}
	})
	return s.read()
}

func (s *script) read() *script {
	s.tb.Helper()
	line, err := s.out.ReadString('\n')
	if err != nil {
		s.tb.Fatal(err)
	}
	s.state = decode[state](s.tb, line)
	return s
}

func (s *script) write(line string) *script {
	s.tb.Helper()
	if _, err := io.WriteString(s.in, line+"\n"); err != nil {
		s.tb.Fatal(err)
	}
	return s
}

func (s *script) do(line string) *script {
	s.tb.Helper()
	if s.write(line).read(); s.Error != "" {
		s.tb.Fatalf("%s: %s", line, s.Error)
	}
	return s
}

// tiny returns the command that plays tinyBoard.
func (a arcade) tiny() string {
	return decode[struct{ Command string }](a.tb, a.run("", "import --json", tinyBoard)).Command
}
