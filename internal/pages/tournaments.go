package pages

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

// newTournaments lists the tournaments to join or look at, and leads to a new one.
func newTournaments(a *app) page {
	all, _ := load(a, a.Visitor.Tournaments)
	isOver := func(t store.Tournament) bool { return t.Stage == tournament.Ended }
	all = slices.Concat(slices.DeleteFunc(slices.Clone(all), isOver), slices.DeleteFunc(all, func(t store.Tournament) bool { return !isOver(t) }))
	return a.newSheet(text.New("Tournaments"), func(s *ui.Sheet) {
		s.Card(func() {
			for _, t := range all {
				stage := wording.Stage(t.Schedule, t.Phase(a.Visitor.Now()))
				s.Button(ui.Button{Label: text.Join(", ", wording.TournamentTitle(t.Plan), text.Raw(t.OrganiserName)), Detail: stage, Do: func() { a.openTournament(t) }})
			}
			if len(all) > 0 {
				s.Gap()
			}
			switch {
			case a.Visitor.Guest():
				s.Text(ui.Faint.Say(text.Sentence(text.Of(lobby.ErrGuestOrganiser))))
			case a.Visitor.Account.Roster() != "":
				s.Text(ui.Faint.Say(text.New("The tournaments of your group are listed here.")))
			default:
				s.Button(ui.Button{Key: 'n', Label: text.New("New tournament"), Tone: ui.Strong, Do: func() { a.push(newPlanner(a)) }})
			}
		})
	})
}

// openTournament shows the organiser the projector, and seats anyone else.
func (a *app) openTournament(t store.Tournament) {
	if !a.Visitor.Guest() && t.Organiser == a.Visitor.Account.ID() {
		a.watch(string(t.Code))
	} else {
		a.join(string(t.Code))
	}
}

// A planner is a tournament being set up.
type planner struct {
	setup

	plan  tournament.Plan
	title ui.Editor
}

func newPlanner(a *app) page { return newPlannerFor(a, "") }

// newPlannerFor plans a tournament of a group, or with "" one for anyone.
func newPlannerFor(a *app, group room.Code) page {
	p := &planner{
		plan:  tournament.Plan{Rounds: tournament.UsualRounds, Break: tournament.UsualBreak, Listed: true, Group: group},
		title: ui.Editor{Limit: tournament.MaxTitle},
	}
	p.plan.Setup.Terms = tournament.UsualTerms()
	p.setup = setup{app: a, submit: p.open}
	p.chooseGame(0)
	return a.newSheet(text.New("New tournament"), func(s *ui.Sheet) { s.Card(func() { p.build(s) }) })
}

func (p *planner) chooseGame(i int) {
	p.game = p.Visitor.Catalog.Games()[i]
	variant := p.game.Levels()[0]
	if fair, err := game.ParseRace(p.game, strings.Fields(string(variant.Args()))); err == nil {
		variant = fair
	}
	p.form = game.FormOf(p.game, variant)
}

func (p *planner) build(s *ui.Sheet) {
	limits, terms := limits[1:], &p.plan.Setup.Terms // a round always has one
	p.buildGameChoice(s, p.game, p.chooseGame)
	s.Number(text.New("Rounds"), &p.plan.Rounds, 1, tournament.MaxRounds, p.start)
	s.Choice(text.New("Time limit"), each(limits, wording.Duration), slices.Index(limits, terms.Limit), func(i int) { terms.Limit = limits[i] })
	if game.Has[game.PenaltyRules](p.game) {
		buildPenalty(s, terms)
	}
	s.Input(text.New("Title"), &p.title, p.start)
	if p.plan.Group == "" {
		s.Switch(text.New("In the menu"), p.plan.Listed, func(on bool) { p.plan.Listed = on })
	} else {
		p.buildWithin(s)
	}
	p.buildFields(s)
	p.buildSubmit(s, text.New("Open the tournament"))
}

func (p *planner) open(variant game.Variant) {
	plan := p.plan
	plan.Title, plan.Setup = p.title.Text(), room.SetupOf(room.Heat, p.game, variant)
	plan.Setup.Terms = p.plan.Setup.Terms
	p.openPlay(func(ctx context.Context) (play.Play, error) {
		code, err := p.Visitor.NewTournament(ctx, plan)
		if err != nil {
			return nil, err
		}
		return p.Visitor.Watch(ctx, string(code))
	})
}
