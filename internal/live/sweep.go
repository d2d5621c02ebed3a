package live

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

const sweepInterval = 10 * time.Minute

// guestRoomLife is how long a room that only guests have sat in stays open after
// its last event. A game that is still going then counts as abandoned.
const guestRoomLife = 24 * time.Hour

func roomLife(r store.DueRoom) time.Duration {
	switch {
	case r.Empty:
		return store.EmptyRoomLife
	case r.Guests:
		return guestRoomLife
	}
	return r.Mode.Traits().Life
}

// Run sweeps now and then until ctx ends.
func (rs *Rooms) Run(ctx context.Context) {
	for room.Sleep(ctx, sweepInterval) {
		err := rs.Sweep(ctx, rs.Store.Now())
		if err == nil && rs.Presence.Empty() {
			err = rs.Store.Rewrite(ctx)
		}
		if err != nil && ctx.Err() == nil {
			rs.Logger.WarnContext(ctx, "the sweep failed", "error", err)
		}
	}
}

// Sweep closes the rooms and deletes the data that have expired by a time. Any
// number of nodes may sweep at once.
func (rs *Rooms) Sweep(ctx context.Context, now time.Time) error {
	for {
		due, err := rs.Store.DueRooms(ctx, now)
		if err != nil {
			return err
		}
		if len(due) == 0 {
			return rs.sweepStore(ctx, now)
		}
		for _, r := range due {
			if err := rs.sweepRoom(ctx, r, now); err != nil {
				return err
			}
		}
	}
}

// sweepStore lets no account of a private arcade expire, since every one was admitted.
func (rs *Rooms) sweepStore(ctx context.Context, now time.Time) error {
	if err := rs.Store.Sweep(ctx, now); err != nil || rs.Private {
		return err
	}
	return rs.Store.SweepAccounts(ctx, now)
}

func (rs *Rooms) sweepRoom(ctx context.Context, due store.DueRoom, now time.Time) error {
	if expires := due.LastEvent.Add(roomLife(due)); expires.After(now) {
		return rs.Store.Postpone(ctx, due.Room, expires)
	}
	if rs.Presence.Crowd(due.Room).Size() == 0 {
		err := rs.closeIdle(ctx, due.Head)
		if err == nil || errors.Is(err, store.ErrUnavailable) || ctx.Err() != nil {
			return err
		}
		// One room that cannot be read must not stop the sweep for good.
		rs.Logger.WarnContext(ctx, "cannot close a room", "room", due.Room, "error", err)
	}
	return rs.Store.Postpone(ctx, due.Room, now.Add(sweepInterval))
}

func (rs *Rooms) closeIdle(ctx context.Context, head store.Head) error {
	r, err := rs.Acquire(ctx, head.Room)
	if err != nil {
		return err
	}
	defer r.Release()
	commit, err := r.Do(ctx, room.Request{Command: room.Close(head.Seq)})
	if err == nil && len(commit.Events) == 0 {
		return room.ErrMovedOn
	}
	return err
}
