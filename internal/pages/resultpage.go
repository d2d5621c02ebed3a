package pages

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A resultPage has all that is known of a finished game, beginning with a picture.
type resultPage struct {
	*sheetPage

	g      *gamePage
	opened time.Time
}

func newResult(g *gamePage) page {
	p := &resultPage{g: g, opened: g.Visitor.Now()}
	p.sheetPage = g.newSheet(text.New("Result"), p.build)
	return p
}

func (p *resultPage) refresh() {
	g := p.g
	g.refresh()
	if g.sight.Outcome == nil && g.sight.Match == nil { // the next game has begun
		p.pop()
		return
	}
	g.advice.askReview(g)
}

func (p *resultPage) draw(c *screen.Canvas) {
	p.sheet.MaxWidth = max(wideSheet, c.Bounds().Dy()*7/3) // as the picture grows with the height
	p.sheetPage.draw(c)
}

func (p *resultPage) build(s *ui.Sheet) {
	g, reward := p.g, p.g.advice.reward
	if g.sight.Match != nil {
		g.buildMatchResult(s, g.sight.Match)
	}
	if g.sight.Outcome == nil { // a match keeps it back until both have played
		return
	}
	s.Card(func() { p.buildPicture(s) })

	const leastColumn = 36
	if reward.Share != nil {
		parts := []func(*ui.Sheet){p.buildShare, p.buildTable}
		s.Columns(len(parts), leastColumn, func(i int) { s.Card(func() { parts[i](s) }) })
	}
	s.Card(func() { p.buildFigures(s) })
	if g.mode().Shared() {
		s.Card(func() {
			g.buildPlayers(s)
			for _, player := range g.sight.Players {
				g.buildMatchesWith(s, player.Name, g.game())
			}
		})
	}
	if reward.Origin.Game != "" {
		s.Card(func() { g.buildChallenge(s, reward.Origin) })
	}
	if !g.advice.review.Summary.Text.IsZero() {
		s.Card(func() { p.buildReview(s) })
	}
}

// buildPicture has the board small, beside or under the score.
func (p *resultPage) buildPicture(s *ui.Sheet) {
	const leastScoreWidth, leastRows = 32, 9
	const aroundFigure = 5 // rows for the verdict, the title, the place and their gaps
	room := image.Pt(s.Width(), max(leastRows, s.Height()/2-2))
	figureRows := room.Y / 2
	beside := s.Width() >= 2*leastScoreWidth
	if beside {
		room.X -= max(leastScoreWidth, room.X*2/5) + 2
	} else {
		room.Y = min(room.Y, s.Height()-figureRows-aroundFigure)
	}
	var size image.Point
	miniature, drawn := p.g.board.(screen.Miniature)
	if drawn && p.g.hasBoard() {
		size = miniature.MiniatureSize(room, p.look.Profile)
	}
	score := func() {
		for range (size.Y - figureRows - aroundFigure) / 2 {
			s.Gap()
		}
		p.buildScore(s, figureRows)
	}
	board := func() {
		s.Indent((s.Width()-size.X)/2, func() {
			s.Picture(size.Y, func(c *screen.Canvas) {
				exact := c.Within(image.Rectangle{Max: size}.Add(c.Bounds().Min))
				miniature.DrawMiniature(&exact)
			})
		})
	}
	switch {
	case size.X == 0 || size.Y == 0:
		score()
	case beside:
		s.Split(max(size.X, room.X*2/3), board, score)
	default:
		score()
		board()
	}
}

// buildScore has the verdict, the score in so many rows, and the place.
func (p *resultPage) buildScore(s *ui.Sheet, rows int) {
	g, reward := p.g, p.g.advice.reward
	s.Centred(g.verdict())
	s.Centred(ui.Faint.Say(p.look.Abridge(g.title, s.Width())))

	figure := strings.ReplaceAll(p.look.Say(p.largeFigure()), " ", "") // or the unit gets a colour of its own
	hue := blue
	if g.sight.View.Status() == engine.Won {
		hue = yellow
	}
	zoom := p.look.HeadlineZoom(figure, image.Pt(s.Width(), rows))
	s.Picture(max(zoom*ui.HeadlineHeight, 2)+1, func(c *screen.Canvas) {
		area := c.Bounds()
		p.look.Headline(c, area, figure, hue)
		if reward.PersonalBest { // at its sides, where no digit is mistaken for another
			side := image.Rect(0, 0, max((area.Dx()-zoom*ui.HeadlineWidth(figure))/2-1, 0), area.Dy())
			p.drawConfetti(c, side.Add(area.Min), p.opened, celebration)
			p.drawConfetti(c, side.Add(area.Max.Sub(side.Max)), p.opened, celebration)
		}
	})

	s.Centred(g.versus())
	if reward.Place.Rank > 0 {
		s.Centred(ui.Strong.Say(text.New("Your place: %s", wording.Rank(reward.Place))))
	}
}

