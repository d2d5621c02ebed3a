package pages

import (
	"context"
	"maps"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
)

// strengths holds, for each game that has matches, the computer's level to offer.
type strengths map[game.Name]game.Strength

func (s strengths) anyBeaten() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(s)), func(next game.Strength) bool { return next > game.Weakest })
}

func (a *app) nextStrengths(ctx context.Context) (strengths, error) {
	next := strengths{}
	for _, g := range a.Visitor.Catalog.Games() {
		if !game.Is[game.Rated](g) {
			continue
		}
		strength, err := a.Visitor.NextComputer(ctx, g.About().Name)
		if err != nil {
			return nil, err
		}
		next[g.About().Name] = strength
	}
	return next, nil
}

// buildOpponents offers a person and the computer, in the game that was played last.
func (m *menu) buildOpponents(s *ui.Sheet) {
	about := m.game.About()
	strength, hasMatches := m.strengths[about.Name]
	if !hasMatches {
		return
	}
	if !m.local() {
		s.Button(ui.Button{Key: 'm', Label: text.New("Play a match"), Tone: ui.Strong, Detail: about.Title, Do: func() {
			m.playMatch(play.MatchRequest{Game: about.Name})
		}})
	}
	s.Button(ui.Button{Key: 'v', Label: text.New("Play the computer"), Detail: text.New("level %d", strength), Do: func() {
		m.playMatch(play.MatchRequest{Game: about.Name, Computer: strength})
	}})
}

// buildOpponentChoice is buildOpponents in any game, and at any of the computer's levels.
func (m *menu) buildOpponentChoice(s *ui.Sheet) {
	m.buildGameChoice(s, m.game, func(i int) { m.game = m.Visitor.Catalog.Games()[i] })
	name := m.game.About().Name
	strength, hasMatches := m.strengths[name]
	if !hasMatches {
		return
	}
	var levels []text.Message
	for level := game.Weakest; level <= game.Strongest; level++ {
		levels = append(levels, text.New("level %d", level))
	}
	s.Choice(text.New("Computer"), levels, int(strength-game.Weakest), func(i int) { m.strengths[name] = game.Weakest + game.Strength(i) })
	s.Gap()
	m.buildOpponents(s)
}
