package pages

import (
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// verdict says how the game ended.
func (g *gamePage) verdict() ui.Span {
	won := g.sight.View.Status() == engine.Won
	switch {
	case g.mode().Contest():
		return g.contestVerdict()
	case !won && slices.ContainsFunc(g.sight.Players, func(p room.Player) bool { return p.OutOfTime }):
		return ui.Bad.Say(text.New("The time is up."))
	case !won && len(g.sight.Players) > 1:
		return ui.Bad.Say(g.sharedLoss())
	case g.sight.Watching() || g.sight.Match != nil || game.Solitary(g.rules.Variant):
		if won {
			return ui.Good.Say(text.New("Solved!"))
		}
		return ui.Bad.Say(text.New("The game is lost."))
	case won && g.behindRival():
		return ui.Accent.Say(text.New("Solved."))
	case won && g.advice.reward.PersonalBest:
		return ui.Good.Say(text.New("You won! A personal best!"))
	case won:
		return ui.Good.Say(text.New("Congratulations, you won!"))
	}
	return ui.Bad.Say(text.New("You lost."))
}

// behindRival reports whether the game of a challenge was better than the player's.
func (g *gamePage) behindRival() bool {
	rival := g.sight.Rival
	return rival != nil && rival.Status == engine.Won && rival.Score < g.sight.Outcome.Score
}

// sharedLoss says whose move lost a board that several played on.
func (g *gamePage) sharedLoss() text.Message {
	switch i := slices.IndexFunc(g.sight.Players, func(p room.Player) bool { return p.Finisher }); {
	case i < 0:
		return text.New("The game is lost.")
	case g.sight.Players[i].ID == g.sight.You:
		return text.New("Bad luck! The last move was yours.")
	default:
		return text.New("Bad luck! The last move was %s's.", g.sight.Players[i].Name)
	}
}

func (g *gamePage) contestVerdict() ui.Span {
	players := g.sight.Players
	switch {
	case len(players) > 0 && players[0].OutOfTime:
		return ui.Bad.Say(text.New("The time is up, and nobody solved it."))
	case len(players) == 0 || players[0].Status != engine.Won:
		return ui.Bad.Say(text.New("Nobody solved it."))
	case len(players) > 1 && players[1].Place == players[0].Place:
		return ui.Accent.Say(text.New("It is a draw."))
	case players[0].ID == g.sight.You:
		return ui.Good.Say(text.New("You won the %s!", wording.ModeName(g.mode())))
	}
	return ui.Accent.Say(text.New("%s won the %s.", players[0].Name, wording.ModeName(g.mode())))
}

// afterVerdict follows the verdict.
func (g *gamePage) afterVerdict() ui.Span {
	switch {
	case g.mode().Contest() && g.me().Ready:
		return ui.Plain.Say(text.New("Waiting for a rematch."))
	case g.sight.Owner != 0 && g.sight.Owner != g.sight.You:
		return ui.Faint.Say(text.New("This is %s's board.", g.sight.Player(g.sight.Owner).Name))
	case g.me().Place > 1 && g.me().Status == engine.Won:
		return ui.Plain.Say(text.New("You solved it, and took place %d.", g.me().Place))
	case g.mode().Contest():
		return ui.Span{}
	case g.sight.Rival != nil:
		return g.versus()
	case g.advice.reward.Share != nil:
		return ui.Plain.Say(text.Join(" ", text.New("Press v to share."), g.advice.review.Summary.Text))
	}
	return g.advice.remark()
}

// figures lays out an outcome's facts so that none is split between lines.
func (a *app) figures(facts []game.Fact, width int) (lines [][]ui.Span) {
	const gap = 3
	for _, fact := range facts {
		if fact.Label.IsZero() {
			continue
		}
		figure := []ui.Span{ui.Faint.Say(fact.Label), ui.Space(1), ui.Strong.Say(fact.Text)}
		if last := len(lines) - 1; last >= 0 && a.look.Width(lines[last]...)+gap+a.look.Width(figure...) <= width {
			lines[last] = append(append(lines[last], ui.Space(gap)), figure...)
		} else {
			lines = append(lines, figure)
		}
	}
	return lines
}
