package store

import (
	"cmp"
	"context"
	"errors"

	"example.com/arcade/internal/news"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// A SeasonScore is what one account has made of a season's tournaments.
type SeasonScore struct {
	Points, Tournaments int
}

// SeasonScores returns those of all who have entered a tournament in a group's season.
func (s *Store) SeasonScores(ctx context.Context, code room.Code, season int) (map[PlayerID]SeasonScore, error) {
	into := func(player *PlayerID, made *SeasonScore) []any { return []any{player, &made.Points, &made.Tournaments} }
	return fetch(ctx, s, func(t tx) (map[PlayerID]SeasonScore, error) {
		return lookupTable(t, into,
			`SELECT player + 0, CAST(sum(points) AS BIGINT), count(*) FROM tournaments JOIN entrants ON tournament = tournaments.id
			WHERE group_code = $1 AND season = $2 AND NOT removed AND player + 0 > 0 GROUP BY 1`, code, season) // + 0: not by the index of players
	})
}

// OpenTournaments lists those of a group that have not ended, the latest first.
func (s *Store) OpenTournaments(ctx context.Context, code room.Code) ([]Tournament, error) {
	return fetchList(ctx, s, intoTournament, selectTournaments+`WHERE group_code = $1 AND NOT ended ORDER BY tournaments.id DESC`, code)
}

// SeasonTournaments lists those of a group's season, the earliest first.
func (s *Store) SeasonTournaments(ctx context.Context, code room.Code, season int) ([]Tournament, error) {
	return fetchList(ctx, s, intoTournament, selectTournaments+`WHERE group_code = $1 AND season = $2 ORDER BY tournaments.id`, code, season)
}

// addToSeason follows the creation of a tournament. One of a group is news to its
// members. A roster's account makes none.
func addToSeason(t tx, r tournament.Schedule, organiser PlayerID) error {
	if r.Group == "" {
		return checkPublic(t, organiser)
	}
	g, err := lockGroup(t, r.Group)
	if err != nil {
		return err
	}
	err = t.exec(`UPDATE tournaments SET group_code = $2, season = $3, listed = FALSE WHERE id = $1`, r.ID, g.Code, g.Season)
	if err != nil {
		return err
	}
	event := news.Event{Kind: news.GroupTournament, Subject: string(r.Code), Facts: news.Facts{Title: cmp.Or(r.Title, g.Title)}, At: r.Created}
	return tellMembers(t, g.Code, organiser, event)
}

// tellMembers is [postNews] to all of a group's members but one. It writes them together,
// since moves wait behind it.
func tellMembers(t tx, code room.Code, except PlayerID, e news.Event) error {
	err := t.exec(`INSERT INTO news (player, subject, other, kind, facts, at, expires_at)
		SELECT player, $3, 0, $4, $5, $6, $7 FROM members WHERE group_code = $1 AND plays AND player <> $2 ON CONFLICT DO NOTHING`,
		code, except, e.Subject, e.Kind, asJSON(&e.Facts), instant(e.At), instant(e.At.Add(news.Life)))
	if err != nil {
		return err
	}
	overfull, err := list(t, self[PlayerID], `SELECT player FROM members
		WHERE group_code = $1 AND (SELECT count(*) FROM news WHERE news.player = members.player) > $2`, code, news.MaxLines)
	if err != nil {
		return err
	}
	for _, member := range overfull {
		if err := trimNews(t, member); err != nil {
			return err
		}
	}
	return nil
}

// admitEntrant keeps strangers out of a group's tournament, and a roster's accounts
// out of all others. An organiser who enters becomes a member too.
func admitEntrant(t tx, plan tournament.Plan, player PlayerID) error {
	if plan.Group == "" {
		return checkPublic(t, player)
	}
	plays, err := value[bool](t, `SELECT plays FROM members WHERE group_code = $1 AND player = $2`, plan.Group, player)
	switch {
	case errors.Is(err, ErrNotFound):
		return ErrGroupOnly
	case err != nil || plays:
		return err
	}
	return grantRole(t, plan.Group, player, Role{Plays: true})
}

// followCourse keeps a group's points and news in step with its tournament.
func followCourse(t tx, before tournament.Course, r tournament.Schedule) error {
	if r.Group == "" {
		return nil
	}
	if r.Stage == tournament.Ended {
		err := t.exec(`DELETE FROM news WHERE subject = (SELECT code FROM tournaments WHERE id = $1)`, r.ID)
		if err != nil {
			return err
		}
	}
	if r.Scored() == before.Scored() {
		return nil
	}
	return tally(t, r.ID)
}

// tally follows every change to a tournament's standings. It stores the points of a
// group's tournament, so that a season's table reads no round.
func tally(t tx, id tournament.ID) error {
	r, err := lockTournament(t, id)
	if err != nil || r.Group == "" {
		return err
	}
	entrants, err := list(t, func(e *tournament.Entrant) []any { return []any{&e.Number, &e.First, &e.Removed} },
		`SELECT number, first_round, removed FROM entrants WHERE tournament = $1`, id)
	if err != nil {
		return err
	}
	heats, err := list(t, func(h *Heat) []any { return []any{&h.Round, &h.Entrant, asJSON(&h.Result)} },
		`SELECT round, entrant, result FROM heats WHERE tournament = $1 AND round <= $2`, id, r.Scored())
	if err != nil {
		return err
	}
	rounds := make([]map[tournament.Number]tournament.Result, r.Scored())
	for i := range rounds {
		rounds[i] = map[tournament.Number]tournament.Result{}
	}
	for _, h := range heats {
		rounds[h.Round-1][h.Entrant] = h.Result
	}
	for _, s := range tournament.Standings(entrants, rounds) {
		err := t.exec(`UPDATE entrants SET points = $3 WHERE tournament = $1 AND number = $2 AND points <> $3`, id, s.Number, s.Points)
		if err != nil {
			return err
		}
	}
	return nil
}
