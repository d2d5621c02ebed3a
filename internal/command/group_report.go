package command

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// mostMissed is how many patterns a report in text names.
const mostMissed = 5

// A classReport is what organisers see of a group.
type classReport struct {
	groupRow

	Organisers []string        `json:"organisers"`
	Assigned   []assignmentRow `json:"assigned"`
	Members    []memberRow     `json:"members"`
	Missed     []patternRow    `json:"missed"`
}

type memberRow struct {
	seasonRow

	// Lessons and Puzzles count all that are done. Of the Tasks, which are assigned, so many are Done.
	Lessons int `json:"lessons"`
	Puzzles int `json:"puzzles"`
	Done    int `json:"assigned_done"`
	Tasks   int `json:"assigned"`
	// LessonsDone has the ids of the lessons, by game.
	LessonsDone map[game.Name][]game.LessonID `json:"lessons_done"`
	MostMissed  text.Message                  `json:"most_missed,omitzero"`
	OnRoster    bool                          `json:"on_roster"`
	Here        bool                          `json:"here"`
	Doing       text.Message                  `json:"doing,omitzero"`

	tasks []group.Task
}

type seasonRow struct {
	Name        string `json:"name"`
	Place       int    `json:"place"`
	Points      int    `json:"points"`
	Tournaments int    `json:"tournaments"`
}

func newSeasonRow(row *group.Row) seasonRow {
	return seasonRow{row.Name, row.Place, row.Points, row.Tournaments}
}

type patternRow struct {
	Game    game.Name    `json:"game"`
	Pattern game.SkillID `json:"pattern"`
	Missed  int          `json:"missed"`
	Solved  int          `json:"solved"`
	Members int          `json:"members"`

	name, figures text.Message
}

func (c *call) newClassReport(report *group.Report) classReport {
	catalog := c.Lobby.Catalog
	r := classReport{
		groupRow:   c.newGroupRow(report.Group),
		Organisers: report.Organisers,
		Assigned:   rowsOf(report.Assignments, c.newAssignmentRow),
		Members:    rowsOf(report.Rows, c.newMemberRow),
		Missed: rowsOf(report.Missed, func(p group.Pattern) patternRow {
			return patternRow{p.Game, p.Skill, p.Missed, p.Solved, p.Members, wording.Pattern(catalog, p), wording.Misses(p)}
		}),
	}
	r.Season = report.Shown
	return r
}

func (c *call) newMemberRow(row *group.Row) memberRow {
	member := memberRow{
		seasonRow: newSeasonRow(row), Lessons: row.Lessons, Puzzles: row.Puzzles(), Done: row.Done, Tasks: len(row.Tasks),
		LessonsDone: map[game.Name][]game.LessonID{}, OnRoster: row.OnRoster, Here: row.Here(), tasks: row.Tasks,
	}
	for name, progress := range row.Progress {
		member.LessonsDone[name] = append([]game.LessonID{}, progress.Lessons...)
	}
	if missed := group.MissedBy(row); len(missed) > 0 {
		member.MostMissed = wording.Pattern(c.Lobby.Catalog, missed[0])
	}
	if row.Here() {
		member.Doing = wording.MemberDoing(c.Lobby.Catalog, row.Session)
	}
	return member
}

func count(n int) text.Message { return text.Raw(strconv.Itoa(n)) }

func (r classReport) writeText(w textWriter) {
	w.line(text.New("%s, season %d; %s. Organised by %s.", r.Title, r.Season, wording.Openness(r.Open), strings.Join(r.Organisers, ", ")))
	for _, assignment := range r.Assigned {
		assignment.writeText(w)
	}
	w.line()
	w.line(text.New("Name"), text.New("Assigned"), text.New("Lessons"), text.New("Puzzles"), text.New("Points"), text.New("Now"))
	for _, m := range r.Members {
		w.line(text.Raw(m.Name), text.New("%d/%d", m.Done, m.Tasks), count(m.Lessons), count(m.Puzzles), count(m.Points), m.Doing)
	}
	if len(r.Missed) > 0 {
		w.line()
		w.line(text.New("Missed most"))
	}
	for _, p := range r.Missed[:min(len(r.Missed), mostMissed)] {
		w.indented(2, p.name, p.figures)
	}
}

