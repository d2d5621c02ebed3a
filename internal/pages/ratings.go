package pages

import (
	"context"
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// ratings is the list of rated players that has been chosen.
type ratings struct {
	*app
	game  game.Game
	class int
	list  store.Ratings
}

func (a *app) newRatings(g game.Game) page {
	p := &ratings{app: a, game: g}
	p.load()
	return a.newSheet(text.New("Ratings"), p.build)
}

func (p *ratings) load() {
	ladder := store.Ladder{Game: p.game.About().Name, Class: classes[p.class].value}
	p.list, _ = load(p.app, func(ctx context.Context) (store.Ratings, error) {
		return p.Visitor.History.Ratings(ctx, ladder, scoreRows)
	})
}

func (p *ratings) build(s *ui.Sheet) {
	s.Card(func() {
		p.buildGameChoice(s, p.game, func(i int) {
			p.game = p.Visitor.Catalog.Games()[i]
			p.load()
		})
		s.Choice(text.New("Played by"), each(classes, choice[score.Class].name), p.class, func(i int) {
			p.class = i
			p.load()
		})
	})
	s.Expect(max(scoreRows-len(p.list.Top), 0))
	s.Card(func() {
		if len(p.list.Top) == 0 {
			s.Centred(ui.Faint.Say(text.New("Nobody has a rated match yet.")))
			return
		}
		for _, row := range p.list.Top {
			p.buildRow(s, row)
		}
		if own := p.list.Own; own != nil && own.Rank > len(p.list.Top) {
			p.buildRow(s, *own)
		}
		s.Gap()
		s.Centred(ui.Faint.Say(text.New("A rating with ? is still provisional.")))
	})
}

func (p *ratings) buildRow(s *ui.Sheet, row store.Rated) {
	button := ui.Button{
		Label:  text.Raw(fmt.Sprintf("%2d  %s", row.Rank, row.Name)),
		Detail: text.Raw(fmt.Sprintf("%-5s", row.Rating)),
		Do:     func() { p.push(p.newRatedPlayer(row)) },
	}
	if row.Player == p.Visitor.Account.ID() {
		button.Tone = ui.Good
	}
	s.Button(button)
}

func (p *ratings) newRatedPlayer(row store.Rated) page {
	o := p.loadOverview(text.New("Statistics of %s", row.Name), row.Player)
	return o.newPage(func(s *ui.Sheet) {
		p.buildMatchesWith(s, row.Name, p.game)
		o.build(s)
	})
}
