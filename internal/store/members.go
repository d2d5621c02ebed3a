package store

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// The limits of one group.
const (
	MaxMembers    = 500
	MaxOrganisers = 20
)

// The refusals about members.
var (
	ErrGroupFull         = text.Errorf("a group has at most %d members", MaxMembers)
	ErrTooManyOrganisers = text.Errorf("a group has at most %d organisers", MaxOrganisers)
)

// A Role is what an account is in a group. It is zero for a stranger.
type Role struct {
	// Plays is set for a member. An organiser may be one too.
	Plays, Organises bool
}

// Belongs reports whether this is the role of a member or an organiser.
func (r Role) Belongs() bool { return r.Plays || r.Organises }

// A Member is an account that has a role in a group.
type Member struct {
	Role

	Player PlayerID
	Name   string
	// OnRoster is set if the group made the account.
	OnRoster bool
	// Progress is all that they have learnt, by game. PuzzlesBefore counts the
	// puzzles of that which were solved before some were assigned.
	Progress      map[game.Name]score.Progress
	PuzzlesBefore map[game.Name]int
}

// Members lists a group's members and organisers, in no order.
func (s *Store) Members(ctx context.Context, code room.Code) ([]Member, error) {
	return fetch(ctx, s, func(t tx) ([]Member, error) { return membersOf(t, code) })
}

func membersOf(t tx, code room.Code) ([]Member, error) {
	members, err := list(t, func(m *Member) []any {
		return []any{&m.Player, &m.Name, &m.OnRoster, &m.Plays, &m.Organises, asJSON(&m.PuzzlesBefore)}
	}, `SELECT player, name, roster <> '', plays, organises, puzzles_before
		FROM members JOIN players ON id = player WHERE group_code = $1`, code)
	if err != nil {
		return nil, err
	}
	type row struct {
		player   PlayerID
		game     game.Name
		progress score.Progress
	}
	rows, err := list(t, func(r *row) []any { return []any{&r.player, &r.game, asJSON(&r.progress)} },
		`SELECT player, game, progress FROM members JOIN learning USING (player) WHERE group_code = $1`, code)
	learnt := map[PlayerID]map[game.Name]score.Progress{}
	for _, r := range rows {
		if learnt[r.player] == nil {
			learnt[r.player] = map[game.Name]score.Progress{}
		}
		learnt[r.player][r.game] = r.progress
	}
	for i, m := range members {
		members[i].Progress = learnt[m.Player]
	}
	return members, err
}

// JoinGroup makes a public account a member who plays.
func (s *Store) JoinGroup(ctx context.Context, code room.Code, player PlayerID) error {
	return s.write(ctx, func(t tx) error { return grantRole(t, code, player, Role{Plays: true}) })
}

// AddOrganiser makes a public account an organiser. Nobody asks the account, so this
// leaves it room for groups of its own choice.
func (s *Store) AddOrganiser(ctx context.Context, code room.Code, player PlayerID) error {
	return s.write(ctx, func(t tx) error {
		if err := grantRole(t, code, player, Role{Organises: true}); err != nil {
			return err
		}
		allowed, err := value[bool](t, `SELECT plays OR (SELECT count(*) FROM members WHERE player = $2) <= $3
			FROM members WHERE group_code = $1 AND player = $2`, code, player, MaxUnaskedGroups)
		if err == nil && !allowed {
			return errMustJoinFirst
		}
		return err
	})
}

// grantRole adds to the role of a public account in a group.
func grantRole(t tx, code room.Code, player PlayerID, role Role) error {
	if _, err := lockGroup(t, code); err != nil {
		return err
	}
	if err := t.require(ErrNotFound, lockUnseen+` AND roster = ''`, player); err != nil {
		return err
	}
	progress, err := progressOf(t, player)
	if err != nil {
		return err
	}
	solved := map[game.Name]int{}
	for name, p := range progress {
		solved[name] = p.PuzzlesSolved()
	}
	err = t.exec(`INSERT INTO members (group_code, player, plays, organises, listed_as, puzzles_before) VALUES ($1, $2, $3, $4, '', $5)
		ON CONFLICT (group_code, player) DO UPDATE SET plays = members.plays OR $3, organises = members.organises OR $4`,
		code, player, role.Plays, role.Organises, asJSON(&solved))
	if err != nil {
		return err
	}
	groups, err := value[int](t, `SELECT count(*) FROM members WHERE player = $1`, player)
	if err != nil {
		return err
	}
	if groups > MaxGroups {
		return ErrTooManyGroups
	}
	return checkGroupSize(t, code)
}

