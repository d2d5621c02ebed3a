// Package sshd serves a [client.Handler] over SSH. It owns connections, identity
// and the limits that keep one client from harming the server or another. It
// offers no shell, subsystem or forwarding.
package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	"golang.org/x/time/rate"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
	_ "example.com/arcade/internal/sshd/quietterm" // must be linked wherever Wish is
)

// version is what the server calls itself to clients.
const version = "Arcade"

// A Server is an SSH server.
type Server struct {
	handler  client.Handler
	gate     *access.Gate
	limits   Limits
	proxies  []netip.Prefix
	log      *slog.Logger
	observer Observer
	explain  func(*client.Client, error) string
	hostKeys hostKeys
	wish     *ssh.Server

	quota       *quota
	windows     *windowBudget
	traffic     *client.Allowance // in bytes
	refusalLog  *rate.Limiter     // so that a flood does not become a flood of logs
	turningAway chan struct{}     // a token for each connection being turned away

	mu    sync.Mutex
	conns map[*conn]struct{}
}

// New returns a server, having read or made its host key.
func New(config Config) (*Server, error) {
	limits := config.Limits.withDefaults()
	if !limits.valid() {
		return nil, errors.New("a limit is negative; each must be positive, or 0 for its default")
	}
	keys, err := loadHostKeys(config.HostKeys)
	if err != nil {
		return nil, hostKeyError(config.HostKeys, err)
	}
	s := &Server{
		handler:     config.Handler,
		gate:        cmp.Or(config.Gate, &access.Gate{}),
		limits:      limits,
		proxies:     config.Proxies,
		log:         cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		observer:    cmp.Or[Observer](config.Observer, noObserver{}),
		explain:     config.Explain,
		hostKeys:    keys,
		quota:       newQuota(limits),
		windows:     newWindowBudget(limits.WindowMemory),
		traffic:     client.NewAllowance(addressByteRate, addressByteBurst),
		refusalLog:  rate.NewLimiter(1, 50),
		turningAway: make(chan struct{}, 64),
		conns:       map[*conn]struct{}{},
	}
	if s.explain == nil {
		s.explain = func(_ *client.Client, err error) string { return err.Error() }
	}
	s.wish, err = wish.NewServer(
		s.withHooks,
		wish.WithVersion(version),
		wish.WithPublicKeyAuth(offerKey),
		wish.WithKeyboardInteractiveAuth(offerNoKey),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return runSession }),
	)
	if err != nil {
		return nil, fmt.Errorf("set up SSH: %w", err)
	}
	return s, nil
}

// withHooks is the option for everything that Wish has no option for.
func (s *Server) withHooks(srv *ssh.Server) error {
	srv.AddHostKey(s.hostKeys.main)
	srv.ConnCallback = func(ctx ssh.Context, c net.Conn) net.Conn {
		ctx.SetValue(connKey{}, c)
		return c
	}
	srv.ServerConfigCallback = loginConfig
	srv.RequestHandlers = map[string]ssh.RequestHandler{proveHostKeys: answerProof}
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": serveChannel}
	return nil
}

// Serve accepts connections until ctx ends or the listener fails, and closes the
// listener. It then ends every session with [client.ErrShutdown] and returns
// within 2.5 seconds. Its error is nil if ctx ended it.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var running sync.WaitGroup
	running.Go(func() {
		<-ctx.Done()
		_ = listener.Close()
	})
	running.Go(func() { s.enforceTimeouts(ctx) })
	running.Go(func() { s.gate.Watch(ctx, func() { s.dismissRevoked(ctx) }) })

	err := s.accept(ctx, listener, &running)
	stop()
	s.shutDown(&running)
	return err
}

func (s *Server) accept(ctx context.Context, listener net.Listener, running *sync.WaitGroup) error {
	const backOff = 100 * time.Millisecond
	for {
		socket, err := listener.Accept()
		switch {
		case err == nil:
			c := s.register(socket)
			running.Go(c.serve)
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, net.ErrClosed):
			return fmt.Errorf("accept a connection: %w", err)
		default:
			// Most likely the process is out of files, which passes.
			if s.refusalLog.Allow() {
				s.log.Error("cannot accept a connection", "error", err)
			}
			sleep(ctx, backOff)
		}
	}
}

func (s *Server) register(socket net.Conn) *conn {
	c := newConn(s, socket)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conns[c] = struct{}{}
	return c
}

func (s *Server) forget(c *conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.conns, c)
}

func (s *Server) connections() []*conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.AppendSeq(make([]*conn, 0, len(s.conns)), maps.Keys(s.conns))
}

// dismissRevoked disconnects those whom the gate no longer admits as it did.
func (s *Server) dismissRevoked(ctx context.Context) {
	defer s.survivePanic(func() {})
	for _, c := range s.connections() {
		visitor, wasAdmin := c.admitted()
		if visitor.Key == "" {
			continue
		}
		role, err := s.gate.Admit(ctx, visitor)
		if errors.Is(err, access.ErrDenied) || wasAdmin && role != client.Admin {
			s.log.Info("key revoked", "key", visitor.Key, "address", visitor.Addr)
			c.dismiss(client.ErrRevoked)
		}
	}
}

func (s *Server) refused(r *refusal, addr netip.Addr, details ...any) {
	s.observer.Refused(r.reason)
	if s.refusalLog.Allow() {
		s.log.With(details...).Info("refused", "reason", r.reason, "address", addr)
	}
}

// survivePanic, when deferred, logs a panic and calls cleanUp in place of
// letting it end the process.
func (s *Server) survivePanic(cleanUp func()) {
	if value := recover(); value != nil {
		s.log.Error("panic", "value", fmt.Sprint(value), "stack", string(debug.Stack()))
		cleanUp()
	}
}

// sleep waits for d, and reports whether ctx outlasted it.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
