package store

import (
	"context"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// Lineup returns the room of a finished game, and who played it. A solo game has
// no entries, and neither has one that the first release stored.
func (s *Store) Lineup(ctx context.Context, game score.GameID) (id room.ID, lineup room.Lineup, err error) {
	err = s.read(ctx, func(t tx) (err error) {
		lineup, err = first(t, func(l *room.Lineup) []any { return []any{&id, &l.Mode, asJSON(l)} },
			`SELECT room, mode, lineup FROM games JOIN rooms ON rooms.id = games.room WHERE games.id = $1`, game)
		if err != nil || len(lineup.Entries) == 0 {
			return err
		}
		names, err := memberNames(t, id)
		for i, entry := range lineup.Entries {
			lineup.Entries[i].Name = names[entry.Member]
		}
		return err
	})
	return id, lineup, err
}
