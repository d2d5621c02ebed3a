package pages

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// The terms that the form steps through. A command can ask for any.
var (
	limits    = []time.Duration{0, time.Minute, 2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 20 * time.Minute, time.Hour}
	penalties = []time.Duration{0, 5 * time.Second, room.UsualPenalty, 20 * time.Second, 30 * time.Second, time.Minute}
	lives     = []int{0, 2, room.UsualLives, 5, 10}
)

// A roomSetup is what is to be played in a shared room, being filled in.
type roomSetup struct {
	setup

	mode  room.Mode
	terms room.Terms
}

func newHosting(a *app) page { return newHostingFor(a, "") }

// newHostingFor invites someone once the room is open.
func newHostingFor(a *app, invitee string) page {
	p, listed := &roomSetup{setup: setup{app: a}}, true
	p.chooseGame(0)
	p.submit = func(variant game.Variant) {
		err := p.tryPlay(func(ctx context.Context) (play.Play, error) { return p.Visitor.Host(ctx, p.chosen(variant), listed) })
		if p.ok(err) && invitee != "" {
			p.invite(invitee)
		}
	}
	return p.newPage(text.New("Host a room"), text.New("Open the room"), func(s *ui.Sheet) {
		s.Switch(text.New("In the menu"), listed, func(on bool) { listed = on })
	})
}

// newChange lets the host play something else in the room.
func newChange(g *gamePage) page {
	p := &roomSetup{setup{app: g.app, game: g.game(), form: game.FormOf(g.game(), g.rules.Variant)}, g.mode(), g.sight.Spec.Terms}
	p.submit = func(variant game.Variant) {
		if g.ok(g.await(func(ctx context.Context) error { return g.Visitor.Seat().Change(ctx, p.chosen(variant)) })) {
			for len(g.stack) > 0 && g.top() != page(g) {
				g.pop()
			}
		}
	}
	return p.newPage(text.New("Change the game"), text.New("Play this next"), func(*ui.Sheet) {})
}

func (p *roomSetup) newPage(title, verb text.Message, buildMore func(*ui.Sheet)) page {
	return p.newSheet(title, func(s *ui.Sheet) {
		s.Card(func() {
			modes := p.Visitor.Catalog.Modes(p.game)
			p.buildGameChoice(s, p.game, p.chooseGame)
			s.Choice(text.New("Mode"), each(modes, wording.ModeName), slices.Index(modes, p.mode), func(i int) { p.chooseMode(modes[i]) })
			s.Centred(ui.Faint.Say(p.look.Fit(wording.ModeSummary(p.mode), s.Width())))
			buildMore(s)
			s.Gap()
			p.buildFields(s)
			buildSteps(s, text.New("Time limit"), limits, p.terms.Limit, wording.Duration, func(limit time.Duration) { p.terms.Limit = limit })
			if game.Has[game.PenaltyRules](p.game) {
				buildPenalty(s, &p.terms)
			}
			p.buildSubmit(s, verb)
		})
	})
}

// buildPenalty offers a penalty, and with one the lives.
func buildPenalty(s *ui.Sheet, terms *room.Terms) {
	buildSteps(s, text.New("Penalty"), penalties, terms.Penalty, wording.Duration, func(penalty time.Duration) { *terms = terms.WithPenalty(penalty) })
	if terms.Penalty == 0 {
		s.Reserve()
		return
	}
	number := func(n int) text.Message { return text.Raw(strconv.Itoa(n)) }
	buildSteps(s, text.New("Lives"), lives, terms.Lives, number, func(n int) { terms.Lives = n })
}

// buildSteps adds a choice among steps, of which the first is off.
func buildSteps[T comparable](s *ui.Sheet, label text.Message, steps []T, now T, word func(T) text.Message, set func(T)) {
	labels := each(steps, word)
	labels[0] = text.New("Off")
	s.Choice(label, labels, slices.Index(steps, now), func(i int) { set(steps[i]) })
}

func (p *roomSetup) chosen(variant game.Variant) room.Setup {
	chosen := room.SetupOf(p.mode, p.game, variant)
	chosen.Terms = p.terms
	return chosen
}

// chooseGame keeps the mode, if the game has it.
func (p *roomSetup) chooseGame(i int) {
	p.game = p.Visitor.Catalog.Games()[i]
	p.form = game.FormOf(p.game, p.Visitor.LastVariant(p.game))
	modes := p.Visitor.Catalog.Modes(p.game)
	p.chooseMode(modes[max(slices.Index(modes, p.mode), 0)])
}

// chooseMode also proposes the mode's terms and what the game asks of a race, for
// the host to overrule.
func (p *roomSetup) chooseMode(mode room.Mode) {
	p.mode, p.terms = mode, mode.Traits().Terms
	variant, err := game.Fill(p.game, p.form.Fields)
	if err != nil || !mode.Traits().Puzzle {
		return
	}
	if variant, err = game.ParseRace(p.game, strings.Fields(string(variant.Args()))); err == nil {
		p.form = game.FormOf(p.game, variant)
	}
}
