package store

import (
	"context"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

const (
	// visitsKept is how many of a seat's visits are kept besides its first.
	visitsKept = 16
	// visitLife is how long a visit is kept when no tournament of its series is open,
	// so that next week's can carry its guest over.
	visitLife = 14 * 24 * time.Hour
)

// ErrOvertaken refuses a visit because another has been added to its seat meanwhile.
var ErrOvertaken = text.Wrap(nil, text.Raw("another visit came first"))

// A Visit is one time that a guest took a seat in a shared room or a tournament.
type Visit struct {
	// Seat is the hash of the seat's first rejoin code, and Rejoin that of this visit's.
	Seat, Rejoin room.MemberID
	// Number counts the seat's visits from 1.
	Number int
	Origin
}

// An Origin is where a guest came from.
type Origin struct {
	// Address is a hash of the address, and Login one of that and the SSH user name.
	Address, Login string
	// Private is set if the address is one of a private network.
	Private bool
}

// Visits lists those of a room or a series of tournaments, each seat's in order.
func (s *Store) Visits(ctx context.Context, place room.ID) ([]Visit, error) {
	into := func(v *Visit) []any { return []any{&v.Seat, &v.Rejoin, &v.Number, &v.Address, &v.Login, &v.Private} }
	return fetchList(ctx, s, into, `SELECT seat, rejoin, number, address, login, private FROM visits WHERE place = $1 ORDER BY seat, number`, place)
}

// AddVisit fails with [ErrOvertaken] if the seat has one of that number.
func (s *Store) AddVisit(ctx context.Context, place room.ID, v Visit) error {
	return s.write(ctx, func(t tx) error {
		err := t.exec(`DELETE FROM visits WHERE place = $1 AND seat = $2 AND number > 1 AND number <= $3`, place, v.Seat, v.Number-visitsKept)
		if err != nil {
			return err
		}
		return t.require(ErrOvertaken, `INSERT INTO visits (place, seat, number, rejoin, login, address, private, at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			place, v.Seat, v.Number, v.Rejoin, v.Login, v.Address, v.Private, instant(s.Now()))
	})
}

// sweepVisits deletes the old visits of tournaments. A room's go when it closes.
func sweepVisits(t tx, now time.Time) error {
	return t.exec(`DELETE FROM visits WHERE at <= $1
		AND NOT EXISTS (SELECT 1 FROM tournaments WHERE series = place AND NOT ended)
		AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = place AND code IS NOT NULL)`, instant(now.Add(-visitLife)))
}
