package command

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

const (
	textWidth   = 79
	usageWidth  = 22 // a longer usage gets a line of its own
	usageIndent = 6  // of its further lines
)

type helpReport struct {
	About    []text.Message `json:"about"`
	Commands []helpRow      `json:"commands"`
	Notes    []text.Message `json:"notes,omitempty"`
}

type helpRow struct {
	Usage   string       `json:"usage"`
	Meaning text.Message `json:"meaning"`
}

func (r *helpReport) addTerms(terms []game.Term) {
	for _, term := range terms {
		r.Commands = append(r.Commands, helpRow{term.Text, term.Meaning})
	}
}

func (r *helpReport) addOptions(options option.Set) {
	for _, o := range options {
		r.Commands = append(r.Commands, helpRow{o.Usage(), o.Meaning()})
	}
}

func (r *helpReport) addCommands(prefix string, commands ...command) {
	for _, command := range commands {
		r.Commands = append(r.Commands, helpRow{command.fullUsage(prefix), command.meaning})
	}
}

func (r helpReport) writeText(w textWriter) {
	for _, paragraph := range r.About {
		fmt.Fprintf(w, "%s\n\n", wrap(w.Say(paragraph), 0))
	}
	for _, row := range r.Commands {
		if screen.Width(row.Usage) > usageWidth {
			fmt.Fprintf(w, "  %s\n", wrapUsage(row.Usage))
			row.Usage = ""
		}
		fmt.Fprintf(w, "  %-*s  %s\n", usageWidth, row.Usage, wrap(w.Say(row.Meaning), usageWidth+4))
	}
	for _, paragraph := range r.Notes {
		fmt.Fprintf(w, "\n%s\n", wrap(w.Say(paragraph), 0))
	}
}

// wrap breaks a paragraph that starts at a column, and indents to that column.
func wrap(paragraph string, indent uint) string {
	return strings.ReplaceAll(wordwrap.WrapString(paragraph, textWidth-indent), "\n", "\n"+strings.Repeat(" ", int(indent)))
}

// optionName matches an option up to the space before its value.
var optionName = regexp.MustCompile(`(--[\w-]+) `)

// wrapUsage keeps each option on one line with its value.
func wrapUsage(usage string) string {
	const noBreak = "\u00a0"
	return strings.ReplaceAll(wrap(optionName.ReplaceAllString(usage, "$1"+noBreak), usageIndent), noBreak, " ")
}

func isHelp(word string) bool { return strings.EqualFold(word, "help") || word == "-h" || word == "?" }

func (c *call) help(context.Context) error {
	var r helpReport
	switch topic := strings.ToLower(c.arg(0)); topic {
	case "":
		r.About = []text.Message{text.New("This is an arcade. For its menu, connect with ssh -t and no command. Or name one of these after the host:")}
		r.addCommands("", c.commands()...)
		r.addOptions(commonOptions)
		r.Notes = []text.Message{text.New("With ssh -t a game has a screen, for mouse and keys. Without it, it is played in lines of plain text. The options at the end go with any command.")}
		if c.client.Server.IsValid() {
			r.Notes = append(r.Notes, text.New("To connect with just ssh arcade, and for keys that answer sooner, see help ssh."))
		}
	case "ssh":
		return c.helpWithSSH()
	case "lines":
		r.About = []text.Message{text.New("In text and JSON play, each line is a move or one of the words below. Columns and rows count from 1.")}
		for _, g := range c.Lobby.Catalog.Games() {
			r.addTerms(lines.GameTerms(g.Levels()[0]))
		}
		r.addTerms(lines.Verbs())
	default:
		chosen, found := find(c.commands(), topic)
		if !found {
			return text.Errorf("there is no help on %+.40q: use %s", topic, c.usage)
		}
		r = chosen.help("", c.arg(1))
	}
	return c.print(r)
}

// help explains the command, or that member of its family which the next word names.
func (c command) help(prefix, next string) (r helpReport) {
	if member, found := find(c.members, next); found {
		return member.help(c.word()+" ", "")
	}
	switch {
	case c.members != nil:
		r.About = []text.Message{c.about}
		r.addCommands(c.word()+" ", c.members...)
	case c.game != nil:
		about := c.game.About()
		r.About = append([]text.Message{text.New("Usage: %s", c.usage)}, about.Rules...)
		r.addTerms(about.Words)
		r.addOptions(about.Options)
		r.addTerms(lines.GameTerms(c.game.Levels()[0]))
	default:
		r.addCommands(prefix, c)
		r.addOptions(c.options)
	}
	return r
}
