// Package gametest has the list of games for tests, and ways to drive them.
package gametest

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind"
	"example.com/arcade/internal/games/minesweeper"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine"
)

// Games returns the games of the arcade program, with a pool of their own.
func Games() []game.Game {
	solvers := pool.Unhurried()
	return []game.Game{minesweeper.New(solvers), mastermind.New(solvers)}
}

// Named returns one of [Games].
func Named(name game.Name) game.Game {
	for _, g := range Games() {
		if g.About().Name == name {
			return g
		}
	}
	panic("there is no game " + name)
}

// Fields returns the members of a view's JSON object, without its braces.
func Fields(v game.Variant, view engine.View) string {
	object := expect.Must(json.Marshal(v.Fields(view)))
	return string(object[1 : len(object)-1])
}

// Lines returns messages in English.
func Lines(messages []text.Message) []string {
	lines := make([]string, len(messages))
	for i, m := range messages {
		lines[i] = m.String()
	}
	return lines
}

// Execute parses and runs one of the games' own commands as the program does.
func Execute(ctx context.Context, streams workbench.Streams, args ...string) error {
	cli := struct{ kong.Plugins }{workbench.Plugins(Games())}
	parsed, err := kong.Must(&cli, kong.BindTo(ctx, (*context.Context)(nil))).Parse(args)
	if err != nil {
		return err
	}
	return parsed.Run(streams)
}

// Run returns the output of such a command, which must succeed in silence.
func Run(tb testing.TB, input string, args ...string) string {
	tb.Helper()
	var out, errOut strings.Builder
	if err := Execute(tb.Context(), workbench.Streams{In: strings.NewReader(input), Out: &out, Err: &errOut}, args...); err != nil || errOut.Len() > 0 {
		tb.Fatalf("%q: %v\n%s", args, err, &errOut)
	}
	return out.String()
}

// Share writes a result to share in one line, with a bar before each row of squares.
func Share(share game.Share) string {
	parts := []string{share.Summary.String()}
	for _, row := range share.Squares {
		parts = append(parts, string(row))
	}
	return strings.Join(parts, "|")
}
