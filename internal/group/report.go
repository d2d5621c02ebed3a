package group

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// A Report is a group at one moment. It may be shared, and must not be changed.
type Report struct {
	store.Group

	// Shown is the season that the points are of.
	Shown int
	// Rows has the members in order of name, and Table has them in order of place.
	Rows, Table []*Row
	Organisers  []string
	// Missed has the patterns that the members have missed, the most missed first.
	Missed []Pattern
	// Tournaments has those that have not ended, the latest first.
	Tournaments []store.Tournament
	// Here counts the members who are connected.
	Here int

	rows map[store.PlayerID]*Row // of the organisers too
}

// A Row is how one member stands.
type Row struct {
	store.Member
	store.SeasonScore

	// Place counts from 1, and equal points share one.
	Place int
	// Lessons counts all that they have done, assigned or not.
	Lessons int
	// Tasks has what is assigned, and Done counts those of them that are done.
	Tasks []Task
	Done  int
	// Session is the one that they play in, or else their latest. It is zero while they are away.
	Session presence.Session
}

// Here reports whether the member is connected.
func (r *Row) Here() bool { return r.Session.ID != 0 }

// Puzzles counts the puzzles that they have solved without a slip.
func (r *Row) Puzzles() (solved int) {
	for _, progress := range r.Progress {
		solved += progress.PuzzlesSolved()
	}
	return solved
}

// A Task is an assigned lesson, or a number of puzzles, and how far a member is with it.
type Task struct {
	Game game.Name
	// Lesson is empty for puzzles.
	Lesson       game.LessonID
	Solved, Goal int
}

// IsDone reports whether nothing is left to do.
func (t Task) IsDone() bool { return t.Solved >= t.Goal }

// A Pattern is how a group has fared with one pattern, in puzzles and in lost games.
type Pattern struct {
	Game           game.Name
	Skill          game.SkillID
	Missed, Solved int
	// Members counts those who have missed it.
	Members int
}

// Row returns that of a member or an organiser, or nil.
func (r *Report) Row(player store.PlayerID) *Row { return r.rows[player] }

// Role returns an account's role in the group.
func (r *Report) Role(player store.PlayerID) store.Role {
	if row := r.rows[player]; row != nil {
		return row.Role
	}
	return store.Role{}
}

// Report returns the group as it is now, with the points of a season. Zero is the present one.
func (o Organiser) Report(ctx context.Context, season int) (*Report, error) {
	return o.access.freshReport(ctx, o.Group, season)
}

// Report is [Organiser.Report] for anyone within the group. A member may be shown the
// table and their own row.
func (a Access) Report(ctx context.Context, code string, season int) (*Report, error) {
	m, err := a.Within(ctx, code)
	if err != nil {
		return nil, err
	}
	if err := a.pace.Costly(ctx); err != nil {
		return nil, err
	}
	return a.freshReport(ctx, m.Group, season)
}

func (g *Groups) freshReport(ctx context.Context, stored store.Group, season int) (*Report, error) {
	if season < 0 || season > stored.Season {
		return nil, text.Errorf("there is no season %d: the present one is %d", season, stored.Season)
	}
	if err := g.accounts.Cluster.ReadSessions(ctx); err != nil {
		return nil, err
	}
	return g.report(ctx, stored, cmp.Or(season, stored.Season))
}

// report costs as much as there are members times the season's tournaments.
func (g *Groups) report(ctx context.Context, stored store.Group, season int) (*Report, error) {
	members, err := g.members(ctx, stored.Code)
	if err != nil {
		return nil, err
	}
	scores, err := g.store.SeasonScores(ctx, stored.Code, season)
	if err != nil {
		return nil, err
	}
	r := &Report{Group: stored, Shown: season, rows: make(map[store.PlayerID]*Row, len(members))}
	r.Tournaments, err = g.store.OpenTournaments(ctx, stored.Code)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		row := newRow(m, scores[m.Player], stored.Assignments)
		r.rows[m.Player] = row
		if m.Organises {
			r.Organisers = append(r.Organisers, m.Name)
		}
		if m.Plays {
			r.Rows = append(r.Rows, row)
		}
	}
	r.Table, r.Missed = rank(r.Rows), MissedBy(r.Rows...)
	r.addSessions(g.accounts.Presence)
	return r, nil
}

