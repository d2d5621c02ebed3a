package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/room"
)

// puzzleAfterlife is how long a puzzle and the attempts at it are remembered after
// it has opened. Its games are kept apart from it, in their logs.
const puzzleAfterlife = 24 * time.Hour

// Puzzle returns a puzzle, or [ErrNotFound] if it has not been dealt.
func (s *Store) Puzzle(ctx context.Context, id room.PuzzleID) (room.Puzzle, error) {
	return fetch(ctx, s, func(t tx) (room.Puzzle, error) { return readPuzzle(t, id) })
}

// OfferPuzzle returns the puzzle of a seal, which is the offer unless another came first.
func (s *Store) OfferPuzzle(ctx context.Context, seal room.Seal, offer room.Puzzle) (room.Puzzle, error) {
	return change(ctx, s, func(t tx) (room.Puzzle, error) {
		if err := sealPuzzle(t, seal, offer); err != nil {
			return room.Puzzle{}, err
		}
		return readPuzzle(t, seal.Puzzle)
	})
}

// PuzzleOpens returns when a puzzle opens, or zero for one that opened long ago.
func (s *Store) PuzzleOpens(ctx context.Context, id room.PuzzleID) (time.Time, error) {
	return fetchFirst(ctx, s, func(opens *time.Time) []any { return []any{scanTime(opens)} },
		`SELECT (SELECT opens_at FROM puzzles WHERE id = $1)`, id)
}

func readPuzzle(t tx, id room.PuzzleID) (room.Puzzle, error) {
	return first(t, func(p *room.Puzzle) []any { return []any{&p.Secret, &p.Move} },
		`SELECT secret, move FROM puzzles WHERE id = $1`, id)
}

// sealPuzzle stores a puzzle, unless its seal has one.
func sealPuzzle(t tx, seal room.Seal, puzzle room.Puzzle) error {
	return t.exec(`INSERT INTO puzzles (id, secret, move, opens_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		seal.Puzzle, puzzle.Secret, puzzle.Move, instant(seal.Opens))
}

// openPuzzle opens a puzzle before its time, in the commit after which nobody can
// take it. It is then open by every node's clock.
func openPuzzle(t tx, id room.PuzzleID, now time.Time) error {
	return t.exec(`UPDATE puzzles SET opens_at = $2 WHERE id = $1 AND opens_at > $2`, id, instant(now.Add(-time.Minute)))
}

// takePuzzle goes with the creation of a sealed room. It uses up the attempt of
// each of its player's keys, and fails with [ErrAttempted] if one has had it.
func takePuzzle(t tx, seal room.Seal, founder room.MemberID) error {
	// A daily that deals to each player anew has a seal and nothing else.
	if err := sealPuzzle(t, seal, room.Puzzle{}); err != nil || !accountOf(founder).Valid {
		return err
	}
	if err := refuseIf(t, ErrAttempted, `SELECT 1 FROM `+marksOfPlayer+` AND kind = $2`, founder, seal.Puzzle); err != nil {
		return err
	}
	return markAttempt(t, PlayerID(founder), seal)
}

// marksOfPlayer selects the marks on the keys and the pass of the account $1.
const marksOfPlayer = `player_keys JOIN marks ON subject = fingerprint WHERE player_keys.player = $1`

func markAttempt(t tx, player PlayerID, seal room.Seal) error { return markPuzzle(t, player, seal, "") }

func markPuzzle(t tx, player PlayerID, seal room.Seal, label string) error {
	return t.exec(`INSERT INTO marks (subject, kind, label, reason, expires_at)
		SELECT fingerprint, $2, $4, '', $3 FROM player_keys WHERE player = $1 ON CONFLICT DO NOTHING`,
		player, seal.Puzzle, instant(seal.Opens.Add(puzzleAfterlife)), label)
}

// adoptAttempt holds what a guest took in a room against the account that they have now.
func adoptAttempt(t tx, id room.ID, player PlayerID) error {
	seal, err := first(t, func(s *room.Seal) []any { return []any{&s.Puzzle, scanTime(&s.Opens)} },
		`SELECT puzzles.id, opens_at FROM rooms JOIN puzzles ON puzzles.id = puzzle WHERE rooms.id = $1`, id)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return markAttempt(t, player, seal)
}
