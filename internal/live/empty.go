package live

import (
	"context"
	"math/rand/v2"

	"example.com/arcade/internal/room"
)

// NewID draws an id. Ids in order of time keep the live rooms' events together on disk.
func (rs *Rooms) NewID() room.ID { return room.ID(rs.Store.Now().UnixMilli()<<20 | rand.Int64N(1<<20)) }

// Empty returns a room that has no log and admits no player, to stand in where
// there is nothing to play. The caller must release it.
func (rs *Rooms) Empty(ctx context.Context, spec room.Spec) (*Room, error) {
	return rs.acquire(ctx, spec.ID, func() (*room.Table, error) { return room.Fold(room.Excerpt{Spec: spec}, rs.Catalog.Rules) })
}
