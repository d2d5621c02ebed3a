package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/arcade/internal/room"
)

// unusedAccountLife is how long an account that has no game is kept.
const unusedAccountLife = 90 * 24 * time.Hour

// sweepBatch keeps each of the sweep's transactions short, since moves wait
// behind them.
const sweepBatch = 50

// A DueRoom is an open room that may have been idle for long enough to close.
type DueRoom struct {
	Head

	Mode      room.Mode
	LastEvent time.Time
	// Empty is set if nobody holds a seat, and Guests if no account ever did.
	Empty, Guests bool
}

// DueRooms returns some rooms that are due at a time. Each stays due until it
// is closed or postponed.
func (s *Store) DueRooms(ctx context.Context, now time.Time) ([]DueRoom, error) {
	into := func(r *DueRoom) []any {
		return []any{&r.Room, &r.Seq, &r.Mode, scanTime(&r.LastEvent), &r.Empty, &r.Guests}
	}
	return fetchList(ctx, s, into, `SELECT id, seq, mode, at,
			NOT EXISTS (SELECT 1 FROM seats WHERE room = id AND held),
			NOT EXISTS (SELECT 1 FROM seats WHERE room = id AND player IS NOT NULL)
		FROM rooms JOIN events ON room = id AND seq = (SELECT max(seq) FROM events WHERE room = id)
		WHERE check_at <= $1 AND code IS NOT NULL LIMIT $2`, instant(now), sweepBatch)
}

// Postpone sets when an open room is due next.
func (s *Store) Postpone(ctx context.Context, id room.ID, until time.Time) error {
	return s.submit(ctx, &job{room: id, changes: func(t tx) error {
		return t.exec(`UPDATE rooms SET check_at = $2 WHERE id = $1 AND code IS NOT NULL`, id, instant(until))
	}})
}

// Sweep deletes what has expired by a time, other than accounts.
func (s *Store) Sweep(ctx context.Context, now time.Time) error {
	s.dropOldCopies(ctx, now)
	if err := sweepEach(ctx, s, dropTournament, `SELECT id FROM tournaments WHERE expires_at <= $2 LIMIT $1`, instant(now)); err != nil {
		return err
	}
	if err := s.sweepMatches(ctx, now); err != nil {
		return err
	}
	// An open room's last game stays, because loading starts from it.
	err := sweepEach(ctx, s, dropGame, `SELECT games.id FROM games JOIN rooms ON rooms.id = room
		WHERE expires_at <= $2 AND (code IS NULL OR last_seq < load_from
			OR last_seq < (SELECT max(seq) FROM checkpoints WHERE checkpoints.room = rooms.id)) LIMIT $1`, instant(now))
	if err != nil {
		return err
	}
	// Only closed rooms have this check_at. Asking for their code as well would lead
	// the planner to the index that holds every closed room.
	if err := sweepEach(ctx, s, dropRoom, `SELECT id FROM rooms WHERE check_at = 0 LIMIT $1`); err != nil {
		return err
	}
	defer s.emptyLog(ctx)
	return s.write(ctx, func(t tx) error {
		if err := sweepVisits(t, now); err != nil {
			return err
		}
		return t.execAll([]string{
			`DELETE FROM marks WHERE expires_at <= $1`,
			`DELETE FROM tickets WHERE expires_at <= $1`,
			`DELETE FROM standings WHERE (player, board) IN (SELECT player, board FROM standings WHERE expires_at <= $1 LIMIT 5000)`,
			`DELETE FROM news WHERE (player, subject, other) IN (SELECT player, subject, other FROM news WHERE expires_at <= $1 LIMIT 5000)`,
			fmt.Sprint(`DELETE FROM puzzles WHERE opens_at <= CAST($1 AS BIGINT) - `, puzzleAfterlife.Milliseconds()),
			`DELETE FROM notices WHERE expires_at <= $1`,
			`DELETE FROM sessions WHERE node IN (SELECT id FROM nodes WHERE expires_at <= $1)`,
			`DELETE FROM nodes WHERE expires_at <= $1`,
			`DELETE FROM guest_names WHERE claimed_at + 60000 <= $1
				AND NOT EXISTS (SELECT 1 FROM sessions WHERE sessions.node = guest_names.node AND id = session)`,
		}, instant(now))
	})
}

