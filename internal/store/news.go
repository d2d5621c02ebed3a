package store

import (
	"context"

	"example.com/arcade/internal/news"
)

// postNews tells a player of an event. other is the account that caused it, or
// zero. Nobody hears of an account from a group's roster outside that group, and a
// player who is gone is told nothing.
func postNews(t tx, player, other PlayerID, e news.Event) error {
	expires := e.At.Add(news.Life)
	if !e.Until.IsZero() && e.Until.Before(expires) {
		expires = e.Until
	}
	err := t.exec(`INSERT INTO news (player, subject, other, kind, facts, at, expires_at)
		SELECT id, $2, $3, $4, $5, $6, $7 FROM players WHERE id = $1 AND NOT EXISTS (
			SELECT 1 FROM players AS pupil WHERE pupil.id = $3 AND pupil.roster <> ''
			AND NOT EXISTS (SELECT 1 FROM members WHERE group_code = pupil.roster AND player = $1))
		ON CONFLICT (player, subject, other) DO UPDATE SET kind = excluded.kind, facts = excluded.facts,
		at = excluded.at, seen_at = NULL, expires_at = excluded.expires_at`,
		player, e.Subject, other, e.Kind, asJSON(&e.Facts), instant(e.At), instant(expires))
	if err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM news WHERE player = $1 AND expires_at <= $2`, player, instant(e.At)); err != nil {
		return err
	}
	return trimNews(t, player)
}

// trimNews deletes all but a player's latest lines. What waits for an answer goes last.
func trimNews(t tx, player PlayerID) error {
	return t.exec(`DELETE FROM news WHERE player = $1 AND (subject, other) NOT IN
		(SELECT subject, other FROM news WHERE player = $1 ORDER BY kind = $3 DESC, at DESC LIMIT $2)`,
		player, news.MaxLines, news.MatchWaiting)
}

// withdrawNews deletes everyone's news of a subject, since it would lead nowhere.
func withdrawNews(t tx, subject string) error {
	return t.exec(`DELETE FROM news WHERE subject = $1`, subject)
}

// News returns a player's news, the latest first.
func (s *Store) News(ctx context.Context, player PlayerID) ([]news.Line, error) {
	into := func(l *news.Line) []any {
		return []any{&l.Kind, &l.Subject, asJSON(&l.Facts), scanTime(&l.At), scanTime(&l.Seen), &l.Other}
	}
	return fetchList(ctx, s, into, `SELECT kind, subject, facts, at, seen_at, coalesce((SELECT name FROM players WHERE id = other
			AND (roster = '' OR roster IN (SELECT group_code FROM members WHERE player = $1))), '')
		FROM news WHERE player = $1 AND expires_at > $2 ORDER BY at DESC, subject`, player, instant(s.Now()))
}

// SeeNews notes that a player has been shown some lines.
func (s *Store) SeeNews(ctx context.Context, player PlayerID, lines []news.Line) error {
	return s.write(ctx, func(t tx) error {
		for _, line := range lines {
			err := t.exec(`UPDATE news SET seen_at = $4 WHERE player = $1 AND subject = $2 AND at = $3 AND seen_at IS NULL`,
				player, line.Subject, instant(line.At), instant(s.Now()))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// mergeNews gives into the news of from, and its part in other players' news.
func mergeNews(t tx, into, from PlayerID) error {
	err := t.execAll([]string{
		`DELETE FROM news WHERE player IN ($1, $2) AND other IN ($1, $2)`,
		`UPDATE news SET player = $1 WHERE player = $2 AND (subject, other) NOT IN (SELECT subject, other FROM news WHERE player = $1)`,
		`UPDATE news SET other = $1 WHERE other = $2 AND other <> 0
			AND (player, subject) NOT IN (SELECT player, subject FROM news WHERE other = $1 AND other <> 0)`,
	}, into, from)
	if err != nil {
		return err
	}
	return trimNews(t, into)
}
