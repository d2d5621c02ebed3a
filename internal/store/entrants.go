package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/tournament"
)

// An Identity is what an entrant is known again by: an account, or for a guest
// the hash of their first rejoin code.
type Identity struct {
	Player PlayerID
	Rejoin room.MemberID
}

// An Entrant is a stored entrant.
type Entrant struct {
	tournament.Entrant
	Identity
	// Renamed is set if the organiser has chosen the name.
	Renamed bool
}

// Entrants lists a tournament's entrants in order of number.
func (s *Store) Entrants(ctx context.Context, id tournament.ID) ([]Entrant, error) {
	into := func(e *Entrant) []any {
		return []any{&e.Number, &e.Name, &e.First, &e.Removed, &e.Player, &e.Rejoin, &e.Renamed}
	}
	return fetchList(ctx, s, into, `SELECT number, CASE WHEN renamed THEN entrants.name ELSE coalesce(players.name, entrants.name) END,
		first_round, removed, coalesce(player, 0), rejoin, renamed
		FROM entrants LEFT JOIN players ON players.id = player WHERE tournament = $1 ORDER BY number`, id)
}

func (i Identity) account() sql.NullInt64 { return accountOf(i.Player.Member()) }

// Enter returns the number that an account or a rejoin code has in a tournament,
// which is a new one if it has none. A guest's name must be free.
func (s *Store) Enter(ctx context.Context, id tournament.ID, who Identity, name string) (tournament.Number, error) {
	return change(ctx, s, func(t tx) (tournament.Number, error) {
		r, err := lockTournament(t, id)
		if err != nil {
			return 0, err
		}
		var all, playing int
		own, err := first(t, func(n *tournament.Number) []any { return []any{n, &all, &playing} },
			`SELECT coalesce(min(CASE WHEN player = $2 OR rejoin <> 0 AND rejoin = $3 THEN number END), 0),
				count(*), count(CASE WHEN NOT removed THEN 1 END) FROM entrants WHERE tournament = $1`, id, who.Player, who.Rejoin)
		switch {
		case err != nil || own != 0:
			return own, err
		case r.Stage == tournament.Ended:
			return 0, tournament.ErrOver
		case r.Locked:
			return 0, tournament.ErrLocked
		case playing >= tournament.MaxPlayers || all >= tournament.MaxEntrants:
			return 0, tournament.ErrFull
		}
		if err := admitEntrant(t, r.Plan, who.Player); err != nil {
			return 0, err
		}
		if err := checkEntrantName(t, id, 0, name); err != nil {
			return 0, err
		}
		if err := checkNewcomer(t, id, who.Player, s.Now()); err != nil {
			return 0, err
		}
		return tournament.Number(all + 1), t.exec(`INSERT INTO entrants (tournament, number, player, name, rejoin, first_round, removed)
			VALUES ($1, $2, $3, $4, $5, $6, FALSE)`, id, all+1, who.account(), name, who.Rejoin, r.Scored()+1)
	})
}

// AdoptEntry gives the entry of a guest's rejoin code to an account, unless that has one.
func (s *Store) AdoptEntry(ctx context.Context, id tournament.ID, rejoin room.MemberID, player PlayerID) error {
	return s.write(ctx, func(t tx) error {
		if _, err := lockTournament(t, id); err != nil {
			return err
		}
		err := t.exec(`UPDATE entrants SET player = $3, rejoin = 0 WHERE tournament = $1 AND rejoin = $2
			AND NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = $1 AND player = $3)`, id, rejoin, player)
		if err != nil {
			return err
		}
		return markRemoved(t, id)
	})
}

// RemoveEntrant takes an entrant out of a tournament.
func (s *Store) RemoveEntrant(ctx context.Context, id tournament.ID, number tournament.Number) error {
	return s.write(ctx, func(t tx) error {
		err := t.exec(`UPDATE entrants SET removed = TRUE WHERE tournament = $1 AND number = $2`, id, number)
		if err != nil {
			return err
		}
		if err := tally(t, id); err != nil {
			return err
		}
		return markRemoved(t, id)
	})
}

// ReadmitEntrant undoes [Store.RemoveEntrant].
func (s *Store) ReadmitEntrant(ctx context.Context, id tournament.ID, number tournament.Number) error {
	return s.write(ctx, func(t tx) error {
		if _, err := lockTournament(t, id); err != nil {
			return err
		}
		err := t.require(tournament.ErrFull, `UPDATE entrants SET removed = FALSE WHERE tournament = $1 AND number = $2
			AND (SELECT count(*) FROM entrants WHERE tournament = $1 AND NOT removed) < $3`, id, number, tournament.MaxPlayers)
		if err != nil {
			return err
		}
		return tally(t, id)
	})
}

// A Renamer is who changes an entrant's name.
type Renamer int

