package command

import (
	"context"
	"fmt"
	"strings"

	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

const (
	textWidth  = 79
	usageWidth = 22 // a longer usage gets a line of its own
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

func (r *helpReport) addCommands(prefix string, commands []command) {
	for _, command := range commands {
		r.Commands = append(r.Commands, helpRow{prefix + command.usage, command.meaning})
	}
}

func (r helpReport) writeText(w textWriter) {
	for _, paragraph := range r.About {
		fmt.Fprintf(w, "%s\n\n", wrap(w.Say(paragraph), 0))
	}
	for _, row := range r.Commands {
		if screen.Width(row.Usage) > usageWidth {
			fmt.Fprintf(w, "  %s\n", row.Usage)
			row.Usage = ""
		}
		fmt.Fprintf(w, "  %-*s  %s\n", usageWidth, row.Usage, wrap(w.Say(row.Meaning), usageWidth+4))
	}
	for _, paragraph := range r.Notes {
		fmt.Fprintf(w, "\n%s\n", wrap(w.Say(paragraph), 0))
	}
}

// wrap breaks a paragraph that starts at a column, and indents to that column.
func wrap(paragraph string, indent int) string {
	var wrapped strings.Builder
	column := indent
	for word := range strings.FieldsSeq(paragraph) {
		if column > indent && column+1+screen.Width(word) > textWidth {
			wrapped.WriteString("\n" + strings.Repeat(" ", indent))
			column = indent
		} else if column > indent {
			word = " " + word
		}
		wrapped.WriteString(word)
		column += screen.Width(word)
	}
	return wrapped.String()
}

func (c *call) help(context.Context) error {
	topic := strings.ToLower(c.words.rest())
	if g, err := c.Lobby.Catalog.Game(game.Name(topic)); err == nil {
		return c.print(gameHelp(g))
	}
	var r helpReport
	switch topic {
	case "":
		r.About = []text.Message{text.New("This is an arcade. For its menu, connect with ssh -t and no command. Or name one of these after the host:")}
		r.addCommands("", c.commands())
		r.Notes = []text.Message{text.New("With ssh -t a game has a screen, for mouse and keys. Without it, it is played in lines of plain text. With --json every command prints JSON, and a game answers each line with one object.")}
	case "lines":
		r.About = []text.Message{text.New("In text and JSON play, each line is a move or one of the words below. Columns and rows count from 1.")}
		for _, g := range c.Lobby.Catalog.Games() {
			r.addTerms(lines.GameTerms(g.Levels()[0]))
		}
		r.addTerms(lines.Verbs())
	case "tournament":
		r = tournamentHelp()
	case "admin":
		r = adminHelp()
	default:
		for _, command := range c.commands() {
			if command.word() == topic {
				return c.print(helpReport{Commands: []helpRow{{command.usage, command.meaning}}})
			}
		}
		return text.Errorf("there is no help on %+.40q: use %s", topic, c.usage)
	}
	return c.print(r)
}

func gameHelp(g game.Game) helpReport {
	about := g.About()
	r := helpReport{About: []text.Message{text.New("Usage: %s %s", about.Name, about.Usage)}}
	r.About = append(r.About, about.Rules...)
	r.addTerms(about.Options)
	r.addTerms(lines.GameTerms(g.Levels()[0]))
	return r
}
