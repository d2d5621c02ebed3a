package store

import (
	"context"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/news"
)

// IssueRecovery stores the hash of a code that recovers an account, in place of
// an earlier one, and tells the account of it.
func (s *Store) IssueRecovery(ctx context.Context, code string, player PlayerID, expires time.Time) error {
	return s.write(ctx, func(t tx) error {
		if err := issueTicket(t, recoveryTicket, code, player, expires); err != nil {
			return err
		}
		return postNews(t, player, 0, news.Event{Kind: news.AccountRecovered, Subject: "recovery", At: s.Now()})
	})
}

// RecoverWithPass uses up a recovery code, and is [Store.ReplacePass] for its account.
func (s *Store) RecoverWithPass(ctx context.Context, code string, pass Pass) (Player, []client.Fingerprint, error) {
	type recovered struct {
		player   Player
		replaced []client.Fingerprint
	}
	r, err := change(ctx, s, func(t tx) (r recovered, _ error) {
		id, err := useTicket(t, recoveryTicket, code, s.Now())
		if err != nil {
			return r, err
		}
		r.replaced, err = replacePass(t, id, pass, s.Now())
		if err != nil {
			return r, err
		}
		r.player, err = playerByKey(t, pass.Fingerprint)
		return r, err
	})
	return r.player, r.replaced, err
}
