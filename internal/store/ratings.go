package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// ratingHistoryLength is how many of a player's matches a rating's chart covers.
const ratingHistoryLength = 100

// A Ladder is the players who are rated against each other: the people or the
// bots of one game.
type Ladder struct {
	Game game.Name
	// Class is [score.Solo] for people, or [score.Bot].
	Class score.Class
}

// ratePair changes both players' ratings by a match, with the outcome of the
// first. The caller sees to it that each match is rated once. If either account
// is gone it changes nothing, and fails with [ErrNotFound].
func ratePair(t tx, ladder Ladder, players [2]PlayerID, outcome rating.Outcome, now time.Time) (changes [2]rating.Change, err error) {
	// Nodes that lock in one order do not deadlock.
	for _, player := range []PlayerID{min(players[0], players[1]), max(players[0], players[1])} {
		if err := t.require(ErrNotFound, lockUnseen, player); err != nil {
			return changes, err
		}
	}
	var before [2]rating.Rating
	for i, player := range players {
		if before[i], err = ratingOf(t, ladder, player); err != nil {
			return changes, err
		}
	}
	changes[0], changes[1] = rating.Match(before[0], before[1], outcome, now)
	for i, player := range players {
		if err := saveRating(t, ladder, player, changes[i].After); err != nil {
			return changes, err
		}
	}
	return changes, nil
}

// ratingOf returns a rating as it was after its last match, or a new one.
func ratingOf(t tx, ladder Ladder, player PlayerID) (rating.Rating, error) {
	r, err := first(t, func(r *rating.Rating) []any { return []any{asJSON(r)} },
		`SELECT rating FROM ratings WHERE player = $1 AND game = $2 AND class = $3`, player, ladder.Game, ladder.Class)
	if errors.Is(err, ErrNotFound) {
		return rating.New(), nil
	}
	return r, err
}

func saveRating(t tx, ladder Ladder, player PlayerID, r rating.Rating) error {
	err := t.exec(`INSERT INTO ratings (player, game, class, points, rating) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (player, game, class) DO UPDATE SET points = excluded.points, rating = excluded.rating`,
		player, ladder.Game, ladder.Class, r.Points(), asJSON(&r))
	if err != nil {
		return err
	}
	err = t.exec(`INSERT INTO rating_history (player, game, class, number, at, points) VALUES ($1, $2, $3, $4, $5, $6)`,
		player, ladder.Game, ladder.Class, r.Games, instant(r.At), r.Points())
	if err != nil {
		return err
	}
	return t.exec(`DELETE FROM rating_history WHERE player = $1 AND game = $2 AND class = $3 AND number <= $4`,
		player, ladder.Game, ladder.Class, r.Games-ratingHistoryLength)
}

// Rating returns a player's rating as it stands now, which may be a new one.
func (s *Store) Rating(ctx context.Context, ladder Ladder, player PlayerID) (rating.Rating, error) {
	r, err := fetch(ctx, s, func(t tx) (rating.Rating, error) { return ratingOf(t, ladder, player) })
	return r.Aged(s.Now()), err
}

// Ratings are the top of a ladder, and one player's own row.
type Ratings struct {
	Top []Rated
	Own *Rated // nil if the player has no place
}

// A Rated is a player's row on a ladder.
type Rated struct {
	Rank   int // from 1
	Player PlayerID
	Name   string
	Rating rating.Rating
}

// Ratings returns the first rows of a ladder as they stand now, and the row of
// player: among a group's members, or for the empty code among the public. Those
// who are banned are left out.
func (s *Store) Ratings(ctx context.Context, ladder Ladder, group room.Code, rows int, player PlayerID) (Ratings, error) {
	among := `roster = $4`
	if group != "" {
		among = `player IN (SELECT player FROM members WHERE group_code = $4 AND plays)`
	}
	listed := ` FROM ratings JOIN players ON players.id = player
		WHERE game = $1 AND class = $3 AND ` + among + ` AND player NOT IN ` + bannedPlayers
	now := s.Now()
	args := func(more ...any) []any { return append([]any{ladder.Game, instant(now), ladder.Class, group}, more...) }
	into := func(r *Rated) []any { return []any{&r.Player, &r.Name, asJSON(&r.Rating)} }

	return fetch(ctx, s, func(t tx) (r Ratings, err error) {
		r.Top, err = list(t, into, `SELECT player, name, rating`+listed+` ORDER BY points DESC, player LIMIT $5`, args(rows)...)
		if err != nil {
			return r, err
		}
		for i := range r.Top {
			r.Top[i].Rank = i + 1
			r.Top[i].Rating = r.Top[i].Rating.Aged(now)
		}

		own, err := first(t, into, `SELECT player, name, rating`+listed+` AND player = $5`, args(player)...)
		if errors.Is(err, ErrNotFound) {
			return r, nil
		} else if err != nil {
			return r, err
		}
		own.Rating = own.Rating.Aged(now)
		own.Rank, err = value[int](t, `SELECT count(*)`+listed+` AND points >= $5 AND (points > $5 OR player <= $6)`,
			args(own.Rating.Points(), player)...)
		client.Charge(ctx, countCost*own.Rank)
		r.Own = &own
		return r, err
	})
}

// A PastRating is a player's points after one match.
type PastRating struct {
	At     time.Time
	Points int
}

// RatingHistory returns a player's points after their last matches, oldest first.
func (s *Store) RatingHistory(ctx context.Context, ladder Ladder, player PlayerID) ([]PastRating, error) {
	return fetchList(ctx, s, func(p *PastRating) []any { return []any{scanTime(&p.At), &p.Points} },
		`SELECT at, points FROM rating_history WHERE player = $1 AND game = $2 AND class = $3 ORDER BY number`,
		player, ladder.Game, ladder.Class)
}

// mergeRatings leaves into with whichever rating rests on more matches, on each
// ladder. Two ratings cannot be added up.
func mergeRatings(t tx, into, from PlayerID) error {
	theirs, err := lookupTable(t, func(l *Ladder, r *rating.Rating) []any { return []any{&l.Game, &l.Class, asJSON(r)} },
		`SELECT game, class, rating FROM ratings WHERE player = $1`, from)
	if err != nil {
		return err
	}
	for ladder, their := range theirs {
		own, err := ratingOf(t, ladder, into)
		if err != nil {
			return err
		}
		if own.Games >= their.Games {
			continue
		}
		err = t.execAll([]string{
			`DELETE FROM ratings WHERE player = $1 AND game = $2 AND class = $3`,
			`DELETE FROM rating_history WHERE player = $1 AND game = $2 AND class = $3`,
		}, into, ladder.Game, ladder.Class)
		if err != nil {
			return err
		}
		err = t.execAll([]string{
			`UPDATE ratings SET player = $1 WHERE player = $2 AND game = $3 AND class = $4`,
			`UPDATE rating_history SET player = $1 WHERE player = $2 AND game = $3 AND class = $4`,
		}, into, from, ladder.Game, ladder.Class)
		if err != nil {
			return err
		}
	}
	return nil
}
