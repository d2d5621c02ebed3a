package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// MaxCards is how many printed passes of one member work at once.
const MaxCards = 10

// The refusals that keep a roster's accounts within their group.
var (
	ErrGroupOnly    = text.Errorf("that is only for the members of a group")
	ErrOutsideGroup = text.Errorf("a name from a group's list plays only with that group")
)

// RosterKey stands among the keys of an account that a roster made, for picking its
// name. So bans, mutes and daily attempts hold against it, and it admits no client.
func RosterKey(player PlayerID) client.Fingerprint {
	return client.Fingerprint(fmt.Sprint("roster:", int64(player)))
}

// RosterName returns a name as a roster has it.
func RosterName(name string) Name { return Name{Text: name, Key: text.LooseKey(name)} }

// rosterNameKey is unique across groups, and no public name can have it.
func rosterNameKey(code room.Code, name Name) string { return string(code) + "/" + name.Key }

// AddToRoster makes an account for each name that no member has or was listed
// under, and returns those names. It adds all of them or none.
func (s *Store) AddToRoster(ctx context.Context, code room.Code, names []Name) ([]Name, error) {
	return change(ctx, s, func(t tx) ([]Name, error) {
		if _, err := lockGroup(t, code); err != nil {
			return nil, err
		}
		added, err := newToRoster(t, code, names)
		if err != nil {
			return nil, err
		}
		for _, name := range added {
			if err := addRosterAccount(t, code, name, instant(s.Now())); err != nil {
				return nil, err
			}
		}
		return added, checkGroupSize(t, code)
	})
}

// NewToRoster returns the names that [Store.AddToRoster] would add.
func (s *Store) NewToRoster(ctx context.Context, code room.Code, names []Name) ([]Name, error) {
	return fetch(ctx, s, func(t tx) ([]Name, error) { return newToRoster(t, code, names) })
}

func newToRoster(t tx, code room.Code, names []Name) ([]Name, error) {
	keys, err := list(t, self[string], `SELECT listed_as FROM members WHERE group_code = $1
		UNION SELECT name_key FROM players WHERE roster = $1 AND roster <> ''`, code)
	known := map[string]bool{}
	for _, key := range keys {
		known[key] = true
	}
	return slices.DeleteFunc(slices.Clone(names), func(name Name) bool { return known[rosterNameKey(code, name)] }), err
}

func addRosterAccount(t tx, code room.Code, name Name, now instant) error {
	id, key := PlayerID(rand.Int64N(1<<53)+1), rosterNameKey(code, name)
	err := t.exec(`INSERT INTO players (id, name, name_key, roster, preferences, created_at, seen_at)
		VALUES ($1, $2, $3, $4, '{}', $5, $5)`, id, name.Text, key, code, now)
	if err != nil {
		return err
	}
	err = t.exec(`INSERT INTO player_keys (fingerprint, player, added_at) VALUES ($1, $2, $3)`, RosterKey(id), id, now)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO members (group_code, player, plays, organises, listed_as, puzzles_before)
		VALUES ($1, $2, TRUE, FALSE, $3, '{}')`, code, id, key)
}

// RenameOnRoster changes the name of an account that a roster made, in past games too.
func (s *Store) RenameOnRoster(ctx context.Context, code room.Code, player PlayerID, name Name) error {
	return s.write(ctx, func(t tx) error {
		if _, err := lockGroup(t, code); err != nil {
			return err
		}
		err := t.require(ErrNameTaken, `UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND roster = $4
			AND NOT EXISTS (SELECT 1 FROM players WHERE id <> $1 AND name_key = $3)`, player, name.Text, rosterNameKey(code, name), code)
		if err != nil {
			return err
		}
		return t.execAll([]string{`UPDATE seats SET name = $2 WHERE player = $1`, `UPDATE entrants SET name = $2 WHERE player = $1`}, player, name.Text)
	})
}

// PlayerOnRoster finds an account that a group's roster made.
func (s *Store) PlayerOnRoster(ctx context.Context, code room.Code, name Name) (Player, error) {
	return fetchFirst(ctx, s, intoPlayer, `SELECT `+playerColumns+` FROM players WHERE name_key = $1`, rosterNameKey(code, name))
}

// AddCards gives each of some accounts a further pass. Past [MaxCards] the oldest goes.
func (s *Store) AddCards(ctx context.Context, passes map[PlayerID]Pass) error {
	return s.write(ctx, func(t tx) error {
		for player, pass := range passes {
			err := t.exec(`DELETE FROM player_keys WHERE player = $1 AND pass_hash IS NOT NULL AND fingerprint NOT IN
				(SELECT fingerprint FROM player_keys WHERE player = $1 AND pass_hash IS NOT NULL ORDER BY added_at DESC LIMIT $2)`, player, MaxCards-1)
			if err != nil {
				return err
			}
			err = t.exec(`INSERT INTO player_keys (fingerprint, player, added_at, pass_hash) SELECT $2, id, $3, $4 FROM players WHERE id = $1`,
				player, pass.Fingerprint, instant(s.Now()), pass.Hash)
			if err != nil {
				return err
			}
			if err := shareMarks(t, player); err != nil {
				return err
			}
		}
		return nil
	})
}

// MaySeeRoom fails with [ErrGroupOnly] if a roster's account has sat in a room, and
// the viewer is not in its group.
func (s *Store) MaySeeRoom(ctx context.Context, id room.ID, viewer PlayerID) error {
	return s.read(ctx, func(t tx) error {
		return refuseIf(t, ErrGroupOnly, `SELECT 1 FROM seats JOIN players ON id = player WHERE room = $1 AND roster <> ''
			AND roster NOT IN (SELECT group_code FROM members WHERE player = $2)`, id, viewer)
	})
}

// checkCompany follows a new seat in a room. Where a roster's account has one, all
// who ever sat there must be in its group.
func checkCompany(t tx, id room.ID, newcomer room.MemberID) error {
	strangers, err := list(t, self[room.MemberID], `SELECT other.member FROM seats own JOIN players ON id = own.player, seats other
		WHERE own.room = $1 AND roster <> '' AND other.room = $1 AND (own.member = $2 OR other.member = $2)
		AND NOT EXISTS (SELECT 1 FROM members WHERE group_code = roster AND player = other.player)
		AND (other.player IS NOT NULL OR other.member < 0)`, id, newcomer) // a deleted account is no stranger
	switch {
	case slices.Contains(strangers, newcomer):
		return ErrGroupOnly
	case len(strangers) > 0:
		return ErrOutsideGroup
	}
	return err
}

// checkPublic refuses an account that a roster made.
func checkPublic(t tx, player PlayerID) error {
	return refuseIf(t, ErrOutsideGroup, `SELECT 1 FROM players WHERE id = $1 AND roster <> ''`, player)
}