// The renamers. A name that the organiser has chosen the player cannot change.
const (
	ByPlayer Renamer = iota
	ByAdmin
	ByOrganiser
)

// RenameEntrant changes an entrant's name, and a guest's in their replays too.
func (s *Store) RenameEntrant(ctx context.Context, id tournament.ID, number tournament.Number, name string, by Renamer) error {
	return s.write(ctx, func(t tx) error {
		if _, err := lockTournament(t, id); err != nil {
			return err
		}
		if err := checkEntrantName(t, id, number, name); err != nil {
			return err
		}
		err := t.require(tournament.ErrNameFixed, `UPDATE entrants SET name = $3, renamed = renamed OR $4
			WHERE tournament = $1 AND number = $2 AND NOT (renamed AND $5)`, id, number, name, by == ByOrganiser, by == ByPlayer)
		if err != nil {
			return err
		}
		return t.exec(`UPDATE seats SET name = $3
			WHERE room IN (SELECT room FROM heats WHERE tournament = $1 AND entrant = $2) AND player IS NULL`, id, number, name)
	})
}

// checkEntrantName fails with [ErrNameTaken] if a guest other than the one of a number
// has a name. It settles the race of two who ask for it at once.
func checkEntrantName(t tx, id tournament.ID, number tournament.Number, name string) error {
	return refuseIf(t, ErrNameTaken, `SELECT 1 FROM entrants
		WHERE tournament = $1 AND number <> $2 AND rejoin <> 0 AND lower(name) = lower($3)`, id, number, name)
}

// enterHeat goes with the creation of a heat's room. It fails with [ErrTaken] if
// the entrant has one, and refuses once the round's play has stopped.
func enterHeat(t tx, spec room.Spec, now time.Time) error {
	key := spec.Heat
	if key == (room.HeatKey{}) {
		return nil
	}
	r, err := lockTournament(t, tournament.ID(key.Tournament))
	if err != nil {
		return err
	}
	if !r.Offers(key.Round, now) {
		return tournament.ErrNoRound
	}
	if err := checkEntrant(t, tournament.ID(key.Tournament), tournament.Number(key.Entrant)); err != nil {
		return err
	}
	return t.require(ErrTaken, `INSERT INTO heats (tournament, round, entrant, room, result) VALUES ($1, $2, $3, $4, '{}')
		ON CONFLICT DO NOTHING`, key.Tournament, key.Round, key.Entrant, spec.ID)
}

// A Heat is an entrant's room in one round, and once that is scored their result.
type Heat struct {
	Round   int
	Entrant tournament.Number
	Room    room.ID
	Result  tournament.Result
	// Ended is set only in a self-paced tournament.
	Ended bool
}

// Heats lists those of a tournament from a round on.
func (s *Store) Heats(ctx context.Context, id tournament.ID, from int) ([]Heat, error) {
	return fetchList(ctx, s, func(h *Heat) []any { return []any{&h.Round, &h.Entrant, &h.Room, asJSON(&h.Result), &h.Ended} },
		`SELECT round, entrant, room, result, ended FROM heats WHERE tournament = $1 AND round >= $2`, id, from)
}

// RoundResults returns the results of all who could play in a heat's
// round. Those who opened none are listed with no room.
func (s *Store) RoundResults(ctx context.Context, heat room.ID) ([]Heat, error) {
	return fetchList(ctx, s, func(h *Heat) []any { return []any{&h.Room, asJSON(&h.Result)} },
		`SELECT coalesce(heats.room, 0), coalesce(heats.result, '{}') FROM heats own
		JOIN entrants ON entrants.tournament = own.tournament AND first_round <= own.round AND NOT removed
		LEFT JOIN heats ON heats.tournament = own.tournament AND heats.round = own.round AND heats.entrant = number
		WHERE own.room = $1`, heat)
}

// TournamentOf returns the tournament that a room is a heat of, or zero.
func (s *Store) TournamentOf(ctx context.Context, heat room.ID) (tournament.ID, error) {
	id, err := fetchValue[tournament.ID](ctx, s, `SELECT tournament FROM heats WHERE room = $1`, heat)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	}
	return id, err
}

// ScoreHeat stores a heat's result, and keeps its replay as long as the tournament.
func (s *Store) ScoreHeat(ctx context.Context, h Heat) error {
	return s.submit(ctx, &job{room: h.Room, changes: func(t tx) error { return scoreHeat(t, h) }})
}

func scoreHeat(t tx, h Heat) error {
	if err := t.exec(`UPDATE heats SET result = $2 WHERE room = $1`, h.Room, asJSON(&h.Result)); err != nil || h.Result.Game == "" {
		return err
	}
	// A deleted account's games expire at 0.
	return t.exec(`UPDATE games SET expires_at = $2 WHERE id = $1 AND expires_at > 0`, h.Result.Game, untilDeleted)
}
