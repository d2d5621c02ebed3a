package command

import (
	"bytes"
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

var formatOption = option.Word("--format", "FORMAT", text.New("another way to give FORMAT"))

func (c *call) export(ctx context.Context) error {
	if c.arg(0) == "" {
		return c.exportAccount(ctx)
	}
	replay, err := c.visitor.History.Replay(ctx, score.GameID(c.arg(0)))
	if err != nil {
		return err
	}
	if c.json {
		return c.print(newReplayReport(replay))
	}
	// Of a race, the visitor's own board is the one that they expect.
	recording := replay.Boards[0]
	for _, board := range replay.Boards {
		if board.Player == c.visitor.Name() {
			recording = board
		}
	}
	var file bytes.Buffer
	if err := recording.Export(&file, game.Format(formatOption.Or(c.line, c.arg(1)))); err != nil {
		return err
	}
	if c.client.Terminal != nil && !strings.HasPrefix(file.String(), "https://") {
		return text.Errorf("a file cannot go to a terminal: leave out -t, and add > FILE")
	}
	_, err = file.WriteTo(c.out)
	return err
}

type accountExport struct {
	Name        string              `json:"name"`
	Created     time.Time           `json:"created"`
	Keys        []keyRow            `json:"keys"`
	HasPass     bool                `json:"has_pass"`
	Preferences account.Preferences `json:"preferences"`
	Stats       []gameStats         `json:"stats"`
	Unfinished  []string            `json:"unfinished"`
	Tournaments []tournamentRow     `json:"tournaments"`
	Matches     []lines.MatchRow    `json:"matches"`
	News        []newsRow           `json:"news"`
	Groups      []groupExport       `json:"groups"`
	Games       exportedGames       `json:"games"`
}

type exportedGame struct {
	historyRow

	Replay *replayReport `json:"replay,omitempty"`
}

func (c *call) exportAccount(ctx context.Context) error {
	details, err := c.visitor.Account.Details(ctx)
	if err != nil {
		return err
	}
	return c.writeExport(ctx, details, c.visitor.Account.Preferences(), c.visitor.History)
}

// writeExport streams an account's games, of which there may be very many.
func (c *call) writeExport(ctx context.Context, details account.Details, preferences account.Preferences, played history.Reader) error {
	stats, err := played.OverviewOf(ctx, played.Player())
	if err != nil {
		return err
	}
	unfinished, err := played.Unfinished(ctx)
	if err != nil {
		return err
	}
	tournaments, err := c.exportTournaments(ctx, played)
	if err != nil {
		return err
	}
	matches, err := played.Matches(ctx)
	if err != nil {
		return err
	}
	told, err := newsRows(ctx, played)
	if err != nil {
		return err
	}
	groups, err := c.exportGroups(ctx, played.Player())
	if err != nil {
		return err
	}
	export := accountExport{
		Name: details.Name, Created: details.Created, Keys: keyRows(details), HasPass: len(details.Passes) > 0,
		Preferences: preferences,
		Stats:       newStatsReport(details.Name, stats).Games,
		Unfinished:  rowsOf(unfinished, func(saved history.Saved) string { return wording.Title(saved.Title).String() }),
		Tournaments: tournaments,
		Matches:     rowsOf(matches, lines.MatchRowOf),
		News:        told,
		Groups:      groups,
		Games:       func(out *jsontext.Encoder) error { return exportGames(ctx, played, out) },
	}
	if err := c.addLearning(ctx, export.Stats, played.Player()); err != nil {
		return err
	}
	return json.MarshalEncode(jsontext.NewEncoder(c.out, jsonv1.DefaultOptionsV1()), export)
}

// exportedGames are read one at a time, while they are written.
type exportedGames func(out *jsontext.Encoder) error

func (write exportedGames) MarshalJSONTo(out *jsontext.Encoder) error { return write(out) }

func exportGames(ctx context.Context, played history.Reader, out *jsontext.Encoder) error {
	if err := out.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	for past, err := range played.Games(ctx) {
		if err != nil {
			return err
		}
		entry := exportedGame{historyRow: newHistoryRow(past)}
		if replay, err := played.Moves(ctx, past); err != nil {
			return err
		} else if replay != nil {
			entry.Replay = new(newReplayReport(replay))
		}
		if err := json.MarshalEncode(out, entry); err != nil {
			return err
		}
	}
	return out.WriteToken(jsontext.EndArray)
}

type importReport struct {
	Summary text.Message `json:"summary"`
	Command string       `json:"command"`
	Line    string       `json:"ssh,omitempty"`
}

func (r importReport) writeText(w textWriter) {
	w.line(r.Summary)
	w.line(text.New("This plays it, unranked:"))
	w.line(text.Raw(cmp.Or(r.Line, "arcade play "+r.Command)))
}

func (c *call) importBoard(ctx context.Context) error {
	file := c.client.In
	switch {
	case c.onScreen():
		return c.showPages(ctx, pages.Config{Import: new(c.arg(0))})
	case c.arg(0) != "":
		file = strings.NewReader(c.arg(0))
	case c.client.Terminal != nil:
		return text.Errorf("import reads a board from standard input: leave out -t, and add < FILE")
	}
	board, err := c.visitor.Import(ctx, file)
	if err != nil {
		return err
	}
	return c.print(importReport{board.Summary, board.Command(), c.visitor.SSHLine(board.Command())})
}
