package pages

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// A setup is a game's settings being filled in, to play alone or to host.
type setup struct {
	*app

	game   game.Game
	form   game.Form
	mode   room.Mode
	listed bool
	// invitee is invited once the room is open.
	invitee string
}

func newSetup(a *app, g game.Game, from game.Variant) page {
	p := &setup{app: a, game: g, form: game.FormOf(g, from), mode: room.Solo}
	return a.newSheet(text.New("%s settings", g.About().Title), func(s *ui.Sheet) {
		s.Card(func() { p.buildForm(s, text.New("Play")) })
	})
}

func newHosting(a *app) page { return newHostingFor(a, "") }

func newHostingFor(a *app, invitee string) page {
	p := &setup{app: a, listed: true, invitee: invitee}
	p.chooseGame(0)
	return a.newSheet(text.New("Host a room"), func(s *ui.Sheet) {
		s.Card(func() {
			p.buildRoom(s)
			s.Gap()
			p.buildForm(s, text.New("Open the room"))
		})
	})
}

func (p *setup) chooseGame(i int) {
	p.game = p.Visitor.Catalog.Games()[i]
	p.form = game.FormOf(p.game, p.Visitor.LastVariant(p.game))
	p.chooseMode(p.Visitor.Catalog.Modes(p.game)[0])
}

// chooseMode also applies what the game asks of a race, for the host to overrule.
func (p *setup) chooseMode(mode room.Mode) {
	p.mode = mode
	variant, err := game.Fill(p.game, p.form.Fields)
	if err != nil || !mode.Traits().Puzzle {
		return
	}
	if variant, err = game.ParseRace(p.game, strings.Fields(string(variant.Args()))); err == nil {
		p.form = game.FormOf(p.game, variant)
	}
}

func (p *setup) buildRoom(s *ui.Sheet) {
	modes := p.Visitor.Catalog.Modes(p.game)
	p.buildGameChoice(s, p.game, p.chooseGame)
	s.Choice(text.New("Mode"), each(modes, wording.ModeName), slices.Index(modes, p.mode), func(i int) { p.chooseMode(modes[i]) })
	s.Switch(text.New("In the menu"), p.listed, func(on bool) { p.listed = on })
	s.Indent(3, func() { s.Text(ui.Faint.Say(p.look.Fit(wording.ModeSummary(p.mode), s.Width()))) })
}

func (a *app) buildGameChoice(s *ui.Sheet, chosen game.Game, choose func(int)) {
	games := a.Visitor.Catalog.Games()
	titles := each(games, func(g game.Game) text.Message { return g.About().Title })
	s.Choice(text.New("Game"), titles, slices.IndexFunc(games, func(g game.Game) bool { return g.About().Name == chosen.About().Name }), choose)
}

func (p *setup) buildForm(s *ui.Sheet, verb text.Message) {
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
	}
	s.Gap()
	s.Button(ui.Button{Key: 'p', Label: verb, Tone: ui.Strong, Do: p.start})
}

func (p *setup) start() {
	variant, err := game.Fill(p.game, p.form.Fields)
	switch {
	case !p.ok(err):
	case p.mode.Shared():
		err := p.trySeat(func(ctx context.Context) (*lobby.Seat, error) {
			return p.Visitor.Host(ctx, room.SetupOf(p.mode, p.game, variant), p.listed)
		})
		if p.ok(err) && p.invitee != "" {
			p.invite(p.invitee)
		}
	default:
		p.openSeat(func(ctx context.Context) (*lobby.Seat, error) { return p.Visitor.Play(ctx, p.game, variant) })
	}
}
