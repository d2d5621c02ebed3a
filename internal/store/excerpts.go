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

// RoomLog returns what leads to a room's current table: its game and its chat.
func (s *Store) RoomLog(ctx context.Context, id room.ID) (room.Excerpt, error) {
	log, err := s.excerpt(ctx, `SELECT `+specColumns+`, load_from, CAST($2 AS BIGINT) FROM rooms WHERE id = $1`, id, int64(math.MaxInt64))
	if err != nil || !log.Spec.Mode.Shared() {
		return log, err
	}
	// SQLite uses the index of chat only where that answers a query by itself.
	chat, err := s.events(ctx, id, `seq IN (SELECT seq FROM events WHERE room = $1 AND kind = 'say' AND seq < $2
			ORDER BY seq DESC LIMIT $3) ORDER BY seq`, log.Events[0].Seq, room.ChatKept)
	log.Events = append(chat, log.Events...)
	return log, err
}

// GameLog returns what leads to the end of a finished game.
func (s *Store) GameLog(ctx context.Context, id score.GameID) (room.Excerpt, error) {
	return s.excerpt(ctx, `SELECT `+specColumns+`, first_seq, last_seq FROM games JOIN rooms ON rooms.id = games.room
		WHERE games.id = $1 AND (expires_at IS NULL OR expires_at > $2)`, id, instant(s.Now()))
}

// excerpt reads the stretch that a query finds, from its last checkpoint on.
func (s *Store) excerpt(ctx context.Context, query string, args ...any) (room.Excerpt, error) {
	g, err := fetchFirst(ctx, s, intoStretch, query, args...)
	start := room.Checkpoint{Seq: g.from}
	if err == nil && g.spec.Mode.Shared() {
		start, err = s.checkpoint(ctx, g.spec.ID, g.to)
	}
	if err != nil {
		return room.Excerpt{}, err
	}
	log := room.Excerpt{Spec: g.spec, Roster: start.Roster, Closed: g.spec.Code == ""}
	log.Events, err = s.events(ctx, g.spec.ID, `seq BETWEEN $2 AND $3 ORDER BY seq`, start.Seq, g.to)
	if err == nil && (len(log.Events) == 0 || log.Events[0].Kind != room.KindRound) {
		err = ErrNotFound // swept between the queries
	}
	return log, err
}

// checkpoint returns a room's last one up to seq, with its members' names.
func (s *Store) checkpoint(ctx context.Context, id room.ID, seq int64) (room.Checkpoint, error) {
	c, err := fetchFirst(ctx, s, func(c *room.Checkpoint) []any { return []any{&c.Seq, asJSON(&c.Roster)} },
		`SELECT seq, roster FROM checkpoints WHERE room = $1 AND seq <= $2 ORDER BY seq DESC LIMIT 1`, id, seq)
	if errors.Is(err, ErrNotFound) {
		c, err = s.addCheckpoints(ctx, id, seq)
	}
	if err != nil {
		return c, err
	}
	names, err := fetch(ctx, s, func(t tx) (map[room.MemberID]string, error) { return memberNames(t, id) })
	for i, m := range c.Roster.Members {
		c.Roster.Members[i].Name = names[m.ID]
	}
	return c, err
}

func memberNames(t tx, id room.ID) (map[room.MemberID]string, error) {
	return lookupTable(t, pair[room.MemberID, string], `SELECT member, name FROM seats WHERE room = $1`, id)
}

// addCheckpoints is for a log that the first release wrote, which has none. It
// works them all out, once for all who ask, and returns the last one up to seq.
func (s *Store) addCheckpoints(ctx context.Context, id room.ID, seq int64) (room.Checkpoint, error) {
	found, err, _ := s.indexing.Do(strconv.FormatInt(int64(id), 10), func() (any, error) {
		ctx := context.WithoutCancel(ctx) // others may be waiting
		log, err := s.events(ctx, id, `kind NOT IN `+boardKinds+` AND kind <> 'say' ORDER BY seq`)
		all := room.Checkpoints(log)
		slices.Reverse(all) // so that any game whose own is not saved finds none, and comes here
		for batch := range slices.Chunk(all, checkpointBatch) {
			if s.write(ctx, func(t tx) error { return saveCheckpoints(t, id, batch...) }) != nil {
				break // they only save time, and a full disk must not stop a replay
			}
		}
		return all, err
	})
	all := found.([]room.Checkpoint)
	if i := slices.IndexFunc(all, func(c room.Checkpoint) bool { return c.Seq <= seq }); i >= 0 {
		return room.Checkpoint{Seq: all[i].Seq, Roster: all[i].Roster.Clone()}, nil
	}
	return room.Checkpoint{}, cmp.Or(err, ErrNotFound)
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
