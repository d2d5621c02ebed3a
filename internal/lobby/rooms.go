package lobby

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// cursorInterval bounds how often cursors alone make viewers redraw.
const cursorInterval = 30 * time.Millisecond

// rooms holds the rooms that someone on this node is in, one copy of each. It is
// also their [room.Log].
type rooms struct {
	*store.Store

	lobby *Lobby

	mu   sync.RWMutex
	live map[room.ID]*liveRoom
}

type liveRoom struct {
	*room.Room // set before loaded closes, unless err is

	id      room.ID
	loaded  chan struct{}
	err     error
	users   int // guarded by rooms.mu
	pointed *throttle
}

func newRooms(l *Lobby) *rooms {
	return &rooms{Store: l.store, lobby: l, live: map[room.ID]*liveRoom{}}
}

// acquire returns a room as it is now. The caller must release it.
func (rs *rooms) acquire(ctx context.Context, id room.ID) (*liveRoom, error) {
	return rs.acquireFrom(ctx, id, func() (*room.Table, error) {
		// Others may be waiting for this load, so the caller's leaving does not end it.
		log, err := rs.RoomLog(context.WithoutCancel(ctx), id)
		if errors.Is(err, store.ErrNotFound) {
			return nil, room.ErrClosed
		} else if err != nil {
			return nil, err
		}
		return rs.lobby.fold(log.Spec, log.Events)
	})
}

// acquireFrom is acquire with the way to load the room if nobody has it.
func (rs *rooms) acquireFrom(ctx context.Context, id room.ID, load func() (*room.Table, error)) (*liveRoom, error) {
	rs.mu.Lock()
	r, known := rs.live[id]
	if !known {
		r = &liveRoom{id: id, loaded: make(chan struct{})}
		rs.live[id] = r
	}
	r.users++
	rs.mu.Unlock()

	if !known {
		r.load(rs, load)
	}
	<-r.loaded
	err := r.err
	// Even on one node the caller may have read a commit that the table lacks as yet.
	if err == nil && known {
		err = r.Refresh(ctx)
	}
	if err != nil {
		rs.release(r)
		return nil, err
	}
	return r, nil
}

// load lets those who wait for the room go on, even after a panic.
func (r *liveRoom) load(log room.Log, load func() (*room.Table, error)) {
	defer close(r.loaded)
	r.err = errors.New("this room cannot be opened")
	var table *room.Table
	if table, r.err = load(); r.err == nil {
		r.Room = room.New(log, table)
		r.pointed = newThrottle(cursorInterval, r.Wake)
	}
}

func (rs *rooms) release(r *liveRoom) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.users--; r.users == 0 {
		delete(rs.live, r.id)
	}
}

// peek returns a room if it is loaded, or nil.
func (rs *rooms) peek(id room.ID) *liveRoom {
	rs.mu.RLock()
	defer rs.mu.RUnlock()
	if r := rs.live[id]; r != nil {
		select {
		case <-r.loaded:
			if r.err == nil {
				return r
			}
		default:
		}
	}
	return nil
}

func (rs *rooms) ids() []room.ID {
	rs.mu.RLock()
	defer rs.mu.RUnlock()
	return slices.Collect(maps.Keys(rs.live))
}

// wake has a room's viewers redraw soon, for a change that is not in its log.
func (rs *rooms) wake(id room.ID) {
	if r := rs.peek(id); r != nil {
		r.pointed.trigger()
	}
}

// Append implements [room.Log]. It counts what was stored and tells other nodes.
func (rs *rooms) Append(ctx context.Context, c room.Commit) error {
	began := time.Now()
	if err := rs.Store.Append(ctx, c); err != nil {
		return err
	}
	l, spec := rs.lobby, c.After.Spec
	l.peers.tellHead(store.Head{Room: spec.ID, Seq: c.After.Seq()})
	l.observer.MoveSaved(time.Since(began))
	if c.Ending != nil {
		status := engine.Lost
		if c.Ending.Won {
			status = engine.Won
		}
		l.observer.GameEnded(spec.Game, status)
	}
	if c.Before.Game() != c.After.Game() {
		l.observer.GameStarted(spec.Game)
	}
	return nil
}
