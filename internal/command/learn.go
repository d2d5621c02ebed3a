package command

import (
	"context"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

type lessonsReport struct {
	Lessons []lessonRow `json:"lessons"`
}

type lessonRow struct {
	Game  game.Name     `json:"game"`
	ID    game.LessonID `json:"id"`
	Title text.Message  `json:"title"`
	Done  bool          `json:"done"`
	// Assigned is set if one of the player's groups has asked for it.
	Assigned bool `json:"assigned,omitempty"`
}

func (r lessonsReport) writeText(w textWriter) {
	for _, row := range r.Lessons {
		var done text.Message
		if row.Done {
			done = text.New("done")
		} else if row.Assigned {
			done = text.New("to do")
		}
		w.line(text.Raw("learn "+string(row.Game)+" "+string(row.ID)), text.Join(" - ", row.Title, done))
	}
	w.line()
	w.line(text.New("Put one of these after the host, with ssh -t for the screen. To practise: puzzle GAME"))
}

func (c *call) learn(ctx context.Context) error {
	if c.arg(0) == "" {
		return c.listLessons(ctx, nil)
	}
	g, err := c.game()
	if err != nil {
		return err
	}
	if c.arg(1) == "" {
		return c.listLessons(ctx, g)
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Lesson(ctx, g, game.LessonID(c.arg(1))) })
}

// listLessons lists those of one game, or with nil those of all.
func (c *call) listLessons(ctx context.Context, g game.Game) error {
	subjects, err := c.visitor.Learning.Subjects(ctx)
	if err == nil && g != nil {
		subjects = make([]learn.Subject, 1)
		subjects[0], err = c.visitor.Learning.Subject(ctx, g)
	}
	if err != nil {
		return err
	}
	groups, err := c.visitor.Groups.List(ctx)
	if err != nil {
		return err
	}
	assigned, others := []lessonRow{}, []lessonRow{}
	for _, subject := range subjects {
		name := subject.Game.About().Name
		for _, lesson := range subject.Lessons {
			row := lessonRow{name, lesson.ID, lesson.Title, subject.Progress.Done(lesson.ID), group.Assigns(groups, name, lesson.ID)}
			if row.Assigned {
				assigned = append(assigned, row)
			} else {
				others = append(others, row)
			}
		}
	}
	return c.print(lessonsReport{append(assigned, others...)})
}

var (
	rushOption       = option.Switch("--rush", text.New("as many as you can solve in three minutes"))
	rushScoresOption = option.Switch("--scores", text.New("shows the leaderboard of that rush"))
)

func (c *call) puzzle(ctx context.Context) error {
	g, err := c.game()
	switch {
	case err != nil:
		return err
	case rushScoresOption.In(c.line):
		return c.rushScores(ctx, g)
	case c.line.Has(rowsOption):
		return c.misused("--rows")
	case c.line.Has(groupOption):
		return c.misused("--group")
	case rushOption.In(c.line):
		rush := func(ctx context.Context) (play.Play, error) { return c.visitor.Puzzles(ctx, g, learn.Rush) }
		return c.playAfterCountdown(ctx, text.New("%s rush", g.About().Title), rush)
	}
	return c.playAt(ctx, func(ctx context.Context) (play.Play, error) { return c.visitor.Puzzles(ctx, g, learn.Drill) })
}

// A rushReport has the leaderboard of people, and that of bots.
type rushReport struct {
	Game   game.Name `json:"game"`
	People rushBoard `json:"people"`
	Bots   rushBoard `json:"bots"`
}

type rushBoard struct {
	Rows []rushRow `json:"rows"`
	You  *rushRow  `json:"you"`
}

type rushRow struct {
	Rank   int       `json:"rank"`
	Name   string    `json:"name"`
	Solved int       `json:"solved"`
	At     time.Time `json:"at"`
}

func (r rushRow) line() rankingLine {
	return rankingLine{r.Rank, r.Name, []text.Message{text.New("%d solved", r.Solved), text.Date(r.At)}}
}

func newRushBoard(rushes learn.Rushes) rushBoard {
	board := rushBoard{Rows: rowsOf(rushes.Top, func(best learn.RushBest) rushRow { return rushRow(best) })}
	if rushes.Own.Rank > 0 {
		board.You = new(rushRow(rushes.Own))
	}
	return board
}

func (r rushReport) writeText(w textWriter) {
	if len(r.People.Rows)+len(r.Bots.Rows) == 0 {
		w.line(text.New("No scores here yet."))
	}
	r.People.write(w, text.New("People"))
	r.Bots.write(w, text.New("Bots"))
}

func (b rushBoard) write(w textWriter, title text.Message) {
	if len(b.Rows) > 0 {
		w.line(title)
	}
	writeRanking(w, b.Rows, b.You)
}

func (c *call) rushScores(ctx context.Context, g game.Game) error {
	rows := rowsOption.Or(c.line, usualRows)
	among, err := c.visitor.Groups.Narrow(ctx, groupOption.In(c.line))
	if err != nil {
		return err
	}
	people, err := c.visitor.Learning.RushesAmong(ctx, among, g, score.Solo, rows)
	if err != nil {
		return err
	}
	bots, err := c.visitor.Learning.RushesAmong(ctx, among, g, score.Bot, rows)
	if err != nil {
		return err
	}
	return c.print(rushReport{g.About().Name, newRushBoard(people), newRushBoard(bots)})
}
