package pages

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const againKey, challengeKey = 'a', 'c'

func (a *app) openChallenge(origin room.Origin) {
	a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Challenge(ctx, origin) })
}

// buildChallenge offers a board again, to the player and to their friends.
func (a *app) buildChallenge(s *ui.Sheet, origin room.Origin) {
	s.Button(ui.Button{Key: againKey, Label: text.New("Try this board again"), Detail: text.New("unranked"), Do: func() { a.openChallenge(origin) }})
	if line := a.Visitor.ChallengeLine(origin); line != "" {
		s.Text(ui.Accent.Say(text.New("Challenge a friend.")), ui.Space(1), ui.Faint.Say(copyAdvice))
		s.Text(ui.Copyable(line))
	}
}

func (a *app) newChallenge(origin room.Origin, rival string) page {
	p := a.newSheet(text.New("Challenge"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Text(ui.Plain.Say(text.New("Anyone can play this board beside the recorded progress of %s.", rival)))
			s.Gap()
			a.buildChallenge(s, origin)
		})
	})
	p.sheet.MaxWidth = wideSheet
	return p
}

// rivalLine shows, in a challenge, how far the recorded game had come by now.
func (g *gamePage) rivalLine(width int) []ui.Span {
	rival := g.sight.Rival
	if rival == nil {
		return nil
	}
	done, status := rival.At(g.sight.Clock(g.Visitor.Now()))
	return g.laneLine(g.laneName(text.Raw(rival.Name), width), done, rival.Total, laneTones[status].Say(wording.RivalsResult(rival)), width)
}

// versus compares a challenge that has ended with its rival's game.
func (g *gamePage) versus() ui.Span {
	return ui.Plain.Say(wording.Versus(g.sight.Rival, g.sight.View.Status(), *g.sight.Outcome))
}

// standingFacts are the reward's figures, to be laid out as an outcome's are.
func (g *gamePage) standingFacts() []game.Fact {
	return each(wording.Reward(g.advice.reward, g.Visitor.Now()), func(f wording.Figure) game.Fact {
		return game.Fact{Label: f.Label, Text: f.Value}
	})
}
