// Package cluster keeps a node in step with the others, through the database
// alone. Hints make that quick, and a poll makes it certain. On a node that is
// alone, all of it does nothing.
package cluster

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// pollInterval is how long a lost hint can go unnoticed.
const pollInterval = time.Second

// Config is what a node is made of.
type Config struct {
	Store    *store.Store
	Catalog  *room.Catalog
	Presence *presence.Directory
	// Shared is set if other processes use the same database.
	Shared bool
}

// A Node is this process among the others. Its Follow methods must be called
// before Run, and the rest are safe for concurrent use.
type Node struct {
	Config

	id       store.NodeID
	readers  map[Topic]reader
	rooms    Rooms
	onNotice func(context.Context, []byte)

	// The work that is waiting. Each queue has one worker or a few.
	heads    *queue[room.ID, int64]
	cursors  *queue[cursorKey, room.Cursor]
	topics   *queue[Topic, struct{}]
	unsent   chan struct{} // shared by the three above
	sessions *queue[presence.SessionID, struct{}]
	behind   *queue[room.ID, int64]
	deserted *queue[room.ID, struct{}]

	reporting sync.Mutex // keeps the reports in order

	reading sync.Mutex
	remote  map[store.NodeID]*remoteNode
	// lastRead is when the nodes were last listed, and outage when a long gap in
	// that last ended.
	lastRead, outage time.Time

	mu   sync.Mutex
	seen map[int64]time.Time // notices that have been delivered
}

// New returns a node, which reports the directory's local sessions once it runs.
func New(config Config) *Node {
	signal := func() chan struct{} { return make(chan struct{}, 1) }
	unsent := signal()
	n := &Node{
		Config: config, id: store.NodeID(randomID()), unsent: unsent,
		heads: newQueue[room.ID, int64](unsent), cursors: newQueue[cursorKey, room.Cursor](unsent),
		topics: newQueue[Topic, struct{}](unsent), sessions: newQueue[presence.SessionID, struct{}](signal()),
		behind:   newQueue[room.ID, int64](signal()),
		deserted: newQueue[room.ID, struct{}](signal()),
		remote:   map[store.NodeID]*remoteNode{}, seen: map[int64]time.Time{},
	}
	n.readers = map[Topic]reader{sessionsTopic: newReader(n.ReadSessions, usualRest), noticesTopic: newReader(n.readNotices, noticeRest)}
	if n.Shared {
		n.Presence.Observe(n.noteSession)
	}
	return n
}

// Run works until ctx ends. The store logs failures, and every job is repeated
// by the poll, so errors are dropped here.
func (n *Node) Run(ctx context.Context) {
	if !n.Shared {
		return
	}
	var workers sync.WaitGroup
	workers.Go(func() { n.report(ctx) })
	workers.Go(func() { n.sendHints(ctx) })
	for _, r := range n.readers {
		workers.Go(func() { r.run(ctx) })
	}
	workers.Go(func() { n.settleDeserted(ctx) })
	for range refreshers {
		workers.Go(func() { n.refreshRooms(ctx) })
	}
	workers.Go(func() {
		for room.Sleep(ctx, pollInterval) {
			n.poll(ctx)
		}
	})
	for again := true; again; again = room.Sleep(ctx, pollInterval) {
		_ = n.Store.Listen(ctx, func() { n.poll(ctx) }, n.hear)
	}
	workers.Wait()
}

// poll finds whatever hints would have told of.
func (n *Node) poll(ctx context.Context) {
	if n.Store.SyncClock(ctx) != nil {
		return
	}
	for _, r := range n.readers {
		room.Signal(r.due)
	}
	heads, _ := n.Store.Heads(ctx, n.rooms.IDs())
	for _, head := range heads {
		n.noteHead(head)
	}
}

// randomID returns a positive number that JSON can hold.
func randomID() int64 { return rand.Int64N(1<<53) + 1 }
