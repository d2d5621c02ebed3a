package store

import (
	"context"
	"time"

	"example.com/arcade/internal/client"
)

// A SanctionKind says what a sanction forbids.
type SanctionKind string

// The kinds of sanction.
const (
	Ban       SanctionKind = "ban"
	RangeBan  SanctionKind = "range-ban"
	Mute      SanctionKind = "mute"
	RangeMute SanctionKind = "range-mute"
	ChatOff   SanctionKind = "chat-off"
	NameLock  SanctionKind = "name-lock"
)

// A Sanction is held against a key, a guest, an address range or the arcade.
type Sanction struct {
	Kind SanctionKind
	// Subject is one of [Subjects], or the range in CIDR form.
	Subject string
	// Label is the name that the player had.
	Label  string
	Reason string
	Until  time.Time // zero for no end
}

const activeSanctions = `SELECT kind, subject, label, reason, expires_at FROM marks WHERE (expires_at IS NULL OR expires_at > $1) AND `

func intoSanction(s *Sanction) []any {
	return []any{&s.Kind, &s.Subject, &s.Label, &s.Reason, scanTime(&s.Until)}
}

// Sanctions lists all that are in force.
func (s *Store) Sanctions(ctx context.Context) ([]Sanction, error) {
	return fetchList(ctx, s, intoSanction, activeSanctions+`kind IN ($2, $3, $4, $5, $6, $7) ORDER BY kind, label, subject`,
		instant(s.Now()), Ban, RangeBan, Mute, RangeMute, ChatOff, NameLock)
}

// Bans lists those in force against a key, and against any range.
func (s *Store) Bans(ctx context.Context, key client.Fingerprint) ([]Sanction, error) {
	return fetchList(ctx, s, intoSanction, activeSanctions+`(kind = $2 OR subject = $3 AND kind = $4)`, instant(s.Now()), RangeBan, key, Ban)
}

// Subjects are all that one session's sanctions can be held against. An account
// has a key or pass. A guest has the others, where they apply.
type Subjects struct {
	Key                  client.Fingerprint
	Login, Seat, Session string
}

// Restrictions lists the mutes and name locks in force against the subjects, and
// the mutes of any range and of the arcade.
func (s *Store) Restrictions(ctx context.Context, of Subjects) ([]Sanction, error) {
	return fetchList(ctx, s, intoSanction, activeSanctions+`(kind IN ($2, $3) OR kind IN ($4, $5) AND subject IN ($6, $7, $8, $9)) ORDER BY kind`,
		instant(s.Now()), RangeMute, ChatOff, Mute, NameLock, of.Key, of.Login, of.Seat, of.Session)
}

// Impose adds sanctions, or replaces those of the same kind and subject.
func (s *Store) Impose(ctx context.Context, sanctions []Sanction) error {
	return s.write(ctx, func(t tx) error {
		for _, m := range sanctions {
			err := t.exec(`INSERT INTO marks (subject, kind, label, reason, expires_at) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (subject, kind) DO UPDATE SET label = excluded.label, reason = excluded.reason, expires_at = excluded.expires_at`,
				m.Subject, m.Kind, m.Label, m.Reason, instant(m.Until))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Lift removes sanctions by their kind and subject.
func (s *Store) Lift(ctx context.Context, sanctions []Sanction) error {
	return s.write(ctx, func(t tx) error {
		for _, m := range sanctions {
			if err := t.exec(`DELETE FROM marks WHERE subject = $1 AND kind = $2`, m.Subject, m.Kind); err != nil {
				return err
			}
		}
		return nil
	})
}
