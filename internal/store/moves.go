package store

import (
	"slices"

	"example.com/arcade/internal/room"
)

// Across a network each statement costs a round trip, and nearly every commit is
// one row. So neighbours in a batch that are plain moves share a statement.

// plainMove returns the commit's event if that is a move, and all there is to store.
func plainMove(c room.Commit) *room.Event {
	if len(c.Events) != 1 || c.Events[0].Kind != room.KindMove || c.Ending != nil || c.Before.Summary() != c.After.Summary() {
		return nil
	}
	return &c.Events[0]
}

// leadingMoves returns the plain moves that a batch starts with, each in another
// room. The batch is in order of rooms.
func leadingMoves(batch []*job) []*job {
	n := 0
	for n < len(batch) && batch[n].move != nil && (n == 0 || batch[n].room != batch[n-1].room) {
		n++
	}
	return batch[:n]
}

// appendMoves does the work of such jobs in PostgreSQL, and notes their conflicts.
func appendMoves(t tx, jobs []*job) error {
	var rooms, seqs, times, members, commands []int64
	var bodies []string
	for _, j := range jobs {
		e := j.move
		rooms, seqs, times = append(rooms, int64(j.room)), append(seqs, e.Seq), append(times, e.At.UnixMilli())
		members, commands, bodies = append(members, int64(e.Member)), append(commands, int64(e.Command)), append(bodies, e.Body)
	}
	stored, err := list(t, self[room.ID], `INSERT INTO events (kind, room, seq, at, member, command, body)
		SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[], $7::text[])
		ON CONFLICT DO NOTHING RETURNING room`, room.KindMove, rooms, seqs, times, members, commands, bodies)
	for _, j := range jobs {
		j.err = nil
		if !slices.Contains(stored, j.room) {
			j.err = room.ErrConflict
		}
	}
	return err
}
