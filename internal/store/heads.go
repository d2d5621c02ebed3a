package store

import (
	"context"

	"example.com/arcade/internal/room"
)

// A Head is how far a room's log reaches.
type Head struct {
	Room room.ID
	Seq  int64
}

// Heads returns the heads of those rooms that exist. The ids are one argument,
// since both drivers keep a prepared statement for each text of a query.
func (s *Store) Heads(ctx context.Context, ids []room.ID) ([]Head, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	given := `IN (SELECT value FROM json_each($1))`
	if s.config.URL != "" {
		given = `= ANY (ARRAY(SELECT json_array_elements_text($1::text::json)::bigint))`
	}
	return fetchList(ctx, s, func(h *Head) []any { return []any{&h.Room, &h.Seq} },
		`SELECT id, (SELECT coalesce(max(seq), 0) FROM events WHERE room = rooms.id) FROM rooms WHERE id `+given, asJSON(&ids))
}