// SweepAccounts deletes those that have nothing to keep, and that nobody has used for
// long by a time. An invited key's account and a group's member stay.
func (s *Store) SweepAccounts(ctx context.Context, now time.Time) error {
	return sweepEach(ctx, s, dropPlayer, `SELECT id FROM players WHERE seen_at <= $2
		AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id) AND NOT EXISTS (SELECT 1 FROM results WHERE player = id)
		AND NOT EXISTS (SELECT 1 FROM learning WHERE player = id) AND NOT EXISTS (SELECT 1 FROM members WHERE player = id)
		AND NOT EXISTS (SELECT 1 FROM player_keys JOIN invited_keys USING (fingerprint) WHERE player = id)
		AND NOT EXISTS (SELECT 1 FROM match_sides WHERE player = id)
		AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id) AND NOT EXISTS (SELECT 1 FROM tournaments WHERE organiser = players.id)
		AND (SELECT count(*) FROM player_keys WHERE player = id) = 1 LIMIT $1`, instant(now.Add(-unusedAccountLife)))
}

// sweepEach calls drop for every id that a query finds, in batches. The query
// takes the batch's size first, and must not find a dropped id again.
func sweepEach[ID any](ctx context.Context, s *Store, drop func(tx, ID) error, query string, args ...any) error {
	args = append([]any{sweepBatch}, args...)
	for {
		ids, err := fetchList(ctx, s, self[ID], query, args...)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.write(ctx, func(t tx) error {
			for _, id := range ids {
				if err := drop(t, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}

// dropGame deletes a game. What a shared room's seats and chat rest on goes only
// with the room.
func dropGame(t tx, id string) error {
	g, err := first(t, func(g *stretch) []any { return []any{&g.spec.ID, &g.spec.Mode, &g.from, &g.to} },
		`DELETE FROM games WHERE id = $1 RETURNING room, (SELECT mode FROM rooms WHERE rooms.id = room), first_seq, last_seq`, id)
	if errors.Is(err, ErrNotFound) {
		return nil // another node has swept it
	} else if err != nil {
		return err
	}
	const inGame = ` WHERE room = $1 AND seq BETWEEN $2 AND $3`
	deletions := []string{`DELETE FROM events` + inGame}
	if g.spec.Mode.Shared() {
		g.from, err = value[int64](t, `SELECT seq FROM events WHERE room = $1 AND seq <= $2 AND kind = 'round'
			ORDER BY seq DESC LIMIT 1`, g.spec.ID, g.to)
		if err != nil {
			return err
		}
		deletions = []string{
			deletions[0] + ` AND (kind = 'round' OR kind IN ` + boardKinds + `)`,
			`UPDATE events SET body = ''` + inGame + ` AND kind = 'start'`, // the seats need it, but not its puzzle
			`DELETE FROM checkpoints` + inGame,
		}
	}
	if err := t.execAll(deletions, g.spec.ID, g.from, g.to); err != nil {
		return err
	}
	return t.exec(`UPDATE rooms SET check_at = 0 WHERE id = $1 AND code IS NULL`, g.spec.ID)
}

// dropRoom deletes a closed room, unless replays still need it.
func dropRoom(t tx, id room.ID) error {
	needed, err := value[bool](t, `SELECT EXISTS (SELECT 1 FROM games WHERE room = $1)`, id)
	if err != nil {
		return err
	}
	if needed {
		return t.exec(`UPDATE rooms SET check_at = NULL WHERE id = $1`, id)
	}
	return t.execAll([]string{
		`DELETE FROM events WHERE room = $1`,
		`DELETE FROM checkpoints WHERE room = $1`,
		`DELETE FROM seats WHERE room = $1`,
		`DELETE FROM rooms WHERE id = $1`,
	}, id)
}