func newRow(m store.Member, season store.SeasonScore, assignments []store.Assignment) *Row {
	row := &Row{Member: m, SeasonScore: season}
	for _, progress := range m.Progress {
		row.Lessons += len(progress.Lessons)
	}
	for _, a := range assignments {
		progress := m.Progress[a.Game]
		for _, lesson := range a.Lessons {
			task := Task{Game: a.Game, Lesson: lesson, Goal: 1}
			if progress.Done(lesson) {
				task.Solved = 1
			}
			row.Tasks = append(row.Tasks, task)
		}
		if a.Puzzles > 0 {
			solved := progress.PuzzlesSolved() - m.PuzzlesBefore[a.Game]
			row.Tasks = append(row.Tasks, Task{Game: a.Game, Solved: min(solved, a.Puzzles), Goal: a.Puzzles})
		}
	}
	for _, task := range row.Tasks {
		if task.IsDone() {
			row.Done++
		}
	}
	return row
}

func rank(rows []*Row) []*Row {
	table := slices.Clone(rows)
	slices.SortStableFunc(table, func(a, b *Row) int { return cmp.Compare(b.Points, a.Points) })
	for i, row := range table {
		row.Place = i + 1
		if i > 0 && row.Points == table[i-1].Points {
			row.Place = table[i-1].Place
		}
	}
	return table
}

// MissedBy returns the patterns that some members have missed, the most missed first.
func MissedBy(rows ...*Row) []Pattern {
	sums := map[Pattern]Pattern{} // by game and skill alone
	for _, row := range rows {
		for name, progress := range row.Progress {
			for skill, practice := range progress.Skills {
				key := Pattern{Game: name, Skill: skill}
				sum := cmp.Or(sums[key], key)
				sum.Missed += practice.Missed
				sum.Solved += practice.Solved
				sum.Members += min(practice.Missed, 1)
				sums[key] = sum
			}
		}
	}
	missed := slices.DeleteFunc(slices.Collect(maps.Values(sums)), func(p Pattern) bool { return p.Missed == 0 })
	slices.SortFunc(missed, func(a, b Pattern) int {
		return cmp.Or(cmp.Compare(b.Missed, a.Missed), cmp.Compare(a.Game, b.Game), cmp.Compare(a.Skill, b.Skill))
	})
	return missed
}

func (r *Report) addSessions(directory *presence.Directory) {
	for _, session := range directory.Where(func(s presence.Session) bool { return r.Role(s.Player).Plays }) {
		row := r.rows[session.Player]
		if !row.Here() {
			r.Here++
		}
		row.Session = busier(row.Session, session)
	}
}

// busier returns the one of two sessions that is in a play, or else the later.
func busier(a, b presence.Session) presence.Session {
	aPlays, bPlays := a.Place != presence.Place{}, b.Place != presence.Place{}
	if aPlays && !bPlays || aPlays == bPlays && a.Since.After(b.Since) {
		return a
	}
	return b
}

// Seasons yields a report for each season of each group that an account is in, for its export.
func (a Access) Seasons(ctx context.Context, player store.PlayerID) iter.Seq2[*Report, error] {
	return func(yield func(*Report, error) bool) {
		memberships, err := a.store.Memberships(ctx, player)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, m := range memberships {
			for season := 1; season <= m.Season; season++ {
				report, err := a.report(ctx, m.Group, season)
				if !yield(report, cmp.Or(err, a.pace.Costly(ctx))) {
					return
				}
			}
		}
	}
}
