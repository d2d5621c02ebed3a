package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A choice is one value of a setting, and the word that it is stored as. The
// first of each list is the default.
type choice[T any] struct {
	word  string
	label text.Message
	value T
}

func (o choice[T]) name() text.Message { return o.label }

var (
	themes = []choice[screen.Theme]{
		{"", text.New("Classic"), screen.Classic},
		{"dark", text.New("Dark"), screen.Dark},
		{"contrast", text.New("High contrast"), screen.HighContrast},
		{"colorblind", text.New("Colour-blind"), screen.ColorBlind},
	}
	depths = []choice[screen.Depth]{
		{label: text.New("Automatic")},
		{"rgb", text.New("RGB"), screen.TrueColor},
		{"256", text.Raw("256"), screen.Colors256},
		{"16", text.Raw("16"), screen.Colors16},
		{"none", text.New("None"), screen.NoColor},
	}
	charsets = []choice[screen.Profile]{
		{label: text.New("Automatic")},
		{"unicode", text.New("Unicode"), screen.Profile{}},
		{"narrow", text.New("East Asian"), screen.Profile{Narrow: true}},
		{"ascii", text.New("ASCII"), screen.Profile{ASCII: true}},
	}
	// cellSizes are in the order of their rows, from 0.
	cellSizes = []text.Message{
		text.New("Automatic"), text.New("Small"), text.New("Medium"), text.New("Large"), text.New("Larger"), text.New("Largest"),
	}
)

// chosen returns the index of the choice stored as word, or of the default.
func chosen[T any](choices []choice[T], word string) int {
	return max(slices.IndexFunc(choices, func(o choice[T]) bool { return o.word == word }), 0)
}

func override[T any](value *T, choices []choice[T], word string) {
	if i := chosen(choices, word); i > 0 {
		*value = choices[i].value
	}
}

// preferredProfile lets the player's settings overrule what was detected.
func preferredProfile(p account.Preferences, profile screen.Profile) screen.Profile {
	override(&profile.Theme, themes, p.Theme)
	override(&profile.Depth, depths, p.Depth)
	charset := profile
	override(&charset, charsets, p.Charset)
	profile.ASCII, profile.Narrow = charset.ASCII, charset.Narrow
	return profile
}

func (a *app) boardOptions() screen.Options {
	p := a.Visitor.Account.Preferences()
	return screen.Options{CellRows: p.CellRows, QuestionMarks: p.QuestionMarks, Wrap: p.Wrap}
}

func (a *app) editPreferences(edit func(*account.Preferences)) {
	a.ok(a.await(func(ctx context.Context) error { return a.Visitor.Account.EditPreferences(ctx, edit) }))
}

func buildSetting[T any](a *app, s *ui.Sheet, label text.Message, choices []choice[T], field func(*account.Preferences) *string) {
	now := a.Visitor.Account.Preferences()
	s.Choice(label, each(choices, choice[T].name), chosen(choices, *field(&now)), func(i int) {
		a.editPreferences(func(p *account.Preferences) { *field(p) = choices[i].word })
	})
}

func newSettings(a *app) page {
	return a.newSheet(text.New("Settings"), func(s *ui.Sheet) {
		s.Card(func() {
			buildSetting(a, s, text.New("Theme"), themes, func(p *account.Preferences) *string { return &p.Theme })
			buildSetting(a, s, text.New("Colours"), depths, func(p *account.Preferences) *string { return &p.Depth })
			buildSetting(a, s, text.New("Characters"), charsets, func(p *account.Preferences) *string { return &p.Charset })
			now := a.Visitor.Account.Preferences()
			s.Switch(text.New("Watchers"), !now.Private, func(on bool) {
				a.editPreferences(func(p *account.Preferences) { p.Private = !on })
			})
			s.Choice(text.New("Cell size"), cellSizes, now.CellRows, func(rows int) {
				a.editPreferences(func(p *account.Preferences) { p.CellRows = rows })
			})
			s.Switch(text.New("Question marks"), now.QuestionMarks, func(on bool) {
				a.editPreferences(func(p *account.Preferences) { p.QuestionMarks = on })
			})
			s.Switch(text.New("Cursor wraps"), now.Wrap, func(on bool) {
				a.editPreferences(func(p *account.Preferences) { p.Wrap = on })
			})
			if !a.local() {
				s.Switch(text.New("Invitations"), !a.Visitor.Account.Preferences().NoInvitations, a.allowInvitations)
				s.Switch(text.New("Bell and title"), !now.NoAlerts, func(on bool) {
					a.editPreferences(func(p *account.Preferences) { p.NoAlerts = !on })
				})
			}
			a.buildLanguage(s)
		})
		s.Card(func() {
			for i, g := range a.Visitor.Catalog.Games() {
				if i > 0 {
					s.Gap()
				}
				s.Picture(emblemRows, g.NewBoard().Emblem)
			}
		})
		if a.Visitor.Guest() {
			s.Centred(ui.Faint.Say(text.New("A guest's settings last for the visit.")))
		}
	})
}
