package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// chooseHandler is dispatch, unless the SSH user is a code and --name is given. Then
// the command is known only once it is known how many words the name has.
func (c *call) chooseHandler() (handler, error) {
	line, err := option.Set{nameOption}.Take(c.common.Words)
	if !codes.IsRoom(c.client.User) || err == nil && !line.Has(nameOption) {
		return c.dispatch()
	}
	return func(c *call, ctx context.Context) error {
		if err := c.pickName(ctx, line); err != nil {
			return err
		}
		run, err := c.dispatch()
		if err != nil {
			return err
		}
		return run(c, ctx)
	}, err
}

// pickName signs the session in as the member that a line names, and takes that option
// out of the command. With the code of a room or a tournament it leaves it to join.
func (c *call) pickName(ctx context.Context, line option.Line) error {
	_, isGroup, err := c.visitor.Groups.Peek(ctx, c.client.User)
	if err != nil || !isGroup && c.joinsOwnCode(line) {
		return err
	}
	rest, err := c.visitor.Groups.Pick(ctx, c.client.User, strings.Fields(nameOption.In(line))...)
	if err != nil {
		return err
	}
	at := 0 // where the option stood
	for at < len(line.Words) && line.Words[at] == c.common.Words[at] {
		at++
	}
	c.common.Words = slices.Insert(line.Words, at, rest...)
	c.chooseLanguage(c.visitor.Account.Preferences())
	return nil
}

// joinsOwnCode reports whether a line joins by the code that is the SSH user.
func (c *call) joinsOwnCode(line option.Line) bool {
	words := line.Words
	if len(words) == 0 || strings.HasPrefix(words[0], "--") {
		return true
	}
	return len(words) > 1 && strings.EqualFold(words[0], "join") && codes.ParseRoom(words[1]) == codes.ParseRoom(c.client.User)
}

// orGroup runs a command on a room's or a tournament's code, and another on a group's.
func orGroup(onRoom handler, onGroup func(*call, context.Context, store.Membership) error) handler {
	return func(c *call, ctx context.Context) error {
		m, isGroup, err := c.visitor.Groups.Peek(ctx, c.rest(0))
		switch {
		case err != nil:
			return err
		case isGroup:
			return onGroup(c, ctx, m)
		}
		return onRoom(c, ctx)
	}
}

// enterGroup is join for a group. In lines an account joins it, and a guest is shown the names.
func (c *call) enterGroup(ctx context.Context, m store.Membership) error {
	if name := nameOption.In(c.line); name != "" {
		if _, err := c.visitor.Groups.Pick(ctx, string(m.Code), name); err != nil {
			return err
		}
		m.Role = store.Role{Plays: true}
	}
	switch {
	case !m.Belongs() && !m.IsOpen(c.visitor.Now()):
		return group.ErrClosed
	case c.onScreen():
		return c.showPages(ctx, pages.Config{Group: m.Code})
	case m.Plays:
		return c.printHome(ctx, m.Code)
	case c.visitor.Account.MustBePublic() == nil:
		return c.joinGroup(ctx)
	}
	return c.printNames(ctx, m.Code)
}

// projectGroup is watch for a group.
func (c *call) projectGroup(ctx context.Context, m store.Membership) error {
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Group: m.Code, Projector: true})
	}
	return c.printNames(ctx, m.Code)
}

// A namesReport has the names that can be picked.
type namesReport struct {
	groupRow

	Names []freeRow `json:"names"`
}

type freeRow struct {
	Name string `json:"name"`
	Here bool   `json:"here"`
}

func (r namesReport) writeText(w textWriter) {
	w.line(text.New("This is %s. Add --name and your name to any command, or connect with ssh -t to click it.", r.Title))
	for _, row := range r.Names {
		var here text.Message
		if row.Here {
			here = text.New("here")
		}
		w.indented(2, text.Raw(row.Name), here)
	}
}

func (c *call) printNames(ctx context.Context, code room.Code) error {
	report, err := c.visitor.Groups.Follow(ctx, code)
	if err != nil {
		return err
	}
	r := namesReport{c.newGroupRow(report.Group), []freeRow{}}
	for _, row := range report.Rows {
		if row.OnRoster {
			r.Names = append(r.Names, freeRow{row.Name, row.Here()})
		}
	}
	return c.print(r)
}

func (c *call) joinGroup(ctx context.Context) error {
	joined, err := c.visitor.Groups.Join(ctx, c.rest(0))
	if err != nil {
		return err
	}
	return c.printHome(ctx, joined.Code)
}

// A homeReport is a member's page: what to do, the tournaments that are on, and their place.
type homeReport struct {
	groupRow

	You         seasonRow       `json:"you"`
	Tasks       []taskRow       `json:"assigned"`
	Tournaments []tournamentRow `json:"tournaments"`
}

type taskRow struct {
	Command string       `json:"command"`
	Title   text.Message `json:"title"`
	Done    bool         `json:"done"`

	state text.Message
}

func (r homeReport) writeText(w textWriter) {
	w.line(text.New("You are %s in %s.", r.You.Name, r.Title))
	for _, task := range r.Tasks {
		w.indented(2, text.Raw(task.Command), task.Title, task.state)
	}
	for _, t := range r.Tournaments {
		w.indented(2, text.Raw(fmt.Sprint("join ", t.Code)), t.title, t.stage)
	}
	w.indented(2, text.Raw(fmt.Sprint("group table ", r.Code)), text.New("Season %d", r.Season), wording.Points(r.You.Points))
}

func (c *call) printHome(ctx context.Context, code room.Code) error {
	report, err := c.visitor.Groups.Report(ctx, string(code), 0)
	if err != nil {
		return err
	}
	own := report.Row(c.visitor.Account.ID())
	if own == nil {
		return store.ErrGroupOnly
	}
	r := homeReport{c.newGroupRow(report.Group), newSeasonRow(own), []taskRow{}, rowsOf(report.Tournaments, c.newTournamentRow)}
	for _, task := range own.Tasks {
		command := fmt.Sprintf("learn %s %s", task.Game, task.Lesson)
		if task.Lesson == "" {
			command = fmt.Sprint("puzzle ", task.Game)
		}
		r.Tasks = append(r.Tasks, taskRow{command, wording.TaskTitle(c.Lobby.Catalog, task), task.IsDone(), wording.TaskState(task)})
	}
	return c.print(r)
}
