package pages

import (
	"context"
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const scoreRows = 25

var (
	spans = []choice[score.Span]{
		{label: text.New("All time"), value: score.AllTime},
		{label: text.New("This month"), value: score.ThisMonth},
		{label: text.New("This week"), value: score.ThisWeek},
		{label: text.New("Today"), value: score.Today},
		{label: text.New("Yesterday"), value: score.Yesterday},
	}
	classes = []choice[score.Class]{{label: text.New("People"), value: score.Solo}, {label: text.New("Bots"), value: score.Bot}}
)

// scores is the leaderboard that has been chosen.
type scores struct {
	*app

	game                      game.Game
	level, order, span, class int
	daily                     bool // whether that level is the daily
	board                     history.Leaderboard
	// recent are the boards of the player's last games.
	recent []score.Board
	// circles are whom the board can be narrowed to, and among is the one chosen.
	circles []choice[room.Code]
	among   int
}

func newScores(a *app) page { return newScoresAmong(a, "") }

// newScoresAmong opens on the leaderboards of one of the visitor's groups, or on the public ones.
func newScoresAmong(a *app, group room.Code) page {
	recent, _ := load(a, a.Visitor.History.RecentBoards)
	p, games := &scores{app: a, recent: recent}, a.Visitor.Catalog.Games()
	p.listCircles(group)
	usual := slices.IndexFunc(games, func(g game.Game) bool { return len(recent) > 0 && g.About().Name == recent[0].Game })
	p.open(games[max(usual, 0)])
	return p.newPage()
}

// newLeaderboard opens at a level: on a day, or else for all time.
func (a *app) newLeaderboard(g game.Game, level score.Level, day score.Day) page {
	today := score.DayOf(a.Visitor.Now())
	p := &scores{app: a, game: g, daily: level == score.Daily}
	p.listCircles("")
	p.level = max(slices.IndexFunc(a.Visitor.Catalog.Levels(g), func(l room.Level) bool { return l.ID == level }), 0)
	p.span = max(slices.IndexFunc(spans, func(s choice[score.Span]) bool { return s.value.Period(today) == score.Period(day) }), 0)
	p.load()
	return p.newPage()
}

// listCircles offers the visitor's groups. A pupil is shown their own in any case.
func (p *scores) listCircles(chosen room.Code) {
	if p.Visitor.Account.MustBePublic() != nil {
		return
	}
	groups, _ := load(p.app, p.Visitor.Groups.List)
	p.circles = []choice[room.Code]{{label: text.New("Everyone")}}
	for _, g := range groups {
		if g.Code == chosen {
			p.among = len(p.circles)
		}
		p.circles = append(p.circles, choice[room.Code]{label: text.Raw(g.Title), value: g.Code})
	}
}

func (p *scores) newPage() page {
	sheet := p.newSheet(text.New("Scores"), p.build)
	sheet.sheet.MaxWidth = menuWidth
	return sheet
}

// open shows a game at the level that the player plays, or else at the first that
// anyone does.
func (p *scores) open(g game.Game) {
	usual := score.Board{Level: score.LevelOf(p.Visitor.LastVariant(g).Args())}
	i := slices.IndexFunc(p.recent, func(b score.Board) bool { return b.Game == g.About().Name })
	if i >= 0 {
		usual = p.recent[i]
		p.class = slices.IndexFunc(classes, func(c choice[score.Class]) bool { return c.value == usual.Class })
	}
	levels := p.Visitor.Catalog.Levels(g)
	p.game, p.order = g, 0
	p.chooseLevel(max(slices.IndexFunc(levels, func(l room.Level) bool { return l.ID == usual.Level }), 0))
	if i >= 0 || p.level > 0 {
		return
	}
	// The player has no usual level, so show the first that has scores. If none has, the
	// loop comes round to where it began.
	for tried := 0; len(p.board.Top) == 0 && tried < len(levels); tried++ {
		p.chooseLevel((p.level + 1) % len(levels))
	}
}

// chooseLevel opens the daily on today, and goes back to all time after it.
func (p *scores) chooseLevel(level int) {
	wasDaily := p.daily
	p.level, p.daily = level, p.Visitor.Catalog.Levels(p.game)[level].ID == score.Daily
	switch {
	case p.daily:
		p.span = slices.IndexFunc(spans, func(s choice[score.Span]) bool { return s.value == score.Today })
	case wasDaily:
		p.span = 0
	}
	p.load()
}

func (p *scores) chosen() (score.Board, score.Order) {
	about := p.game.About()
	return score.Board{Game: about.Name, Level: p.Visitor.Catalog.Levels(p.game)[p.level].ID, Class: classes[p.class].value}, score.OrdersOf(about)[p.order]
}

// spans returns those that the order has.
func (p *scores) spans() []choice[score.Span] {
	if _, order := p.chosen(); order.By != score.ByScore {
		return spans[:1]
	}
	return spans
}

func (p *scores) load() {
	board, order := p.chosen()
	p.span = min(p.span, len(p.spans())-1)
	reader := p.Visitor.History
	if p.among > 0 {
		reader = reader.Among(p.circles[p.among].value)
	}
	span := spans[p.span].value
	p.board, _ = load(p.app, func(ctx context.Context) (history.Leaderboard, error) {
		return reader.ScoresBy(ctx, board, order.By, span, scoreRows)
	})
}

func (p *scores) build(s *ui.Sheet) {
	set := func(field *int) func(int) {
		return func(i int) {
			*field = i
			p.load()
		}
	}
	s.Card(func() {
		p.buildGameChoice(s, p.game, func(i int) { p.open(p.Visitor.Catalog.Games()[i]) })
		s.Choice(text.New("Level"), each(p.Visitor.Catalog.Levels(p.game), wording.Level), p.level, p.chooseLevel)
		s.Choice(text.New("Ranked by"), each(score.OrdersOf(p.game.About()), wording.Order), p.order, set(&p.order))
		_, order := p.chosen()
		s.Explain(wording.OrderHelp(order))
		s.Choice(text.New("Period"), each(p.spans(), choice[score.Span].name), p.span, set(&p.span))
		s.Choice(text.New("Played by"), each(classes, choice[score.Class].name), p.class, set(&p.class))
		if len(p.circles) > 1 {
			s.Choice(text.New("Among"), each(p.circles, choice[room.Code].name), p.among, set(&p.among))
		}
	})
	s.Card(func() { p.buildPlaces(s) })
}

func (p *scores) buildPlaces(s *ui.Sheet) {
	// The card keeps one height, so that the choices above stay under the pointer.
	const steadyRows, choiceRows = 12, 10
	own, rows := p.board.Own, len(p.board.Top)
	_, order := p.chosen()
	switch {
	case own != nil:
		s.Centred(ui.Good.Say(text.New("Your place: %d (%s)", own.Rank, wording.Ranked(order, own.LeaderboardRow))))
	case rows == 0:
		s.Centred(ui.Faint.Say(text.New("No scores here yet.")))
	default:
		s.Centred(ui.Faint.Say(text.New("Choose a row for more.")))
	}
	for _, place := range topAndOwn(p.board) {
		p.buildPlace(s, place)
	}
	for ; rows < min(steadyRows, s.Height()-choiceRows); rows++ {
		s.Gap()
	}
}

func (p *scores) buildPlace(s *ui.Sheet, place store.Place) {
	tone := ui.Plain
	if own := p.board.Own; own != nil && own.Rank == place.Rank {
		tone = ui.Good
	}
	_, order := p.chosen()
	about := p.game.About()
	label, detail := text.Raw(fmt.Sprintf("%2d  %s", place.Rank, place.Name)), wording.Ranked(order, place.LeaderboardRow)
	if order.By == score.ByScore {
		detail = p.withMeasures(s, label, detail, about, place.Figures)
	}
	s.Button(ui.Button{Label: label, Tone: tone, Detail: detail, Do: func() { p.push(p.newPlayer(place, about)) }})
}
