package store

import (
	"context"
	"time"

	"example.com/arcade/internal/client"
)

// An InviteID names an invite without giving its code away.
type InviteID string

const inviteIDLength = 8

// InviteIDOf returns the id of the invite with a code.
func InviteIDOf(code string) InviteID { return InviteID(hashCode(code)[:inviteIDLength]) }

// An UnusedInvite can still be redeemed.
type UnusedInvite struct {
	ID InviteID
	// By is the name of the admin who made it, if they still have an account.
	By      string
	Expires time.Time
}

// UnusedInvites lists them in the order in which they expire.
func (s *Store) UnusedInvites(ctx context.Context) ([]UnusedInvite, error) {
	return fetchList(ctx, s, func(i *UnusedInvite) []any { return []any{&i.ID, &i.By, scanTime(&i.Expires)} },
		`SELECT substr(hash, 1, $1), coalesce(name, ''), expires_at FROM tickets LEFT JOIN players ON players.id = player
		WHERE kind = $2 AND expires_at > $3 ORDER BY expires_at, hash`, inviteIDLength, InviteTicket, instant(s.Now()))
}

// CancelInvite deletes an unused invite, or fails with [ErrNotFound].
func (s *Store) CancelInvite(ctx context.Context, id InviteID) error {
	return s.write(ctx, func(t tx) error {
		return t.require(ErrNotFound, `DELETE FROM tickets WHERE kind = $2 AND expires_at > $3 AND substr(hash, 1, $1) = $4`,
			inviteIDLength, InviteTicket, instant(s.Now()), id)
	})
}

// Redeem uses up an invite and admits a key.
func (s *Store) Redeem(ctx context.Context, code string, key client.Fingerprint) error {
	return s.write(ctx, func(t tx) error {
		if _, err := useTicket(t, InviteTicket, code, s.Now()); err != nil {
			return err
		}
		return t.exec(`INSERT INTO invited_keys (fingerprint, added_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, key, instant(s.Now()))
	})
}

// Invited reports whether a key has redeemed an invite.
func (s *Store) Invited(ctx context.Context, key client.Fingerprint) (bool, error) {
	return fetchValue[bool](ctx, s, `SELECT EXISTS (SELECT 1 FROM invited_keys WHERE fingerprint = $1)`, key)
}

// An InvitedKey has redeemed an invite.
type InvitedKey struct {
	Key

	// Name is that of its account, or empty if it has none.
	Name string
}

// InvitedKeys lists them, the oldest first.
func (s *Store) InvitedKeys(ctx context.Context) ([]InvitedKey, error) {
	return fetchList(ctx, s, func(k *InvitedKey) []any { return append(intoKey(&k.Key), &k.Name) },
		`SELECT fingerprint, invited_keys.added_at, coalesce(name, '')
		FROM invited_keys LEFT JOIN player_keys USING (fingerprint) LEFT JOIN players ON players.id = player
		ORDER BY invited_keys.added_at, fingerprint`)
}

// Uninvite takes back what an invite gave a key.
func (s *Store) Uninvite(ctx context.Context, key client.Fingerprint) error {
	return s.write(ctx, func(t tx) error {
		return t.require(ErrNotFound, `DELETE FROM invited_keys WHERE fingerprint = $1`, key)
	})
}
