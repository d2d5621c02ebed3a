package command

import (
	"cmp"
	"context"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// Explain words an error that a way in has for a client. That is nil if it has no
// session, and so no language, yet.
func (a Arcade) Explain(session *client.Client, err error) string {
	if session == nil {
		return text.English.Say(text.Of(err))
	}
	c := a.newCall(session)
	_ = c.takeCommonOptions() // there is an error to tell already
	return c.language.Say(text.Of(err))
}

// takeCommonOptions reads the options that go with any command. Only a
// terminal follows its locale or the server's default, so that scripts are left alone.
func (c *call) takeCommonOptions() (err error) {
	if terminal := c.client.Terminal; terminal != nil {
		c.languages.Default = text.ForLocale(terminal.Environ(), c.DefaultLanguage)
	}
	c.common, err = commonOptions.Take(strings.Fields(c.client.Command))
	c.json = jsonOption.In(c.common)
	if c.common.Has(langOption) {
		c.languages.Override = new(langOption.In(c.common))
	}
	c.chooseLanguage(account.Preferences{})
	return err
}

func (c *call) chooseLanguage(p account.Preferences) {
	var detected screen.Profile
	if terminal := c.client.Terminal; terminal != nil {
		detected = screen.Detect(terminal.Environ())
	}
	c.language = c.languages.For(p, detected)
	if c.json {
		c.language = text.English
	}
}

// automatic is the word for having no language set.
const automatic = "auto"

type languageReport struct {
	Language string   `json:"language"`
	Choices  []string `json:"choices"`
}

func (r languageReport) writeText(w textWriter) {
	w.line(text.New("Your language is set to %s. The choices are %s.", r.Language, strings.Join(r.Choices, ", ")))
}

func (c *call) setLanguage(ctx context.Context) error {
	if c.arg(0) != "" {
		if err := c.saveLanguage(ctx, c.arg(0)); err != nil {
			return err
		}
	}
	p := c.visitor.Account.Preferences()
	c.chooseLanguage(p)
	return c.print(languageReport{cmp.Or(p.Language, automatic), append([]string{automatic}, text.Codes()...)})
}

func (c *call) saveLanguage(ctx context.Context, name string) error {
	if c.visitor.Guest() {
		return text.Errorf("a guest's settings are not kept: add --lang %s to each command", strings.Join(text.Codes(), "|"))
	}
	var code string
	if !strings.EqualFold(name, automatic) {
		language, err := text.ParseLanguage(name)
		if err != nil {
			return err
		}
		code = language.Code()
	}
	return c.visitor.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Language = code })
}
