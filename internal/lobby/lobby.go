// Package lobby is what a player can do: start, resume, join and watch games,
// look at scores and replays, and look after an account. Screens, text and JSON
// all go through it.
//
// [Lobby.Enter] gives a session its [Visitor], and a visitor's methods give it
// a [Seat] in a room. Every error is a sentence fit to show to the player.
package lobby

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// Config is what a lobby is made of.
type Config struct {
	Store *store.Store
	// Games are in the order that menus show them.
	Games []game.Game
	// Shared is set if other processes use the same database.
	Shared bool
	// Private is set if only members get in, so that invites have a use.
	Private bool
	// Address is the HOST or HOST:PORT in the ssh lines that players pass on. If
	// it is empty they name the address that the player reached.
	Address string
	// Logger and Observer may be nil.
	Logger   *slog.Logger
	Observer Observer
}

// An Observer counts what happens.
type Observer interface {
	GameStarted(name game.Name)
	GameEnded(name game.Name, status engine.Status)
	MoveSaved(latency time.Duration)
	Refused(reason string)
}

type unobserved struct{}

func (unobserved) GameStarted(game.Name)              {}
func (unobserved) GameEnded(game.Name, engine.Status) {}
func (unobserved) MoveSaved(time.Duration)            {}
func (unobserved) Refused(string)                     {}

// A Lobby is one node's part of an arcade.
type Lobby struct {
	catalog

	store    *store.Store
	logger   *slog.Logger
	observer Observer
	private  bool
	address  string

	rooms      *rooms
	hall       *hall
	peers      *peers // nil unless shared
	wrongCodes *attempts

	mu       sync.Mutex
	visitors map[*Visitor]struct{}
}

// New returns a lobby. It can be entered at once, but needs [Lobby.Run] to keep
// its storage bounded and to hear from other nodes.
func New(config Config) *Lobby {
	l := &Lobby{
		catalog: newCatalog(config.Games), store: config.Store, private: config.Private, address: config.Address,
		logger: config.Logger, observer: config.Observer,
		wrongCodes: newAttempts(), visitors: map[*Visitor]struct{}{},
	}
	if l.logger == nil {
		l.logger = slog.New(slog.DiscardHandler)
	}
	if l.observer == nil {
		l.observer = unobserved{}
	}
	l.rooms = newRooms(l)
	l.hall = newHall(l.rooms.wake)
	if config.Shared {
		l.peers = newPeers(l)
	}
	return l
}

// Run does the lobby's background work until ctx ends.
func (l *Lobby) Run(ctx context.Context) {
	var workers sync.WaitGroup
	if l.peers != nil {
		workers.Go(func() { l.peers.run(ctx) })
	}
	every(ctx, sweepInterval, func() {
		if err := l.Sweep(ctx, l.store.Now()); err != nil && ctx.Err() == nil {
			l.logger.WarnContext(ctx, "the sweep failed", "error", err)
		}
	})
	workers.Wait()
}

// every calls work after each interval until ctx ends.
func every(ctx context.Context, interval time.Duration, work func()) {
	for pause(ctx, interval) {
		work()
	}
}

// pause waits, and reports false if ctx ended first.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// randomID returns a positive number that JSON can hold.
func randomID() int64 { return rand.Int64N(1<<53) + 1 }
