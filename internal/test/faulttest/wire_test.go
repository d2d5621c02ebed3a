package faulttest

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// A wire is a proxy between a node and PostgreSQL that fails on request.
type wire struct {
	// URL is the database's, through the wire.
	URL string
	// deaf drops notifications, and dropped counts them.
	deaf    atomic.Bool
	dropped atomic.Int64
	// listens counts the connections that have begun to listen.
	listens atomic.Int64

	target string

	mu    sync.Mutex
	state wireState
	links map[*link]struct{}
	trap  *trap
}

type wireState int

const (
	working wireState = iota
	refusing
	hanging
)

// A link is one connection across the wire.
type link struct {
	node, database net.Conn
	// dead links take bytes and pass none, for good, as behind a lost route.
	dead atomic.Bool
	trap atomic.Pointer[trap]

	listening bool
}

// A trap catches the commit of the next transaction that mentions a text.
type trap struct {
	text string
	// If release is set the commit is held back until it closes. Otherwise it
	// goes through and its answer is lost.
	release chan struct{}
	// then is the state that the wire is left in.
	then wireState
	// sprung, if set, is signalled when an answer has been lost.
	sprung chan struct{}
}

func newWire(t *testing.T, database string) *wire {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	through, err := url.Parse(database)
	expect.NoError(t, err)
	w := &wire{target: through.Host, links: map[*link]struct{}{}}
	through.Host = listener.Addr().String()
	w.URL = through.String()
	t.Cleanup(func() {
		_ = listener.Close()
		w.set(refusing)
	})
	go func() {
		for node, err := listener.Accept(); err == nil; node, err = listener.Accept() {
			go w.carry(node)
		}
	}()
	return w
}

// startWired starts a node whose way to the database at url can fail.
func startWired(t *testing.T, url string, args ...string) (*arcadetest.Server, *wire) {
	t.Helper()
	w := newWire(t, url)
	node := startNode(t, w.URL, args...)
	arcadetest.Eventually(t, "the node to listen", func() bool { return w.listens.Load() > 0 })
	return node, w
}

// set changes how new connections fare. Refusing cuts the old ones too, and
// hanging kills them. Traps are disarmed.
func (w *wire) set(state wireState) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.state, w.trap = state, nil
	for l := range w.links {
		l.trap.Store(nil)
		switch state {
		case refusing:
			l.close()
		case hanging:
			l.dead.Store(true)
		case working:
		}
	}
}

// cut breaks every connection once.
func (w *wire) cut() {
	w.set(refusing)
	w.set(working)
}

func (w *wire) arm(t trap) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.trap = &t
}

func (l *link) close() { _, _ = l.node.Close(), l.database.Close() }

func (w *wire) carry(node net.Conn) {
	defer node.Close()
	database, err := net.Dial("tcp", w.target)
	if err != nil {
		return
	}
	l := &link{node: node, database: database}
	defer l.close()
	w.mu.Lock()
	state := w.state
	l.dead.Store(state == hanging)
	w.links[l] = struct{}{}
	w.mu.Unlock()
	if state != refusing {
		go w.carryAnswers(l)
		w.carryRequests(l)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.links, l)
}

func (w *wire) carryRequests(l *link) {
	for buffer := make([]byte, 64<<10); ; {
		n, err := l.node.Read(buffer)
		if err != nil {
			return
		}
		request := buffer[:n]
		w.mu.Lock()
		if w.trap != nil && bytes.Contains(request, []byte(w.trap.text)) {
			l.trap.Store(w.trap)
			w.trap = nil
		}
		w.mu.Unlock()
		if t := l.trap.Load(); t != nil && t.release != nil && bytes.Contains(request, []byte("commit\x00")) {
			_ = l.node.Close()
			<-t.release
		}
		if !l.dead.Load() {
			_, _ = l.database.Write(request) // a broken link ends the other direction
		}
	}
}

func (w *wire) carryAnswers(l *link) {
	for answers := bufio.NewReader(l.database); ; {
		message, err := readMessage(answers)
		switch t := l.trap.Load(); {
		case err != nil && l.dead.Load():
			return
		case err != nil:
			l.close()
			return
		case l.dead.Load():
		case message[0] == 'A' && w.deaf.Load():
			w.dropped.Add(1)
		case t != nil && t.release == nil && completes(message, "COMMIT"):
			w.set(t.then)
			l.close()
			room.Signal(t.sprung)
			return
		default:
			if completes(message, "LISTEN") && !l.listening {
				l.listening = true
				w.listens.Add(1)
			}
			_, _ = l.node.Write(message) // a broken link ends the other direction
		}
	}
}

// readMessage reads one of PostgreSQL's messages: a type, a length and a body.
func readMessage(r *bufio.Reader) ([]byte, error) {
	header, err := r.Peek(5)
	if err != nil {
		return nil, err
	}
	message := make([]byte, 1+binary.BigEndian.Uint32(header[1:]))
	_, err = io.ReadFull(r, message)
	return message, err
}

func completes(message []byte, command string) bool {
	return message[0] == 'C' && string(message[5:]) == command+"\x00"
}
