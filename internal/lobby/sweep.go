package lobby

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

const sweepInterval = 10 * time.Minute

// How long a room that nobody is in stays open after its last event. A game
// that is still going then counts as abandoned.
const (
	guestRoomLife  = 24 * time.Hour
	sharedRoomLife = 7 * 24 * time.Hour
	dailyRoomLife  = 24 * time.Hour
	savedGameLife  = 90 * 24 * time.Hour
)

func roomLife(r store.DueRoom) time.Duration {
	switch {
	case r.Empty:
		return store.EmptyRoomLife
	case r.Guests:
		return guestRoomLife
	case r.Mode.Shared():
		return sharedRoomLife
	case r.Mode == room.Daily:
		return dailyRoomLife
	}
	return savedGameLife
}

// Sweep closes the rooms and deletes the data that have expired by a time. Any
// number of nodes may sweep at once.
func (l *Lobby) Sweep(ctx context.Context, now time.Time) error {
	for {
		due, err := l.store.DueRooms(ctx, now)
		if err != nil {
			return err
		}
		if len(due) == 0 {
			return l.store.Sweep(ctx, now)
		}
		for _, r := range due {
			if err := l.sweepRoom(ctx, r, now); err != nil {
				return err
			}
		}
	}
}

func (l *Lobby) sweepRoom(ctx context.Context, due store.DueRoom, now time.Time) error {
	if expires := due.LastEvent.Add(roomLife(due)); expires.After(now) {
		return l.store.Postpone(ctx, due.Room, expires)
	}
	if l.hall.crowd(due.Room).size() == 0 {
		err := l.closeRoom(ctx, due.Head)
		if err == nil || errors.Is(err, store.ErrUnavailable) || ctx.Err() != nil {
			return err
		}
		// One room that cannot be read must not stop the sweep for good.
		l.logger.WarnContext(ctx, "cannot close a room", "room", due.Room, "error", err)
	}
	return l.store.Postpone(ctx, due.Room, now.Add(sweepInterval))
}

func (l *Lobby) closeRoom(ctx context.Context, head store.Head) error {
	r, err := l.rooms.acquire(ctx, head.Room)
	if err != nil {
		return err
	}
	defer l.rooms.release(r)
	commit, err := r.Do(ctx, room.Request{Command: room.Close(head.Seq)})
	if err == nil && len(commit.Events) == 0 {
		return room.ErrMovedOn
	}
	return err
}
