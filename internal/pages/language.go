package pages

import (
	"cmp"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A LanguageChoice is what decides a session's language besides the player's setting.
type LanguageChoice struct {
	// Override, if set, goes before the setting.
	Override *text.Language
	// Default is for a player without the setting.
	Default text.Language
}

// For returns a player's language, spelled as their terminal can show it.
func (c LanguageChoice) For(p account.Preferences, detected screen.Profile) text.Language {
	language := c.Default
	if c.Override != nil {
		language = *c.Override
	} else if p.Language != "" {
		language, _ = text.ParseLanguage(p.Language) // a newer node may know more languages
	}
	if !preferredProfile(p, detected).Shapes() {
		return language.InASCII()
	}
	return language
}

// updateLook follows the player's settings.
func (a *app) updateLook() {
	p := a.Visitor.Account.Preferences()
	profile, language := preferredProfile(p, a.detected), a.Languages.For(p, a.detected)
	if a.look.Profile != profile || a.look.Language != language {
		a.look = ui.NewLook(profile, language)
	}
}

func (a *app) buildLanguage(s *ui.Sheet) {
	codes := append([]string{""}, text.Codes()...)
	names := append([]text.Message{text.New("Automatic")}, each(text.Languages(), text.Language.Name)...)
	var override string
	if a.Languages.Override != nil {
		override = a.Languages.Override.Code()
	}
	now := slices.Index(codes, cmp.Or(override, a.Visitor.Account.Preferences().Language))
	s.Choice(text.New("Language"), names, max(now, 0), func(i int) {
		a.Languages.Override = nil
		a.editPreferences(func(p *account.Preferences) { p.Language = codes[i] })
	})
}
