package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/room"
)

// How long the replays of games are kept. Those that an account played to the
// end are kept for as long as the account.
const (
	guestGameLife     = 24 * time.Hour
	abandonedGameLife = 7 * 24 * time.Hour
)

// Append implements [room.Log]. A room's first commit creates it, or fails with
// [ErrTaken] or [ErrAttempted].
func (s *Store) Append(ctx context.Context, c room.Commit) error { return s.AppendThen(ctx, c, nil) }

// AppendThen is [Store.Append] with a function to call once the commit is stored.
// That must not wait: it comes before the return of all who share the commit.
func (s *Store) AppendThen(ctx context.Context, c room.Commit, stored func()) error {
	// With SQLite no poll would find a commit that its caller had stopped waiting
	// for, and the room's other viewers would not see it.
	if s.config.URL == "" && ctx.Err() == nil {
		ctx = context.WithoutCancel(ctx)
	}
	return s.submit(ctx, &job{room: c.After.Spec.ID, move: plainMove(c), stored: stored, changes: func(t tx) error { return appendCommit(t, c) }})
}

func appendCommit(t tx, c room.Commit) error {
	if c.Before.Seq() == 0 {
		if err := openRoom(t, c); err != nil {
			return err
		}
	}
	for _, e := range c.Events {
		if err := appendEvent(t, c.After.Spec.ID, e); err != nil {
			return err
		}
	}
	if c.Checkpoint != nil {
		if err := saveCheckpoints(t, c.After.Spec.ID, *c.Checkpoint); err != nil {
			return err
		}
	}
	if c.Before.Summary() != c.After.Summary() {
		if err := summarize(t, c); err != nil {
			return err
		}
	}
	if c.Ending == nil {
		return nil
	}
	if c.After.Spec.Origin.Game != "" {
		if err := tellChallenged(t, c.After, c.Events[0].At); err != nil {
			return err
		}
	}
	if c.After.Spec.Seal.Puzzle != "" {
		return finishAttempt(t, c)
	}
	return finishGame(t, c.After.Spec.ID, c.Ending, c.Events[0].At)
}

// finishAttempt is finishGame for a sealed game, whose end its match or tournament must know of.
func finishAttempt(t tx, c room.Commit) error {
	ending := *c.Ending
	id, isMatch := match.Of(c.After.Spec.Seal.Puzzle)
	if isMatch {
		if err := finishMatchGame(t, id, c); err != nil {
			return err
		}
		ending.Results = nil // they count once the match is decided
	}
	if err := finishGame(t, c.After.Spec.ID, &ending, c.Events[0].At); err != nil || isMatch {
		return err
	}
	return finishOwnHeat(t, c.After)
}

// openRoom goes with a room's first commit. A player who has the room already gets
// [ErrTaken], and not [ErrAttempted], so that they are led to it.
func openRoom(t tx, c room.Commit) error {
	spec, founder := c.After.Spec, c.Events[0]
	if err := createRoom(t, c); err != nil || spec.Seal.Puzzle == "" {
		return err
	}
	// An account that is being deleted has no keys left to hold the attempt against.
	if accountOf(founder.Member).Valid {
		if err := t.require(ErrNotFound, lockUnseen, founder.Member); err != nil {
			return err
		}
	}
	if err := enterHeat(t, spec, founder.At); err != nil {
		return err
	}
	return takePuzzle(t, spec.Seal, founder.Member)
}

