package pages

import (
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const (
	recentReplays = 5
	// statsWidth lets the chart grow in a large window.
	statsWidth = 130
)

// statistics are a player's, with the board that has been chosen.
type statistics struct {
	*app

	games       []history.GameStats
	learnt      map[game.Name]learn.Record
	game, board int
}

// loadStatistics opens on a board if the player has played on it, and otherwise
// on the first that they have.
func (a *app) loadStatistics(player store.PlayerID, on score.Board) *statistics {
	games, err := a.Visitor.History.StatsOf(a.ctx, player)
	a.ok(err)
	learnt, err := a.Visitor.Learning.Records(a.ctx, player)
	a.ok(err)
	p := &statistics{app: a, games: games, learnt: learnt, game: max(slices.IndexFunc(games, func(g history.GameStats) bool { return g.Played > 0 }), 0)}
	for i, g := range games {
		if j := slices.IndexFunc(g.Boards, func(b history.BoardStats) bool { return b.Board == on }); j >= 0 {
			p.game, p.board = i, j
		}
	}
	return p
}

func newStats(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage(text.New("Statistics"))
	}
	var latest score.Board
	recent := a.recentGames()
	if len(recent) > 0 {
		latest = recent[0].Board
	}
	stats := a.loadStatistics(a.Visitor.Account.ID(), latest)
	p := a.newSheet(text.New("Statistics"), func(s *ui.Sheet) {
		stats.build(s)
		if len(recent) > 0 {
			s.Card(func() { a.buildRecent(s, recent) })
		}
	})
	p.sheet.MaxWidth = statsWidth
	return p
}

// newPlayer is what a leaderboard's row leads to: its game, and its player's statistics.
func (a *app) newPlayer(place history.Ranked, board score.Board, about game.About) page {
	stats := a.loadStatistics(place.Player, board)
	p := a.newSheet(text.New("Statistics of %s", place.Name), func(s *ui.Sheet) {
		s.Card(func() {
			s.Button(ui.Button{Key: 'r', Label: text.New("Replay the game"), Detail: wording.Measures(about, place.Figures), Do: func() { a.openReplay(place.Game) }})
			s.Button(ui.Button{Key: againKey, Label: text.New("Play the same board"), Do: func() { a.openChallenge(room.Origin{Game: place.Game}) }})
		})
		stats.build(s)
	})
	p.sheet.MaxWidth = statsWidth
	return p
}

func (p *statistics) build(s *ui.Sheet) {
	if len(p.games) == 0 {
		return
	}
	g := p.games[p.game]
	s.Card(func() {
		titles := each(p.games, func(g history.GameStats) text.Message { return g.About.Title })
		s.Choice(text.New("Game"), titles, p.game, func(i int) { p.game, p.board = i, 0 })
		if g.Played == 0 {
			s.Centred(ui.Faint.Say(text.New("No games yet.")))
		} else {
			s.Choice(text.New("Level"), each(g.Boards, wording.Board), p.board, func(i int) { p.board = i })
		}
	})
	if g.Played > 0 {
		p.buildBoard(s, g)
	}
	if record := p.learnt[g.About.Name]; len(record.Progress.Skills)+len(record.Progress.Lessons) > 0 {
		s.Card(func() { s.Text(ui.Plain.Say(text.Join(" ", wording.Learnt(record)...))) })
	}
}

func (p *statistics) buildBoard(s *ui.Sheet, g history.GameStats) {
	const leastRows, mostRows, otherRows = 6, 20, 17
	board := g.Boards[p.board]
	s.Columns(2, menuColumn, func(i int) {
		s.Card(func() {
			if i == 0 {
				buildBoardStats(s, g, board)
			} else {
				p.buildProgress(s, g.About.Ranking, board.Totals, min(max(s.Height()-otherRows, leastRows), mostRows))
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
