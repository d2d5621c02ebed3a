package lines

import (
	"math"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// A MatchRow is a match as JSON has it. Scripts rely on these names; docs/matches.md
// explains them.
type MatchRow struct {
	ID       match.ID     `json:"id"`
	Game     game.Name    `json:"game"`
	Settings game.Args    `json:"settings"`
	With     string       `json:"with"`
	Status   match.Status `json:"status"`
	YourTurn bool         `json:"your_turn"`
	Rated    bool         `json:"rated"`
	Bots     bool         `json:"bots"`
	Created  time.Time    `json:"created_at"`
	Expires  time.Time    `json:"expires_at,omitzero"`
	You      *matchSide   `json:"you,omitempty"`
	Rival    *matchSide   `json:"rival,omitempty"`
}

// A matchSide is a game of a match that has ended.
type matchSide struct {
	Replay    score.GameID  `json:"replay,omitempty"`
	Solved    bool          `json:"solved"`
	Forfeit   match.Forfeit `json:"forfeit,omitempty"`
	Score     int64         `json:"score,omitempty"`
	Time      int64         `json:"time_ms,omitempty"`
	Progress  int           `json:"progress"`
	RoundTrip int64         `json:"round_trip_ms,omitempty"`
	Rating    int           `json:"rating,omitempty"`
	Change    *int          `json:"rating_change,omitempty"`
}

// MatchRowOf returns a match's row. The rival's game is in it once both have played.
func MatchRowOf(v match.View) MatchRow {
	row := MatchRow{
		ID: v.ID, Game: v.Plan.Setup.Game, Settings: v.Plan.Setup.Args, With: wording.Opponent(v).String(),
		Status: v.You.Status, YourTurn: v.You.Result == nil, Rated: v.Plan.Rated, Bots: v.Plan.Class == score.Bot,
		Created: v.Created, Expires: v.Expires, You: sideOf(v.You),
	}
	if v.You.Status != match.Waiting {
		row.Rival = sideOf(v.Rival)
	}
	return row
}

func sideOf(s match.Side) *matchSide {
	r := s.Result
	if r == nil {
		return nil
	}
	side := &matchSide{
		Replay: s.Game, Solved: r.Solved, Forfeit: r.Forfeit, Score: r.Score, Time: r.Time.Milliseconds(),
		Progress: r.Progress, RoundTrip: s.RoundTrip.Milliseconds(),
	}
	if s.Change != nil {
		side.Rating, side.Change = s.Change.After.Points(), new(s.Change.Points())
	}
	return side
}

// matchFields are what a [state] has of its match.
type matchFields struct {
	MatchRow
	First     bool   `json:"first"`
	CalledOff bool   `json:"declined,omitempty"`
	Tally     *tally `json:"running_score,omitempty"`
}

type tally struct {
	Won   int `json:"won"`
	Lost  int `json:"lost"`
	Drawn int `json:"drawn"`
}

func (s *state) addMatch(m *play.Match) {
	s.Match = &matchFields{MatchRow: MatchRowOf(m.View), First: m.First, CalledOff: m.CalledOff}
	if m.Rival.Player != 0 {
		s.Match.Tally = new(tally(m.Tally))
	}
	lane := m.Lane
	s.Rival = &rival{Name: wording.LaneName(m).String(), Status: lane.Status, Done: lane.Done, Total: lane.Total, Computer: lane.Computer}
	if lane.Result != nil {
		s.Rival.Final, s.Rival.Score = lane.Status, &lane.Result.Score
	}
}

// tellLane follows the board while a match's game is on.
func (v *textFormat) tellLane(sight play.Sight) {
	m := sight.Match
	switch {
	case sight.Phase != room.Live:
	case m.Lane.Result != nil:
		v.say(text.New("%s has finished: %s.", wording.LaneName(m), wording.MatchResult(*m.Lane.Result, m.Rules.About.Ranking)))
	default:
		v.say(text.New("By now %s had come to %d of %d.", wording.LaneName(m), m.Lane.Done, m.Lane.Total))
	}
}

// tellMatch says what is new in a match, or if asked how it stands.
func (v *textFormat) tellMatch(sight play.Sight, asked bool) {
	m, last := sight.Match, v.seen.Match
	begun := sight.Game != v.seen.Game
	if begun {
		v.say(text.Join(" ", wording.MatchOpening(m), wording.MatchStakes(m)))
	}
	movedOn := begun || sight.Phase != v.seen.Phase
	switch {
	case sight.Phase == room.Countdown && movedOn:
		v.say(text.New("The match starts in %.0f s.", math.Ceil(sight.Starts.Sub(v.Visitor.Now()).Seconds())))
	case sight.Phase == room.Live && movedOn:
		v.say(text.New("Go!"))
	case sight.Phase != room.Over:
	case movedOn || asked || wording.MatchVerdict(m).String() != wording.MatchVerdict(last).String():
		v.tellMatchEnd(sight)
	case m.Rechallenged && !last.Rechallenged:
		v.say(text.New("%s wants a rematch: type rematch.", wording.Opponent(m.View)))
	}
}

func (v *textFormat) tellMatchEnd(sight play.Sight) {
	m := sight.Match
	v.say(text.Join(" ", wording.MatchVerdict(m), wording.MatchComparison(m)))
	if standing := text.Join(" ", wording.NewRating(m), wording.Tally(m)); !standing.IsZero() {
		v.say(standing)
	}
	if m.You.RoundTrip > 0 && m.Rival.RoundTrip > 0 {
		v.say(text.New("Round trips: you %s, %s %s.", wording.Milliseconds(m.You.RoundTrip), wording.Opponent(m.View), wording.Milliseconds(m.Rival.RoundTrip)))
	}
	var rematch text.Message
	if m.Rematchable() {
		rematch = text.Raw("rematch")
	}
	if sight.Outcome == nil {
		v.say(text.Join(" ", offerLines(text.Raw("new")), text.New("To see the result later, connect with: matches")))
		return
	}
	v.say(Facts(*sight.Outcome))
	v.say(text.New("%s To see it again later: replay %s", offerLines(rematch, text.Raw("new"), reviewLine(sight)), sight.Game))
}
