package lobby

import (
	"context"
	"encoding/json"
	"maps"
	"sync"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

const (
	// pollInterval is how long a lost hint can go unnoticed.
	pollInterval = time.Second
	// nodeLife is how long after its last sign of life a node counts as dead.
	nodeLife = 6 * time.Second
	// noticeLife is how long a node has to find a notice.
	noticeLife = 2 * time.Minute
	// refreshers is how many rooms are reread at once.
	refreshers = 4
)

// peers keeps this node in step with the others, through the database alone.
// Hints make that quick, and a poll makes it certain. A nil *peers is a node on
// its own, and its tell, read and post methods do nothing.
type peers struct {
	lobby *Lobby
	store *store.Store
	node  store.NodeID

	// What there is to do. Each queue has one worker or a few.
	heads    *queue[room.ID, int64]
	cursors  *queue[cursorKey, room.Cursor]
	topics   *queue[topic, struct{}]
	unsent   chan struct{} // shared by the three above
	sessions *queue[int64, struct{}]
	behind   *queue[room.ID, int64]
	news     *queue[topic, struct{}]
	deserted *queue[room.ID, struct{}] // rooms that had a player on a node that died

	reading sync.Mutex
	remote  map[store.NodeID]*remoteNode
	// lastRead is when the nodes were last listed, and outage when a long gap in
	// that last ended.
	lastRead, outage time.Time

	mu   sync.Mutex
	seen map[int64]time.Time // notices that have been carried out
}

type cursorKey struct {
	room   room.ID
	member room.MemberID
}

// A topic is a table that is worth reading again.
type topic string

const (
	sessionsTopic topic = "sessions"
	noticesTopic  topic = "notices"
)

func newPeers(l *Lobby) *peers {
	signal := func() chan struct{} { return make(chan struct{}, 1) }
	unsent := signal()
	return &peers{
		lobby: l, store: l.store, node: store.NodeID(randomID()), unsent: unsent,
		heads: newQueue[room.ID, int64](unsent), cursors: newQueue[cursorKey, room.Cursor](unsent),
		topics: newQueue[topic, struct{}](unsent), sessions: newQueue[int64, struct{}](signal()),
		behind: newQueue[room.ID, int64](signal()), news: newQueue[topic, struct{}](signal()),
		deserted: newQueue[room.ID, struct{}](signal()),
		remote:   map[store.NodeID]*remoteNode{}, seen: map[int64]time.Time{},
	}
}

// run works until ctx ends. The store logs failures, and every job is repeated
// by the poll, so errors are dropped here.
func (p *peers) run(ctx context.Context) {
	var workers sync.WaitGroup
	workers.Go(func() { p.report(ctx) })
	workers.Go(func() { p.sendHints(ctx) })
	workers.Go(func() { p.readNews(ctx) })
	workers.Go(func() { p.tendDeserted(ctx) })
	for range refreshers {
		workers.Go(func() { p.refreshRooms(ctx) })
	}
	workers.Go(func() { every(ctx, pollInterval, func() { p.poll(ctx) }) })
	for again := true; again; again = pause(ctx, pollInterval) {
		_ = p.store.Listen(ctx, func() { p.poll(ctx) }, p.hear)
	}
	workers.Wait()
}

// poll finds whatever hints would have told of.
func (p *peers) poll(ctx context.Context) {
	if p.store.SyncClock(ctx) != nil {
		return
	}
	p.news.put(sessionsTopic, struct{}{})
	p.news.put(noticesTopic, struct{}{})
	heads, _ := p.store.Heads(ctx, p.lobby.rooms.ids())
	for _, head := range heads {
		p.noteHead(head)
	}
}

func (p *peers) noteHead(head store.Head) {
	if r := p.lobby.rooms.peek(head.Room); r != nil && r.Table().Seq() < head.Seq {
		p.behind.put(head.Room, head.Seq)
	}
}

func (p *peers) refreshRooms(ctx context.Context) {
	for wait(ctx, p.behind.ready) {
		id, seq := p.behind.takeOne()
		if r := p.lobby.rooms.peek(id); r != nil && r.Table().Seq() < seq {
			_ = r.Refresh(ctx)
		}
	}
}

func (p *peers) readNews(ctx context.Context) {
	for wait(ctx, p.news.ready) {
		began := time.Now()
		for topic := range p.news.takeAll() {
			if topic == sessionsTopic {
				_ = p.readSessions(ctx)
			} else {
				_ = p.readNotices(ctx)
			}
		}
		// Rereading a large node's sessions takes a tenth of the time at most.
		pause(ctx, 10*time.Since(began))
	}
}

// post leaves a notice for the other nodes.
func (p *peers) post(ctx context.Context, n notice) error {
	if p == nil {
		return nil
	}
	p.firstSight(n)
	text, err := json.Marshal(n)
	if err != nil {
		return err
	}
	defer p.topics.put(noticesTopic, struct{}{})
	return p.store.PostNotice(ctx, n.ID, text, n.At.Add(noticeLife))
}

func (p *peers) readNotices(ctx context.Context) error {
	texts, err := p.store.Notices(ctx)
	for _, text := range texts {
		if n := (notice{}); json.Unmarshal([]byte(text), &n) == nil && p.firstSight(n) {
			p.lobby.carryOut(ctx, n)
		}
	}
	return err
}

// firstSight reports whether a notice is new to this node.
func (p *peers) firstSight(n notice) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, seen := p.seen[n.ID]; seen {
		return false
	}
	maps.DeleteFunc(p.seen, func(_ int64, at time.Time) bool { return n.At.Sub(at) > 2*noticeLife })
	p.seen[n.ID] = n.At
	return true
}
