package pages

import (
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
)

// A setup is a game's settings being filled in, to play alone or to host.
type setup struct {
	*app

	game   game.Game
	form   game.Form
	mode   room.Mode
	listed bool
}

func newSetup(a *app, g game.Game, from game.Variant) page {
	p := &setup{app: a, game: g, form: g.Form(from), mode: room.Solo}
	return a.newSheet(g.About().Title+" settings", func(s *ui.Sheet) {
		s.Card(func() { p.buildForm(s, "Play") })
	})
}

func newHosting(a *app) page {
	p := &setup{app: a, listed: true}
	p.chooseGame(0)
	return a.newSheet("Host a room", func(s *ui.Sheet) {
		s.Card(func() {
			p.buildRoom(s)
			s.Gap()
			p.buildForm(s, "Open the room")
		})
	})
}

func (p *setup) chooseGame(i int) {
	p.game = p.Visitor.Games()[i]
	p.form = p.game.Form(p.Visitor.LastVariant(p.game))
	p.chooseMode(p.Visitor.Modes(p.game)[0])
}

// chooseMode also applies what the game asks of a race, for the host to overrule.
func (p *setup) chooseMode(mode room.Mode) {
	p.mode = mode
	variant, err := p.game.Fill(p.form.Fields)
	if err != nil || mode != room.Race {
		return
	}
	words := slices.Concat(p.game.About().RaceWords, strings.Fields(string(variant.Args())))
	if variant, err = p.game.Parse(words); err == nil {
		p.form = p.game.Form(variant)
	}
}

func (p *setup) buildRoom(s *ui.Sheet) {
	modes := p.Visitor.Modes(p.game)
	p.buildGameChoice(s, p.game, p.chooseGame)
	s.Choice("Mode", labels(modes, modeName), slices.Index(modes, p.mode), func(i int) { p.chooseMode(modes[i]) })
	s.Switch("In the menu", p.listed, func(on bool) { p.listed = on })
	s.Indent(3, func() { s.Text(ui.Faint.Say(ui.Fit(modeSummary(p.mode), s.Width()))) })
}

func (a *app) buildGameChoice(s *ui.Sheet, chosen game.Game, choose func(int)) {
	titles := labels(a.Visitor.Games(), func(g game.Game) string { return g.About().Title })
	s.Choice("Game", titles, slices.Index(titles, chosen.About().Title), choose)
}

func (p *setup) buildForm(s *ui.Sheet, verb string) {
	presets, fields := p.form.Presets, p.form.Fields
	chosen := slices.IndexFunc(presets, func(preset game.Preset) bool {
		return slices.EqualFunc(preset.Values, fields[:len(preset.Values)], func(v int, f game.Field) bool { return v == f.Value })
	})
	s.Choice("Level", labels(presets, func(preset game.Preset) string { return preset.Label }), chosen, func(i int) {
		for j, value := range presets[i].Values {
			fields[j].Value = value
		}
	})
	for i := range fields {
		if f := &fields[i]; f.Min == 0 && f.Max == 1 {
			s.Switch(f.Label, f.Value == 1, func(bool) { f.Value = 1 - f.Value })
		} else {
			s.Number(f.Label, &f.Value, f.Min, f.Max, p.start)
		}
	}
	s.Gap()
	s.Button(ui.Button{Key: 'p', Label: verb, Tone: ui.Strong, Do: p.start})
}

func (p *setup) start() {
	variant, err := p.game.Fill(p.form.Fields)
	switch {
	case !p.ok(err):
	case p.mode.Shared():
		p.sit(p.Visitor.Host(p.ctx, p.game, variant, p.mode, p.listed))
	default:
		p.sit(p.Visitor.Play(p.ctx, p.game, variant))
	}
}

func labels[T any](items []T, label func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = label(item)
	}
	return texts
}

func modeName(mode room.Mode) string {
	if mode == room.Coop {
		return "co-op"
	}
	return string(mode)
}

func modeSummary(mode room.Mode) string {
	switch mode {
	case room.Race:
		return "The same puzzle for all; first wins."
	case room.Duel:
		return "Each sets a code for the other."
	default:
		return "Everyone plays on one board."
	}
}
