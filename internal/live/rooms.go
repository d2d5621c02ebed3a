// Package live holds the rooms that are in use on this node, one copy of each.
// It opens, starts and ends them whether or not anybody is connected.
package live

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// redrawInterval bounds how often cursors and presence make viewers redraw.
const redrawInterval = 30 * time.Millisecond

// ErrUnreadable is what those who wait for a room get if loading it panics.
var ErrUnreadable = text.Errorf("this room cannot be opened")

// Config is what the rooms need.
type Config struct {
	Store    *store.Store
	Catalog  *room.Catalog
	Presence *presence.Directory
	Cluster  *cluster.Node
	Logger   *slog.Logger
	Observer Observer
	// Private is set if only members get in.
	Private bool
}

// An Observer counts what is stored.
type Observer interface {
	GameStarted(name game.Name)
	GameEnded(name game.Name, status engine.Status)
	MoveSaved(latency time.Duration)
}

// Rooms is safe for concurrent use. A room stays loaded, and in step with other
// nodes, until all who acquired or opened it have released it.
type Rooms struct {
	Config
	// Attempts is woken whenever a sealed game ends by a commit of this node.
	Attempts room.Audience

	mu     sync.RWMutex
	loaded map[room.ID]*Room
}

// New returns a node's rooms.
func New(config Config) *Rooms {
	rs := &Rooms{Config: config, loaded: map[room.ID]*Room{}}
	rs.Cluster.FollowRooms(follower{rs})
	rs.Presence.Observe(func(before, after presence.Session) {
		for _, id := range []room.ID{before.Place.Room, after.Place.Room} {
			if r := rs.peek(id); r != nil {
				r.redraw.Trigger()
			}
		}
	})
	return rs
}

// NewID draws an id. Ids in order of time keep the live rooms' events together on disk.
func (rs *Rooms) NewID() room.ID { return room.ID(rs.Store.Now().UnixMilli()<<20 | rand.Int64N(1<<20)) }

// blank returns the table of a room that has no event yet.
func (rs *Rooms) blank(spec room.Spec) (*room.Table, error) {
	return room.Fold(room.Excerpt{Spec: spec}, rs.Catalog.Rules)
}

// Open makes a room under a new id and code, and runs its first request. It
// fails with [store.ErrTaken] if the code or the player's solo slot is in use.
// The caller must release the room.
func (rs *Rooms) Open(ctx context.Context, spec room.Spec, first func(room.ID) room.Request) (*Room, error) {
	spec.ID, spec.Code = rs.NewID(), codes.NewRoom()
	r, err := rs.acquire(ctx, spec.ID, func() (*room.Table, error) { return rs.blank(spec) })
	if err != nil {
		return nil, err
	}
	if _, err = r.Do(ctx, first(spec.ID)); err == nil {
		return r, nil
	}
	r.Release()
	if notSaved, ok := errors.AsType[room.NotSavedError](err); ok {
		return nil, notSaved.Cause // no move is at stake yet
	}
	return nil, err
}

// OpenWith is [Rooms.Open] for a room whose first commit is part of a larger change,
// which save stores.
func (rs *Rooms) OpenWith(ctx context.Context, spec room.Spec, first func(room.ID) room.Command, save func(room.Commit) error) (*Room, error) {
	spec.ID, spec.Code = rs.NewID(), codes.NewRoom()
	blank, err := rs.blank(spec)
	if err != nil {
		return nil, err
	}
	commit, err := blank.Propose(room.Request{Command: first(spec.ID)}, rs.Store.Now())
	if err != nil {
		return nil, err
	}
	if err := save(commit); err != nil {
		return nil, err
	}
	rs.Observer.GameStarted(spec.Game)
	return rs.acquire(ctx, spec.ID, func() (*room.Table, error) { return commit.After, nil })
}

// Expire ends a room's game if its time is up.
func (rs *Rooms) Expire(ctx context.Context, id room.ID) error {
	r, err := rs.Acquire(ctx, id)
	if err != nil {
		return err
	}
	defer r.Release()
	_, err = r.Do(ctx, room.Request{Command: room.Expire})
	return err
}

// Evict frees the seat of a member who is gone for good, and lets the room carry on.
func (rs *Rooms) Evict(ctx context.Context, id room.ID, member room.MemberID) error {
	r, err := rs.Acquire(ctx, id)
	if err != nil {
		return err
	}
	defer r.Release()
	if _, err := r.Do(ctx, room.Request{Command: room.Evict(member)}); err != nil {
		return err
	}
	return r.Settle(ctx)
}

