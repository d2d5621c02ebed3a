package pages

import (
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
)

// A textPrompt is a page that asks for one line of text.
type textPrompt struct {
	// about, if set, stands above the field. verb is the label of the button that answers.
	title, about, label, verb text.Message
	// initial is replaced by typing.
	initial string
	masked  bool
	// answer closes the page if it accepts what was typed.
	answer func(typed string)
}

func (a *app) newTextPrompt(q textPrompt) page {
	field := ui.Editor{Limit: 2 * maxCode, Masked: q.masked}
	field.Suggest(q.initial)
	submit := func() { q.answer(field.Text()) }
	p := a.newSheet(q.title, func(s *ui.Sheet) {
		s.Card(func() {
			if !q.about.IsZero() {
				s.Text(ui.Plain.Say(q.about))
				s.Gap()
			}
			s.Input(q.label, &field, submit)
			s.Button(ui.Button{Label: q.verb, Tone: ui.Strong, Do: submit})
			s.Button(ui.Button{Label: text.New("Not now"), Do: a.pop})
		})
	})
	p.sheet.MaxWidth = wideSheet
	return p
}
