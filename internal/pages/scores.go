package pages

import (
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

const scoreRows = 25

var (
	spans = []option[score.Span]{
		{label: "All time", value: score.AllTime},
		{label: "This week", value: score.ThisWeek},
		{label: "Today", value: score.Today},
		{label: "Yesterday", value: score.Yesterday},
	}
	classes = []option[score.Class]{{label: "People", value: score.Solo}, {label: "Bots", value: score.Bot}}
)

// scores is the leaderboard that has been chosen.
type scores struct {
	*app

	game               game.Game
	level, span, class int
	board              lobby.Leaderboard
}

func newScores(a *app) page {
	p := &scores{app: a, game: a.Visitor.Games()[0]}
	p.load()
	return a.newSheet("Scores", p.build)
}

func (p *scores) load() {
	board := score.Board{Game: p.game.About().Name, Level: p.Visitor.Levels(p.game)[p.level].ID, Class: classes[p.class].value}
	var err error
	p.board, err = p.Visitor.Scores(p.ctx, board, spans[p.span].value, scoreRows)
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
			p.game = p.Visitor.Games()[i]
			set(&p.level)(0)
		})
		s.Choice("Level", labels(p.Visitor.Levels(p.game), func(l lobby.Level) string { return l.Label }), p.level, set(&p.level))
		s.Choice("Period", labels(spans, option[score.Span].String), p.span, set(&p.span))
		s.Choice("Played by", labels(classes, option[score.Class].String), p.class, set(&p.class))
	})
	s.Card(func() { p.buildPlaces(s) })
}

func (p *scores) buildPlaces(s *ui.Sheet) {
	// The card keeps one height, so that the choices above stay under the pointer.
	const steadyRows, choiceRows = 12, 9
	own, rows := p.board.Own, len(p.board.Top)
	switch {
	case own != nil:
		s.Centred(ui.Good.Say(fmt.Sprintf("Your place: %d, with %s", own.Rank, lobby.FormatStanding(p.game.About().Ranking, own.Standing))))
	case rows == 0:
		s.Centred(ui.Faint.Say("No scores here yet."))
	default:
		s.Centred(ui.Faint.Say("Choose a row to see its replay."))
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
		Label: fmt.Sprintf("%2d  %s", place.Rank, place.Name), Tone: tone,
		Detail: lobby.FormatStanding(p.game.About().Ranking, place.Standing),
		Do:     func() { p.openReplay(place.Game) },
	})
}