// largeFigure returns the time of a win or the share that a loss had cleared, or else
// the guesses used.
func (p *resultPage) largeFigure() text.Message {
	sight := &p.g.sight
	done, total := sight.View.Progress()
	timed, won := sight.Rules.About.Ranking == game.BestTime, sight.View.Status() == engine.Won
	switch {
	case timed && won:
		return wording.Score(game.BestTime, sight.Outcome.Score)
	case timed:
		return text.New("%d%%", 100*done/max(total, 1))
	case won:
		return text.New("%d/%d", done, total)
	}
	return text.Raw(fmt.Sprint("x/", total))
}

// squareLooks differ in shape as well as in colour.
var squareLooks = map[game.Square]ui.Span{
	game.Green: ui.Good.Say(text.Raw("■ ")), game.Yellow: ui.Accent.Say(text.Raw("○ ")), game.Orange: ui.Bad.Say(text.Raw("- ")),
	game.Red: ui.Bad.Say(text.Raw("x ")), game.Blank: ui.Faint.Say(text.Raw(". ")),
}

// buildShare shows what is copied, but without emoji.
func (p *resultPage) buildShare(s *ui.Sheet) {
	reward := p.g.advice.reward
	copied := strings.Join(each(wording.Share(reward, wording.InEmoji), p.look.Say), "\n")
	s.Text(ui.Accent.Say(text.New("To share, press Ctrl-Y")).Copying(copied))
	s.Text(ui.Plain.Say(reward.Share.Summary).Copying(copied))
	for _, row := range reward.Share.Squares {
		s.Line(each(row, func(square game.Square) ui.Span { return squareLooks[square].Copying(copied) })...)
	}
	s.Text(ui.Plain.Say(wording.SharedStanding(reward)).Copying(copied))
	s.Text(ui.Faint.Say(text.Raw(reward.Line)).Copying(copied))
}

// buildTable has the top of a daily's day, and the player's own row.
func (p *resultPage) buildTable(s *ui.Sheet) {
	table := p.g.advice.reward.Table
	s.Heading(text.New("Today"))
	if len(table.Top) == 0 {
		s.Text(ui.Faint.Say(text.New("No scores here yet.")))
	}
	for _, row := range topAndOwn(table) {
		tone := ui.Plain
		if table.Own != nil && table.Own.Rank == row.Rank {
			tone = ui.Good
		}
		figure := tone.Say(wording.DailyScore(p.g.rules.About.Ranking, row.LeaderboardRow))
		name := tone.Say(p.look.Fit(text.Raw(fmt.Sprintf("%2d  %s", row.Rank, row.Name)), s.Width()-p.look.Width(figure)-1))
		s.Line(name, ui.Space(s.Width()-p.look.Width(name, figure)), figure)
	}
}

// topAndOwn returns the top of a leaderboard, and the player's own row if that is below it.
func topAndOwn(l history.Leaderboard) []history.Ranked {
	if l.Own == nil || l.Own.Rank <= len(l.Top) {
		return l.Top
	}
	return append(slices.Clone(l.Top), *l.Own)
}

func (p *resultPage) buildFigures(s *ui.Sheet) {
	const leastColumn = 34
	g := p.g
	facts := slices.DeleteFunc(slices.Concat(g.sight.Outcome.Facts, g.standingFacts()), func(f game.Fact) bool { return f.Label.IsZero() })
	if g.sight.Penalty > 0 {
		facts = append(facts, game.Fact{Label: text.New("Penalty"), Text: wording.Duration(g.sight.Penalty), Detail: wording.Hits(g.sight.Hits, g.rules.Variant)})
	}
	facts = append(facts, game.Fact{Label: text.New("Game id"), Text: text.Raw(string(g.sight.Game))})
	halves := slices.Collect(slices.Chunk(facts, (len(facts)+1)/2))
	s.Columns(len(halves), leastColumn, func(i int) {
		for _, fact := range halves[i] {
			s.Pair(ui.Faint.Say(fact.Label), ui.Strong.Say(fact.Text))
			s.Indent(2, func() { s.Text(ui.Faint.Say(fact.Detail)) })
		}
	})
	if g.sight.Unranked != "" {
		s.Text(ui.Faint.Say(text.New("Unranked: %s", wording.Unranked(g.sight.Unranked, g.sight.Outcome))))
	}
}

func (p *resultPage) buildReview(s *ui.Sheet) {
	g := p.g
	notes, summary := g.advice.notes, g.advice.review.Summary.Text
	s.Heading(text.New("Review"))
	if !slices.ContainsFunc(notes, func(note screen.Note) bool { return note.Text == g.look.Say(summary) }) {
		s.Text(ui.Plain.Say(summary))
	}
	drawer, draws := g.board.(screen.NoteDrawer)
	for _, note := range notes {
		replay := func() { g.replayNote(note) }
		if draws {
			s.PictureButton(func(c *screen.Canvas) { drawer.DrawNote(c, note) }, replay)
			s.Explain(text.Raw(note.Text))
		} else {
			s.WholeButton(ui.Button{Label: text.Raw(note.Text), Do: replay})
		}
	}
	if len(notes) > 0 && g.sight.Replayable {
		s.Text(ui.Faint.Say(text.New("Choose a move to see it in the replay.")))
	}
}

// replayNote opens the replay at the move that a note of the review is about.
func (g *gamePage) replayNote(note screen.Note) {
	g.openReplayAt(g.sight.Game, g.advice.reward.Origin.Board, note)
}
