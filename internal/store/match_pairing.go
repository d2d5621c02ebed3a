package store

import (
	"context"
	"database/sql"
	"errors"
	"net/netip"
	"time"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// A Contender is someone who commits to play in a match.
type Contender struct {
	Player    PlayerID // zero for a guest
	Address   netip.Prefix
	RoundTrip time.Duration
}

// CreateMatch stores a match together with the first commit of its first player's
// room. It fails with [match.ErrTooMany] if the match would be one too many to wait.
func (s *Store) CreateMatch(ctx context.Context, m match.Match, puzzle room.Puzzle, by Contender, opening room.Commit) error {
	return s.submit(ctx, &job{room: opening.After.Spec.ID, changes: func(t tx) error {
		if err := sealPuzzle(t, m.Seal(), puzzle); err != nil {
			return err
		}
		// That locks the account, so its count of waiting matches is exact.
		if err := appendCommit(t, opening); err != nil {
			return err
		}
		if m.Kind != match.Computer {
			if err := checkWaiting(t, by, m.Created); err != nil {
				return err
			}
		}
		if err := insertMatch(t, m, by); err != nil {
			return err
		}
		if err := seatContender(t, m.ID, 0, by, opening.After); err != nil || m.Kind != match.Challenge {
			return err
		}
		return announceChallenge(t, m, by.Player)
	}})
}

func checkWaiting(t tx, by Contender, now time.Time) error {
	type counts struct{ account, address int }
	waiting, err := first(t, func(c *counts) []any { return []any{&c.account, &c.address} }, `SELECT
		(SELECT count(*) FROM match_sides JOIN matches ON matches.id = match_id
			WHERE player = $1 AND status = $2 AND side = 0 AND address IS NOT NULL AND expires_at > $4),
		(SELECT count(*) FROM matches WHERE address = $3 AND expires_at > $4)`,
		by.Player, match.Waiting, by.Address.String(), instant(now))
	if err != nil {
		return err
	}
	if waiting.account >= match.MaxWaiting || waiting.address >= match.MaxWaitingPerAddress && !by.Address.Addr().IsLoopback() {
		return match.ErrTooMany
	}
	return nil
}

func insertMatch(t tx, m match.Match, by Contender) error {
	address := sql.NullString{String: by.Address.String(), Valid: !m.Taken()}
	var expires time.Time
	if !m.Taken() || by.Player == 0 {
		expires = m.Expires()
	}
	err := t.exec(`INSERT INTO matches (id, kind, game, args, terms, class, rated, group_code, strength, pacer, outpaced, address, version, created_at, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, FALSE, $11, 1, $12, $13)`,
		m.ID, m.Kind, m.Setup.Game, m.Setup.Args, asJSON(&m.Setup.Terms), m.Class, m.Rated, m.Group, m.Pacer.Strength, asJSON(&m.Pacer),
		address, instant(m.Created), instant(expires))
	if err != nil {
		return err
	}
	second := m.Sides[1]
	return t.exec(`INSERT INTO match_sides (match_id, side, player, at, result) VALUES ($1, 0, NULL, $2, 'null'), ($1, 1, $3, $2, $4)`,
		m.ID, instant(m.Created), accountOf(room.MemberID(second.Player)), asJSON(&second.Result))
}

func seatContender(t tx, id match.ID, side int, who Contender, table *room.Table) error {
	return t.exec(`UPDATE match_sides SET player = $3, room = $4, game_id = $5, deadline = $6, round_trip = $7 WHERE match_id = $1 AND side = $2`,
		id, side, accountOf(who.Player.Member()), table.Spec.ID, table.Game(), instant(table.Deadline()), int64(who.RoundTrip))
}

// announceChallenge also reaches a rival who is still looking at the pair's last match.
func announceChallenge(t tx, m match.Match, by PlayerID) error {
	rival := PlayerID(m.Sides[1].Player)
	if err := checkChallenge(t, by, rival); err != nil {
		return err
	}
	err := t.exec(`UPDATE matches SET version = version + 1 WHERE id = (
		SELECT own.match_id FROM match_sides own JOIN match_sides other ON other.match_id = own.match_id
		WHERE own.player = $1 AND other.player = $2 AND own.status <> $3 ORDER BY own.at DESC LIMIT 1)`, by, rival, match.Waiting)
	if err != nil {
		return err
	}
	return postNews(t, rival, by, news.Event{
		Kind: news.MatchWaiting, Subject: string(m.ID), Facts: news.Facts{Game: m.Setup.Game}, At: m.Created, Until: m.Expires(),
	})
}

// checkChallenge refuses a challenge that the rival does not want, or that would show
// an account of a group's roster to somebody outside the group.
func checkChallenge(t tx, by, rival PlayerID) error {
	if by == rival {
		return text.Errorf("you cannot challenge yourself")
	}
	challenged, err := first(t, func(p *Player) []any { return []any{&p.Name, asJSON(&p.Preferences)} },
		`UPDATE players SET name = name WHERE id = $1 RETURNING name, preferences`, rival) // a lock
	if err != nil {
		return err
	}
	if challenged.Preferences.NoInvitations {
		return text.Errorf("%s has turned invitations and challenges off", challenged.Name)
	}
	return refuseIf(t, text.Errorf("a group's own accounts play matches only within their group"),
		`SELECT 1 FROM players WHERE id IN ($1, $2) AND roster <> ''
		AND (SELECT count(*) FROM members WHERE group_code = roster AND player IN ($1, $2)) < 2`, by, rival)
}

// NearestOpenMatch finds, among the finished first games that wait under a plan's
// settings, the one whose player's rating is nearest, and of equals the oldest. It
// is never the player's own or a banned player's. With none it fails with [ErrNotFound].
func (s *Store) NearestOpenMatch(ctx context.Context, plan match.Plan, player PlayerID) (match.ID, error) {
	return fetch(ctx, s, func(t tx) (match.ID, error) {
		own, err := ratingOf(t, Ladder{Game: plan.Setup.Game, Class: plan.Class}, player)
		if err != nil {
			return "", err
		}
		return value[match.ID](t, `SELECT matches.id FROM matches
			JOIN match_sides waiting ON match_id = matches.id AND side = 0
			LEFT JOIN ratings ON ratings.player = waiting.player AND ratings.game = matches.game AND ratings.class = matches.class
			WHERE address IS NOT NULL AND matches.game = $3 AND args = $4 AND matches.class = $5 AND group_code = $6
			AND kind = $7 AND expires_at > $2 AND result <> 'null'
			AND (matches.group_code = '' OR waiting.player IN (SELECT player FROM members WHERE group_code = $6))
			AND waiting.player <> $1 AND waiting.player NOT IN `+bannedPlayers+`
			AND $8 || matches.id NOT IN (SELECT kind FROM `+marksOfPlayer+`)
			ORDER BY abs(coalesce(points, $9) - $10), created_at LIMIT 1`,
			player, instant(s.Now()), plan.Setup.Game, plan.Setup.Args, plan.Class, plan.Group,
			match.Open, match.ID("").Puzzle(), rating.New().Points(), own.Points())
	})
}

// TakeMatch makes a player the second of a match, together with the first commit of
// their room. It fails with [ErrTaken] if the match no longer waits for them.
func (s *Store) TakeMatch(ctx context.Context, id match.ID, by Contender, opening room.Commit) error {
	return s.submit(ctx, &job{room: opening.After.Spec.ID, changes: func(t tx) error {
		m, err := lockMatch(t, id, s.Now())
		if errors.Is(err, match.ErrUnknown) {
			return ErrTaken
		}
		if err != nil {
			return err
		}
		named := PlayerID(m.Sides[1].Player)
		if m.Taken() || PlayerID(m.Sides[0].Player) == by.Player || m.Kind == match.Challenge && named != by.Player {
			return ErrTaken
		}
		if err := appendCommit(t, opening); err != nil {
			return err
		}
		if err := seatContender(t, id, 1, by, opening.After); err != nil {
			return err
		}
		if err := t.exec(`UPDATE matches SET address = NULL, expires_at = NULL WHERE id = $1`, id); err != nil {
			return err
		}
		return withdrawNews(t, string(id))
	}})
}

// DeclineMatch ends a challenge that a player has not answered. It counts for nothing.
func (s *Store) DeclineMatch(ctx context.Context, id match.ID, player PlayerID) error {
	return s.write(ctx, func(t tx) error {
		m, err := lockMatch(t, id, s.Now())
		if err != nil {
			return err
		}
		if m.Taken() || PlayerID(m.Sides[1].Player) != player {
			return text.Errorf("only a challenge that waits for you can be declined")
		}
		return callOff(t, m, news.MatchDeclined, s.Now())
	})
}

// callOff deletes a match that nobody has taken, and tells a challenger why.
func callOff(t tx, m match.Match, why news.Kind, now time.Time) error {
	if err := dropMatch(t, m.ID, now); err != nil || m.Kind != match.Challenge {
		return err
	}
	return postNews(t, PlayerID(m.Sides[0].Player), PlayerID(m.Sides[1].Player),
		news.Event{Kind: why, Subject: string(m.ID), Facts: news.Facts{Game: m.Setup.Game}, At: now})
}

func dropMatch(t tx, id match.ID, now time.Time) error {
	if err := t.execAll([]string{`DELETE FROM matches WHERE id = $1`, `DELETE FROM match_sides WHERE match_id = $1`}, id); err != nil {
		return err
	}
	if err := withdrawNews(t, string(id)); err != nil {
		return err
	}
	return openPuzzle(t, id.Puzzle(), now)
}

// sweepMatches deletes those that nobody took in time, and those that no account has.
func (s *Store) sweepMatches(ctx context.Context, now time.Time) error {
	expire := func(t tx, id match.ID) error {
		err := t.require(ErrNotFound, `UPDATE matches SET version = version + 1 WHERE id = $1 AND expires_at <= $2`, id, instant(now))
		if errors.Is(err, ErrNotFound) {
			return nil // another node has swept it, or it was taken at the last moment
		}
		if err != nil {
			return err
		}
		m, err := readMatch(t, id, everyMatch)
		if err != nil {
			return err
		}
		return callOff(t, m, news.MatchExpired, now)
	}
	return sweepEach(ctx, s, expire, `SELECT id FROM matches WHERE expires_at <= $2 LIMIT $1`, instant(now))
}

// everyMatch is a time by which no match had expired.
var everyMatch = time.UnixMilli(-1)
