package pages

import (
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// verdict says how the game ended.
func (t *table) verdict() ui.Span {
	won := t.sight.View.Status() == engine.Won
	switch {
	case t.mode().Contest():
		return t.contestVerdict()
	case !won && slices.ContainsFunc(t.sight.Players, func(p room.Player) bool { return p.OutOfTime }):
		return ui.Bad.Say(text.New("The time is up."))
	case !won && len(t.sight.Players) > 1:
		return ui.Bad.Say(t.sharedLoss())
	case t.seat.Watching() || game.Solitary(t.rules.Variant):
		if won {
			return ui.Good.Say(text.New("Solved!"))
		}
		return ui.Bad.Say(text.New("The game is lost."))
	case won && t.advice.reward.PersonalBest:
		return ui.Good.Say(text.New("You won! A personal best!"))
	case won:
		return ui.Good.Say(text.New("Congratulations, you won!"))
	}
	return ui.Bad.Say(text.New("You lost."))
}

// sharedLoss says whose move lost a board that several played on.
func (t *table) sharedLoss() text.Message {
	switch i := slices.IndexFunc(t.sight.Players, func(p room.Player) bool { return p.Finisher }); {
	case i < 0:
		return text.New("The game is lost.")
	case t.sight.Players[i].ID == t.sight.You:
		return text.New("Bad luck! The last move was yours.")
	default:
		return text.New("Bad luck! The last move was %s's.", t.sight.Players[i].Name)
	}
}

func (t *table) contestVerdict() ui.Span {
	players := t.sight.Players
	switch {
	case len(players) > 0 && players[0].OutOfTime:
		return ui.Bad.Say(text.New("The time is up, and nobody solved it."))
	case len(players) == 0 || players[0].Status != engine.Won:
		return ui.Bad.Say(text.New("Nobody solved it."))
	case len(players) > 1 && players[1].Place == players[0].Place:
		return ui.Accent.Say(text.New("It is a draw."))
	case players[0].ID == t.sight.You:
		return ui.Good.Say(text.New("You won the %s!", wording.ModeName(t.mode())))
	}
	return ui.Accent.Say(text.New("%s won the %s.", players[0].Name, wording.ModeName(t.mode())))
}

// afterVerdict follows the verdict.
func (t *table) afterVerdict() ui.Span {
	switch {
	case t.mode().Contest() && t.me().Ready:
		return ui.Plain.Say(text.New("Waiting for a rematch."))
	case t.sight.Owner != 0 && t.sight.Owner != t.sight.You:
		return ui.Faint.Say(text.New("This is %s's board.", t.sight.Player(t.sight.Owner).Name))
	case t.me().Place > 1 && t.me().Status == engine.Won:
		return ui.Plain.Say(text.New("You solved it, and took place %d.", t.me().Place))
	case t.mode().Contest():
		return ui.Span{}
	case len(t.advice.reward.Share) > 0:
		return ui.Plain.Say(text.Join(" ", text.New("Press v to share."), t.advice.review.Summary.Text))
	}
	return t.advice.remark()
}

// figures lays out an outcome's facts so that none is split between lines.
func (a *app) figures(facts []game.Fact, width int) (lines [][]ui.Span) {
	const gap = 3
	for _, fact := range facts {
		figure := []ui.Span{ui.Faint.Say(fact.Label), ui.Space(1), ui.Strong.Say(fact.Text)}
		if last := len(lines) - 1; last >= 0 && a.look.Width(lines[last]...)+gap+a.look.Width(figure...) <= width {
			lines[last] = append(append(lines[last], ui.Space(gap)), figure...)
		} else {
			lines = append(lines, figure)
		}
	}
	return lines
}

// newResult has all that is known of a finished game.
func newResult(t *table) page {
	p := t.newSheet(text.New("Result"), func(s *ui.Sheet) {
		s.Card(func() { t.buildFigures(s) })
		if share := wording.Share(t.advice.reward); len(share) > 0 {
			s.Card(func() {
				s.Text(ui.Accent.Say(text.New("To share.")), ui.Space(1), ui.Faint.Say(copyAdvice))
				for _, line := range share {
					s.Text(ui.Plain.Say(line))
				}
			})
		}
		if t.mode().Shared() {
			s.Card(func() { t.buildPlayers(s) })
		}
		if !t.advice.review.Summary.Text.IsZero() {
			s.Card(func() { t.buildReview(s) })
		}
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		if t.refresh(); t.sight.Outcome == nil { // the next game has begun
			t.pop()
		} else {
			t.advice.askReview(t)
		}
	}
	return p
}

func (t *table) buildFigures(s *ui.Sheet) {
	s.Text(t.verdict())
	for _, fact := range t.sight.Outcome.Facts {
		s.Pair(ui.Faint.Say(fact.Label), ui.Strong.Say(fact.Text))
	}
	if t.sight.Penalty > 0 {
		s.Pair(ui.Faint.Say(text.New("Penalty")), ui.Strong.Say(wording.Duration(t.sight.Penalty)))
	}
	if streak := t.advice.reward.Streak; streak > 1 {
		s.Pair(ui.Faint.Say(text.New("Streak")), ui.Strong.Say(text.Raw(fmt.Sprint(streak))))
	}
	if t.sight.Unranked != "" {
		s.Pair(ui.Faint.Say(text.New("Unranked")), ui.Plain.Say(wording.Unranked(t.sight.Unranked, t.sight.Outcome)))
	}
	s.Pair(ui.Faint.Say(text.New("Game id")), ui.Plain.Say(text.Raw(string(t.sight.Game))))
}

func (t *table) buildReview(s *ui.Sheet) {
	s.Heading(text.New("Review"))
	summary := t.advice.review.Summary.Text
	if !slices.ContainsFunc(t.advice.notes, func(note screen.Note) bool { return note.Text == t.Language.Say(summary) }) {
		s.Text(ui.Plain.Say(summary))
	}
	for _, note := range t.advice.notes {
		tone := ui.Faint
		if note.Marked {
			tone = ui.Accent
		}
		s.Pair(tone.Say(text.Raw(fmt.Sprint(note.Move))), ui.Plain.Say(text.Raw(note.Text)))
	}
}
