package pages

import (
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// verdict says how the game ended.
func (t *table) verdict() ui.Span {
	won := t.sight.View.Status() == engine.Won
	switch {
	case t.mode().Contest():
		return t.contestVerdict()
	case t.seat.Watching() || t.rules.Variant.Solitary():
		if won {
			return ui.Good.Say("Solved!")
		}
		return ui.Bad.Say("The game is lost.")
	case won && t.counsel.reward.PersonalBest:
		return ui.Good.Say("You won! A personal best!")
	case won:
		return ui.Good.Say("Congratulations, you won!")
	}
	return ui.Bad.Say("You lost.")
}

func (t *table) contestVerdict() ui.Span {
	players := t.sight.Players
	switch {
	case len(players) == 0 || players[0].Status != engine.Won:
		return ui.Bad.Say("Nobody solved it.")
	case len(players) > 1 && players[1].Place == players[0].Place:
		return ui.Accent.Say("It is a draw.")
	case players[0].ID == t.sight.You:
		return ui.Good.Say(fmt.Sprintf("You won the %s!", t.mode()))
	}
	return ui.Accent.Say(fmt.Sprintf("%s won the %s.", players[0].Name, t.mode()))
}

// afterword follows the verdict.
func (t *table) afterword() ui.Span {
	switch {
	case t.mode().Contest() && t.me().Ready:
		return ui.Plain.Say("Waiting for a rematch.")
	case t.sight.Owner != 0 && t.sight.Owner != t.sight.You:
		return ui.Faint.Say("This is " + t.player(t.sight.Owner).Name + "'s board.")
	case t.mode().Contest():
		return ui.Span{}
	case len(t.counsel.reward.Share) > 0:
		return ui.Plain.Say("Press v to share. " + t.counsel.review.Summary.Text)
	}
	return t.counsel.remark()
}

// figures lays out an outcome's facts so that none is split between lines.
func figures(facts []game.Fact, width int) (spans []ui.Span) {
	const gap = "   "
	used := 0
	for _, fact := range facts {
		size := len(fact.Label) + 1 + len(fact.Text)
		if used > 0 && used+len(gap)+size > width {
			spans, used = append(spans, ui.Break), 0
		} else if used > 0 {
			spans, used = append(spans, ui.Plain.Say(gap)), used+len(gap)
		}
		spans, used = append(spans, ui.Faint.Say(fact.Label+" "), ui.Strong.Say(fact.Text)), used+size
	}
	return spans
}

// newResult has all that is known of a finished game.
func newResult(t *table) page {
	p := t.newSheet("Result", func(s *ui.Sheet) {
		s.Card(func() { t.buildFigures(s) })
		if share := t.counsel.reward.Share; len(share) > 0 {
			s.Card(func() {
				s.Text(ui.Accent.Say("To share. "), ui.Faint.Say(copyAdvice))
				for _, line := range share {
					s.Text(ui.Plain.Say(line))
				}
			})
		}
		if t.mode().Shared() {
			s.Card(func() { t.buildPlayers(s) })
		}
		if t.counsel.review.Summary.Text != "" {
			s.Card(func() { t.buildReview(s) })
		}
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		if t.refresh(); t.sight.Outcome == nil { // the next game has begun
			t.pop()
		} else {
			t.counsel.askReview(t)
		}
	}
	return p
}

func (t *table) buildFigures(s *ui.Sheet) {
	s.Text(t.verdict())
	for _, fact := range t.sight.Outcome.Facts {
		s.Pair(ui.Faint.Say(fact.Label), ui.Strong.Say(fact.Text))
	}
	if streak := t.counsel.reward.Streak; streak > 1 {
		s.Pair(ui.Faint.Say("Streak"), ui.Strong.Say(fmt.Sprint(streak)))
	}
	if t.sight.Unranked != "" {
		s.Pair(ui.Faint.Say("Unranked"), ui.Plain.Say(t.sight.Unranked))
	}
	s.Pair(ui.Faint.Say("Game id"), ui.Plain.Say(string(t.sight.Game)))
}

func (t *table) buildReview(s *ui.Sheet) {
	s.Heading("Review")
	summary := t.counsel.review.Summary.Text
	if !slices.ContainsFunc(t.counsel.notes, func(note screen.Note) bool { return note.Text == summary }) {
		s.Text(ui.Plain.Say(summary))
	}
	for _, note := range t.counsel.notes {
		tone := ui.Faint
		if note.Marked {
			tone = ui.Accent
		}
		s.Pair(tone.Say(fmt.Sprint(note.Move)), ui.Plain.Say(note.Text))
	}
}