// Acquire returns a room as it is now. The caller must release it.
func (rs *Rooms) Acquire(ctx context.Context, id room.ID) (*Room, error) {
	// Others may be waiting for this load, so the caller's leaving does not end it.
	return rs.acquire(ctx, id, func() (*room.Table, error) { return rs.fold(context.WithoutCancel(ctx), id) })
}

func (rs *Rooms) fold(ctx context.Context, id room.ID) (*room.Table, error) {
	log, err := rs.Store.RoomLog(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, room.ErrClosed
	} else if err != nil {
		return nil, err
	}
	return room.Fold(log, rs.Catalog.Rules)
}

func (rs *Rooms) acquire(ctx context.Context, id room.ID, fold func() (*room.Table, error)) (*Room, error) {
	rs.mu.Lock()
	r, known := rs.loaded[id]
	if !known {
		r = &Room{ID: id, rooms: rs, ready: make(chan struct{})}
		rs.loaded[id] = r
	}
	r.users++
	rs.mu.Unlock()

	if !known {
		r.load(fold)
	}
	<-r.ready
	err := r.err
	// A commit reaches the store before the loaded table, so even on one node the caller
	// may know of events that the table lacks.
	if err == nil && known {
		err = r.Refresh(ctx)
	}
	if err == nil && known {
		err = r.checkSeal(ctx)
	}
	if err != nil {
		r.Release()
		return nil, err
	}
	return r, nil
}

// load lets those who wait for the room go on, even after a panic.
func (r *Room) load(fold func() (*room.Table, error)) {
	defer close(r.ready)
	r.err = ErrUnreadable
	var table *room.Table
	if table, r.err = fold(); r.err == nil {
		r.Room = room.New(roomLog{r.rooms.Store, r.rooms}, table, r.retitle)
		r.redraw = room.NewThrottle(redrawInterval, r.Wake)
	}
}

// Release gives up one use of the room.
func (r *Room) Release() {
	r.rooms.mu.Lock()
	defer r.rooms.mu.Unlock()
	r.users--
	if r.users > 0 {
		return
	}
	delete(r.rooms.loaded, r.ID)
	if r.Room != nil {
		r.Stop()
	}
}

// Reload folds a room anew if it is loaded, after its names or chat have been
// changed in the store.
func (rs *Rooms) Reload(ctx context.Context, id room.ID) error {
	r := rs.entry(id)
	if r == nil {
		return nil
	}
	// A load that is under way may have read the old names, so wait for it and fold again.
	<-r.ready
	if r.err != nil {
		return nil
	}
	return r.Reload(func() (*room.Table, error) { return rs.fold(ctx, id) })
}

func (rs *Rooms) entry(id room.ID) *Room {
	rs.mu.RLock()
	defer rs.mu.RUnlock()
	return rs.loaded[id]
}

// peek returns a room if it is loaded, or nil.
func (rs *Rooms) peek(id room.ID) *Room {
	if r := rs.entry(id); r != nil {
		select {
		case <-r.ready:
			if r.err == nil {
				return r
			}
		default:
		}
	}
	return nil
}

// A follower takes in what other nodes do. It implements [cluster.Rooms].
type follower struct{ *Rooms }

func (f follower) IDs() []room.ID {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return slices.Collect(maps.Keys(f.loaded))
}

func (f follower) Behind(head store.Head) (own store.Head, behind bool) {
	r := f.peek(head.Room)
	if r == nil {
		return own, false
	}
	own = store.Head{Room: r.ID, Seq: r.Table().Seq()}
	return own, own.Seq < head.Seq
}

func (f follower) TakeIn(id room.ID, events []room.Event) error {
	if r := f.peek(id); r != nil {
		return r.TakeIn(events)
	}
	return nil
}

func (f follower) ShowCursor(id room.ID, member room.MemberID, cursor room.Cursor) {
	if r := f.peek(id); r != nil {
		r.Point(member, cursor)
		r.redraw.Trigger()
	}
}

func (f follower) Settle(ctx context.Context, id room.ID) error {
	if r := f.peek(id); r != nil {
		return r.Settle(ctx)
	}
	return nil
}
