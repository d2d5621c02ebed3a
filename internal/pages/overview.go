package pages

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// overviewColumn is the least width of a game's card beside another.
const overviewColumn = 56

// An overview is the first page of a player's statistics. Each level on it leads
// to all of that level's figures.
type overview struct {
	*app
	title  text.Message
	games  []history.Overview
	learnt map[game.Name]learn.Learnt
}

func (a *app) loadOverview(title text.Message, player store.PlayerID) *overview {
	o := &overview{app: a, title: title}
	a.ok(a.await(func(ctx context.Context) (err error) {
		if o.games, err = a.Visitor.History.OverviewOf(ctx, player); err != nil {
			return err
		}
		o.learnt, err = a.Visitor.Learning.LearntBy(ctx, player)
		return err
	}))
	return o
}

// newPage shows the overview, as build places it among other cards.
func (o *overview) newPage(build func(*ui.Sheet)) page {
	p := o.newSheet(o.title, build)
	p.sheet.MaxWidth = statsWidth
	return p
}

func (o *overview) build(s *ui.Sheet) {
	s.Columns(len(o.games), overviewColumn, func(i int) { s.Card(func() { o.buildGame(s, o.games[i]) }) })
}

func (o *overview) buildGame(s *ui.Sheet, g history.Overview) {
	s.Heading(g.About.Title)
	pair := func(label, value text.Message) {
		if !value.IsZero() {
			s.Pair(ui.Faint.Say(label), ui.Plain.Say(value))
		}
	}
	if g.Rating.Games > 0 {
		matches := text.Plural(g.Rating.Games, "after %d match", "after %d matches")
		s.Pair(ui.Faint.Say(text.New("Rating")), ui.Strong.Say(text.Raw(g.Rating.String())), ui.Space(1), ui.Plain.Say(matches))
		o.buildRatingChart(s, g)
	}
	if g.Beaten > 0 {
		pair(text.New("Computer"), text.New("level %d beaten", g.Beaten))
	}
	pair(text.New("Podiums"), wording.Podiums(g.Podiums))
	pair(text.New("Streaks"), wording.Streaks(g.Boards))

	for i, board := range g.Boards {
		detail := text.New("%d of %d won", board.Won, board.Played)
		if board.BestGame != "" {
			detail = text.New("best %s", wording.Score(g.About.Ranking, board.Best))
		}
		s.WholeButton(ui.Button{Label: wording.Board(board), Detail: detail, Do: func() { o.openFigures(g.GameStats, i) }})
	}
	if len(g.Boards) == 0 && g.Beaten == 0 {
		s.Text(ui.Faint.Say(text.New("No games yet.")))
	}
	if record := o.learnt[g.About.Name]; len(record.Progress.Skills)+len(record.Progress.Lessons) > 0 {
		s.Text(ui.Plain.Say(text.Join(" ", wording.Learnt(record)...)))
	}
}

// openFigures opens all the figures of one level.
func (o *overview) openFigures(g history.GameStats, chosen int) {
	p := o.newSheet(text.Join(": ", o.title, g.About.Title), func(s *ui.Sheet) {
		s.Card(func() { s.Choice(text.New("Level"), each(g.Boards, wording.Board), chosen, func(i int) { chosen = i }) })
		o.buildBoard(s, g, g.Boards[chosen])
	})
	p.sheet.MaxWidth = statsWidth
	o.push(p)
}

// buildRatingChart has a bar for the rating after each of the last matches that fit.
func (o *overview) buildRatingChart(s *ui.Sheet, g history.Overview) {
	const rows, scaleWidth, widestBar = 3, 6, 3
	points := each(g.Past, func(p store.PastRating) int { return p.Points })
	if len(points) == g.Rating.Games {
		points = slices.Insert(points, 0, rating.New().Points())
	}
	width := max(s.Width()-scaleWidth-1, 1)
	points = points[max(len(points)-width, 0):]
	bar := min(width/len(points), widestBar)

	// The scale ends at round numbers just beyond the values.
	const step = 50
	bottom := step * int(math.Floor(float64(slices.Min(points)-1)/step))
	top := step * int(math.Ceil(float64(slices.Max(points))/step))
	marks := map[int]string{0: strconv.Itoa(bottom), rows - 1: strconv.Itoa(top)}

	steps := barSteps(o.look.Profile.Fine())
	for row := rows - 1; row >= 0; row-- {
		var bars strings.Builder
		for _, p := range points {
			glyph := barGlyph(steps, float64(p-bottom)/float64(top-bottom), row, rows)
			bars.WriteString(strings.Repeat(string(glyph), bar))
		}
		s.Line(ui.Space(scaleWidth-len(marks[row])), ui.Faint.Say(text.Raw(marks[row]+"│")), ui.Good.Say(text.Raw(bars.String())))
	}
}
