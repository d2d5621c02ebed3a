package store

import (
	"context"

	"example.com/arcade/internal/room"
)

// SharedRooms lists the open rooms that are not solo games, the newest first.
func (s *Store) SharedRooms(ctx context.Context, limit int) ([]room.Spec, error) {
	return fetchList(ctx, s, intoCurrent, `SELECT `+specColumns+`, setup FROM rooms
		WHERE code > '' AND mode NOT IN `+soloModes+` ORDER BY rooms.id + 0 DESC LIMIT $1`, limit) // + 0: by the index of codes
}

// EraseMessage erases a line of a room's chat, or fails with [ErrNotFound].
func (s *Store) EraseMessage(ctx context.Context, id room.ID, seq int64) error {
	defer s.emptyLog(ctx)
	return s.submit(ctx, &job{room: id, changes: func(t tx) error {
		err := t.require(ErrNotFound, `UPDATE events SET body = '' WHERE room = $1 AND seq = $2 AND kind = 'say' AND body <> ''`, id, seq)
		if err != nil {
			return err
		}
		return s.noteErased(t)
	}})
}

// RenameSeat changes the name under which a guest sits in a room.
func (s *Store) RenameSeat(ctx context.Context, seat Seat, name string) error {
	return s.submit(ctx, &job{room: seat.Room, changes: func(t tx) error {
		return t.exec(`UPDATE seats SET name = $3 WHERE room = $1 AND member = $2`, seat.Room, seat.Member, name)
	}})
}
