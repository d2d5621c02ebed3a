package store

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// UnstartedTournamentLife is how long a tournament that has had no round is kept. Any
// other is kept until it is deleted, and its replays with it.
const UnstartedTournamentLife = 30 * 24 * time.Hour

// untilDeleted is the expiry of what has none, in a column that must have one.
var untilDeleted = instant(time.UnixMilli(1<<53 - 1))

// A Tournament is a stored tournament, without its players.
type Tournament struct {
	tournament.Schedule

	Organiser     PlayerID // zero once their account is deleted
	OrganiserName string
	// Players counts the entrants who have not been removed.
	Players int
	// Series is the first of the tournaments that follow each other with the same
	// players. Successor is the one of them that is open while this is over, or zero.
	Series, Successor tournament.ID
}

const successor = `(SELECT coalesce(max(later.id), 0) FROM tournaments AS later
	WHERE later.series = tournaments.series AND tournaments.ended AND NOT later.ended)`

const selectTournaments = `SELECT tournaments.id, code, plan, course, tournaments.created_at,
		coalesce(organiser, 0), coalesce(players.name, '` + deletedName + `'),
		(SELECT count(*) FROM entrants WHERE tournament = tournaments.id AND NOT removed), series, ` + successor + `
	FROM tournaments LEFT JOIN players ON players.id = organiser `

func intoTournament(t *Tournament) []any {
	return []any{&t.ID, &t.Code, asJSON(&t.Plan), asJSON(&t.Course), scanTime(&t.Created), &t.Organiser, &t.OrganiserName, &t.Players, &t.Series, &t.Successor}
}

// CreateTournament stores a tournament that an address has set up. It fails with
// [ErrTaken] if a tournament or an open room has the code.
func (s *Store) CreateTournament(ctx context.Context, r tournament.Schedule, organiser PlayerID, from netip.Addr) error {
	return s.write(ctx, func(t tx) error { return createTournament(t, r, organiser, from) })
}

func createTournament(t tx, r tournament.Schedule, organiser PlayerID, from netip.Addr) error {
	if err := lockPlayer(t, organiser, r.Created); err != nil {
		return err
	}
	open, err := value[int](t, `SELECT count(*) FROM tournaments WHERE organiser = $1 AND NOT ended`, organiser)
	if err != nil {
		return err
	}
	if open >= tournament.MaxOpen {
		return tournament.ErrTooMany
	}
	err = t.require(ErrTaken, `INSERT INTO tournaments (id, code, organiser, plan, course, listed, running, ended, created_at, expires_at, series, share)
		SELECT $1, $2, $3, $4, $5, $6, FALSE, FALSE, $7, $8, $1, $9 WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $2) ON CONFLICT DO NOTHING`,
		r.ID, r.Code, organiser, asJSON(&r.Plan), asJSON(&r.Course), r.Listed,
		instant(r.Created), instant(r.Created.Add(UnstartedTournamentLife)), shareOf(from))
	if err != nil {
		return err
	}
	if err := planDeadline(t, r); err != nil {
		return err
	}
	return addToSeason(t, r, organiser)
}

// CreateSuccessor is [Store.CreateTournament] with the entrants and the lock of one
// that is over. It does nothing if that has a successor.
func (s *Store) CreateSuccessor(ctx context.Context, last tournament.ID, r tournament.Schedule, organiser PlayerID, from netip.Addr) error {
	return s.write(ctx, func(t tx) error {
		if err := lockPlayer(t, organiser, r.Created); err != nil { // before the tournament, as everywhere
			return err
		}
		before, err := lockTournament(t, last)
		if err != nil {
			return err
		}
		if before.Stage != tournament.Ended {
			return tournament.ErrNotOver
		}
		open, err := value[tournament.ID](t, `SELECT `+successor+` FROM tournaments WHERE id = $1`, last)
		if err != nil || open != 0 {
			return err
		}
		r.Locked = before.Locked
		if err := createTournament(t, r, organiser, from); err != nil {
			return err
		}
		err = t.execAll([]string{
			`UPDATE tournaments SET series = (SELECT series FROM tournaments WHERE id = $1) WHERE id = $2`,
			// Only accounts and guests with a stored visit are carried over. Other guests could
			// not be recognised. Whoever has left its group stays behind, but a removal holds.
			`INSERT INTO entrants (tournament, number, player, name, rejoin, first_round, removed, renamed)
				SELECT $2, row_number() OVER (ORDER BY number), player, name, rejoin, 1, removed, renamed
				FROM entrants WHERE tournament = $1 AND (player IS NOT NULL
					OR rejoin IN (SELECT seat FROM visits JOIN tournaments ON series = place WHERE id = $1))
				AND (removed OR EXISTS (SELECT 1 FROM tournaments WHERE id = $1 AND (group_code IS NULL
					OR entrants.player IN (SELECT player FROM members WHERE group_code = tournaments.group_code AND plays))))`,
		}, last, r.ID)
		if err != nil {
			return err
		}
		return markRemoved(t, r.ID)
	})
}

// Tournament returns a tournament.
func (s *Store) Tournament(ctx context.Context, id tournament.ID) (Tournament, error) {
	return fetchFirst(ctx, s, intoTournament, selectTournaments+`WHERE tournaments.id = $1`, id)
}

// TournamentByCode finds a tournament, ended or not.
func (s *Store) TournamentByCode(ctx context.Context, code room.Code) (tournament.ID, error) {
	return fetchValue[tournament.ID](ctx, s, `SELECT id FROM tournaments WHERE code = $1`, code)
}

// lockTournament makes other nodes wait with changes to its course, entrants and heats.
func lockTournament(t tx, id tournament.ID) (tournament.Schedule, error) {
	r, err := first(t, func(r *tournament.Schedule) []any { return []any{asJSON(&r.Plan), asJSON(&r.Course)} },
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
		expires := untilDeleted
		if r.Round == 0 {
			expires = instant(now.Add(UnstartedTournamentLife))
		}
		err = t.exec(`UPDATE tournaments SET course = $2, running = $3, ended = $4, expires_at = $5 WHERE id = $1`,
			id, asJSON(&r.Course), r.Running(), r.Stage == tournament.Ended, expires)
		if err == nil {
			err = sealRound(t, before, r, puzzle, now)
		}
		if err == nil {
			err = followCourse(t, before, r)
		}
		if err != nil || r.Stage != tournament.Ended {
			return err
		}
		return forgetRemoved(t, id)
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
		`DELETE FROM visits WHERE place = (SELECT series FROM tournaments WHERE id = $1)
			AND NOT EXISTS (SELECT 1 FROM tournaments WHERE series = place AND id <> $1)`,
		`DELETE FROM news WHERE subject = (SELECT code FROM tournaments WHERE id = $1)`,
		`DELETE FROM tournaments WHERE id = $1`,
		`UPDATE games SET expires_at = 0 WHERE expires_at IS NOT NULL AND room IN (SELECT room FROM heats WHERE tournament = $1)`,
		`DELETE FROM heats WHERE tournament = $1`,
		`DELETE FROM entrants WHERE tournament = $1`,
	}, id)
}
