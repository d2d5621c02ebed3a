package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
)

// A setup is a game's settings being filled in.
type setup struct {
	*app

	game   game.Game
	form   game.Form
	submit func(game.Variant)
}

func newSetup(a *app, g game.Game, from game.Variant) page {
	p := &setup{app: a, game: g, form: game.FormOf(g, from), submit: func(variant game.Variant) {
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Play(ctx, g, variant) })
	}}
	return a.newSheet(text.New("%s settings", g.About().Title), func(s *ui.Sheet) {
		s.Card(func() {
			p.buildFields(s)
			p.buildSubmit(s, text.New("Play"))
		})
	})
}

func (a *app) buildGameChoice(s *ui.Sheet, chosen game.Game, choose func(int)) {
	games := a.Visitor.Catalog.Games()
	titles := each(games, func(g game.Game) text.Message { return g.About().Title })
	s.Choice(text.New("Game"), titles, slices.IndexFunc(games, func(g game.Game) bool { return g.About().Name == chosen.About().Name }), choose)
}

func (p *setup) buildFields(s *ui.Sheet) {
	presets, fields := p.form.Presets, p.form.Fields
	chosen := slices.IndexFunc(presets, func(preset game.Preset) bool {
		return slices.EqualFunc(preset.Values, fields[:len(preset.Values)], func(v int, f game.Field) bool { return v == f.Value })
	})
	if len(presets) > 0 {
		s.Choice(text.New("Level"), each(presets, func(preset game.Preset) text.Message { return preset.Label }), chosen, func(i int) {
			for j, value := range presets[i].Values {
				fields[j].Value = value
			}
		})
	}
	for i := range fields {
		switch f := &fields[i]; {
		case f.Names != nil:
			s.Choice(f.Label, f.Names, f.Value, func(value int) { f.Value = value })
		case f.Min == 0 && f.Max == 1:
			s.Switch(f.Label, f.Value == 1, func(bool) { f.Value = 1 - f.Value })
		default:
			s.Number(f.Label, &f.Value, f.Min, f.Max, p.start)
		}
		s.Explain(fields[i].Help)
	}
}

func (p *setup) buildSubmit(s *ui.Sheet, verb text.Message) {
	s.Gap()
	s.Button(ui.Button{Key: 'p', Label: verb, Tone: ui.Strong, Do: p.start})
}

func (p *setup) start() {
	if variant, err := game.Fill(p.game, p.form.Fields); p.ok(err) {
		p.submit(variant)
	}
}
