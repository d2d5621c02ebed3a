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
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

var errScript = text.Errorf("this is an arcade, with no shell to run that in: if your terminal wraps ssh, as kitty's kitten does, use plain ssh")

// An Arcade serves sessions.
type Arcade struct {
	Lobby *lobby.Lobby
	// DefaultLanguage is for terminals that send no locale.
	DefaultLanguage text.Language
}

// A command is one first word.
type command struct {
	usage   string
	meaning text.Message
	run     func(c *call, ctx context.Context) error
}

func (c command) word() string {
	word, _, _ := strings.Cut(c.usage, " ")
	return word
}

// A call is one session's command being run.
type call struct {
	Arcade

	client  *client.Client
	visitor *lobby.Visitor
	powers  account.Admin // set for admin commands
	// words are those that have not been used yet.
	words words
	usage string
	json  bool
	// language is that of all text, and English for JSON.
	language  text.Language
	languages pages.LanguageChoice
	// wayBack is the line with which a guest continues.
	wayBack string
	// in and out carry lines with plain newlines, with or without a PTY.
	in  io.Reader
	out io.Writer
}

func (a Arcade) commands() []command {
	var all []command
	for _, g := range a.Lobby.Catalog.Games() {
		about := g.About()
		all = append(all, command{
			string(about.Name) + " " + about.Usage, text.New("plays %s, or continues", about.Title),
			func(c *call, ctx context.Context) error { return c.play(ctx, g) },
		})
	}
	return append(all, []command{
		{"daily GAME", text.New("today's puzzle, with one ranked attempt"), (*call).daily},
		{"learn [GAME [LESSON]]", text.New("lists the lessons, or plays one"), (*call).learn},
		{"puzzle GAME [--rush] [--scores [--rows N]]", text.New("puzzles that grow harder; three minutes of them; that leaderboard"), (*call).puzzle},
		{"host GAME [SETTINGS] --mode coop|race|duel [--unlisted]", text.New("opens a room and shows its code; a race also takes --limit TIME, --penalty [TIME] and --reveal"), (*call).host},
		{"join CODE [--rejoin SECRET]", text.New("plays in a room or a tournament"), (*call).join},
		{"watch CODE", text.New("watches a room or a solo game"), (*call).watch},
		{"tournament new|start|pause|end|results|list", text.New("rounds for a class or an office; see tournament help"), (*call).tournament},
		{"replay ID", text.New("shows a finished game again"), (*call).replay},
		{"challenge ID [BOARD]", text.New("plays the board of a finished game, beside its recorded progress"), (*call).challenge},
		{"who", text.New("who is here, and the open rooms"), (*call).who},
		{"scores [GAME [LEVEL]] [--period PERIOD] [--by ORDER] [--rows N]", text.New("the leaderboards; PERIOD is today, yesterday, week or all, and ORDER such as streak or mastery"), (*call).scores},
		{"stats [GAME] [--player NAME]", text.New("your statistics, or another player's"), (*call).stats},
		{"history [--rows N] [--csv]", text.New("your last games, with their ids; as CSV, all of them"), (*call).history},
		{"name [NEW]", text.New("shows or changes your name"), (*call).name},
		{"language [auto|" + strings.Join(text.Codes(), "|") + "]", text.New("shows or sets your language; --lang sets it for one command"), (*call).setLanguage},
		{"pass [NAME]", text.New("makes an account without a key, or gives yours a new pass; ssh PASS@HOST signs in"), (*call).pass},
		{"keys [remove FINGERPRINT]", text.New("lists your keys, or removes one; keys remove pass drops your pass"), (*call).keys},
		{"link [CODE]", text.New("makes a code, or with one joins this key to that account"), (*call).link},
		{"export [ID [FORMAT]]", text.New("prints all your data as JSON, or one game as rawvf or mbf"), (*call).export},
		{"import", text.New("checks a board file on standard input, and prints the command that plays it"), (*call).importBoard},
		{"delete-account NAME", text.New("deletes your account for good"), (*call).deleteAccount},
		{"admin COMMAND", text.New("for admins; see admin help"), (*call).admin},
		{"help [GAME|lines]", text.New("this list, a game's rules, or what to type in text and JSON play"), (*call).help},
	}...)
}

func (a Arcade) newCall(session *client.Client) *call {
	return &call{Arcade: a, client: session, words: strings.Fields(session.Command), in: session.In, out: session.Out}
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
	if err := c.takeOutputFlags(); !text.Valid(session.Command) {
		return text.ErrInvalid
	} else if err != nil {
		return err
	}
	if session.Role == client.Invitee {
		return c.redeem(ctx)
	}
	c.words = c.withJoin()
	run := (*call).menu
	if len(c.words) > 0 {
		var err error
		if run, err = c.choose(c.commands()); err != nil {
			return err
		}
	}
	ctx, visitor, err := c.Lobby.Enter(ctx, session)
	if err != nil {
		return err
	}
	defer visitor.Leave()
	if c.visitor = visitor; c.json {
		visitor.PlayAsBot()
	}
	c.chooseLanguage(visitor.Account.Preferences())
	err = run(c, ctx)
	c.wayBack = visitor.WayBack()
	return err
}

// startsWithCode matches a room's code, however its parts are spaced.
var startsWithCode = regexp.MustCompile(`(?i)^[a-z]+[-_. ][a-z]+[-_. ]?[0-9]{3}( |$)`)

// withJoin returns the words, with "join" before a code that stands alone.
func (c *call) withJoin() words {
	isCommand := func(command command) bool { return strings.EqualFold(command.word(), c.words[0]) }
	if startsWithCode.MatchString(strings.Join(c.words, " ")) && !slices.ContainsFunc(c.commands(), isCommand) {
		return slices.Insert(c.words, 0, "join")
	}
	return c.words
}

// choose takes the next word as the name of a command.
func (c *call) choose(commands []command) (func(*call, context.Context) error, error) {
	word := strings.ToLower(c.words.next())
	if word == "--help" || word == "-h" || word == "?" {
		word = "help"
	}
	names := make([]string, len(commands))
	for i, command := range commands {
		if names[i] = command.word(); names[i] == word {
			c.usage += command.usage
			return command.run, nil
		}
	}
	if word == "exec" || strings.ContainsAny(strings.TrimSpace(c.client.Command), "\n;$|`") {
		return nil, errScript
	}
	if c.usage != "" {
		return nil, fmt.Errorf("unknown admin command %+.40q: use one of %s", word, strings.Join(names, ", "))
	}
	return nil, text.Errorf("unknown command %+.40q: use one of %s", word, strings.Join(names, ", "))
}

// misused is the error for words that do not fit the command.
func (c *call) misused() error {
	if len(c.words) > 0 {
		return text.Errorf("%+.40q does not fit here: use %s", c.words[0], c.usage)
	}
	return text.Errorf("something is missing: use %s", c.usage)
}

// arguments takes all the words that are left, which must be from least to most
// in number and no options. Those not given are "".
func (c *call) arguments(least, most int) ([]string, error) {
	given := make([]string, most)
	for i := range given {
		if len(c.words) == 0 && i < least || len(c.words) > 0 && strings.HasPrefix(c.words[0], "--") {
			return nil, c.misused()
		}
		given[i] = c.words.next()
	}
	if len(c.words) > 0 {
		return nil, c.misused()
	}
	return given, nil
}
