package store

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"example.com/arcade/internal/client"
)

// A pass stands among an account's keys under a fingerprint with this prefix,
// which tells nothing of its words.
const passPrefix = "pass:"

// IsPass reports whether a fingerprint stands for a pass.
func IsPass(key client.Fingerprint) bool { return strings.HasPrefix(string(key), passPrefix) }

// A Pass is what is stored of one.
type Pass struct {
	Fingerprint client.Fingerprint
	Hash        string
}

// NewPass gives the hash of a new pass its fingerprint.
func NewPass(hash string) Pass { return Pass{client.Fingerprint(passPrefix + rand.Text()), hash} }

// PassByHash returns the fingerprint that stands for a pass.
func (s *Store) PassByHash(ctx context.Context, hash string) (client.Fingerprint, error) {
	return fetchValue[client.Fingerprint](ctx, s, `SELECT fingerprint FROM player_keys WHERE pass_hash = $1`, hash)
}

// RegisterPass is [Store.Register] for an account without a key.
func (s *Store) RegisterPass(ctx context.Context, pass Pass, names []Name, preferences Preferences) (Player, error) {
	return change(ctx, s, func(t tx) (Player, error) {
		player, err := register(t, pass.Fingerprint, names, preferences, s.Now())
		if err != nil {
			return player, err
		}
		return player, t.exec(`UPDATE player_keys SET pass_hash = $2 WHERE fingerprint = $1`, pass.Fingerprint, pass.Hash)
	})
}

// ReplacePass makes a pass the account's only one, and returns those it replaces.
// It inherits their bans, mutes and daily attempts, and those of the keys.
func (s *Store) ReplacePass(ctx context.Context, player PlayerID, pass Pass) ([]client.Fingerprint, error) {
	return change(ctx, s, func(t tx) ([]client.Fingerprint, error) { return replacePass(t, player, pass, s.Now()) })
}

func replacePass(t tx, player PlayerID, pass Pass, now time.Time) ([]client.Fingerprint, error) {
	if err := lockPlayer(t, player, now); err != nil {
		return nil, err
	}
	err := t.exec(`INSERT INTO player_keys (fingerprint, player, added_at, pass_hash) VALUES ($1, $2, $3, $4)`,
		pass.Fingerprint, player, instant(now), pass.Hash)
	if err != nil {
		return nil, err
	}
	if err := shareMarks(t, player); err != nil {
		return nil, err
	}
	const older = `FROM player_keys WHERE player = $1 AND pass_hash <> $2`
	if err := t.exec(`DELETE FROM marks WHERE subject IN (SELECT fingerprint `+older+`)`, player, pass.Hash); err != nil {
		return nil, err
	}
	return list(t, self[client.Fingerprint], `DELETE `+older+` RETURNING fingerprint`, player, pass.Hash)
}
