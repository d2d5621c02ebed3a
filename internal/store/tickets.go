package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// A TicketKind says what a single-use code is for.
type TicketKind string

// The kinds of ticket.
const (
	LinkTicket   TicketKind = "link"
	InviteTicket TicketKind = "invite"
	// recoveryTicket is a link code that an admin made, which the account cannot void.
	recoveryTicket TicketKind = "recovery"
)

func hashCode(code string) string {
	sum := sha256.Sum256([]byte(code))
	return hex.EncodeToString(sum[:])
}

// IssueTicket stores the hash of a single-use code. A link code replaces the
// player's earlier one.
func (s *Store) IssueTicket(ctx context.Context, kind TicketKind, code string, by PlayerID, expires time.Time) error {
	return s.write(ctx, func(t tx) error { return issueTicket(t, kind, code, by, expires) })
}

func issueTicket(t tx, kind TicketKind, code string, player PlayerID, expires time.Time) error {
	if kind != InviteTicket {
		if err := t.exec(`DELETE FROM tickets WHERE player = $1 AND kind = $2`, player, kind); err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO tickets (hash, kind, player, expires_at) VALUES ($1, $2, $3, $4)`, hashCode(code), kind, player, instant(expires))
}

// useTicket deletes a valid ticket and returns who issued it.
func useTicket(t tx, kind TicketKind, code string, now time.Time) (PlayerID, error) {
	return value[PlayerID](t, `DELETE FROM tickets WHERE hash = $1 AND kind = $2 AND expires_at > $3 RETURNING player`,
		hashCode(code), kind, instant(now))
}
