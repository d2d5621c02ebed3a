package arcadetest

import (
	"bufio"
	"encoding/json"
	"io"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/arcade/internal/test/expect"
)

// A State is one line of JSON play.
type State struct {
	ID        string   `json:"id"`
	Room      string   `json:"room"`
	Status    string   `json:"status"`
	MinesLeft int      `json:"mines_left"`
	Board     []string `json:"board"`
	Guesses   []Guess  `json:"guesses"`
	Secret    string   `json:"secret"`
	Hint      string   `json:"hint"`
	Error     string   `json:"error"`

	// Line is the whole line, for the fields that are not above.
	Line string `json:"-"`
}

// A Guess is a scored row of Mastermind.
type Guess struct {
	Code  string `json:"code"`
	Black int    `json:"black"`
	White int    `json:"white"`
}

// Ended reports whether the game was won or lost.
func (s State) Ended() bool { return s.Status == "won" || s.Status == "lost" }

// A Script is a session with no PTY, driven a line at a time.
type Script struct {
	// State is the last that was read.
	State State

	tb     testing.TB
	conn   *ssh.Client
	in     io.Writer
	out    *bufio.Reader
	errOut buffer
	status <-chan int
}

// Script starts a command and reads nothing yet.
func (v Visitor) Script(command string) *Script {
	v.tb.Helper()
	s := &Script{tb: v.tb, conn: v.Connect()}
	session := newSession(v.tb, s.conn)
	// These fail only on a session that has started.
	s.in, _ = session.StdinPipe()
	out, _ := session.StdoutPipe()
	s.out, session.Stderr = bufio.NewReader(out), &s.errOut
	s.status = start(v.tb, session, command)
	return s
}

// JSON starts a command with --json added, and reads the first state.
func (v Visitor) JSON(command string) *Script {
	v.tb.Helper()
	s := v.Script(command + " --json")
	s.Read()
	return s
}

// Write sends a line and waits for nothing.
func (s *Script) Write(line string) {
	s.tb.Helper()
	if _, err := io.WriteString(s.in, line+"\n"); err != nil {
		s.tb.Fatalf("send %q: %v; standard error has %q", line, err, &s.errOut)
	}
}

// TryWrite is [Script.Write] for a session that may have been ended.
func (s *Script) TryWrite(line string) { _, _ = io.WriteString(s.in, line+"\n") }

// ReadLine returns the next line of output, without its newline.
func (s *Script) ReadLine() string {
	s.tb.Helper()
	defer time.AfterFunc(expect.Patience, s.Close).Stop()
	line, err := s.out.ReadString('\n')
	if err != nil {
		s.tb.Fatalf("wanted a line, and the session ended with %+v", s.End())
	}
	return line[:len(line)-1]
}

// Read returns the next state.
func (s *Script) Read() State {
	s.tb.Helper()
	s.State = State{Line: s.ReadLine()}
	if err := json.Unmarshal([]byte(s.State.Line), &s.State); err != nil {
		s.tb.Fatalf("%v in %q", err, s.State.Line)
	}
	return s.State
}

// Send sends a line and returns the answer, which may be a refusal.
func (s *Script) Send(line string) State {
	s.tb.Helper()
	s.Write(line)
	return s.Read()
}

// Do is [Script.Send] for a line that must not be refused.
func (s *Script) Do(line string) State {
	s.tb.Helper()
	if s.Send(line).Error != "" {
		s.tb.Fatalf("%q was refused: %s", line, s.State.Error)
	}
	return s.State
}

// Hint asks for a hint until one comes, since the solver's time can run out on a busy machine.
func (s *Script) Hint() State {
	s.tb.Helper()
	if !poll(func() bool { return s.Send("hint").Hint != "" }) {
		s.tb.Fatalf("gave up waiting for a hint: %s", s.State.Error)
	}
	return s.State
}

// End waits for the server to end the session, and returns what was not yet read.
func (s *Script) End() Result {
	s.tb.Helper()
	status := Receive(s.tb, "the end of the session", s.status)
	rest, _ := io.ReadAll(s.out)
	return Result{Out: string(rest), Err: s.errOut.String(), Status: status}
}

// Close drops the connection.
func (s *Script) Close() { _ = s.conn.Close() }
