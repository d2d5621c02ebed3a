package main

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

// Keys as a terminal sends them.
const (
	keyUp, keyDown, keyRight, keyLeft = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	keyHome, keyEnd                   = "\x1b[H", "\x1b[F"
	keyQuit, keyRepaint               = "\x03", "\x0c"
)

// marks are texts of which any shows a frame to be the awaited one.
type marks []string

func (m marks) in(output []byte) bool {
	return slices.ContainsFunc(m, func(mark string) bool { return bytes.Contains(output, []byte(mark)) })
}

// cursorMarks are in every frame that redraws the cell under the cursor, as "[]"
// or as "1<", and in no tick of the clock.
var cursorMarks = marks{"]", "<"}

// A window is a terminal's size in characters.
type window struct{ width, height int }

var smallWindow, largeWindow = window{80, 24}, window{200, 60}

// An identity is who logs in.
type identity struct {
	name string
	key  ssh.Signer // nil for a guest
}

var guest = identity{name: "guest"}

func newIdentity(name string) (identity, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return identity{}, err
	}
	key, err := ssh.NewSignerFromKey(private)
	return identity{name, key}, err
}

func (who identity) dial(s *server) (*ssh.Client, error) {
	// The server is this run's own child, with a key that it has just made.
	config := &ssh.ClientConfig{User: who.name, HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: patience}
	if who.key != nil {
		config.Auth = []ssh.AuthMethod{ssh.PublicKeys(who.key)}
	} else { // a guest with a name is let in as OpenSSH would be, with no question
		config.Auth = []ssh.AuthMethod{ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })}
	}
	return ssh.Dial("tcp", s.addr, config)
}

// A terminal is an SSH client with a PTY, on a connection of its own. Emulating
// the screen would cost more than serving it, so it only looks out for marks.
type terminal struct {
	client   *ssh.Client
	session  *ssh.Session
	in       io.Writer
	out      io.Reader
	errOut   io.Reader
	received atomic.Int64          // bytes
	marked   chan time.Time        // closed when the output ends
	awaited  atomic.Pointer[marks] // nil once one has come
}

// openTerminal starts a command, and reads nothing until [terminal.follow].
func openTerminal(s *server, who identity, size window, command string) (*terminal, error) {
	client, err := who.dial(s)
	if err != nil {
		return nil, err
	}
	t := &terminal{client: client, marked: make(chan time.Time, 1)}
	if err := t.start(size, command); err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *terminal) start(size window, command string) (err error) {
	if t.session, err = t.client.NewSession(); err != nil {
		return err
	}
	// These fail only once the session has started.
	t.in, _ = t.session.StdinPipe()
	t.out, _ = t.session.StdoutPipe()
	t.errOut, _ = t.session.StderrPipe()
	if err := t.session.RequestPty("xterm-256color", size.height, size.width, nil); err != nil {
		return err
	}
	return t.session.Start(command)
}

// close drops the connection. It does nothing for a nil terminal.
func (t *terminal) close() {
	if t != nil {
		_ = t.client.Close()
	}
}

// follow reads the output from now on, and waits for its first mark.
func (t *terminal) follow(first marks) error {
	t.expect(first)
	go func() {
		defer close(t.marked)
		for buffer := make([]byte, 4096); ; {
			n, err := t.out.Read(buffer)
			if err != nil {
				return
			}
			t.received.Add(int64(n))
			if m := t.awaited.Load(); m != nil && m.in(buffer[:n]) && t.awaited.CompareAndSwap(m, nil) {
				t.marked <- time.Now()
			}
		}
	}()
	_, err := t.await()
	return err
}

// await returns when the expected mark arrived.
func (t *terminal) await() (time.Time, error) {
	select {
	case at, open := <-t.marked:
		if !open {
			farewell, _ := io.ReadAll(t.errOut)
			return at, fmt.Errorf("a session ended: %q", farewell)
		}
		return at, nil
	case <-time.After(patience):
		return time.Time{}, fmt.Errorf("a screen did not answer in %v", patience)
	}
}

// expect says what the next [terminal.await] waits for.
func (t *terminal) expect(m marks) { t.awaited.Store(&m) }

// press sends keys, and returns when their answer arrived.
func (t *terminal) press(keys string, answer marks) (time.Time, error) {
	t.expect(answer)
	if _, err := io.WriteString(t.in, keys); err != nil {
		return time.Time{}, fmt.Errorf("send a key: %w", err)
	}
	shown, err := t.await()
	if err != nil {
		return shown, fmt.Errorf("after %q: %w", keys, err)
	}
	return shown, nil
}

// forEach calls work with the numbers below n, a few at a time, until one fails.
func forEach(ctx context.Context, n int, work func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() error { return work(i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
