package group

import (
	"context"
	"errors"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// MaxPuzzles is the most puzzles that can be assigned in a game.
const MaxPuzzles = 500

// An Organiser is a user's power over one group, as it was when they asked for it.
type Organiser struct {
	access Access
	plays  bool // as a member too
	Group  store.Group
}

// Organise returns the user's power over a group. Admins have it over all.
func (a Access) Organise(ctx context.Context, code string) (Organiser, error) {
	m, err := a.Find(ctx, code)
	if err != nil {
		return Organiser{}, err
	}
	if !m.Organises && !a.user.IsAdmin() {
		return Organiser{}, ErrNotOrganiser
	}
	return Organiser{a, m.Plays, m.Group}, a.pace.Costly(ctx)
}

func (o Organiser) changed(err error) error { return o.access.changed(o.Group.Code, err) }

func (o Organiser) edit(ctx context.Context, edit func(*store.Group)) (store.Group, error) {
	g, err := o.access.store.EditGroup(ctx, o.Group.Code, edit)
	return g, o.changed(err)
}

// Open lets members pick their names and accounts join, for the [OpenTime] from now.
func (o Organiser) Open(ctx context.Context) (store.Group, error) {
	until := o.access.store.Now().Add(OpenTime).UTC()
	return o.edit(ctx, func(g *store.Group) { g.OpenUntil = until })
}

// Close lets nobody else in. Those who are here stay.
func (o Organiser) Close(ctx context.Context) error {
	_, err := o.edit(ctx, func(g *store.Group) { g.OpenUntil = time.Time{} })
	return err
}

// Retitle changes the group's title.
func (o Organiser) Retitle(ctx context.Context, typed string) error {
	title, err := cleanTitle(typed)
	if err != nil {
		return err
	}
	_, err = o.edit(ctx, func(g *store.Group) { g.Title = title })
	return err
}

// NewSeason starts the next season, for the tournaments that are set up from now on.
func (o Organiser) NewSeason(ctx context.Context) (store.Group, error) {
	played, err := o.access.store.SeasonTournaments(ctx, o.Group.Code, o.Group.Season)
	if err != nil {
		return store.Group{}, err
	}
	if len(played) == 0 {
		return store.Group{}, text.Errorf("season %d has no tournament yet, so there is no need for a new one", o.Group.Season)
	}
	return o.edit(ctx, func(g *store.Group) { g.Season = o.Group.Season + 1 })
}

// Assign sets what the members are to do in a game, in place of what was set before. It
// returns the assignment with its lessons in the order of the course.
func (o Organiser) Assign(ctx context.Context, asked store.Assignment, counting store.Counting) (store.Assignment, error) {
	g, err := o.access.accounts.Rooms.Catalog.Game(asked.Game)
	if err != nil {
		return asked, err
	}
	assignment := store.Assignment{Game: g.About().Name, Puzzles: asked.Puzzles}
	switch {
	case !game.Has[game.Teacher](g):
		return assignment, text.Errorf("%s has no lessons or puzzles", g.About().Title)
	case asked.Puzzles < 0 || asked.Puzzles > MaxPuzzles:
		return assignment, text.Errorf("at most %d puzzles can be assigned", MaxPuzzles)
	}
	wanted := map[game.LessonID]bool{}
	for _, id := range asked.Lessons {
		wanted[game.LessonID(strings.ToLower(string(id)))] = true
	}
	var known []string
	for _, lesson := range game.CourseOf(g).Lessons {
		known = append(known, string(lesson.ID))
		if wanted[lesson.ID] {
			assignment.Lessons = append(assignment.Lessons, lesson.ID)
			delete(wanted, lesson.ID)
		}
	}
	for id := range wanted {
		return assignment, text.Errorf("unknown lesson %+.40q: use one of %s", id, strings.Join(known, ", "))
	}
	return assignment, o.changed(o.access.store.Assign(ctx, o.Group.Code, assignment, counting))
}

// NewTournament sets up a tournament that only members enter, and that counts for the season.
func (o Organiser) NewTournament(ctx context.Context, plan tournament.Plan) (room.Code, error) {
	plan.Group, plan.Listed = o.Group.Code, false
	code, err := o.access.referee.Create(ctx, plan, o.access.user.ID(), o.access.addr)
	return code, o.changed(err)
}

// Delete deletes the group, its tournaments, and the accounts that its roster made with
// all their games. If it is cut short, another call finishes it.
func (o Organiser) Delete(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	if err := o.Close(ctx); err != nil {
		return err
	}
	if err := o.endTournaments(ctx); err != nil {
		return err
	}
	for {
		members, err := o.access.store.Members(ctx, o.Group.Code)
		if err != nil {
			return err
		}
		if err := o.access.accounts.DeleteRoster(ctx, onRoster(members)); err != nil {
			return err
		}
		// Another organiser may have added names meanwhile.
		err = o.access.store.DeleteGroup(ctx, o.Group.Code)
		if !errors.Is(err, store.ErrTaken) {
			return o.changed(err)
		}
	}
}

func (o Organiser) endTournaments(ctx context.Context) error {
	open, err := o.access.store.OpenTournaments(ctx, o.Group.Code)
	if err != nil {
		return err
	}
	for _, stored := range open {
		t, err := o.access.referee.Acquire(ctx, stored.ID)
		if err != nil {
			return err
		}
		err = t.Change(ctx, tournament.End)
		t.Release()
		if err != nil && !errors.Is(err, tournament.ErrOver) {
			return err
		}
	}
	return nil
}

func onRoster(members []store.Member) (players []store.PlayerID) {
	for _, m := range members {
		if m.OnRoster {
			players = append(players, m.Player)
		}
	}
	return players
}
