package pages

import (
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const scoreRows = 25

var (
	spans = []option[score.Span]{
		{label: text.New("All time"), value: score.AllTime},
		{label: text.New("This week"), value: score.ThisWeek},
		{label: text.New("Today"), value: score.Today},
		{label: text.New("Yesterday"), value: score.Yesterday},
	}
	classes = []option[score.Class]{{label: text.New("People"), value: score.Solo}, {label: text.New("Bots"), value: score.Bot}}
)

// scores is the leaderboard that has been chosen.
type scores struct {
	*app

	game               game.Game
	level, span, class int
	board              history.Leaderboard
}

func newScores(a *app) page {
	p := &scores{app: a, game: a.Visitor.Catalog.Games()[0]}
	p.load()
	return a.newSheet(text.New("Scores"), p.build)
}

func (p *scores) load() {
	board := score.Board{Game: p.game.About().Name, Level: p.Visitor.Catalog.Levels(p.game)[p.level].ID, Class: classes[p.class].value}
	var err error
	p.board, err = p.Visitor.History.Scores(p.ctx, board, spans[p.span].value, scoreRows)
	p.ok(err)
}

func (p *scores) build(s *ui.Sheet) {
	set := func(field *int) func(int) {
		return func(i int) {
			*field = i
			p.load()
		}
	}
	s.Card(func() {
		p.buildGameChoice(s, p.game, func(i int) {
			p.game = p.Visitor.Catalog.Games()[i]
			set(&p.level)(0)
		})
		s.Choice(text.New("Level"), each(p.Visitor.Catalog.Levels(p.game), wording.Level), p.level, set(&p.level))
		s.Choice(text.New("Period"), each(spans, option[score.Span].name), p.span, set(&p.span))
		s.Choice(text.New("Played by"), each(classes, option[score.Class].name), p.class, set(&p.class))
	})
	s.Card(func() { p.buildPlaces(s) })
}

func (p *scores) buildPlaces(s *ui.Sheet) {
	// The card keeps one height, so that the choices above stay under the pointer.
	const steadyRows, choiceRows = 12, 9
	own, rows := p.board.Own, len(p.board.Top)
	switch {
	case own != nil:
		s.Centred(ui.Good.Say(text.New("Your place: %d, with %s", own.Rank, wording.Standing(p.game.About().Ranking, own.Standing))))
	case rows == 0:
		s.Centred(ui.Faint.Say(text.New("No scores here yet.")))
	default:
		s.Centred(ui.Faint.Say(text.New("Choose a row to see its replay.")))
	}
	for _, place := range p.board.Top {
		p.buildPlace(s, place)
	}
	if own != nil && !slices.ContainsFunc(p.board.Top, func(place store.Place) bool { return place.Rank == own.Rank }) {
		p.buildPlace(s, *own)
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
	s.Button(ui.Button{
		Label: text.Raw(fmt.Sprintf("%2d  %s", place.Rank, place.Name)), Tone: tone,
		Detail: wording.Standing(p.game.About().Ranking, place.Standing),
		Do:     func() { p.openReplay(place.Game) },
	})
}
