package store

import (
	"context"
	"fmt"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// sealRound stores the puzzle of a round that a change has begun, or opens those
// that it has concluded.
func sealRound(t tx, before tournament.Course, after tournament.Schedule, puzzle room.Puzzle, now time.Time) error {
	if after.Round != before.Round {
		return sealPuzzle(t, after.Seal(after.Round), puzzle)
	}
	if !before.InRound() || after.InRound() {
		return nil
	}
	for round := 1; round <= after.Round; round++ { // a self-paced tournament has them all on at once
		if err := openPuzzle(t, after.Seal(round).Puzzle, now); err != nil {
			return err
		}
	}
	return nil
}

// An entry goes with its account, and a key can always make a new account. So what
// a tournament must remember of a player is held against their keys, as marks.

// removalMark is the kind of the mark on the keys of one whom the organiser has
// removed. Its label is the entrant's number, and it counts while they stay removed.
func removalMark(id tournament.ID) string { return fmt.Sprint("removed from ", id) }

// markRemoved marks the keys of all who have been removed from a tournament.
func markRemoved(t tx, id tournament.ID) error {
	return t.exec(`INSERT INTO marks (subject, kind, label, reason)
		SELECT fingerprint, $2, CAST(max(number) AS TEXT), '' FROM entrants JOIN player_keys USING (player)
		WHERE tournament = $1 AND removed GROUP BY fingerprint
		ON CONFLICT (subject, kind) DO UPDATE SET label = excluded.label`, id, removalMark(id))
}

// forgetRemoved undoes markRemoved once nobody can join.
func forgetRemoved(t tx, id tournament.ID) error {
	return t.exec(`DELETE FROM marks WHERE kind = $1`, removalMark(id))
}

// watchedLabel is on the mark of a puzzle that was seen on another player's board.
const watchedLabel = "watched"

// WatchRound goes before an organiser sees a board of a round. It refuses an entrant,
// and keeps anyone else from entering until the round's puzzle has opened.
func (s *Store) WatchRound(ctx context.Context, id tournament.ID, seal room.Seal, organiser PlayerID) error {
	return s.write(ctx, func(t tx) error {
		if _, err := lockTournament(t, id); err != nil {
			return err
		}
		err := refuseIf(t, tournament.ErrBoardsHidden, `SELECT 1 FROM entrants WHERE tournament = $1 AND player = $2`, id, organiser)
		if err != nil {
			return err
		}
		return markPuzzle(t, organiser, seal, watchedLabel)
	})
}

// checkNewcomer refuses an account whose key, perhaps under another account, was removed
// from a tournament, or took or watched a puzzle of it that is still sealed.
func checkNewcomer(t tx, id tournament.ID, player PlayerID, now time.Time) error {
	const sealed = `SELECT 1 FROM ` + marksOfPlayer + ` AND kind LIKE $4 AND (SELECT opens_at FROM puzzles WHERE id = kind) > $5`
	type past struct{ removed, watched, attempted bool }
	p, err := first(t, func(p *past) []any { return []any{&p.removed, &p.watched, &p.attempted} }, `SELECT
		EXISTS (SELECT 1 FROM `+marksOfPlayer+` AND kind = $2
			AND label IN (SELECT CAST(number AS TEXT) FROM entrants WHERE tournament = $3 AND removed)),
		EXISTS (`+sealed+` AND label = $6), EXISTS (`+sealed+`)`,
		player, removalMark(id), id, id.PuzzlePrefix()+"%", instant(now), watchedLabel)
	switch {
	case err != nil:
		return err
	case p.removed:
		return tournament.ErrRemoved
	case p.watched:
		return tournament.ErrWatched
	case p.attempted:
		return ErrAttempted
	}
	return nil
}

// checkEntrant refuses a heat to a session whose account has just been deleted. It
// would see the puzzle, and leave no mark.
func checkEntrant(t tx, id tournament.ID, number tournament.Number) error {
	deleted, err := value[bool](t, `SELECT player IS NULL AND name = $3 FROM entrants WHERE tournament = $1 AND number = $2`,
		id, number, deletedName)
	if deleted {
		return tournament.ErrNoRound
	}
	return err
}
