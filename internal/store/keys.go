package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

// MaxKeys is how many keys one account may have.
const MaxKeys = 16

// Refusals about keys.
var (
	ErrLastKey     = text.Errorf("the last key cannot be removed: delete the account instead")
	ErrSameAccount = text.Errorf("this key belongs to that account already: use the code with the other key")
	ErrTooManyKeys = text.Errorf("an account can have at most %d keys: remove one first", MaxKeys)
)

// A Key is one way into an account, or into a private arcade.
type Key struct {
	Fingerprint client.Fingerprint
	Added       time.Time
}

func intoKey(k *Key) []any { return []any{&k.Fingerprint, scanTime(&k.Added)} }

func keysOf(t tx, player PlayerID) ([]Key, error) {
	return list(t, intoKey, `SELECT fingerprint, added_at FROM player_keys WHERE player = $1 ORDER BY added_at, fingerprint`, player)
}

// Keys lists an account's keys, the oldest first.
func (s *Store) Keys(ctx context.Context, player PlayerID) ([]Key, error) {
	return fetch(ctx, s, func(t tx) ([]Key, error) { return keysOf(t, player) })
}

// RemoveKey takes a key from an account, unless it is the last.
func (s *Store) RemoveKey(ctx context.Context, player PlayerID, key client.Fingerprint) error {
	return s.write(ctx, func(t tx) error {
		if err := lockPlayer(t, player, s.Now()); err != nil {
			return err
		}
		if err := t.require(ErrNotFound, `DELETE FROM player_keys WHERE player = $1 AND fingerprint = $2`, player, key); err != nil {
			return err
		}
		keys, err := keysOf(t, player)
		if err == nil && len(keys) == 0 {
			return ErrLastKey
		}
		return err
	})
}

// Link uses up a link or recovery code. The account from, with all its keys and games,
// becomes part of the one that issued the code, which is returned.
func (s *Store) Link(ctx context.Context, code string, from PlayerID) (PlayerID, error) {
	return change(ctx, s, func(t tx) (PlayerID, error) {
		into, err := useTicket(t, LinkTicket, code, s.Now())
		if errors.Is(err, ErrNotFound) {
			into, err = useTicket(t, recoveryTicket, code, s.Now())
		}
		if err != nil {
			return 0, err
		}
		if into == from {
			return 0, ErrSameAccount
		}
		for _, player := range []PlayerID{min(into, from), max(into, from)} {
			if err := lockPlayer(t, player, s.Now()); err != nil {
				return 0, err
			}
		}
		if err := mergeMatches(t, into, from, s.Now()); err != nil {
			return 0, err
		}
		return into, merge(t, into, from)
	})
}

func merge(t tx, into, from PlayerID) error {
	err := t.execAll([]string{
		`UPDATE player_keys SET player = $1 WHERE player = $2`,
		`UPDATE tournaments SET organiser = $1 WHERE organiser = $2`,
		`UPDATE entrants SET player = $1 WHERE player = $2`,
		// Where both have a game going, the second can still be continued from the menu.
		`UPDATE seats SET slot = NULL WHERE player = $2 AND slot IN (SELECT slot FROM seats WHERE player = $1)`,
		`UPDATE seats SET player = $1, name = (SELECT name FROM players WHERE id = $1) WHERE player = $2`,
		`UPDATE results SET player = $1 WHERE player = $2 AND game_id NOT IN (SELECT game_id FROM results WHERE player = $1)`,
	}, into, from)
	if err != nil {
		return err
	}
	if keys, err := keysOf(t, into); err != nil {
		return err
	} else if len(keys) > MaxKeys {
		return ErrTooManyKeys
	}
	if err := shareMarks(t, into); err != nil {
		return err
	}
	for _, step := range []func(t tx, into, from PlayerID) error{mergeMemberships, mergeLearning, mergeRatings, mergeComputerWins, mergeNews} {
		if err := step(t, into, from); err != nil {
			return err
		}
	}
	if err := dropPlayer(t, from); err != nil {
		return err
	}
	return rebuildStatistics(t, into)
}

// shareMarks gives each of an account's keys the marks of all, so that removing
// one lifts nothing.
func shareMarks(t tx, player PlayerID) error {
	return t.exec(`INSERT INTO marks (subject, kind, label, reason, expires_at)
		SELECT own.fingerprint, kind, label, reason, expires_at
		FROM player_keys own, player_keys other, marks
		WHERE own.player = $1 AND other.player = $1 AND subject = other.fingerprint
		ON CONFLICT DO NOTHING`, player)
}
