package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// MaxGroups is how many groups one account may be in, as a member or an organiser.
const MaxGroups = 30

// MaxUnaskedGroups is as far as others can fill that by making the account an organiser.
const MaxUnaskedGroups = 20

// The refusals about groups.
var (
	ErrNoGroup       = text.Errorf("no group has that code: see group list")
	ErrTooManyGroups = text.Errorf("an account can be in at most %d groups: leave or delete one first", MaxGroups)
	errMustJoinFirst = text.Errorf("that account is in many groups already, so it must first join this one itself")
)

// A Group is a stored group, without its members.
type Group struct {
	Code  room.Code
	Title string
	// Season is the present one, and counts from 1.
	Season int
	// OpenUntil is when it closes, or has closed by itself. It is zero otherwise.
	OpenUntil   time.Time
	Assignments []Assignment
	Created     time.Time
}

// IsOpen reports whether members get in by picking their names, and accounts can join.
func (g Group) IsOpen(now time.Time) bool { return now.Before(g.OpenUntil) }

// An Assignment is what a group is to do in one game. It is stored as JSON.
type Assignment struct {
	Game    game.Name       `json:"game"`
	Lessons []game.LessonID `json:"lessons,omitempty"`
	Puzzles int             `json:"puzzles,omitempty"`
}

const groupColumns = `groups.code, title, groups.season, open_until, assignments, groups.created_at`

func intoGroup(g *Group) []any {
	return []any{&g.Code, &g.Title, &g.Season, scanTime(&g.OpenUntil), asJSON(&g.Assignments), scanTime(&g.Created)}
}

// CreateGroup fails with [ErrTaken] if a group, a tournament or an open room has the code.
func (s *Store) CreateGroup(ctx context.Context, code room.Code, title string, organiser PlayerID) error {
	return s.write(ctx, func(t tx) error {
		err := t.require(ErrTaken, `INSERT INTO groups (code, title, season, assignments, created_at) SELECT $1, $2, 1, '[]', $3
			WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $1) AND NOT EXISTS (SELECT 1 FROM tournaments WHERE code = $1)
			ON CONFLICT DO NOTHING`, code, title, instant(s.Now()))
		if err != nil {
			return err
		}
		return grantRole(t, code, organiser, Role{Organises: true})
	})
}

// A Membership is a group with one account's role in it.
type Membership struct {
	Group
	Role
}

func intoMembership(m *Membership) []any { return append(intoGroup(&m.Group), &m.Plays, &m.Organises) }

// Membership returns a group, in which the player may have no role.
func (s *Store) Membership(ctx context.Context, code room.Code, player PlayerID) (Membership, error) {
	return fetchFirst(ctx, s, intoMembership, `SELECT `+groupColumns+`, coalesce(plays, FALSE), coalesce(organises, FALSE)
		FROM groups LEFT JOIN members ON group_code = code AND player = $2 WHERE code = $1`, code, player)
}

// Memberships lists the groups that a player is in, by title.
func (s *Store) Memberships(ctx context.Context, player PlayerID) ([]Membership, error) {
	return fetchList(ctx, s, intoMembership, `SELECT `+groupColumns+`, plays, organises
		FROM members JOIN groups ON code = group_code WHERE player = $1 ORDER BY title, code`, player)
}

// lockGroup makes other nodes wait with changes to a group and its members.
func lockGroup(t tx, code room.Code) (Group, error) {
	g, err := first(t, intoGroup, `UPDATE groups SET season = season WHERE code = $1 RETURNING `+groupColumns, code)
	if errors.Is(err, ErrNotFound) {
		return g, ErrNoGroup
	}
	return g, err
}

// EditGroup changes a group's title, season or opening, and returns the result.
func (s *Store) EditGroup(ctx context.Context, code room.Code, edit func(*Group)) (Group, error) {
	return change(ctx, s, func(t tx) (Group, error) { return editGroup(t, code, edit) })
}

func editGroup(t tx, code room.Code, edit func(*Group)) (Group, error) {
	g, err := lockGroup(t, code)
	if err != nil {
		return g, err
	}
	edit(&g)
	return g, t.exec(`UPDATE groups SET title = $2, season = $3, open_until = $4, assignments = $5 WHERE code = $1`,
		code, g.Title, g.Season, instant(g.OpenUntil), asJSON(&g.Assignments))
}

// A Counting says from when an assignment's puzzles count.
type Counting int

// The countings: from now, or as for the assignment before.
const (
	CountAnew Counting = iota
	CountOn
)

// Assign replaces what a group is to do in a game.
func (s *Store) Assign(ctx context.Context, code room.Code, assignment Assignment, counting Counting) error {
	return s.write(ctx, func(t tx) error {
		_, err := editGroup(t, code, func(g *Group) {
			g.Assignments = slices.DeleteFunc(g.Assignments, func(a Assignment) bool { return a.Game == assignment.Game })
			if len(assignment.Lessons) > 0 || assignment.Puzzles > 0 {
				g.Assignments = append(g.Assignments, assignment)
			}
		})
		if err != nil || assignment.Puzzles == 0 || counting == CountOn {
			return err
		}
		return restartPuzzleCounts(t, code, assignment.Game)
	})
}

func restartPuzzleCounts(t tx, code room.Code, name game.Name) error {
	members, err := membersOf(t, code)
	if err != nil {
		return err
	}
	for _, m := range members {
		solved := m.Progress[name].PuzzlesSolved()
		if solved == m.PuzzlesBefore[name] {
			continue
		}
		m.PuzzlesBefore[name] = solved
		err := t.exec(`UPDATE members SET puzzles_before = $3 WHERE group_code = $1 AND player = $2`, code, m.Player, asJSON(&m.PuzzlesBefore))
		if err != nil {
			return err
		}
	}
	return nil
}

// DeleteGroup deletes a group and its tournaments. It fails with [ErrTaken] while
// its roster has accounts, which must be deleted first.
func (s *Store) DeleteGroup(ctx context.Context, code room.Code) error {
	return s.erase(ctx, func(t tx) error { return dropGroup(t, code) })
}

func dropGroup(t tx, code room.Code) error {
	if _, err := lockGroup(t, code); err != nil {
		return err
	}
	err := t.require(ErrTaken, `DELETE FROM groups WHERE code = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE roster = $1 AND roster <> '')`, code)
	if err != nil {
		return err
	}
	tournaments, err := list(t, self[tournament.ID], `SELECT id FROM tournaments WHERE group_code = $1`, code)
	if err != nil {
		return err
	}
	for _, id := range tournaments {
		if err := dropTournament(t, id); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM members WHERE group_code = $1`, code)
}
