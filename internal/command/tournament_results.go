package command

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

// standingsPerPart keeps a part of the results to about 20 KB.
const standingsPerPart = 10

// A resultsReport is written in parts, since it can have ten thousand results.
type resultsReport struct {
	*call
	state *referee.State
	head  tournamentRow
}

func (c *call) tournamentResults(ctx context.Context) error {
	state, err := c.visitor.Results(ctx, c.rest(0))
	if err != nil {
		return err
	}
	r := resultsReport{c, state, c.newTournamentRow(state.Tournament)}
	switch {
	case c.json:
		return c.printInParts(ctx, r.jsonParts())
	case csvOption.In(c.line):
		return c.printInParts(ctx, r.csvParts())
	}
	return c.printInParts(ctx, r.textParts())
}

func (r resultsReport) ranking() game.Ranking { return r.state.Rules.About.Ranking }

func (r resultsReport) countsGuesses() bool { return r.ranking() == game.AverageGuesses }

func (r resultsReport) countsHits() bool {
	_, hasPenalties := r.state.Rules.Variant.(game.PenaltyRules)
	return hasPenalties
}

// standingParts returns parts that call write for the standings in turn.
func (r resultsReport) standingParts(write func(io.Writer, tournament.Standing) error) (parts []reportPart) {
	for some := range slices.Chunk(r.state.Standings, standingsPerPart) {
		parts = append(parts, func(w io.Writer) error {
			for _, s := range some {
				if err := write(w, s); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return parts
}

func (r resultsReport) textParts() []reportPart {
	parts := []reportPart{func(w io.Writer) error { return r.writeColumns(w, r.writeStandings) }}
	for round := range r.state.Scored() {
		parts = append(parts, func(w io.Writer) error {
			return r.writeColumns(w, func(w textWriter) { r.writeRound(w, round) })
		})
	}
	return parts
}

func (r resultsReport) writeStandings(w textWriter) {
	w.line(text.New("%s: %s; %s.", r.head.title, r.head.game, r.head.stage))
	w.line(text.Join(" ", r.head.Error, wording.Scoring(r.ranking())))
	w.line()
	w.line(text.New("Place"), text.New("Name"), text.New("Points"), text.New("Solved"), text.New("Time"))
	for _, s := range r.state.Standings {
		took := text.Join(", ", wording.Seconds(s.Time), wording.Hits(s.Hits, r.state.Rules.Variant))
		w.line(count(s.Place), text.Raw(s.Name), count(s.Points), count(s.Solved), took)
	}
}

func (r resultsReport) writeRound(w textWriter, index int) {
	w.line()
	w.line(text.New("Round %d", index+1))
	for _, s := range r.state.Standings {
		if round := s.Rounds[index]; round.Game != "" {
			result := text.Join(", ", wording.RoundResult(round.Result, r.ranking()), wording.Hits(round.Hits, r.state.Rules.Variant))
			w.indented(2, text.Raw(s.Name), result, wording.Points(round.Points), text.Raw("replay "+string(round.Game)))
		}
	}
}

type standingRow struct {
	Place    int        `json:"place"`
	Name     string     `json:"name"`
	Points   int        `json:"points"`
	Solved   int        `json:"solved"`
	Time     int64      `json:"time_ms"`
	MinesHit *int       `json:"mines_hit,omitempty"`
	Rounds   []roundRow `json:"rounds"`
}

type roundRow struct {
	Points   int          `json:"points"`
	Solved   bool         `json:"solved"`
	Time     int64        `json:"time_ms,omitempty"`
	Guesses  int64        `json:"guesses,omitempty"`
	MinesHit *int         `json:"mines_hit,omitempty"`
	Progress float64      `json:"progress"`
	Replay   score.GameID `json:"replay,omitempty"`
}

func (r resultsReport) newStandingRow(s tournament.Standing) standingRow {
	row := standingRow{s.Place, s.Name, s.Points, s.Solved, s.Time.Milliseconds(), r.minesHit(s.Hits), make([]roundRow, len(s.Rounds))}
	for i, e := range s.Rounds {
		row.Rounds[i] = roundRow{
			Points: e.Points, Solved: e.Solved, Time: e.Time.Milliseconds(), MinesHit: r.minesHit(e.Hits),
			Progress: float64(e.Progress) / tournament.Complete, Replay: e.Game,
		}
		if r.countsGuesses() {
			row.Rounds[i].Guesses = e.Score
		}
	}
	return row
}

// minesHit returns nil for a game that has none.
func (r resultsReport) minesHit(n int) *int {
	if !r.countsHits() {
		return nil
	}
	return &n
}

// jsonParts writes one object, whose last field is the list of standings.
func (r resultsReport) jsonParts() []reportPart {
	const end = "]}"
	opening := func(w io.Writer) error {
		empty, err := json.Marshal(struct {
			tournamentRow
			Scoring   text.Message  `json:"scoring"`
			Standings []standingRow `json:"standings"`
		}{r.head, wording.Scoring(r.ranking()), []standingRow{}})
		if err == nil {
			_, err = w.Write(bytes.TrimSuffix(empty, []byte(end)))
		}
		return err
	}
	separator := ""
	rows := r.standingParts(func(w io.Writer, s tournament.Standing) error {
		row, err := json.Marshal(r.newStandingRow(s))
		if err == nil {
			_, err = fmt.Fprintf(w, "%s%s", separator, row)
		}
		separator = ","
		return err
	})
	closing := func(w io.Writer) error {
		_, err := fmt.Fprintln(w, end)
		return err
	}
	return slices.Concat([]reportPart{opening}, rows, []reportPart{closing})
}

// A roundColumn is one of the columns that a CSV has for each round.
type roundColumn struct {
	name string
	cell func(roundRow) csvCell
}

func (r resultsReport) roundColumns() []roundColumn {
	columns := []roundColumn{
		{"points", func(round roundRow) csvCell { return csvInt(round.Points) }},
		{"time_ms", func(round roundRow) csvCell { return csvInt(round.Time).when(round.Solved) }},
		{"progress", func(round roundRow) csvCell { return csvDecimal(round.Progress) }},
		{"replay", func(round roundRow) csvCell { return csvText(round.Replay) }},
	}
	if r.countsGuesses() {
		columns = append(columns, roundColumn{"guesses", func(round roundRow) csvCell { return csvInt(round.Guesses).when(round.Solved) }})
	}
	return columns
}

func (r resultsReport) csvParts() []reportPart {
	columns := r.roundColumns()
	header := func(w io.Writer) error {
		names := []string{"place", "name", "points", "solved", "time_ms"}
		for i := range r.state.Scored() {
			for _, column := range columns {
				names = append(names, fmt.Sprintf("round_%d_%s", i+1, column.name))
			}
		}
		if r.countsHits() {
			names = append(names, "mines_hit")
		}
		out := csvWriterFor(w, r.language)
		out.header(names...)
		return out.flush()
	}
	rows := r.standingParts(func(w io.Writer, s tournament.Standing) error {
		row := r.newStandingRow(s)
		cells := []csvCell{csvInt(row.Place), csvText(row.Name), csvInt(row.Points), csvInt(row.Solved), csvInt(row.Time)}
		for _, round := range row.Rounds {
			for _, column := range columns {
				cells = append(cells, column.cell(round))
			}
		}
		if r.countsHits() {
			cells = append(cells, csvInt(s.Hits))
		}
		out := csvWriterFor(w, r.language)
		out.row(cells...)
		return out.flush()
	})
	return append([]reportPart{header}, rows...)
}
