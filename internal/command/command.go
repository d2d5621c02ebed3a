// Package command is what follows the host name in "ssh HOST …". It turns a
// session into a screen, a game in lines, or a report in text or JSON.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

var errScript = text.Errorf("this is an arcade, with no shell to run that in: if your terminal wraps ssh, as kitty's kitten does, use plain ssh")

var (
	jsonOption = option.Switch("--json", text.New("prints JSON; a game answers each line with one object"))
	langOption = option.New("--lang", strings.Join(text.Codes(), "|"), text.ParseLanguage, text.New("the language"))
	helpOption = option.Switch("--help", text.New("explains the command and its options"))

	// commonOptions go with any command.
	commonOptions = option.Set{jsonOption, langOption, helpOption}
)

// An Arcade serves sessions.
type Arcade struct {
	Lobby *lobby.Lobby
	// DefaultLanguage is for terminals that send no locale.
	DefaultLanguage text.Language
}

// A call is one session's command being run.
type call struct {
	Arcade

	client  *client.Client
	visitor *lobby.Visitor
	powers  account.Admin // set for admin commands
	// common has the options that go with any command, and line the command's own.
	common, line option.Line
	usage        string
	json         bool
	// language is that of all text, and English for JSON.
	language  text.Language
	languages pages.LanguageChoice
	// wayBack is the line with which a guest continues.
	wayBack string
	// in and out carry lines with plain newlines, with or without a PTY.
	in  io.Reader
	out io.Writer
}

func (a Arcade) newCall(session *client.Client) *call {
	return &call{Arcade: a, client: session, in: session.In, out: session.Out}
}

// Serve is a [client.Handler].
func (a Arcade) Serve(ctx context.Context, session *client.Client) error {
	c := a.newCall(session)
	return c.worded(ctx, c.serve(ctx))
}

// worded puts the error that ends a session, if any, into the player's language.
func (c *call) worded(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	if c.visitor != nil {
		c.chooseLanguage(c.visitor.Account.Preferences())
	} else if !errors.Is(err, store.ErrUnavailable) {
		c.chooseLanguage(c.Lobby.Accounts.PreferencesOf(ctx, c.client.Key))
	}
	return wordedError{c.language.Say(c.explain(err)), err}
}

// A wordedError is an error as the player reads it.
type wordedError struct {
	sentence string
	cause    error
}

func (e wordedError) Error() string { return e.sentence }
func (e wordedError) Unwrap() error { return e.cause }

// explain words the error that ends a session.
func (c *call) explain(err error) text.Message {
	if c.wayBack != "" && (errors.Is(err, client.ErrShutdown) || errors.Is(err, client.ErrIdle)) {
		return text.New("%s; as a guest, use: %s", text.Of(err), c.wayBack)
	}
	return text.Of(err)
}

func (c *call) serve(ctx context.Context) error {
	session := c.client
	if session.Terminal != nil {
		terminal := newLineTerminal(session)
		c.in, c.out = terminal, terminal
	}
	err := c.takeCommonOptions() // first, so that any refusal is in the language asked for
	if !text.Valid(session.Command) {
		return text.ErrInvalid
	}
	if err != nil {
		return err
	}
	if session.Role == client.Invitee {
		return c.redeem(ctx)
	}
	run, err := c.chooseHandler()
	if err != nil {
		return err
	}
	ctx, visitor, err := c.Lobby.Enter(ctx, session)
	if err != nil {
		return err
	}
	defer visitor.SignOut()
	c.visitor = visitor
	if c.json {
		visitor.PlayAsBot()
	}
	c.chooseLanguage(visitor.Account.Preferences())
	if visitor.Account.PassIgnored() {
		notice := text.New("That pass is wrong, so your key has signed you in as %s.", visitor.Name())
		fmt.Fprint(session.Err, c.language.Say(notice), "\r\n")
	}
	err = run(c, ctx)
	c.wayBack = visitor.WayBack()
	return err
}

// startsWithCode matches a room's code, however its parts are spaced.
var startsWithCode = regexp.MustCompile(`(?i)^[a-z]+[-_. ][a-z]+[-_. ]?[0-9]{3}( |$)`)

// dispatch returns what runs the session's command, which is join for a code alone,
// and for a code as the SSH user name.
func (c *call) dispatch() (handler, error) {
	words, commands := c.common.Words, c.commands()
	if helpOption.In(c.common) {
		words = slices.Insert(words, 0, "help")
	}
	if codes.IsRoom(c.client.User) && (len(words) == 0 || strings.HasPrefix(words[0], "--")) {
		words = slices.Insert(words, 0, "join", string(codes.ParseRoom(c.client.User)))
	}
	if len(words) == 0 {
		return (*call).menu, nil
	}
	if isHelp(words[0]) {
		words[0] = "help"
	}
	_, known := find(commands, words[0])
	spacedCode := len(words) >= 3 && codes.IsRoom(strings.Join(words[:3], " ")) // its first word may be a command's too
	if spacedCode || !known && startsWithCode.MatchString(strings.Join(words, " ")) {
		words = slices.Insert(words, 0, "join")
	}
	chosen, err := c.choose(commands, words[0])
	return func(c *call, ctx context.Context) error { return c.run(ctx, "", chosen, words[1:]) }, err
}
