package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// Why a room was not created.
var (
	// ErrTaken means that its code is in use, or that its player has such a room.
	ErrTaken     = text.Errorf("there is such a room already")
	ErrAttempted = text.Errorf("this key has had its one attempt at this puzzle: come back for the next")
)

// EmptyRoomLife is how long a room lasts after the last player has left it.
const EmptyRoomLife = 10 * time.Minute

const specColumns = `rooms.id, coalesce(code, ''), mode, rooms.game, args, listed, day,
	puzzle, (SELECT opens_at FROM puzzles WHERE puzzles.id = puzzle)`

func intoSpec(s *room.Spec) []any {
	return []any{&s.ID, &s.Code, &s.Mode, &s.Game, &s.Args, &s.Listed, &s.Day, &s.Seal.Puzzle, scanTime(&s.Seal.Opens)}
}

// intoCurrent is for specColumns and then setup, which is what is played now.
func intoCurrent(s *room.Spec) []any { return append(intoSpec(s), asJSON(&s.Setup)) }

// soloModes lists for SQL the modes whose rooms belong to one player.
var soloModes = quoted(slices.DeleteFunc(room.Modes(), room.Mode.Shared))

// quoted returns a list for SQL of words that the program itself defines.
func quoted[T ~string](words []T) string {
	list := make([]string, len(words))
	for i, word := range words {
		list[i] = "'" + string(word) + "'"
	}
	return "(" + strings.Join(list, ", ") + ")"
}

// Member returns the id with which an account first takes a seat. Guests' ids
// are negative.
func (p PlayerID) Member() room.MemberID { return room.MemberID(p) }

func accountOf(member room.MemberID) sql.NullInt64 {
	return sql.NullInt64{Int64: int64(member), Valid: member > 0}
}

// slot is equal for solo rooms that one player may have only one of. It is a
// hash because the settings of an imported board are too long for an index.
func slot(spec room.Spec) string {
	key := fmt.Appendf(nil, "%s\n%s\n%s", spec.Game, spec.Day, spec.Args)
	if origin := spec.Origin; origin.Game != "" {
		key = fmt.Appendf(key, "\n%s %d", origin.Game, origin.Board)
	}
	sum := sha256.Sum256(key)
	return base64.RawURLEncoding.EncodeToString(sum[:12])
}

func createRoom(t tx, c room.Commit) error {
	spec, founder := c.After.Spec, c.Events[0]
	err := t.require(ErrTaken, `INSERT INTO rooms (id, code, mode, game, args, listed, day, load_from, unfinished, check_at, puzzle)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 1, $8, $9, $10) ON CONFLICT DO NOTHING`,
		spec.ID, spec.Code, spec.Mode, spec.Game, spec.Args, spec.Listed, spec.Day,
		c.After.Summary().Unfinished, instant(founder.At.Add(EmptyRoomLife)), spec.Seal.Puzzle)
	if err != nil || spec.Mode.Shared() {
		return err
	}
	resumedBy := sql.NullString{String: slot(spec), Valid: spec.Mode.Traits().Resumed}
	return t.require(ErrTaken, `INSERT INTO seats (room, member, player, name, held, slot)
		VALUES ($1, $2, $3, $4, TRUE, $5) ON CONFLICT DO NOTHING`,
		spec.ID, founder.Member, accountOf(founder.Member), founder.Name, resumedBy)
}

func summarize(t tx, c room.Commit) error {
	id, summary, now := c.After.Spec.ID, c.After.Summary(), c.Events[0].At
	err := t.exec(`UPDATE rooms SET load_from = $2, unfinished = $3, setup = $4 WHERE id = $1`,
		id, summary.LoadFrom, summary.Unfinished, asJSON(&summary.Setup))
	switch {
	case err != nil:
		return err
	case summary.Closed:
		return closeRoom(t, id)
	case summary.Empty:
		return t.exec(`UPDATE rooms SET check_at = $2 WHERE id = $1`, id, instant(now.Add(EmptyRoomLife)))
	}
	return nil
}

// closeRoom frees a room's code and seats and erases its chat.
func closeRoom(t tx, id room.ID) error {
	return t.execAll([]string{
		`UPDATE rooms SET code = NULL, unfinished = FALSE, check_at = 0 WHERE id = $1`,
		`UPDATE seats SET held = FALSE, slot = NULL WHERE room = $1`,
		`UPDATE events SET body = '' WHERE room = $1 AND kind = 'say'`,
		`DELETE FROM visits WHERE place = $1`,
	}, id)
}

// RoomByCode finds an open room.
func (s *Store) RoomByCode(ctx context.Context, code room.Code) (room.ID, error) {
	return fetchValue[room.ID](ctx, s, `SELECT id FROM rooms WHERE code = $1`, code)
}

// SoloRoom finds a player's open room for the game, settings and day of like.
func (s *Store) SoloRoom(ctx context.Context, player PlayerID, like room.Spec) (room.ID, error) {
	return fetchValue[room.ID](ctx, s, `SELECT room FROM seats WHERE player = $1 AND slot = $2`, player, slot(like))
}

// MemberOf returns the id that an account has, or would have, in a room. After
// a merge it may be that of the other account.
func (s *Store) MemberOf(ctx context.Context, id room.ID, player PlayerID) (room.MemberID, error) {
	return fetchValue[room.MemberID](ctx, s, `SELECT coalesce(
		(SELECT member FROM seats WHERE room = $1 AND player = $2 ORDER BY held DESC, member LIMIT 1), $2)`, id, player)
}

// Unfinished lists the rooms that a player can come back to, the one with the
// latest event first.
func (s *Store) Unfinished(ctx context.Context, player PlayerID, limit int) ([]room.Spec, error) {
	return fetchList(ctx, s, intoCurrent, `SELECT `+specColumns+`, setup FROM seats JOIN rooms ON rooms.id = seats.room
		WHERE player = $1 AND held AND unfinished
		ORDER BY (SELECT at FROM events WHERE room = rooms.id ORDER BY seq DESC LIMIT 1) DESC, rooms.id DESC
		LIMIT $2`, player, limit)
}