// writeCSV has a column for each assigned lesson, with 1 where it is done, and one for
// each game's assigned puzzles.
func (r classReport) writeCSV(w csvWriter, language text.Language) error {
	header := []string{"name", "lessons", "points", "place", "tournaments", "puzzles", "assigned", "assigned_done", "most_missed", "doing"}
	for _, a := range r.Assigned {
		for _, lesson := range a.Lessons {
			header = append(header, fmt.Sprintf("%s_%s", a.Game, lesson))
		}
		if a.Puzzles > 0 {
			header = append(header, fmt.Sprintf("%s_puzzles", a.Game))
		}
	}
	w.header(header...)
	for _, m := range r.Members {
		cells := []csvCell{
			csvText(m.Name), csvInt(m.Lessons), csvInt(m.Points), csvInt(m.Place), csvInt(m.Tournaments), csvInt(m.Puzzles),
			csvInt(m.Tasks), csvInt(m.Done), csvText(language.Say(m.MostMissed)), csvText(language.Say(m.Doing)),
		}
		for _, task := range m.tasks {
			cells = append(cells, csvInt(task.Solved))
		}
		w.row(cells...)
	}
	return w.flush()
}

func (c *call) groupReport(ctx context.Context, o group.Organiser) error {
	report, err := o.Report(ctx, seasonOption.In(c.line))
	if err != nil {
		return err
	}
	r := c.newClassReport(report)
	if csvOption.In(c.line) {
		return r.writeCSV(c.newCSVWriter(), c.language)
	}
	return c.print(r)
}

// A seasonReport is what every member sees of the others.
type seasonReport struct {
	Season int         `json:"season"`
	Table  []seasonRow `json:"table"`

	title string
}

func newSeasonReport(report *group.Report) seasonReport {
	return seasonReport{report.Shown, rowsOf(report.Table, newSeasonRow), report.Title}
}

func (r seasonReport) writeText(w textWriter) {
	w.line(text.New("%s, season %d", r.title, r.Season))
	w.line(text.New("Place"), text.New("Name"), text.New("Points"), text.New("Tournaments"))
	for _, row := range r.Table {
		w.line(count(row.Place), text.Raw(row.Name), count(row.Points), count(row.Tournaments))
	}
}

func (c *call) groupTable(ctx context.Context) error {
	report, err := c.visitor.Groups.Report(ctx, c.rest(0), seasonOption.In(c.line))
	if err != nil {
		return err
	}
	return c.print(newSeasonReport(report))
}

// A groupExport is a group as an account's export has it. Only an organiser's has the report.
type groupExport struct {
	membershipRow

	// Seasons has the account's own row in each, or for an organiser everyone's.
	Seasons []seasonReport `json:"seasons"`
	Report  *classReport   `json:"report,omitempty"`
}

func (c *call) exportGroups(ctx context.Context, player store.PlayerID) ([]groupExport, error) {
	all := []groupExport{}
	for report, err := range c.visitor.Groups.Seasons(ctx, player) {
		if err != nil {
			return nil, err
		}
		own := report.Row(player)
		if report.Shown == 1 {
			all = append(all, groupExport{membershipRow: c.newMembershipRow(store.Membership{Group: report.Group, Role: report.Role(player)})})
		}
		export, season := &all[len(all)-1], newSeasonReport(report)
		switch {
		case export.Organiser:
			export.Report = new(c.newClassReport(report))
		case own != nil:
			season.Table = []seasonRow{newSeasonRow(own)}
		default:
			continue // they have left this moment
		}
		export.Seasons = append(export.Seasons, season)
	}
	return all, nil
}
