package store

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

var boardKinds = quoted(room.BoardKinds)

// A stretch is the part of a room's log that holds one game.
type stretch struct {
	spec     room.Spec
	from, to int64
}

func intoStretch(s *stretch) []any { return append(intoSpec(&s.spec), &s.from, &s.to) }

// narrow moves the start of a shared room's stretch up to its last game.
func (s *stretch) narrow(t tx) (err error) {
	if s.spec.Mode.Shared() {
		s.from, err = value[int64](t, `SELECT seq FROM events WHERE room = $1 AND seq <= $2 AND kind = 'round'
			ORDER BY seq DESC LIMIT 1`, s.spec.ID, s.to)
	}
	return err
}

// RoomLog returns what leads to a room's current table: its game and its chat.
func (s *Store) RoomLog(ctx context.Context, id room.ID) (room.Excerpt, error) {
	log, err := s.excerpt(ctx, `SELECT `+specColumns+`, load_from, CAST($2 AS BIGINT) FROM rooms WHERE id = $1`, id, int64(math.MaxInt64))
	if err != nil || !log.Spec.Mode.Shared() {
		return log, err
	}
	chat, err := fetch(ctx, s, func(t tx) ([]room.Event, error) {
		// SQLite uses the index of chat only where that answers a query by itself.
		return events(t, id, `seq IN (SELECT seq FROM events WHERE room = $1 AND kind = 'say' AND seq < $2
			ORDER BY seq DESC LIMIT $3) ORDER BY seq`, log.Events[0].Seq, room.ChatKept)
	})
	log.Events = append(chat, log.Events...)
	return log, err
}

// GameLog returns what leads to the end of a finished game.
func (s *Store) GameLog(ctx context.Context, id score.GameID) (room.Excerpt, error) {
	return s.excerpt(ctx, `SELECT `+specColumns+`, first_seq, last_seq FROM games JOIN rooms ON rooms.id = games.room
		WHERE games.id = $1 AND (expires_at IS NULL OR expires_at > $2)`, id, instant(s.Now()))
}

// excerpt reads the game of the stretch that a query finds.
func (s *Store) excerpt(ctx context.Context, query string, args ...any) (room.Excerpt, error) {
	log, err := fetch(ctx, s, func(t tx) (log room.Excerpt, _ error) {
		g, err := first(t, intoStretch, query, args...)
		if err == nil {
			err = g.narrow(t)
		}
		if err != nil {
			return log, err
		}
		log.Spec, log.Closed = g.spec, g.spec.Code == ""
		log.Events, err = events(t, g.spec.ID, `seq BETWEEN $2 AND $3 ORDER BY seq`, g.from, g.to)
		if err == nil && (len(log.Events) == 0 || log.Events[0].Kind != room.KindRound) {
			err = ErrNotFound // swept between the queries
		}
		return log, err
	})
	if err == nil && log.Spec.Mode.Shared() {
		log.Roster, err = s.roster(ctx, log.Spec.ID, log.Events[0].Seq)
	}
	return log, err
}

// roster returns that of the checkpoint at seq, with its members' names.
func (s *Store) roster(ctx context.Context, id room.ID, seq int64) (room.Roster, error) {
	roster, err := fetch(ctx, s, func(t tx) (room.Roster, error) {
		return first(t, func(r *room.Roster) []any { return []any{asJSON(r)} },
			`SELECT roster FROM checkpoints WHERE room = $1 AND seq = $2`, id, seq)
	})
	if errors.Is(err, ErrNotFound) {
		roster, err = s.addCheckpoints(ctx, id, seq)
	}
	if err != nil {
		return room.Roster{}, err
	}
	names, err := fetch(ctx, s, func(t tx) (map[room.MemberID]string, error) { return memberNames(t, id) })
	for i, m := range roster.Members {
		roster.Members[i].Name = names[m.ID]
	}
	return roster, err
}

func memberNames(t tx, id room.ID) (map[room.MemberID]string, error) {
	members, err := list(t, func(m *room.Member) []any { return []any{&m.ID, &m.Name} }, `SELECT member, name FROM seats WHERE room = $1`, id)
	names := make(map[room.MemberID]string, len(members))
	for _, m := range members {
		names[m.ID] = m.Name
	}
	return names, err
}

// addCheckpoints returns the roster at seq of a log that the first release wrote,
// without checkpoints. It works out all of the room's, once for all who ask.
func (s *Store) addCheckpoints(ctx context.Context, id room.ID, seq int64) (room.Roster, error) {
	found, err, _ := s.indexing.Do(strconv.FormatInt(int64(id), 10), func() (any, error) {
		ctx := context.WithoutCancel(ctx) // others may be waiting
		log, err := fetch(ctx, s, func(t tx) ([]room.Event, error) {
			return events(t, id, `kind NOT IN `+boardKinds+` AND kind <> 'say' ORDER BY seq`)
		})
		all := room.Checkpoints(log)
		for batch := range slices.Chunk(all, checkpointBatch) {
			if s.write(ctx, func(t tx) error { return saveCheckpoints(t, id, batch...) }) != nil {
				break // they only save time, and a full disk must not stop a replay
			}
		}
		return all, err
	})
	all := found.([]room.Checkpoint)
	if i := slices.IndexFunc(all, func(c room.Checkpoint) bool { return c.Seq == seq }); i >= 0 {
		return all[i].Roster.Clone(), nil
	}
	return room.Roster{}, cmp.Or(err, error(ErrNotFound))
}

// checkpointBatch keeps transactions short, since moves wait behind them.
const checkpointBatch = 200

func saveCheckpoints(t tx, id room.ID, all ...room.Checkpoint) error {
	for _, c := range all {
		err := t.exec(`INSERT INTO checkpoints (room, seq, roster) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, c.Seq, asJSON(&c.Roster))
		if err != nil {
			return err
		}
	}
	return nil
}
