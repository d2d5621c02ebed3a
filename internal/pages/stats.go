package pages

import (
	"context"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const (
	recentReplays = 5
	// statsWidth lets the chart grow in a large window.
	statsWidth = 130
)

func newStats(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage(text.New("Statistics"))
	}
	recent, _ := load(a, a.recentGames)
	waiting, _ := load(a, func(ctx context.Context) ([]match.View, error) { return a.Visitor.Matches(ctx, 0) })
	o := a.loadOverview(text.New("Statistics"), a.Visitor.Account.ID())
	return o.newPage(func(s *ui.Sheet) {
		o.build(s)
		if len(waiting) > 0 {
			s.Card(func() { a.buildWaitingMatches(s, len(waiting)) })
		}
		if len(recent) > 0 {
			s.Card(func() { a.buildRecent(s, recent) })
		}
	})
}

// buildWaitingMatches accounts for the games that the statistics do not have yet.
func (a *app) buildWaitingMatches(s *ui.Sheet, n int) {
	s.Text(ui.Plain.Say(text.Plural(n, "%d match counts once both have played it.", "%d matches count once both have played them.")))
	s.Button(ui.Button{Key: 'd', Label: text.New("Your matches"), Do: func() { a.push(newMatches(a)) }})
}

// newPlayer is what a leaderboard's row leads to: its game, and its player's statistics.
func (a *app) newPlayer(place history.Ranked, about game.About) page {
	o := a.loadOverview(text.New("Statistics of %s", place.Name), place.Player)
	return o.newPage(func(s *ui.Sheet) {
		s.Card(func() {
			s.Button(ui.Button{Key: 'r', Label: text.New("Replay the game"), Detail: wording.Measures(about, place.Figures), Do: func() { a.openReplay(place.Game) }})
			s.Button(ui.Button{Key: againKey, Label: text.New("Play the same board"), Do: func() { a.openChallenge(room.Origin{Game: place.Game}) }})
			if g, err := a.Visitor.Catalog.Game(about.Name); err == nil {
				a.buildMatchesWith(s, place.Name, g)
			}
		})
		o.build(s)
	})
}

func (a *app) buildBoard(s *ui.Sheet, g history.GameStats, board history.BoardStats) {
	const leastRows, mostRows, otherRows = 6, 20, 17
	s.Columns(2, menuColumn, func(i int) {
		s.Card(func() {
			if i == 0 {
				buildBoardStats(s, g, board)
			} else {
				a.buildProgress(s, g.About.Ranking, board.Totals, min(max(s.Height()-otherRows, leastRows), mostRows))
			}
		})
	})
}

func buildBoardStats(s *ui.Sheet, g history.GameStats, board history.BoardStats) {
	s.Pair(ui.Faint.Say(text.New("Won")), ui.Plain.Say(winRate(board.Won, board.Played)))
	if board.BestGame != "" {
		s.Pair(ui.Faint.Say(text.New("Best")), ui.Good.Say(wording.Score(g.About.Ranking, board.Best)))
	}
	for _, figure := range wording.Totals(g.About, board) {
		s.Pair(ui.Faint.Say(figure.Label), ui.Plain.Say(figure.Value))
	}
	s.Pair(ui.Faint.Say(text.New("Streak")), ui.Plain.Say(text.New("%d, best %d", board.Streak, board.BestStreak)))
	s.Pair(ui.Faint.Say(text.New("Recent")), recentMarks(board.Recent, s.Width()*2/3-1)...)
	buildHistogram(s, board.WinsByScore)
	if len(g.Boards) > 1 {
		s.Pair(ui.Faint.Say(text.New("All levels")), ui.Plain.Say(winRate(g.Won, g.Played)))
	}
}

type recentGame struct {
	history.PastGame

	company history.Company
}

func (a *app) recentGames(ctx context.Context) (recent []recentGame, _ error) {
	for past, err := range a.Visitor.History.Games(ctx) {
		if err != nil || len(recent) == recentReplays {
			return recent, err
		}
		company, err := a.Visitor.History.Company(ctx, past)
		if err != nil {
			return recent, err
		}
		recent = append(recent, recentGame{past, company})
	}
	return recent, nil
}

func (a *app) buildRecent(s *ui.Sheet, recent []recentGame) {
	s.Heading(text.New("Replay a recent game"))
	for _, past := range recent {
		label, result := wording.PastGame(past.PastGame), text.New("lost")
		switch company := past.company; {
		case company.Place > 0:
			result = wording.Place(company.Place, company.Field)
		case past.Won:
			result = a.withMeasures(s, label, text.New("won, %s", wording.Score(past.Ranking, past.Score)), past.About, past.Figures)
		}
		s.Button(ui.Button{Label: label, Detail: result, Do: func() { a.openReplay(past.ID) }})
		if past.company.Mode.Shared() || past.company.Place > 0 {
			s.Indent(5, func() { s.Text(ui.Faint.Say(wording.Company(past.company))) })
		}
	}
}

// withMeasures puts a game's measures before a button's detail, if there is room.
func (a *app) withMeasures(s *ui.Sheet, label, detail text.Message, about game.About, figures score.Figures) text.Message {
	const margins, detailWidth = 8, 16
	gap := text.Raw(strings.Repeat(" ", max(detailWidth-a.look.Width(ui.Plain.Say(detail)), 2)))
	both := text.Join("", wording.Measures(about, figures), gap, detail)
	if a.look.Width(ui.Plain.Say(label), ui.Plain.Say(both))+margins > s.Width() {
		return detail
	}
	return both
}

func winRate(won, played int) text.Message {
	return text.New("%d of %d (%d%%)", won, played, 100*won/max(played, 1))
}
