package live

import (
	"context"

	"example.com/arcade/internal/room"
)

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
