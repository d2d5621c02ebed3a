package command

import (
	"context"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

type tournamentRow struct {
	Code      room.Code `json:"code"`
	Title     string    `json:"title"`
	Organiser string    `json:"organiser"`
	Created   time.Time `json:"created"`
	Game      game.Name `json:"game"`
	Settings  game.Args `json:"settings"`
	Limit     int64     `json:"limit_ms"`
	Penalty   int64     `json:"penalty_ms"`
	Lives     int       `json:"lives,omitempty"`
	Locked    bool      `json:"locked"`
	// Error says why it has ended early, if it has.
	Error     text.Message     `json:"error,omitzero"`
	Phase     tournament.Phase `json:"phase"`
	Paused    bool             `json:"paused"`
	Round     int              `json:"round"`
	Rounds    int              `json:"rounds"`
	Starts    time.Time        `json:"starts,omitzero"`
	OpenUntil time.Time        `json:"open_until,omitzero"`
	Players   int              `json:"players"`

	title, game, stage text.Message
}

func (c *call) newTournamentRow(t store.Tournament) tournamentRow {
	phase, terms := t.Phase(c.visitor.Now()), t.Setup.Terms
	return tournamentRow{
		Code: t.Code, Title: t.Title, Organiser: t.OrganiserName, Created: t.Created, Game: t.Setup.Game, Settings: t.Setup.Args,
		Limit: terms.Limit.Milliseconds(), Penalty: terms.Penalty.Milliseconds(), Lives: terms.Lives, Locked: t.Locked,
		Error: wording.Undealt(t.Course), Phase: phase, Paused: t.Paused, Round: t.Round, Rounds: t.Rounds, Starts: t.Starts.UTC(), Players: t.Players, OpenUntil: t.OpenUntil(),
		title: wording.TournamentTitle(t.Plan), game: wording.TournamentGame(t.Plan, c.visitor.Catalog), stage: wording.Stage(t.Schedule, phase),
	}
}

// exportTournaments lists those that an account has organised or joined.
func (c *call) exportTournaments(ctx context.Context, played history.Reader) ([]tournamentRow, error) {
	own, err := played.Tournaments(ctx)
	return rowsOf(own, c.newTournamentRow), err
}

type tournamentList struct {
	Tournaments []tournamentRow `json:"tournaments"`
}

func (r tournamentList) writeText(w textWriter) {
	if len(r.Tournaments) == 0 {
		w.line(text.New("There are no tournaments. To set one up: tournament new GAME"))
	}
	for _, t := range r.Tournaments {
		w.line(text.Raw(string(t.Code)), text.Date(t.Created), t.title, t.game, t.stage, text.Plural(t.Players, "%d player", "%d players"))
	}
}

func (c *call) listTournaments(ctx context.Context) error {
	all, err := c.visitor.Tournaments(ctx)
	if err != nil {
		return err
	}
	return c.print(tournamentList{rowsOf(all, c.newTournamentRow)})
}
