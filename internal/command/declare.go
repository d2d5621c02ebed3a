package command

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
)

// A handler runs a command whose arguments and options have been checked.
type handler func(c *call, ctx context.Context) error

// A command is one word after the host, or after the word of its family.
type command struct {
	usage   string
	meaning text.Message
	options option.Set
	run     handler
	// open lets any number of words through to run, unknown options too.
	open bool

	// These are for the help: the game that it plays, or else a family's
	// introduction and members.
	game    game.Game
	about   text.Message
	members []command
}

var (
	openArgument     = regexp.MustCompile(`\b(SETTINGS|LEVEL|TEXT|COMMAND)\b`)
	optionalArgument = regexp.MustCompile(`\[.*\]`)
)

// declare makes a command. Its usage is its word and its arguments, such as "kick
// NAME [REASON...]", and calls that do not fit it are refused. Arguments in brackets
// may be left out. The last may be several words if it ends in "...", and may hold
// options too if it is SETTINGS, LEVEL, TEXT or COMMAND.
func declare(usage string, meaning text.Message, run handler, options ...option.Option) command {
	return command{usage: usage, meaning: meaning, options: options, run: run, open: openArgument.MatchString(usage)}
}

// family makes a command whose next word chooses one of its members.
func family(word string, meaning, about text.Message, members ...command) command {
	f := command{usage: word + " [COMMAND]", meaning: meaning, open: true, about: about, members: members}
	f.run = func(c *call, ctx context.Context) error {
		words := c.line.Words
		if len(words) == 0 || isHelp(words[0]) {
			return c.print(f.help("", c.arg(1)))
		}
		member, err := c.choose(members, words[0])
		if err != nil {
			return err
		}
		return c.run(ctx, word+" ", member, words[1:])
	}
	return f
}

func (c command) word() string { return strings.Fields(c.usage)[0] }

// fullUsage is what players are shown, after the word of the command's family.
func (c command) fullUsage(prefix string) string {
	return c.options.Usage(prefix + strings.ReplaceAll(c.usage, "...", ""))
}

func find(commands []command, word string) (command, bool) {
	i := slices.IndexFunc(commands, func(c command) bool { return strings.EqualFold(c.word(), word) })
	if i < 0 {
		return command{}, false
	}
	return commands[i], true
}

// choose is find with a refusal that lists the commands.
func (c *call) choose(commands []command, word string) (command, error) {
	if chosen, found := find(commands, word); found {
		return chosen, nil
	}
	if word == "exec" || strings.ContainsAny(strings.TrimSpace(c.client.Command), "\n;$|`") {
		return command{}, errScript
	}
	var known []string
	for _, command := range commands {
		known = append(known, command.word())
	}
	return command{}, text.Errorf("unknown command %+.40q: use one of %s", word, strings.Join(known, ", "))
}

// run holds the words after a command against its declaration, and runs it.
func (c *call) run(ctx context.Context, prefix string, cmd command, words []string) (err error) {
	c.usage = cmd.fullUsage(prefix)
	if cmd.open {
		c.line, err = cmd.options.Take(words)
	} else {
		c.line, err = cmd.options.Parse(words, c.usage)
	}
	least := len(strings.Fields(optionalArgument.ReplaceAllString(cmd.usage, ""))) - 1
	most := len(strings.Fields(cmd.usage)) - 1
	switch {
	case err != nil:
		return err
	case len(c.line.Words) == 0 && strings.HasPrefix(cmd.usage, cmd.word()+" GAME"):
		return text.Errorf("something is missing: use %s, where GAME is %s", c.usage, c.Lobby.Catalog.Choices())
	case len(c.line.Words) < least:
		return c.misused("")
	case len(c.line.Words) > most && !cmd.open && !strings.Contains(cmd.usage, "..."):
		return c.misused(c.arg(most))
	case c.json && c.line.Has(csvOption):
		return text.Errorf("use --csv or --json, not both")
	}
	err = cmd.run(c, ctx)
	if errors.Is(err, option.ErrUnknown) && len(cmd.options) > 0 {
		return text.Errorf("%s; the command itself takes %s", text.Of(err), cmd.options.Usage(""))
	}
	return err
}

// arg returns one of the command's arguments, or "" if it was left out.
func (c *call) arg(i int) string {
	if i >= len(c.line.Words) {
		return ""
	}
	return c.line.Words[i]
}

// args returns the command's arguments from one on.
func (c *call) args(from int) []string { return c.line.Words[min(from, len(c.line.Words)):] }

// rest is args as one text.
func (c *call) rest(from int) string { return strings.Join(c.args(from), " ") }

// misused refuses a word that does not fit the command, or with "" a missing one.
func (c *call) misused(word string) error {
	if word == "" {
		return text.Errorf("something is missing: use %s", c.usage)
	}
	return text.Errorf("%+.40q does not fit here: use %s", word, c.usage)
}
