package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// How long a tournament and its replays are kept after its course last changed.
const (
	TournamentLife          = 365 * 24 * time.Hour
	UnstartedTournamentLife = 30 * 24 * time.Hour
)

// A Tournament is a stored tournament, without its players.
type Tournament struct {
	tournament.Record

	Organiser     PlayerID // zero once their account is deleted
	OrganiserName string
	// Players counts the entrants who have not been removed.
	Players int
}

const selectTournaments = `SELECT tournaments.id, code, plan, course, tournaments.created_at,
		coalesce(organiser, 0), coalesce(players.name, '` + deletedName + `'),
		(SELECT count(*) FROM entrants WHERE tournament = tournaments.id AND NOT removed)
	FROM tournaments LEFT JOIN players ON players.id = organiser `

func intoTournament(t *Tournament) []any {
	return []any{&t.ID, &t.Code, asJSON(&t.Plan), asJSON(&t.Course), scanTime(&t.Created), &t.Organiser, &t.OrganiserName, &t.Players}
}

// CreateTournament fails with [ErrTaken] if a tournament or an open room has the code.
func (s *Store) CreateTournament(ctx context.Context, r tournament.Record, organiser PlayerID) error {
	return s.write(ctx, func(t tx) error {
		if err := lockPlayer(t, organiser, r.Created); err != nil {
			return err
		}
		if open, err := value[int](t, `SELECT count(*) FROM tournaments WHERE organiser = $1 AND NOT ended`, organiser); err != nil {
			return err
		} else if open >= tournament.MaxOpen {
			return tournament.ErrTooMany
		}
		return t.require(ErrTaken, `INSERT INTO tournaments (id, code, organiser, plan, course, listed, running, ended, created_at, expires_at)
			SELECT $1, $2, $3, $4, $5, $6, FALSE, FALSE, $7, $8 WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $2) ON CONFLICT DO NOTHING`,
			r.ID, r.Code, organiser, asJSON(&r.Plan), asJSON(&r.Course), r.Listed, instant(r.Created), instant(r.Created.Add(UnstartedTournamentLife)))
	})
}

// Tournament returns a tournament.
func (s *Store) Tournament(ctx context.Context, id tournament.ID) (Tournament, error) {
	return fetch(ctx, s, func(t tx) (Tournament, error) {
		return first(t, intoTournament, selectTournaments+`WHERE tournaments.id = $1`, id)
	})
}

// TournamentByCode finds a tournament, ended or not.
func (s *Store) TournamentByCode(ctx context.Context, code room.Code) (tournament.ID, error) {
	return fetch(ctx, s, func(t tx) (tournament.ID, error) {
		return value[tournament.ID](t, `SELECT id FROM tournaments WHERE code = $1`, code)
	})
}

// A TournamentScope says which tournaments a list has.
type TournamentScope int

// The scopes, of which each includes the one before.
const (
	OwnTournaments    TournamentScope = iota // that the player organised or joined
	ListedTournaments                        // that anyone may join
	AllTournaments
)

// Tournaments lists those that have not ended first, and then the latest.
func (s *Store) Tournaments(ctx context.Context, player PlayerID, scope TournamentScope, limit int) ([]Tournament, error) {
	return fetch(ctx, s, func(t tx) ([]Tournament, error) {
		return list(t, intoTournament, selectTournaments+`WHERE $3 OR $2 AND listed AND NOT ended OR organiser = $1
			OR tournaments.id IN (SELECT tournament FROM entrants WHERE player = $1)
			ORDER BY ended, tournaments.id DESC LIMIT $4`, player, scope == ListedTournaments, scope == AllTournaments, limit)
	})
}

// RunningTournaments lists those that move on by themselves.
func (s *Store) RunningTournaments(ctx context.Context) ([]tournament.ID, error) {
	return fetch(ctx, s, func(t tx) ([]tournament.ID, error) {
		return list(t, self[tournament.ID], `SELECT id FROM tournaments WHERE running`)
	})
}

// lockTournament makes other nodes wait with changes to its course, entrants and heats.
func lockTournament(t tx, id tournament.ID) (tournament.Record, error) {
	r, err := first(t, func(r *tournament.Record) []any { return []any{asJSON(&r.Plan), asJSON(&r.Course)} },
		`UPDATE tournaments SET ended = ended WHERE id = $1 RETURNING plan, course`, id)
	if errors.Is(err, ErrNotFound) {
		return r, tournament.ErrUnknown
	}
	r.ID = id
	return r, err
}

// ChangeCourse makes a change. If that begins a round, the round gets the puzzle.
func (s *Store) ChangeCourse(ctx context.Context, id tournament.ID, change tournament.Change, puzzle room.Puzzle) error {
	return s.write(ctx, func(t tx) error {
		r, err := lockTournament(t, id)
		if err != nil {
			return err
		}
		before, now := r.Course, s.Now()
		if err := change(&r, now); err != nil {
			return err
		}
		err = t.exec(`UPDATE tournaments SET course = $2, running = $3, ended = $4, expires_at = $5 WHERE id = $1`,
			id, asJSON(&r.Course), r.Running(), r.Stage == tournament.Ended, instant(now.Add(TournamentLife)))
		if err == nil {
			err = sealRound(t, before, r, puzzle, now)
		}
		if err != nil || r.Stage != tournament.Ended {
			return err
		}
		if err := forgetRemoved(t, id); err != nil {
			return err
		}
		return t.exec(`UPDATE entrants SET origin = '' WHERE tournament = $1`, id)
	})
}

// DeleteTournament deletes a tournament, and lets its guests' replays expire.
func (s *Store) DeleteTournament(ctx context.Context, id tournament.ID) error {
	return s.write(ctx, func(t tx) error { return dropTournament(t, id) })
}

func dropTournament(t tx, id tournament.ID) error {
	if err := forgetRemoved(t, id); err != nil {
		return err
	}
	return t.execAll([]string{
		`DELETE FROM tournaments WHERE id = $1`,
		`UPDATE games SET expires_at = 0 WHERE expires_at IS NOT NULL AND room IN (SELECT room FROM heats WHERE tournament = $1)`,
		`DELETE FROM heats WHERE tournament = $1`,
		`DELETE FROM entrants WHERE tournament = $1`,
	}, id)
}
