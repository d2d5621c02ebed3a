package command

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

var (
	groupOption   = option.Word("--group", "CODE", text.New("for the members of that group only"))
	seasonOption  = option.Number("--season", 1, math.MaxInt16, text.New("the points of an earlier season"))
	puzzlesOption = option.Number("--puzzles", 1, group.MaxPuzzles, text.New("so many puzzles, counted from now"))
	noneOption    = option.Switch("--none", text.New("takes back what is assigned in the game"))
	previewOption = option.Switch("--preview", text.New("shows what was read, and stores nothing"))
	renameOption  = option.Text("--to", "NEW", text.New("the new name, which runs up to the next option"))
	confirmOption = option.Switch("--yes", text.New("confirms it"))
)

func groupFamily() command {
	return family("group", text.New("a class for a term, or an office for a season; see group help"),
		text.New("A group is the same people every week. While it is open, its members connect with ssh CODE@HOST and pick their names. With that code as the SSH user, --name NAME runs any command as that member."),
		declare("new TITLE...", text.New("makes a group, and shows its code"), (*call).newGroup),
		declare("add CODE [NAME...]", text.New("adds one member, or one for each name of a list or a CSV file on standard input"), organising((*call).addMembers), previewOption),
		declare("open CODE...", text.New("lets members pick their names and accounts join, for two hours"), onGroup((*call).openGroup)),
		declare("close CODE...", text.New("lets nobody else in"), onGroup((*call).closeGroup)),
		declare("assign CODE GAME [LESSON...]", text.New("sets what to do in a game; all its lessons if you name nothing"), organising((*call).assign), puzzlesOption, noneOption),
		declare("report CODE...", text.New("each member's lessons and points, for the organisers"), onGroup((*call).groupReport), seasonOption, csvOption),
		declare("table CODE...", text.New("the season's table, for all members"), (*call).groupTable, seasonOption),
		declare("new-season CODE...", text.New("starts the table again from zero; the old one stays"), onGroup((*call).newSeason)),
		declare("passes CODE [NAME...]", text.New("prints a card with a pass for each member; with a name, replaces that member's"), organising((*call).groupPasses)),
		declare("watch CODE NAME...", text.New("follows that member from board to board, lessons too"), onMember((*call).supervise)),
		declare("free CODE NAME...", text.New("disconnects whoever has picked that name"), onMember((*call).freeName)),
		declare("rename CODE [NAME...]", text.New("renames a member, or the group"), organising((*call).renameInGroup), renameOption),
		declare("remove CODE NAME...", text.New("takes someone out; a name from the list is deleted with its games"), onMember((*call).removeMember), confirmOption),
		declare("organiser CODE NAME", text.New("makes that account an organiser too"), organising((*call).addOrganiser)),
		declare("delete CODE...", text.New("deletes the group, with the accounts that it made"), onGroup((*call).deleteGroup), confirmOption),
		declare("join CODE...", text.New("joins with your own account while the group is open"), (*call).joinGroup),
		declare("leave CODE...", text.New("takes your account out of the group"), (*call).leaveGroup),
		declare("list", text.New("the groups that you are in"), (*call).listGroups),
	)
}

// A groupHandler runs a command on a group that the visitor organises.
type groupHandler func(*call, context.Context, group.Organiser) error

func (run groupHandler) on(ctx context.Context, c *call, code string) error {
	o, err := c.visitor.Groups.Organise(ctx, code)
	if err != nil {
		return err
	}
	return run(c, ctx, o)
}

// organising is for a command whose first word is the group's code.
func organising(run groupHandler) handler {
	return func(c *call, ctx context.Context) error { return run.on(ctx, c, c.arg(0)) }
}

// onGroup is for a command that takes only the code, which may then be typed with spaces.
func onGroup(run groupHandler) handler {
	return func(c *call, ctx context.Context) error { return run.on(ctx, c, c.rest(0)) }
}

// onMember is [organising] with a member's name after the code.
func onMember(run func(*call, context.Context, group.Organiser, store.Member) error) handler {
	return organising(func(c *call, ctx context.Context, o group.Organiser) error {
		m, err := o.Member(ctx, c.typedName())
		if err != nil {
			return err
		}
		return run(c, ctx, o, m)
	})
}

// typedName returns the words after a group's code.
func (c *call) typedName() string { return option.Unquote(c.rest(1)) }

type groupRow struct {
	Code   room.Code `json:"code"`
	Title  string    `json:"title"`
	Season int       `json:"season"`
	Open   bool      `json:"open"`
	Closes time.Time `json:"closes,omitzero"`
	// Line is the ssh command that members get in with.
	Line string `json:"ssh,omitempty"`
}

func (c *call) newGroupRow(g store.Group) groupRow {
	row := groupRow{Code: g.Code, Title: g.Title, Season: g.Season, Open: g.IsOpen(c.visitor.Now()), Line: c.visitor.JoinLine(g.Code)}
	if row.Open {
		row.Closes = g.OpenUntil
	}
	return row
}

