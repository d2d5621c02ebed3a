// Package lobby is the one door to what a player can do. Screens, text and JSON
// all go through it: [Lobby.Enter] gives a session its [Visitor], and a visitor
// starts a [play.Play].
package lobby

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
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
	// Node names this node for admins.
	Node string
	// Logger and Observer may be nil.
	Logger   *slog.Logger
	Observer Observer
}

// An Observer counts what happens.
type Observer interface {
	live.Observer

	Refused(reason string)
}

type unobserved struct{}

func (unobserved) GameStarted(game.Name)              {}
func (unobserved) GameEnded(game.Name, engine.Status) {}
func (unobserved) MoveSaved(time.Duration)            {}
func (unobserved) Refused(string)                     {}

// A Lobby is one node's part of an arcade.
type Lobby struct {
	Catalog  *room.Catalog
	Rooms    *live.Rooms
	Accounts *account.Accounts
	Referee  *referee.Referee

	store      *store.Store
	presence   *presence.Directory
	cluster    *cluster.Node
	wrongCodes *codes.WrongCodes
	plays      *play.Arcade
	filler     history.Filler
}

// New returns a lobby. It can be entered at once, but needs [Lobby.Run] to keep
// its storage bounded and to hear from other nodes.
func New(config Config) *Lobby {
	logger, observer := cmp.Or(config.Logger, slog.New(slog.DiscardHandler)), cmp.Or[Observer](config.Observer, unobserved{})
	l := &Lobby{
		Catalog: room.NewCatalog(config.Games), store: config.Store, presence: presence.New(),
		wrongCodes: codes.NewWrongCodes(observer.Refused),
	}
	l.filler = history.Filler{Store: l.store, Catalog: l.Catalog, Logger: logger}
	l.cluster = cluster.New(cluster.Config{Store: l.store, Catalog: l.Catalog, Presence: l.presence, Shared: config.Shared})
	l.Rooms = live.New(live.Config{
		Store: l.store, Catalog: l.Catalog, Presence: l.presence, Cluster: l.cluster, Logger: logger, Observer: observer,
		Private: config.Private,
	})
	l.Referee = referee.New(l.Rooms)
	l.plays = &play.Arcade{Rooms: l.Rooms, Referee: l.Referee, WrongCodes: l.wrongCodes, Paces: client.NewPaces(), Replays: pool.New(), Address: config.Address}
	l.plays.Matchmaker = referee.NewMatchmaker(l.Rooms, l.plays.Replays)
	l.Accounts = account.New(account.Config{
		Store: l.store, Presence: l.presence, Cluster: l.cluster, Rooms: l.Rooms, Referee: l.Referee, WrongCodes: l.wrongCodes,
		Logger: logger, Refused: observer.Refused, Private: config.Private, Address: config.Address, Node: config.Node,
		Pool: l.plays.Replays,
	})
	l.plays.Groups = group.New(l.Accounts, l.Referee)
	return l
}

// Run does the lobby's background work until ctx ends.
func (l *Lobby) Run(ctx context.Context) {
	var workers sync.WaitGroup
	workers.Go(func() { l.cluster.Run(ctx) })
	workers.Go(func() { l.Rooms.Run(ctx) })
	workers.Go(func() { l.filler.Run(ctx) })
	workers.Go(func() { l.Referee.Run(ctx) })
	workers.Go(func() { l.plays.Matchmaker.Run(ctx) })
	workers.Wait()
}
