package pages

import (
	"maps"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

const (
	recentReplays = 5
	chartRows     = 2
)

func newStats(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage(text.New("Statistics"))
	}
	stats, err := a.Visitor.History.Stats(a.ctx)
	a.ok(err)
	recent := a.recentGames()
	p := a.newSheet(text.New("Statistics"), func(s *ui.Sheet) {
		s.Columns(len(stats), menuColumn, func(i int) { s.Card(func() { a.buildGameStats(s, stats[i]) }) })
		if len(recent) > 0 {
			s.Card(func() { a.buildRecent(s, recent) })
		}
	})
	p.sheet.MaxWidth = menuWidth
	return p
}

type recentGame struct {
	history.PastGame

	company history.Company
}

func (a *app) recentGames() (recent []recentGame) {
	for past, err := range a.Visitor.History.Games(a.ctx) {
		if !a.ok(err) || len(recent) == recentReplays {
			break
		}
		company, err := a.Visitor.History.Company(a.ctx, past)
		a.ok(err)
		recent = append(recent, recentGame{past, company})
	}
	return recent
}

func (a *app) buildRecent(s *ui.Sheet, recent []recentGame) {
	s.Heading(text.New("Replay a recent game"))
	for _, past := range recent {
		result := text.New("lost")
		switch company := past.company; {
		case company.Place > 0:
			result = wording.Place(company.Place, len(company.Others)+1)
		case past.Won:
			result = text.New("won, %s", wording.Score(past.Ranking, past.Score))
		}
		s.Button(ui.Button{Label: wording.PastGame(past.PastGame), Detail: result, Do: func() { a.openReplay(past.ID) }})
		if past.company.Mode.Shared() {
			s.Indent(5, func() { s.Text(ui.Faint.Say(wording.Company(past.company))) })
		}
	}
}

func winRate(won, played int) text.Message {
	return text.New("%d of %d (%d%%)", won, played, 100*won/max(played, 1))
}

func (a *app) buildGameStats(s *ui.Sheet, stats history.GameStats) {
	s.Heading(stats.About.Title)
	if stats.Played == 0 {
		s.Text(ui.Faint.Say(text.New("No games yet.")))
	} else if len(stats.Boards) > 1 {
		s.Pair(ui.Faint.Say(text.New("Won")), ui.Plain.Say(winRate(stats.Won, stats.Played)))
	}
	for _, board := range stats.Boards {
		s.Gap()
		s.Text(ui.Strong.Say(wording.Board(board)))
		s.Pair(ui.Faint.Say(text.New("Won")), ui.Plain.Say(winRate(board.Won, board.Played)))
		s.Pair(ui.Faint.Say(text.New("Streak")), ui.Plain.Say(text.New("%d, best %d", board.Streak, board.BestStreak)))
		if board.BestGame != "" {
			s.Pair(ui.Faint.Say(text.New("Best")), ui.Good.Say(wording.Score(stats.About.Ranking, board.Best)))
		}
		buildChart(s, board.Recent, a.look.Profile)
		if stats.About.Ranking == game.AverageGuesses {
			buildHistogram(s, board.WinsByScore)
		}
	}
}

// buildChart shows recent games, oldest first: a win as a bar as high as its
// score, and a loss as a cross.
func buildChart(s *ui.Sheet, marks []score.Mark, profile screen.Profile) {
	steps := []rune(" ▄█")
	if profile.Fine() {
		steps = []rune(" ▁▂▃▄▅▆▇█")
	}
	perRow, worst := int64(len(steps)-1), int64(1)
	for _, mark := range marks {
		if mark.Won {
			worst = max(worst, mark.Score)
		}
	}
	for row := int64(chartRows - 1); row >= 0; row-- {
		label, line := text.Message{}, []ui.Span{}
		for _, mark := range marks {
			height := max(mark.Score*chartRows*perRow/worst, 1) - row*perRow
			switch {
			case mark.Won:
				line = append(line, ui.Good.Say(text.Raw(string(steps[min(max(height, 0), perRow)]))))
			case row == 0:
				line = append(line, ui.Bad.Say(text.Raw("x")))
			default:
				line = append(line, ui.Space(1))
			}
		}
		if row == 0 {
			label = text.New("Recent")
		}
		s.Pair(ui.Faint.Say(label), line...)
	}
}

func buildHistogram(s *ui.Sheet, wins map[int64]int) {
	if len(wins) == 0 {
		return
	}
	most := slices.Max(slices.Collect(maps.Values(wins)))
	for guesses := int64(1); guesses <= slices.Max(slices.Collect(maps.Keys(wins))); guesses++ {
		bar := strings.Repeat("■", (wins[guesses]*s.Width()/2+most-1)/most)
		s.Pair(ui.Faint.Say(text.New("Won in %d", guesses)), ui.Accent.Say(text.Raw(bar)), ui.Space(1), ui.Plain.Say(text.New("%d", wins[guesses])))
	}
}
