package pages

import (
	"context"
	"image"

	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// judge shows what a lesson has made of a move.
func (g *gamePage) judge(answer play.Answer) {
	g.refresh()
	g.lead = ui.Good.Say(answer.Praise)
	if answer.Objection != nil {
		g.lead, g.advice.hint, g.advice.again = ui.Bad.Say(text.New("Taken back.")), *answer.Objection, 0
	}
}

func (g *gamePage) askLessonHint() {
	if len(g.advice.shown().More) > 0 {
		g.advice.again++
		return
	}
	answer, given := load(g.app, func(ctx context.Context) (play.Answer, error) { return g.Visitor.Do(ctx, play.LessonHint, "") })
	if given {
		g.lead, g.advice.hint, g.advice.again = ui.Span{}, *answer.Advice, 0
	}
}

// lessonStatus returns the lines under a lesson's board.
func (g *gamePage) lessonStatus(width int) [][]ui.Span {
	width = min(width, wideSheet)
	lines := g.look.Wrap(width, g.lessonWords()...)
	if news := g.message(); !news.Text.IsZero() {
		lines = append(lines, g.look.Wrap(width, news)...)
	}
	return lines
}

// lessonRows leaves room for a long task, which keeps the board still from one
// sentence to the next.
func (g *gamePage) lessonRows(area image.Rectangle) int {
	const longTask = 240 // characters
	least, wanted := g.board.Size()
	width := min(area.Dx(), wideSheet)
	spare := area.Dy() - min(wanted.Y, area.Dy()*2/3)
	rows := max(len(g.lessonStatus(width)), min((longTask+width-1)/width, spare))
	return min(rows, area.Dy()-least.Y)
}

// lessonWords returns the task, or what stands in for it: a hint, an objection or
// the verdict.
func (g *gamePage) lessonWords() []ui.Span {
	l := *g.sight.Lesson
	lead, main, aside := g.lead, wording.Task(l), l.Task.OnScreen
	switch remark := g.advice.shown(); {
	case l.Over && l.Kind == learn.Rush:
		return []ui.Span{ui.Good.Say(wording.RushResult(l))}
	case l.Solved:
		praise, moral := wording.Solved(l)
		lead, main = ui.Good.Say(praise), moral
	case remark.Text.IsZero():
	case len(remark.More) > 0:
		main, aside = remark.Text, text.New("(%c:more)", 'i')
	case remark.Move == nil:
		main, aside = remark.Text, text.New("Try again.")
	default:
		main, aside = remark.Text, text.Message{}
	}
	spans := []ui.Span{ui.Plain.Say(main)}
	if !lead.Text.IsZero() {
		spans = append([]ui.Span{lead, ui.Space(1)}, spans...)
	}
	if !aside.IsZero() {
		spans = append(spans, ui.Space(1), ui.Accent.Say(aside))
	}
	return spans
}
