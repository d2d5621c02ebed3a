package command

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

type tournamentRow struct {
	Code      room.Code        `json:"code"`
	Title     string           `json:"title"`
	Organiser string           `json:"organiser"`
	Created   time.Time        `json:"created"`
	Game      game.Name        `json:"game"`
	Settings  game.Args        `json:"settings"`
	Limit     int64            `json:"limit_ms"`
	Penalty   int64            `json:"penalty_ms"`
	Phase     tournament.Phase `json:"phase"`
	Paused    bool             `json:"paused"`
	Round     int              `json:"round"`
	Rounds    int              `json:"rounds"`
	Starts    time.Time        `json:"starts,omitzero"`
	Players   int              `json:"players"`

	title, game, stage text.Message
}

func (c *call) newTournamentRow(t store.Tournament) tournamentRow {
	phase, terms := t.Phase(c.visitor.Now()), t.Setup.Terms
	return tournamentRow{
		t.Code, t.Title, t.OrganiserName, t.Created, t.Setup.Game, t.Setup.Args, terms.Limit.Milliseconds(), terms.Penalty.Milliseconds(),
		phase, t.Paused, t.Round, t.Rounds, t.Starts.UTC(), t.Players,
		wording.TournamentTitle(t.Plan), wording.TournamentGame(t.Plan, c.visitor.Catalog), wording.Stage(t.Record, phase),
	}
}

// exportTournaments lists those that an account has organised or joined.
func (c *call) exportTournaments(ctx context.Context, played history.Reader) ([]tournamentRow, error) {
	own, err := played.Tournaments(ctx)
	rows := make([]tournamentRow, len(own))
	for i, t := range own {
		rows[i] = c.newTournamentRow(t)
	}
	return rows, err
}

type resultsReport struct {
	tournamentRow

	Scoring   text.Message  `json:"scoring"`
	Standings []standingRow `json:"standings"`

	scored  int
	ranking game.Ranking
}

type standingRow struct {
	Place  int        `json:"place"`
	Name   string     `json:"name"`
	Points int        `json:"points"`
	Solved int        `json:"solved"`
	Time   int64      `json:"time_ms"`
	Rounds []roundRow `json:"rounds"`
}

type roundRow struct {
	Points   int          `json:"points"`
	Solved   bool         `json:"solved"`
	Time     int64        `json:"time_ms,omitempty"`
	Guesses  int64        `json:"guesses,omitempty"`
	Progress float64      `json:"progress"`
	Replay   score.GameID `json:"replay,omitempty"`

	result tournament.Result
}

func (c *call) tournamentResults(ctx context.Context) error {
	state, err := c.visitor.Results(ctx, c.rest(0))
	if err != nil {
		return err
	}
	ranking := state.Rules.About.Ranking
	r := resultsReport{c.newTournamentRow(state.Tournament), wording.Scoring(ranking), []standingRow{}, state.Scored(), ranking}
	for _, s := range state.Standings {
		row := standingRow{s.Place, s.Name, s.Points, s.Solved, s.Time.Milliseconds(), []roundRow{}}
		for _, e := range s.Rounds {
			round := roundRow{e.Points, e.Solved, e.Time.Milliseconds(), 0, float64(e.Progress) / tournament.Complete, e.Game, e.Result}
			if ranking == game.AverageGuesses {
				round.Guesses = e.Score
			}
			row.Rounds = append(row.Rounds, round)
		}
		r.Standings = append(r.Standings, row)
	}
	if csvOption.In(c.line) {
		return r.writeCSV(c.newCSVWriter())
	}
	return c.print(r)
}

func (r resultsReport) writeText(w textWriter) {
	w.line(text.New("%s: %s; %s.", r.title, r.game, r.stage))
	w.line(r.Scoring)
	w.line()
	w.line(text.New("Place"), text.New("Name"), text.New("Points"), text.New("Solved"), text.New("Time"))
	number := func(n int) text.Message { return text.Raw(strconv.Itoa(n)) }
	for _, s := range r.Standings {
		w.line(number(s.Place), text.Raw(s.Name), number(s.Points), number(s.Solved), wording.Seconds(time.Duration(s.Time)*time.Millisecond))
	}
	for i := range r.scored {
		w.line()
		w.line(text.New("Round %d", i+1))
		for _, s := range r.Standings {
			if round := s.Rounds[i]; round.Replay != "" {
				w.indented(2, text.Raw(s.Name), wording.RoundResult(round.result, r.ranking), wording.Points(round.Points), text.Raw("replay "+string(round.Replay)))
			}
		}
	}
}

func (r resultsReport) writeCSV(w csvWriter) error {
	header, columns := []string{"place", "name", "points", "solved", "time_ms"}, []string{"points", "time_ms", "progress", "replay"}
	if r.ranking == game.AverageGuesses {
		columns = append(columns, "guesses")
	}
	for i := range r.scored {
		for _, column := range columns {
			header = append(header, fmt.Sprintf("round_%d_%s", i+1, column))
		}
	}
	w.header(header...)
	for _, s := range r.Standings {
		cells := []csvCell{csvInt(s.Place), csvText(s.Name), csvInt(s.Points), csvInt(s.Solved), csvInt(s.Time)}
		for _, round := range s.Rounds {
			all := []csvCell{csvInt(round.Points), csvInt(round.Time).when(round.Solved), csvDecimal(round.Progress), csvText(round.Replay), csvInt(round.Guesses).when(round.Solved)}
			cells = append(cells, all[:len(columns)]...)
		}
		w.row(cells...)
	}
	return w.flush()
}
