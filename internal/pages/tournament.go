package pages

import (
	"errors"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// signInKey lets an organiser with a pass take charge of a projector.
const signInKey = 'o'

// A tournamentPage follows a tournament from round to round. A player sees their
// board while a round is on. Otherwise it is the projector.
type tournamentPage struct {
	*app

	play  play.Play
	sight play.Sight
	state *play.Tournament
	gone  error // why the visitor is no longer in the tournament
	// since is when the phase last changed.
	since time.Time

	game    *gamePage
	onBoard bool
}

// A starter is a play's page, which comes to the top when a contest starts.
type starter interface {
	// starting takes in news, and reports whether a start has just come near.
	starting() bool
}

func newTournamentPage(a *app, playing play.Play) page {
	return &tournamentPage{app: a, play: playing, game: newGamePage(a, playing)}
}

func (p *tournamentPage) refresh() {
	last := p.state
	p.sight, p.gone = p.sightOf(p.play)
	p.state = p.sight.Tournament
	p.ok(p.state.Behind)
	if last == nil || last.ID != p.state.ID || last.Phase != p.state.Phase || last.Round != p.state.Round {
		p.since, p.onBoard = p.Visitor.Now(), p.state.Phase == tournament.Live
		if p.state.Phase == tournament.Countdown && p.state.You >= 0 {
			p.alert(text.New("your game starts"))
		}
	}
	if !p.sight.Concealed {
		p.game.update(p.sight, p.gone)
	}
}

func (p *tournamentPage) starting() bool {
	before := p.state.Round
	p.refresh()
	return p.state.You >= 0 && p.state.Round != before
}

func (p *tournamentPage) showsBoard() bool { return p.onBoard && !p.sight.Concealed }

func (p *tournamentPage) draw(c *screen.Canvas) {
	if p.showsBoard() {
		p.game.draw(c)
		return
	}
	p.drawProjector(c)
	p.keyBar.Draw(c, &p.look, append(each(p.actions(), func(b ui.Button) ui.Binding { return ui.Bind(b.Key, b.Label) }), helpKey, backKey), 2)
}

// actions lists what can be done now, the most wanted first.
func (p *tournamentPage) actions() (actions []ui.Button) {
	t := p.state
	offer := func(possible bool, key screen.Key, label text.Message, do func()) {
		if possible && p.gone == nil {
			actions = append(actions, ui.Button{Key: key, Label: label, Do: do})
		}
	}
	offer(!p.sight.Concealed && !t.RoundsLeft(), 'b', text.New("board"), func() { p.onBoard = true })
	for _, o := range play.Offers(p.play.Actions(), &p.sight, true) {
		offer(true, o.Press, o.Label, func() { p.take(o) })
	}
	offer(len(t.Entrants()) > 0, 'v', text.New("players"), func() { p.push(newStandings(p)) })
	offer(t.You < 0 && p.Visitor.Guest(), signInKey, text.New("sign in"), func() { p.push(p.newSignIn()) })
	offer(t.You >= 0 && p.Visitor.Guest(), 'a', text.New("name"), func() { p.push(newRename(p.app)) })
	return actions
}

func (p *tournamentPage) handle(event screen.Event) {
	switch {
	case p.showsBoard() && (event.Key == play.StandingsKey || event.Key == 'q'):
		p.onBoard = false
	case p.showsBoard():
		p.game.handle(event)
	case event.Key == 'q':
		p.Visitor.Close()
		p.pop()
	case event.Key == '?':
		p.push(newTournamentHelp(p))
	default:
		p.press(event.Key)
	}
}

// press does what a key stands for, or says why an organiser's key does nothing.
func (p *tournamentPage) press(key screen.Key) {
	for _, action := range p.actions() {
		if action.Key == key {
			action.Do()
			return
		}
	}
	why := p.state.WhyNot(key)
	if errors.Is(why, tournament.ErrNotOrganiser) && p.state.You < 0 && p.Visitor.Guest() {
		why = text.Errorf("only %s can do that; if that is you, press %c and sign in", p.state.OrganiserName, signInKey)
	}
	p.ok(why)
}

func newTournamentHelp(p *tournamentPage) page {
	sheet := p.newSheet(wording.TournamentTitle(p.state.Plan), func(s *ui.Sheet) {
		t := p.state
		s.Card(func() {
			s.Heading(wording.TournamentGame(t.Plan, p.Visitor.Catalog))
			s.Text(ui.Plain.Say(p.rule()))
			s.Gap()
			s.Pair(ui.Faint.Say(text.New("Players:")), ui.Copyable(p.Visitor.JoinLine(t.JoinCode(t.Code))))
			s.Pair(ui.Faint.Say(text.New("Projector:")), ui.Copyable(p.Visitor.LineFor("watch", t.Code)))
			s.Pair(ui.Faint.Say(text.New("Results:")), ui.Plain.Say(text.Raw("tournament results "+string(t.Code)+" --csv")))
			if line := p.Visitor.WayBack(); line != "" {
				s.Pair(ui.Faint.Say(text.New("Rejoin:")), ui.Copyable(line))
			}
		})
		s.Card(func() {
			for _, action := range p.actions() {
				do := action.Do
				action.Do = func() {
					p.pop()
					do()
				}
				s.Button(action)
			}
			for _, paragraph := range t.Rules.About.Rules {
				s.Gap()
				s.Text(ui.Plain.Say(paragraph))
			}
		})
	})
	sheet.sheet.MaxWidth = wideSheet
	return sheet
}

func (p *tournamentPage) rule() text.Message {
	return text.Join(" ", wording.Scoring(p.state.Rules.About.Ranking), wording.Terms(p.state.Setup.Terms, p.state.Rules.Variant))
}

// roundRemarks are those of a board in a tournament.
func roundRemarks(t *play.Tournament) []text.Message {
	if t.SelfPaced() {
		return []text.Message{text.New("round %d of %d", t.Round, t.Rounds)}
	}
	return []text.Message{text.New("round %d of %d", t.Round, t.Rounds), text.New("%d of %d solved", t.Solved, len(t.Rows))}
}
