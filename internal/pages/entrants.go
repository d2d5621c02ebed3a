package pages

import (
	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

// newStandings lists every player, each of whom leads to their rounds. The organiser
// also finds those whom they have removed.
func newStandings(p *tournamentPage) page {
	return p.newSheet(text.New("Standings"), func(s *ui.Sheet) {
		s.Card(func() {
			for _, standing := range p.state.Standings {
				s.Button(ui.Button{Label: text.New("%d. %s", standing.Place, standing.Name), Detail: wording.Points(standing.Points), Do: func() {
					p.push(newEntrant(p, standing))
				}})
			}
			if p.state.Organising {
				p.buildRemoved(s)
			}
		})
	})
}

func (p *tournamentPage) buildRemoved(s *ui.Sheet) {
	if len(p.state.Entrants()) == len(p.state.Standings) {
		return
	}
	s.Gap()
	s.Heading(text.New("Removed"))
	for _, e := range p.state.Entrants() {
		if e.Removed {
			s.Button(ui.Button{Label: text.Raw(e.Name), Detail: text.New("let back in"), Do: func() {
				p.do(play.ReadmitEntrant, play.ByNumber(e.Number))
			}})
		}
	}
}

// newEntrant has one player's replays, and what the organiser can do about them.
func newEntrant(p *tournamentPage, standing tournament.Standing) page {
	rules := p.state.Rules
	return p.newSheet(text.Raw(standing.Name), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(text.Join(", ", wording.Points(standing.Points), wording.Hits(standing.Hits, rules.Variant)))
			for i, round := range standing.Rounds {
				if round.Game == "" {
					s.Entry(text.New("Round %d", i+1), text.New("not played"))
					continue
				}
				detail := text.Join(", ", wording.RoundResult(round.Result, rules.About.Ranking), wording.Points(round.Points))
				s.Button(ui.Button{Label: text.New("Replay round %d", i+1), Detail: detail, Do: func() { p.openReplay(round.Game) }})
			}
			if p.state.Organising {
				p.buildPowers(s, standing.Entrant)
			}
		})
	})
}

func (p *tournamentPage) buildPowers(s *ui.Sheet, e tournament.Entrant) {
	rename, remove := text.New("Rename %s", e.Name), text.New("Remove %s", e.Name)
	s.Button(ui.Button{Key: 'r', Label: rename, Do: func() {
		p.push(p.newTextPrompt(textPrompt{
			title: rename, about: text.New("The new name holds for this tournament, and the player cannot change it."),
			label: text.New("Name"), verb: text.New("Change it"), initial: account.PlainName(e.Name),
			answer: func(name string) {
				if p.do(play.RenameEntrant, play.ByNumber(e.Number)+" "+name) {
					p.pop()
					p.pop()
				}
			},
		}))
	}})
	s.Button(ui.Button{Key: 'x', Label: remove, Do: func() {
		p.confirm(ui.Button{Key: 'y', Label: remove, Detail: text.New("you can undo it"), Do: func() {
			p.pop()
			p.do(play.RemoveEntrant, play.ByNumber(e.Number))
		}})
	}})
}
