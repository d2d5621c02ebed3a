package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
)

const (
	textWidth  = 79
	usageWidth = 22 // a longer usage gets a line of its own
)

type helpReport struct {
	About    []string  `json:"about"`
	Commands []helpRow `json:"commands"`
	Notes    []string  `json:"notes,omitempty"`
}

type helpRow struct {
	Usage   string `json:"usage"`
	Meaning string `json:"meaning"`
}

func (r *helpReport) addTerms(terms []game.Term) {
	for _, term := range terms {
		r.Commands = append(r.Commands, helpRow{term.Text, term.Meaning})
	}
}

func (r *helpReport) addCommands(prefix string, commands []command) {
	for _, command := range commands {
		r.Commands = append(r.Commands, helpRow{prefix + command.usage, command.meaning})
	}
}

func (r helpReport) writeText(w io.Writer) {
	for _, paragraph := range r.About {
		fmt.Fprintf(w, "%s\n\n", wrap(paragraph, 0))
	}
	for _, row := range r.Commands {
		if len(row.Usage) > usageWidth {
			fmt.Fprintf(w, "  %s\n", row.Usage)
			row.Usage = ""
		}
		fmt.Fprintf(w, "  %-*s  %s\n", usageWidth, row.Usage, wrap(row.Meaning, usageWidth+4))
	}
	for _, paragraph := range r.Notes {
		fmt.Fprintf(w, "\n%s\n", wrap(paragraph, 0))
	}
}

// wrap breaks ASCII text that starts at a column, and indents to that column.
func wrap(text string, indent int) string {
	var wrapped strings.Builder
	column := indent
	for word := range strings.FieldsSeq(text) {
		if column > indent && column+1+len(word) > textWidth {
			wrapped.WriteString("\n" + strings.Repeat(" ", indent))
			column = indent
		} else if column > indent {
			word = " " + word
		}
		wrapped.WriteString(word)
		column += len(word)
	}
	return wrapped.String()
}

func (c *call) help(context.Context) error {
	topic := strings.ToLower(c.words.rest())
	if g, err := c.Lobby.Game(game.Name(topic)); err == nil {
		return c.print(gameHelp(g))
	}
	var r helpReport
	switch topic {
	case "":
		r.About = []string{"This is an arcade. For its menu, connect with ssh -t and no command. Or name one of these after the host:"}
		r.addCommands("", c.commands())
		r.Notes = []string{"With ssh -t a game has a screen, for mouse and keys. Without it, it is played in lines of " +
			"plain text. With --json every command prints JSON, and a game answers each line with one object."}
	case "lines":
		r.About = []string{"In text and JSON play, each line is a move or one of the words below. Columns and rows count from 1."}
		for _, g := range c.Lobby.Games() {
			r.addTerms(g.Levels()[0].Moves())
		}
		r.addTerms(lines.Verbs())
	case "admin":
		r = adminHelp()
	default:
		for _, command := range c.commands() {
			if command.word() == topic {
				return c.print(helpReport{Commands: []helpRow{{command.usage, command.meaning}}})
			}
		}
		return fmt.Errorf("there is no help on %+.40q: use %s", topic, c.usage)
	}
	return c.print(r)
}

func gameHelp(g game.Game) helpReport {
	about := g.About()
	r := helpReport{About: append([]string{"Usage: " + string(about.Name) + " " + about.Usage}, about.Rules...)}
	r.addTerms(about.Options)
	r.addTerms(g.Levels()[0].Moves())
	return r
}
