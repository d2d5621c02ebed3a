package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// claimLife is how long a claim holds before its session must have been reported.
const claimLife = 6 * time.Second

// A NameClaim is a session's hold on a guest's name. It lapses with the session.
type NameClaim struct {
	Key     string
	Node    NodeID
	Session int64
}

// ClaimName fails with [ErrNameTaken] if another session has the name, unless
// the claim is to take over from that.
func (s *Store) ClaimName(ctx context.Context, c NameClaim, takeOver bool) error {
	return s.write(ctx, func(t tx) error {
		now := s.Now()
		return t.require(ErrNameTaken, `INSERT INTO guest_names (name_key, node, session, claimed_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (name_key) DO UPDATE SET node = $2, session = $3, claimed_at = $4
			WHERE $5 OR guest_names.session = $3 OR guest_names.claimed_at < $6 AND NOT EXISTS (
				SELECT 1 FROM sessions JOIN nodes ON nodes.id = sessions.node
				WHERE sessions.node = guest_names.node AND sessions.id = guest_names.session AND expires_at > $4)`,
			c.Key, c.Node, c.Session, instant(now), takeOver, instant(now.Add(-claimLife)))
	})
}

// ReleaseName frees a name, if the session still has it.
func (s *Store) ReleaseName(ctx context.Context, c NameClaim) error {
	return s.exec(ctx, `DELETE FROM guest_names WHERE name_key = $1 AND session = $2`, c.Key, c.Session)
}

// A Seat is a member of a room.
type Seat struct {
	Room   room.ID
	Member room.MemberID
}

// AdoptSeat gives a guest's seat to an account, and returns some of the room's
// finished games, the latest first.
func (s *Store) AdoptSeat(ctx context.Context, seat Seat, player PlayerID, games int) ([]score.GameID, error) {
	return change(ctx, s, func(t tx) ([]score.GameID, error) {
		if err := lockPlayer(t, player, s.Now()); err != nil {
			return nil, err
		}
		if err := adoptAttempt(t, seat.Room, player); err != nil {
			return nil, err
		}
		if err := adoptMatch(t, seat.Room, player); err != nil {
			return nil, err
		}
		// Where the account has such a game going, this one is continued from the menu.
		err := t.exec(`UPDATE seats SET player = $3, name = (SELECT name FROM players WHERE id = $3),
				slot = CASE WHEN slot IN (SELECT slot FROM seats WHERE player = $3) THEN NULL ELSE slot END
			WHERE room = $1 AND member = $2 AND player IS NULL`, seat.Room, seat.Member, player)
		if err != nil {
			return nil, err
		}
		return list(t, self[score.GameID], `SELECT id FROM games WHERE room = $1 ORDER BY last_seq DESC LIMIT $2`, seat.Room, games)
	})
}

// AdoptResult adds a guest's result to an account. With keep, the game's replay
// then lasts as an account's do.
func (s *Store) AdoptResult(ctx context.Context, player PlayerID, result score.Result, keep bool) error {
	return s.write(ctx, func(t tx) error {
		if keep {
			if err := t.exec(`UPDATE games SET expires_at = NULL WHERE id = $1`, result.ID); err != nil {
				return err
			}
		}
		if err := addResult(t, player, result); !errors.Is(err, ErrNotFound) { // unless it has it already
			return err
		}
		return nil
	})
}