type newGroupReport struct{ groupRow }

func (r newGroupReport) writeText(w textWriter) {
	w.line(text.New("The group %s has the code %s.", r.Title, r.Code))
	w.line(text.New("To add names:"), text.Raw(fmt.Sprintf("group add %s < FILE", r.Code)))
	w.line(text.New("To let them in:"), text.Raw(fmt.Sprint("group open ", r.Code)))
}

func (c *call) newGroup(ctx context.Context) error {
	o, err := c.visitor.Groups.New(ctx, option.Unquote(c.rest(0)))
	if err != nil {
		return err
	}
	return c.print(newGroupReport{c.newGroupRow(o.Group)})
}

type openedReport struct{ groupRow }

func (r openedReport) writeText(w textWriter) {
	w.line(text.New("%s is open for two hours. Members get in with:", r.Title))
	w.line(text.Raw(r.Line))
}

func (c *call) openGroup(ctx context.Context, o group.Organiser) error {
	opened, err := o.Open(ctx)
	if err != nil {
		return err
	}
	return c.print(openedReport{c.newGroupRow(opened)})
}

func (c *call) closeGroup(ctx context.Context, o group.Organiser) error {
	return c.confirm(o.Close(ctx), text.New("%s is closed. Those who are here can play on.", o.Group.Title))
}

func (c *call) newSeason(ctx context.Context, o group.Organiser) error {
	renewed, err := o.NewSeason(ctx)
	return c.confirm(err, text.New("Season %d has begun. For the last one, use: group table %s --season %d", renewed.Season, o.Group.Code, o.Group.Season))
}

func (c *call) deleteGroup(ctx context.Context, o group.Organiser) error {
	if confirmOption.In(c.line) {
		return c.confirm(o.Delete(ctx), text.New("The group %s has been deleted.", o.Group.Title))
	}
	report, err := o.Report(ctx, 0)
	if err != nil {
		return err
	}
	return text.Errorf("%s To confirm, add --yes", wording.GroupDeletion(report))
}

type assignmentRow struct {
	Game    game.Name       `json:"game"`
	Lessons []game.LessonID `json:"lessons"`
	Puzzles int             `json:"puzzles"`

	words text.Message
}

func (c *call) newAssignmentRow(a store.Assignment) assignmentRow {
	return assignmentRow{a.Game, append([]game.LessonID{}, a.Lessons...), a.Puzzles, wording.Assignment(c.Lobby.Catalog, a)}
}

func (r assignmentRow) writeText(w textWriter) { w.line(text.New("Assigned: %s", r.words)) }

func (c *call) assign(ctx context.Context, o group.Organiser) error {
	g, err := c.Lobby.Catalog.Game(game.Name(c.arg(1)))
	if err != nil {
		return err
	}
	var lessons []game.LessonID
	for _, word := range strings.FieldsFunc(c.rest(2), func(r rune) bool { return r == ' ' || r == ',' }) {
		lessons = append(lessons, game.LessonID(word))
	}
	puzzles := puzzlesOption.In(c.line)
	named := len(lessons) > 0 || puzzles > 0
	switch {
	case named && noneOption.In(c.line):
		return text.Errorf("--none takes everything back, so it goes with no lesson and no --puzzles")
	case !named && !noneOption.In(c.line):
		for _, lesson := range game.CourseOf(g).Lessons {
			lessons = append(lessons, lesson.ID)
		}
	}
	assignment, err := o.Assign(ctx, store.Assignment{Game: g.About().Name, Lessons: lessons, Puzzles: puzzles}, store.CountAnew)
	if err != nil {
		return err
	}
	return c.print(c.newAssignmentRow(assignment))
}

func (c *call) leaveGroup(ctx context.Context) error {
	return c.confirm(c.visitor.Groups.Quit(ctx, c.rest(0)), text.New("You have left the group."))
}

type groupList struct {
	Groups []membershipRow `json:"groups"`
}

type membershipRow struct {
	groupRow

	Member    bool `json:"member"`
	Organiser bool `json:"organiser"`

	role store.Role
}

func (c *call) newMembershipRow(m store.Membership) membershipRow {
	return membershipRow{c.newGroupRow(m.Group), m.Plays, m.Organises, m.Role}
}

func (r groupList) writeText(w textWriter) {
	if len(r.Groups) == 0 {
		w.line(text.New("You are in no group. To make one: group new TITLE"))
	}
	for _, g := range r.Groups {
		w.line(text.Raw(string(g.Code)), text.Raw(g.Title), wording.Role(g.role), wording.Openness(g.Open))
	}
}

func (c *call) listGroups(ctx context.Context) error {
	all, err := c.visitor.Groups.List(ctx)
	if err != nil {
		return err
	}
	return c.print(groupList{rowsOf(all, c.newMembershipRow)})
}
