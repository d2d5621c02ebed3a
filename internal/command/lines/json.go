package lines

import (
	"context"
	"math"
	"slices"
	"time"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// A state is one line of JSON, without the game's own fields. Scripts rely on
// these names; docs/scripting.md explains them.
type state struct {
	*tournamentFields
	*lessonFields

	ID       score.GameID  `json:"id"`
	Member   string        `json:"member,omitempty"` // whom an organiser watches, and what they do
	Room     room.Code     `json:"room,omitempty"`
	Status   engine.Status `json:"status"`
	Game     game.Name     `json:"game"`
	Settings game.Args     `json:"settings"`
	Mode     room.Mode     `json:"mode"`
	Phase    room.Phase    `json:"phase"`
	You      string        `json:"you,omitempty"`
	Title    text.Message  `json:"title,omitzero"`
	Watchers int           `json:"watchers"`

	Players      []player    `json:"players,omitempty"`
	Chat         []message   `json:"chat,omitempty"`
	Locked       bool        `json:"locked,omitempty"`
	Revealed     bool        `json:"revealed,omitempty"`
	Concealed    bool        `json:"concealed,omitempty"`
	StartsIn     int64       `json:"starts_in_ms,omitempty"`
	Limit        int64       `json:"limit_ms,omitempty"`
	EndsIn       int64       `json:"ends_in_ms,omitempty"`
	Penalty      int64       `json:"penalty_ms,omitempty"`
	Penalties    int         `json:"penalties,omitempty"`
	Lives        int         `json:"lives,omitempty"`
	LivesLeft    *int        `json:"lives_left,omitempty"`
	SeatsAway    []string    `json:"seats_away,omitempty"`
	Rejoin       string      `json:"rejoin,omitempty"`
	Announcement string      `json:"announcement,omitempty"`
	Invitation   *invitation `json:"invitation,omitempty"`
	DeclinedBy   string      `json:"declined_by,omitempty"`
	Pass         codes.Pass  `json:"pass,omitempty"`

	Match     *matchFields   `json:"match,omitempty"`
	Rival     *rival         `json:"rival,omitempty"`
	Result    *result        `json:"result,omitempty"`
	Hint      string         `json:"hint,omitempty"`
	Advice    string         `json:"advice,omitempty"`
	Reason    game.Fields    `json:"reason,omitempty"`
	Odds      [][]*float64   `json:"odds,omitempty"`
	Review    *review        `json:"review,omitempty"`
	Help      []text.Message `json:"help,omitempty"`
	Part      []text.Message `json:"part,omitempty"`
	Unchanged bool           `json:"unchanged,omitempty"`
	Error     string         `json:"error,omitempty"`
}

type player struct {
	Name    string        `json:"name"`
	Host    bool          `json:"host"`
	Away    bool          `json:"away"`
	Ready   bool          `json:"ready"`
	Status  engine.Status `json:"status,omitempty"`
	Done    int           `json:"done"`
	Total   int           `json:"total"`
	Moves   int           `json:"moves"`
	Elapsed int64         `json:"time_ms"`
	Place   int           `json:"place,omitempty"`

	Wins      int     `json:"wins"`
	Penalties int     `json:"penalties,omitempty"`
	OutOfTime bool    `json:"out_of_time,omitempty"`
	Points    *int    `json:"points,omitempty"`
	RoundTrip float64 `json:"round_trip_ms,omitempty"`
}

type invitation struct {
	From  string       `json:"from"`
	Room  room.Code    `json:"room"`
	Mode  room.Mode    `json:"mode"`
	Title text.Message `json:"title"`
}

type message struct {
	From string `json:"from"`
	Text string `json:"text"`
}

type review struct {
	Summary text.Message `json:"summary"`
	Notes   []note       `json:"notes"`
}

type note struct {
	Turn   int          `json:"turn"`
	Text   text.Message `json:"text"`
	Marked bool         `json:"marked"`
	Missed string       `json:"missed,omitempty"`
}

// jsonFormat writes exactly one object for each call.
type jsonFormat struct{ *session }

func (v *jsonFormat) greet(ctx context.Context, sight play.Sight) error {
	return v.reply(ctx, sight, answer{})
}

func (v *jsonFormat) reply(ctx context.Context, sight play.Sight, a answer) error {
	s := v.state(sight)
	s.Help, s.Part, s.Unchanged = a.Notes, a.part, a.unchanged
	s.Pass, s.Rival = a.Pass.Pass, v.rival(sight)
	s.DeclinedBy = v.memory.refusal(v.Visitor.Account).By
	if i := v.memory.invitation(v.Visitor.Account); i != nil {
		s.Invitation = &invitation{i.From, i.Code, i.Mode, wording.Title(i.Title)}
	}
	if a.err != nil {
		s.Error = text.Of(a.err).String()
	}
	if a.Advice != nil {
		s.Advice, s.Reason, s.Odds = a.Advice.Text.String(), a.Advice.Reason, oddsRows(a.Advice.Odds)
		if a.Advice.Move != nil {
			s.Hint = a.Advice.Move.String()
		}
	}
	if a.Review != nil {
		s.Review = &review{Summary: a.Review.Summary.Text, Notes: []note{}}
		for _, n := range a.Review.Notes {
			s.Review.Notes = append(s.Review.Notes, note{n.Turn + 1, n.Text, n.Marked, n.Missed})
		}
	}
	if sight.Outcome != nil {
		s.Result = v.result(sight, v.memory.reward(ctx, v.Visitor.Seat(), sight))
	}
	if sight.Match != nil {
		s.addMatch(sight.Match)
	}
	s.Member = memberNote(sight)
	if sight.Lesson != nil {
		s.addLesson(sight, a)
	}
	line, err := game.MarshalWith(s, sight.Rules.Variant.Fields(sight.View))
	if err != nil {
		return err
	}
	_, err = v.Out.Write(append(line, '\n'))
	return err
}

func (v *jsonFormat) state(sight play.Sight) state {
	spec := sight.Spec
	s := state{
		ID: sight.Game, Room: spec.Code, Status: status(sight), Game: spec.Game, Settings: spec.Args,
		Mode: spec.Mode, Phase: sight.Phase, Watchers: sight.Watchers, Locked: sight.Locked, Concealed: sight.Concealed,
		Rejoin: sight.Rejoin, Announcement: v.memory.announcement(v.Visitor), Revealed: sight.Revealed,
		Limit: spec.Terms.Limit.Milliseconds(), Penalty: spec.Terms.Penalty.Milliseconds(), Penalties: penalties(sight, sight.Penalty),
	}
	if sight.You != 0 {
		s.You = sight.Name()
	}
	if lives, counted := sight.LivesLeft(); counted {
		s.Lives, s.LivesLeft = spec.Terms.Lives, &lives
	}
	if v.played == nil {
		s.SeatsAway = v.Visitor.SeatsAway()
	}
	if sight.Phase == room.Countdown {
		s.StartsIn = max(sight.Starts.Sub(v.Visitor.Now()), time.Millisecond).Milliseconds()
	}
	if sight.Phase == room.Live && !sight.Deadline.IsZero() {
		s.EndsIn = max(sight.Deadline.Sub(v.Visitor.Now()), time.Millisecond).Milliseconds()
	}
	for _, m := range v.memory.chat(sight) {
		s.Chat = append(s.Chat, message{m.Name, m.Text})
	}
	if sight.Tournament != nil {
		s.addTournament(sight.Tournament, v.Visitor.Now())
		return s
	}
	if !spec.Mode.Shared() && !sight.Watching() {
		return s
	}
	for _, p := range sight.Players {
		s.Players = append(s.Players, player{
			p.Name, p.Host, slices.Contains(sight.Away, p.ID), p.Ready, p.Status, p.Done, p.Total, p.Moves, p.Elapsed.Milliseconds(), p.Place,
			p.Wins, penalties(sight, p.Penalty), p.OutOfTime, nil, milliseconds(sight.RoundTrip(p.ID)),
		})
	}
	return s
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

// penalties counts the penalties that make up a total.
func penalties(sight play.Sight, total time.Duration) int {
	return int(total / max(sight.Spec.Terms.Penalty, 1))
}

// status is that of the board, or of the game as a whole where none is shown.
func status(sight play.Sight) engine.Status {
	switch {
	case sight.Concealed && sight.Phase == room.Live:
		return engine.Playing
	case sight.Concealed && sight.Phase == room.Over && len(sight.Players) > 0:
		return sight.Players[0].Status
	}
	return sight.View.Status()
}

// Figures returns an outcome's facts as JSON has them.
func Figures(outcome game.Outcome) map[string]float64 {
	figures := make(map[string]float64, len(outcome.Facts))
	for _, fact := range outcome.Facts {
		figures[fact.Key] = fact.Value
	}
	return figures
}

// oddsRows turns the NaN of an open cell into null.
func oddsRows(odds [][]float64) [][]*float64 {
	rows := make([][]*float64, len(odds))
	for y, row := range odds {
		rows[y] = make([]*float64, len(row))
		for x := range row {
			if !math.IsNaN(row[x]) {
				rows[y][x] = &row[x]
			}
		}
	}
	return rows
}
