package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

var memberOption = option.Text("--name", text.New("runs the command as that member, with a group's code as the SSH user"))

// chooseHandler is dispatch, unless the SSH user is a code and --name is given. Then
// the command is known only once it is known how many words the name has.
func (c *call) chooseHandler() (handler, error) {
	line, err := option.Set{memberOption}.Take(c.common.Words)
	if !codes.IsRoom(c.client.User) || err == nil && !line.Has(memberOption) {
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
	rest, err := c.visitor.Groups.Pick(ctx, c.client.User, strings.Fields(memberOption.In(line))...)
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

func (c *call) joinGroup(ctx context.Context) error { return c.joinGroupOf(ctx, c.rest(0)) }

func (c *call) joinGroupOf(ctx context.Context, code string) error {
	joined, err := c.visitor.Groups.Join(ctx, code)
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
	r := homeReport{c.newGroupRow(report.Group), newSeasonRow(own), []taskRow{}, []tournamentRow{}}
	for _, task := range own.Tasks {
		command := fmt.Sprintf("learn %s %s", task.Game, task.Lesson)
		if task.Lesson == "" {
			command = fmt.Sprint("puzzle ", task.Game)
		}
		r.Tasks = append(r.Tasks, taskRow{command, wording.TaskTitle(c.Lobby.Catalog, task), task.IsDone(), wording.TaskState(task)})
	}
	for _, t := range report.Tournaments {
		r.Tournaments = append(r.Tournaments, c.newTournamentRow(t))
	}
	return c.print(r)
}
