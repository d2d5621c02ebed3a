package pages

import (
	"context"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// listedMatches is how many decided matches the list has.
const listedMatches = 30

// playMatch commits the player to a match. One who cannot meet other people plays the
// lowest level of the computer that they have not beaten.
func (a *app) playMatch(request play.MatchRequest) {
	a.openPlay(func(ctx context.Context) (_ play.Play, err error) {
		if request.With == "" && request.Computer == 0 && (a.Visitor.Guest() || a.local()) {
			if request.Computer, err = a.Visitor.NextComputer(ctx, request.Game); err != nil {
				return nil, err
			}
		}
		return a.Visitor.PlayMatch(ctx, request)
	})
}

// buildMatchesWith offers a match in each of some games against another account.
func (a *app) buildMatchesWith(s *ui.Sheet, name string, games ...game.Game) {
	if a.Visitor.Guest() || a.local() || name == a.Visitor.Name() || account.ShortName(name) != name { // only a guest's has a short form
		return
	}
	for _, g := range games {
		if about := g.About(); game.Is[game.Rated](g) {
			s.WholeButton(ui.Button{Label: text.New("Challenge %s", name), Detail: text.New("%s, rated", about.Title), Do: func() {
				a.playMatch(play.MatchRequest{Game: about.Name, With: name})
			}})
		}
	}
}

// newMatches lists the player's matches.
func newMatches(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage(text.New("Your matches"))
	}
	var views []match.View
	var loadedAt int
	var newsAt time.Time
	p := a.newSheet(text.New("Your matches"), func(s *ui.Sheet) {
		s.Card(func() {
			if len(views) == 0 {
				s.Text(ui.Faint.Say(text.New("You have no matches yet.")))
			}
			for _, v := range views {
				s.WholeButton(a.matchButton(v))
			}
		})
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		if loadedAt == a.pushes && newsAt.Equal(a.Visitor.Account.NewsAt()) {
			return
		}
		loadedAt, newsAt = a.pushes, a.Visitor.Account.NewsAt()
		views, _ = load(a, func(ctx context.Context) ([]match.View, error) { return a.Visitor.Matches(ctx, listedMatches) })
	}
	return p
}

func (a *app) matchButton(v match.View) ui.Button {
	title := text.Raw(string(v.Plan.Setup.Game))
	if g, err := a.Visitor.Catalog.Game(v.Plan.Setup.Game); err == nil {
		title = g.About().Title
	}
	button := ui.Button{
		Label:  text.Join(" · ", wording.ListedOpponent(v), title),
		Detail: wording.MatchState(v),
		Do:     func() { a.openMatch(v.ID) },
	}
	if v.You.Result == nil {
		button.Tone = ui.Good
	}
	return button
}

// openMatch opens one of the player's matches: a challenge to answer, their game if
// that is under way, or else its result.
func (a *app) openMatch(id match.ID) {
	a.inbox.lookedAt(id)
	m, loaded := load(a, func(ctx context.Context) (play.Match, error) { return a.Visitor.Match(ctx, id) })
	switch {
	case !loaded:
	case m.You.Playing():
		a.answerMatch(id)
	case m.YourTurn():
		a.push(a.newSheet(matchTitle(&m), func(s *ui.Sheet) { a.buildChallenged(s, &m) }))
	default:
		a.push(a.newSheet(matchTitle(&m), func(s *ui.Sheet) { a.buildMatchResult(s, &m) }))
	}
}

func matchTitle(m *play.Match) text.Message {
	return wording.Title(room.TitleOf(room.Spec{Setup: m.Plan.Setup}, m.Rules))
}

func (a *app) answerMatch(id match.ID) {
	a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.AnswerMatch(ctx, id) })
}

// buildChallenged asks about a challenge. Leaving it puts the answer off.
func (a *app) buildChallenged(s *ui.Sheet, m *play.Match) {
	decline := func() {
		if a.ok(a.await(func(ctx context.Context) error { return a.Visitor.Decline(ctx, m.ID) })) {
			a.pop()
			a.notice = ui.Plain.Say(text.New("You have declined the challenge."))
		}
	}
	s.Card(func() {
		s.Heading(text.New("%s challenges you at %s", wording.Opponent(m.View), m.Rules.About.Title))
		s.Text(ui.Plain.Say(text.Join(" ", wording.MatchStakes(m), wording.Tally(m))))
		s.Text(ui.Faint.Say(text.New("You can play until %s. Your clock starts after a countdown.", text.Date(m.Expires))))
		s.Text(ui.Faint.Say(a.costOfLeaving()))
		s.Gap()
		if m.Plan.Class == score.Bot {
			s.Text(ui.Faint.Say(text.Sentence(text.Of(play.ErrBotsMatch))))
		} else {
			s.Button(ui.Button{Key: 'p', Label: text.New("Play"), Tone: ui.Strong, Do: func() { a.answerMatch(m.ID) }})
		}
		s.Button(ui.Button{Label: text.New("Not now"), Do: a.pop})
		s.Button(ui.Button{Key: 'd', Label: text.New("Decline"), Do: decline})
	})
}