// appendEvent can conflict only for the first event of a commit, since a log has
// no gaps at its end.
func appendEvent(t tx, id room.ID, e room.Event) error {
	err := t.require(room.ErrConflict, `INSERT INTO events (room, seq, at, kind, member, command, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
		int64(id), e.Seq, e.At.UnixMilli(), string(e.Kind), int64(e.Member), int64(e.Command), e.Body)
	switch {
	case err != nil:
		return err
	case e.Kind == room.KindJoin:
		err := t.exec(`INSERT INTO seats (room, member, player, name, held) VALUES ($1, $2, $3, $4, TRUE)
			ON CONFLICT (room, member) DO UPDATE SET name = excluded.name, held = TRUE`, id, e.Member, accountOf(e.Member), e.Name)
		if err != nil {
			return err
		}
		return checkCompany(t, id, e.Member)
	case e.Kind == room.KindLeave || e.Kind == room.KindRemove:
		return t.exec(`UPDATE seats SET held = FALSE WHERE room = $1 AND member = $2`, id, e.Member)
	}
	return nil
}

func finishGame(t tx, id room.ID, ending *room.Ending, now time.Time) error {
	type seat struct {
		member room.MemberID
		player PlayerID
	}
	seats, err := list(t, func(s *seat) []any { return []any{&s.member, &s.player} },
		`SELECT member, player FROM seats WHERE room = $1 AND player IS NOT NULL ORDER BY player, member`, id)
	if err != nil {
		return err
	}
	var expires time.Time
	switch {
	case len(seats) == 0:
		expires = now.Add(guestGameLife)
	case ending.Abandoned:
		expires = now.Add(abandonedGameLife)
	}
	err = t.exec(`INSERT INTO games (id, room, first_seq, last_seq, expires_at, lineup) VALUES ($1, $2, $3, $4, $5, $6)`,
		ending.Game, id, ending.FirstSeq, ending.LastSeq, instant(expires), asJSON(&ending.Lineup))
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if result, played := ending.Results[seat.member]; played {
			// An account that was deleted a moment ago, or has two seats after a
			// merge, gets no further result.
			if err := addResult(t, seat.player, result); err != nil && !errors.Is(err, ErrNotFound) {
				return err
			}
		}
	}
	return nil
}

// Events implements [room.Log].
func (s *Store) Events(ctx context.Context, id room.ID, from int64) ([]room.Event, error) {
	return s.events(ctx, id, `seq >= $2 ORDER BY seq`, from)
}

// EventsAfter returns what rooms' logs have beyond the given heads. PostgreSQL is
// asked once for all of them.
func (s *Store) EventsAfter(ctx context.Context, heads []Head) (map[room.ID][]room.Event, error) {
	type row struct {
		room.Event

		room room.ID
	}
	query := `SELECT room, ` + eventColumns + ` FROM json_each($1) AS head
		JOIN events ON room = head.value ->> 'Room' AND seq > head.value ->> 'Seq' ORDER BY seq`
	if s.config.URL != "" {
		// The inner order keeps the planner to the index, however small the table was.
		query = `SELECT room, ` + eventColumns + ` FROM json_to_recordset($1::text::json) AS head("Room" bigint, "Seq" bigint),
			LATERAL (SELECT * FROM events WHERE room = head."Room" AND seq > head."Seq" ORDER BY seq) AS events ORDER BY seq`
	}
	rows, err := fetchList(ctx, s, func(r *row) []any { return append([]any{&r.room}, intoEvent(&r.Event)...) }, query, asJSON(&heads))
	logs := make(map[room.ID][]room.Event, len(heads))
	for _, r := range rows {
		logs[r.room] = append(logs[r.room], r.Event)
	}
	return logs, err
}

// events returns those of a room that meet a condition, whose arguments count from $2.
func (s *Store) events(ctx context.Context, id room.ID, condition string, args ...any) ([]room.Event, error) {
	return fetchList(ctx, s, intoEvent, `SELECT `+eventColumns+` FROM events WHERE room = $1 AND `+condition, append([]any{id}, args...)...)
}

const eventColumns = `seq, at, kind, member, command, body, CASE WHEN kind IN ('join', 'round') THEN coalesce(
	(SELECT name FROM seats WHERE seats.room = events.room AND seats.member = events.member), '') ELSE '' END`

func intoEvent(e *room.Event) []any {
	return []any{&e.Seq, scanTime(&e.At), &e.Kind, &e.Member, &e.Command, &e.Body, &e.Name}
}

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
