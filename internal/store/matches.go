package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/room"
)

// A sideRow is a match with one of its sides.
type sideRow struct {
	match.Match
	number int
	side   match.Side
}

// selectMatches reads two rows of each match that has not expired by the time $1.
// The computer's game is left out, since a list has no use for it.
const selectMatches = `SELECT matches.id, kind, game, args, terms, class, rated, group_code, strength, version, matches.created_at,
	side, coalesce(player, 0), coalesce(name, ''), coalesce(room, 0), game_id, deadline, round_trip, result, status, rating
	FROM matches JOIN match_sides ON match_id = matches.id LEFT JOIN players ON players.id = player
	WHERE (expires_at IS NULL OR expires_at > $1) AND `

func intoSideRow(r *sideRow) []any {
	s := &r.side
	return []any{
		&r.ID, &r.Kind, &r.Setup.Game, &r.Setup.Args, asJSON(&r.Setup.Terms), &r.Class, &r.Rated, &r.Group, &r.Pacer.Strength, &r.Version, scanTime(&r.Created),
		&r.number, &s.Player, &s.Name, &s.Room, &s.Game, scanTime(&s.Deadline), &s.RoundTrip, asJSON(&s.Result), &s.Status, asJSON(&s.Change),
	}
}

// listMatches returns those that meet a condition, whose arguments count from $2.
func listMatches(t tx, now time.Time, condition string, args ...any) ([]match.Match, error) {
	query := selectMatches + condition + ` ORDER BY at DESC, matches.id, side`
	rows, err := list(t, intoSideRow, query, append([]any{instant(now)}, args...)...)
	var all []match.Match
	for _, row := range rows {
		if row.number == 0 {
			row.Setup.Mode = room.Match
			all = append(all, row.Match)
		}
		all[len(all)-1].Sides[row.number] = row.side
	}
	return all, err
}

func readMatch(t tx, id match.ID, now time.Time) (match.Match, error) {
	found, err := listMatches(t, now, `matches.id = $2`, id)
	if err != nil {
		return match.Match{}, err
	}
	if len(found) == 0 {
		return match.Match{}, match.ErrUnknown
	}
	m := found[0]
	m.Pacer, err = first(t, func(p *match.Pacer) []any { return []any{asJSON(p)} }, `SELECT pacer FROM matches WHERE id = $1`, id)
	if errors.Is(err, ErrNotFound) {
		return m, match.ErrUnknown
	}
	return m, err
}

// Match returns a match, or [match.ErrUnknown].
func (s *Store) Match(ctx context.Context, id match.ID) (match.Match, error) {
	return fetch(ctx, s, func(t tx) (match.Match, error) { return readMatch(t, id, s.Now()) })
}

// matchIn returns the match that is played in a room, if any.
func matchIn(t tx, played room.ID) (id match.ID, found bool, err error) {
	puzzle, err := value[room.PuzzleID](t, `SELECT coalesce((SELECT puzzle FROM rooms WHERE id = $1), '')`, played)
	id, found = match.Of(puzzle)
	return id, found, err
}

// MatchIn returns the match that is played in a room, or [match.ErrUnknown].
func (s *Store) MatchIn(ctx context.Context, played room.ID) (match.Match, error) {
	return fetch(ctx, s, func(t tx) (match.Match, error) {
		id, _, err := matchIn(t, played)
		if err != nil {
			return match.Match{}, err
		}
		return readMatch(t, id, s.Now())
	})
}

// UndecidedMatches lists a player's, the latest first.
func (s *Store) UndecidedMatches(ctx context.Context, player PlayerID) ([]match.Match, error) {
	return fetch(ctx, s, func(t tx) ([]match.Match, error) { return undecidedMatches(t, player, s.Now()) })
}

func undecidedMatches(t tx, player PlayerID, now time.Time) ([]match.Match, error) {
	return listMatches(t, now, `matches.id IN (SELECT match_id FROM match_sides WHERE player = $2 AND status = $3)`, player, match.Waiting)
}

// DecidedMatches lists a player's latest.
func (s *Store) DecidedMatches(ctx context.Context, player PlayerID, limit int) ([]match.Match, error) {
	return fetch(ctx, s, func(t tx) ([]match.Match, error) {
		return listMatches(t, s.Now(), `matches.id IN
			(SELECT match_id FROM match_sides WHERE player = $2 AND status <> $3 ORDER BY at DESC LIMIT $4)`, player, match.Waiting, limit)
	})
}

// MatchVersions returns those of the matches that exist.
func (s *Store) MatchVersions(ctx context.Context, ids []match.ID) (map[match.ID]int64, error) {
	given := `SELECT value FROM json_each($1)`
	if s.config.URL != "" {
		given = `SELECT json_array_elements_text($1::text::json)`
	}
	return fetch(ctx, s, func(t tx) (map[match.ID]int64, error) {
		return lookupTable(t, pair[match.ID, int64], `SELECT id, version FROM matches WHERE id IN (`+given+`)`, asJSON(&ids))
	})
}

// Tally returns the running score of a player against a rival, on one ladder.
func (s *Store) Tally(ctx context.Context, ladder Ladder, player, rival PlayerID) (match.Tally, error) {
	return fetchFirst(ctx, s, func(s *match.Tally) []any { return []any{&s.Won, &s.Lost, &s.Drawn} },
		`SELECT count(CASE WHEN own.status = $5 THEN 1 END), count(CASE WHEN own.status = $6 THEN 1 END), count(CASE WHEN own.status = $7 THEN 1 END)
		FROM match_sides own JOIN match_sides other ON other.match_id = own.match_id AND other.side <> own.side
		JOIN matches ON matches.id = own.match_id
		WHERE own.player = $1 AND other.player = $2 AND game = $3 AND class = $4`,
		player, rival, ladder.Game, ladder.Class, match.Won, match.Lost, match.Drawn)
}

// NoteRoundTrip stores that of the player of one of a match's rooms.
func (s *Store) NoteRoundTrip(ctx context.Context, id match.ID, played room.ID, roundTrip time.Duration) error {
	return s.write(ctx, func(t tx) error {
		if err := touchMatch(t, id); err != nil {
			return err
		}
		return t.exec(`UPDATE match_sides SET round_trip = $3 WHERE match_id = $1 AND room = $2`, id, played, int64(roundTrip))
	})
}

// touchMatch has those who follow a match read it again, and makes other nodes wait
// with changes to it.
func touchMatch(t tx, id match.ID) error {
	return t.exec(`UPDATE matches SET version = version + 1 WHERE id = $1`, id)
}

// lockMatch returns a match that nobody else changes until the commit.
func lockMatch(t tx, id match.ID, now time.Time) (match.Match, error) {
	if err := touchMatch(t, id); err != nil {
		return match.Match{}, err
	}
	return readMatch(t, id, now)
}