func checkGroupSize(t tx, code room.Code) error {
	var organisers int
	members, err := first(t, func(n *int) []any { return []any{n, &organisers} },
		`SELECT count(CASE WHEN plays THEN 1 END), count(CASE WHEN organises THEN 1 END) FROM members WHERE group_code = $1`, code)
	switch {
	case members > MaxMembers:
		return ErrGroupFull
	case organisers > MaxOrganisers:
		return ErrTooManyOrganisers
	}
	return err
}

// RevokeRole takes from the role of a public account. A group keeps one organiser.
func (s *Store) RevokeRole(ctx context.Context, code room.Code, player PlayerID, role Role) error {
	return s.write(ctx, func(t tx) error {
		if _, err := lockGroup(t, code); err != nil {
			return err
		}
		err := t.exec(`UPDATE members SET plays = plays AND NOT $3, organises = organises AND NOT $4
			WHERE group_code = $1 AND player = $2 AND listed_as = ''`, code, player, role.Plays, role.Organises)
		if err != nil {
			return err
		}
		organised, err := value[bool](t, `SELECT EXISTS (SELECT 1 FROM members WHERE group_code = $1 AND organises)`, code)
		if err != nil {
			return err
		}
		if !organised {
			return errLastOrganiser(code)
		}
		return t.exec(`DELETE FROM members WHERE group_code = $1 AND NOT plays AND NOT organises`, code)
	})
}

func errLastOrganiser(code room.Code) error {
	return text.Errorf("the group %[1]s would have no organiser: first add one with group organiser %[1]s NAME, or use group delete %[1]s", code)
}

// MayDeletePlayer refuses if the player is the only organiser of a group that has others in it.
func (s *Store) MayDeletePlayer(ctx context.Context, player PlayerID) error {
	return s.read(ctx, func(t tx) error { return checkNoGroupOrphaned(t, player) })
}

func checkNoGroupOrphaned(t tx, player PlayerID) error {
	const others = `(SELECT 1 FROM members WHERE group_code = own.group_code AND player <> $1`
	orphans, err := list(t, self[room.Code], `SELECT group_code FROM members own WHERE player = $1 AND organises
		AND EXISTS `+others+`) AND NOT EXISTS `+others+` AND organises)`, player)
	if len(orphans) > 0 {
		return errLastOrganiser(orphans[0])
	}
	return err
}

// leaveGroups goes before the deletion of an account. A group with nobody else goes too.
func leaveGroups(t tx, player PlayerID) error {
	codes, err := list(t, self[room.Code], `UPDATE groups SET season = season
		WHERE code IN (SELECT group_code FROM members WHERE player = $1 AND organises) RETURNING code`, player) // a lock
	if err != nil {
		return err
	}
	if err := checkNoGroupOrphaned(t, player); err != nil {
		return err
	}
	for _, code := range codes {
		alone, err := value[bool](t, `SELECT count(*) = 1 FROM members WHERE group_code = $1`, code)
		if err == nil && alone {
			err = dropGroup(t, code)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// mergeMemberships gives into the roles of from.
func mergeMemberships(t tx, into, from PlayerID) error {
	return t.exec(`INSERT INTO members (group_code, player, plays, organises, listed_as, puzzles_before)
		SELECT group_code, $1, plays, organises, listed_as, puzzles_before FROM members WHERE player = $2
		ON CONFLICT (group_code, player) DO UPDATE
		SET plays = members.plays OR excluded.plays, organises = members.organises OR excluded.organises`, into, from)
}
