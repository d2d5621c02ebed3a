// Package workbench lets a game add commands to the arcade program, which use its
// solver without a server. It has what such commands share.
package workbench

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
)

// A Provider is a [game.Game] with commands of its own.
type Provider interface {
	Commands() Commands
}

// Commands each point to a struct whose fields are commands for kong, or are nil.
// Their Run methods may take a context and [Streams].
type Commands struct {
	Top      any // follow "arcade"
	Autoplay any // follow "arcade autoplay"
}

// Plugins returns the commands of all the games that have any.
func Plugins(games []game.Game) kong.Plugins {
	var top kong.Plugins
	var shared struct {
		Autoplay struct{ kong.Plugins } `cmd:"" help:"Let a solver play many games."`
	}
	for _, g := range games {
		provider, ok := g.(Provider)
		if !ok {
			continue
		}
		commands := provider.Commands()
		if commands.Top != nil {
			top = append(top, commands.Top)
		}
		if commands.Autoplay != nil {
			shared.Autoplay.Plugins = append(shared.Autoplay.Plugins, commands.Autoplay)
		}
	}
	return append(top, &shared)
}

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A Report is a result that marshals as JSON and prints as lines of text.
type Report interface {
	Text() string
}

// Output is the flag of the commands that print a report.
type Output struct {
	JSON bool `help:"Print JSON, one object a line."`
}

// Print writes a report in the form that the flag chose.
func (o Output) Print(w io.Writer, r Report) error {
	if o.JSON {
		return json.NewEncoder(w).Encode(r)
	}
	_, err := io.WriteString(w, r.Text())
	return err
}

// Row returns one labelled line of a report.
func Row(label, format string, args ...any) string {
	return fmt.Sprintf("%-10s%s\n", label, fmt.Sprintf(format, args...))
}

// Stopped returns the error of a run whose context ended first. when says how far
// it had come.
func Stopped(ctx context.Context, when string) error {
	return text.Wrap(ctx.Err(), text.Raw("stopped "+when))
}
