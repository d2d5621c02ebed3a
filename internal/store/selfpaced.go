package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// planDeadline follows the creation of a tournament. A self-paced one has begun, and
// is found by its deadline until it has ended.
func planDeadline(t tx, r tournament.Schedule) error {
	if !r.SelfPaced() {
		return nil
	}
	return t.exec(`UPDATE tournaments SET deadline = $2, expires_at = $3 WHERE id = $1`, r.ID, instant(r.Deadline()), untilDeleted)
}

// NextDeadline returns the first that a self-paced tournament has after a time, or zero.
func (s *Store) NextDeadline(ctx context.Context, after time.Time) (time.Time, error) {
	return fetchFirst(ctx, s, func(next *time.Time) []any { return []any{scanTime(next)} },
		`SELECT min(deadline) FROM tournaments WHERE deadline > $1 AND NOT ended`, instant(after))
}

// finishOwnHeat goes with the commit that ends a sealed game. If that is a heat of a
// self-paced tournament it stores the result, as the room may be gone by the deadline.
func finishOwnHeat(t tx, table *room.Table) error {
	err := t.require(ErrNotFound, `UPDATE heats SET ended = TRUE WHERE room = $1
		AND (SELECT deadline FROM tournaments WHERE id = tournament) IS NOT NULL`, table.Spec.ID)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return scoreHeat(t, Heat{Room: table.Spec.ID, Result: tournament.ResultOf(table.Attempt())})
}

// A HeatCount says how far a self-paced tournament has come. It changes whenever its heats do.
type HeatCount struct{ Opened, Ended int }

// CountHeats is a cheap way to learn whether [Store.Heats] has news.
func (s *Store) CountHeats(ctx context.Context, id tournament.ID) (HeatCount, error) {
	return fetchFirst(ctx, s, func(c *HeatCount) []any { return []any{&c.Opened, &c.Ended} },
		`SELECT count(*), count(CASE WHEN ended THEN 1 END) FROM heats WHERE tournament = $1`, id)
}
