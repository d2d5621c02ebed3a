package lobby

import (
	"context"
	"errors"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/room"
)

// Oversee seats an admin as a watcher, even where watching is off. They see what
// any watcher would, and are counted as one.
func (v *Visitor) Oversee(ctx context.Context, admin account.Admin, code string) (*Seat, error) {
	r, err := admin.Watch(ctx, code)
	if err != nil {
		return nil, err
	}
	seat := v.newSeat(r, 0)
	seat.oversees = true
	return seat.take(seat.admission(r.Table()))
}

// admission reports why the seat can no longer be in the room.
func (s *Seat) admission(t *room.Table) error {
	if err := t.Admits(s.member); !s.oversees || !errors.Is(err, room.ErrHidden) {
		return err
	}
	return nil
}
