package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Notify passes a hint to every listening node, this one included. Hints may be
// lost, and SQLite loses all of them.
//
// It is kept out of the commits because PostgreSQL lets only one transaction
// that notifies commit at a time.
func (s *Store) Notify(ctx context.Context, payload string) error {
	if s.config.URL == "" {
		return nil
	}
	return s.read(ctx, func(t tx) error { return t.exec(`SELECT pg_notify('arcade', $1)`, payload) })
}

// Listen calls hear with each hint until ctx ends or the connection breaks. It
// calls listening first, after which whatever was missed can be reread.
func (s *Store) Listen(ctx context.Context, listening func(), hear func(payload string)) error {
	if s.config.URL == "" {
		<-ctx.Done()
		return context.Cause(ctx)
	}
	target, err := parseURL(s.config.URL)
	if err != nil {
		return err
	}
	conn, err := pgx.ConnectConfig(ctx, target)
	if err != nil {
		return s.explain(ctx, err)
	}
	defer conn.Close(ctx)
	if err := s.subscribe(ctx, conn); err != nil {
		return s.explain(ctx, err)
	}
	listening()
	for {
		quiet, cancel := withPatience(ctx, s.patience)
		notification, err := conn.WaitForNotification(quiet)
		cancel()
		if err == nil {
			hear(notification.Payload)
		} else if err := s.subscribe(ctx, conn); err != nil {
			// After a silence, subscribing again tests whether the connection is still alive.
			return s.explain(ctx, err)
		}
	}
}

// subscribe does no harm when it is repeated.
func (s *Store) subscribe(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := withPatience(ctx, s.patience)
	defer cancel()
	_, err := conn.Exec(ctx, `LISTEN arcade`)
	return err
}
