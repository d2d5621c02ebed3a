package lines

import (
	"math"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// leaders is how many rows a player is sent besides their own. With all of them
// a tournament would cost the square of its players.
const leaders = 10

// tournamentChanged reports whether a tournament has news for a waiting session.
// A player's is a new phase or round, and in the gathering a new player.
func tournamentChanged(before, after play.Sight) bool {
	a, b := before.Tournament, after.Tournament
	return a != nil && b != nil && (a.ID != b.ID || a.Phase != b.Phase || a.Round != b.Round || a.Paused != b.Paused ||
		a.Version != b.Version && (after.You == 0 || b.Phase == tournament.Gathering))
}

// shownRows returns the rows that a viewer is sent: for a watcher, all.
func shownRows(t *play.Tournament) []referee.Row {
	switch {
	case t.You < 0 || len(t.Rows) <= leaders:
		return t.Rows
	case t.You < leaders:
		return t.Rows[:leaders]
	}
	return append(slices.Clip(t.Rows[:leaders]), t.Rows[t.You])
}

// tournamentFields are part of each [state] in a tournament.
type tournamentFields struct {
	Round    int  `json:"round"`
	Rounds   int  `json:"rounds"`
	Paused   bool `json:"paused,omitempty"`
	Entrants int  `json:"entrants"`
	// OpenUntil is the deadline of a self-paced tournament.
	OpenUntil time.Time `json:"open_until,omitzero"`
}

func (s *state) addTournament(t *play.Tournament, now time.Time) {
	s.Phase, s.Title, s.Locked = room.Phase(t.Phase), text.Raw(t.Title), t.Locked
	s.tournamentFields = &tournamentFields{t.Round, t.Rounds, t.Paused, len(t.Rows), t.OpenUntil()}
	if t.Phase == tournament.Break && t.Running() || t.Phase == tournament.Open && !t.Next.IsZero() {
		s.StartsIn = max(t.NextStart().Sub(now), time.Millisecond).Milliseconds()
	}
	for _, row := range shownRows(t) {
		you := t.You >= 0 && row == t.Rows[t.You] // the standings learn of an arrival a moment later
		p := player{Name: row.Name, Away: !row.Here && !you, Place: row.Place, Wins: row.Solved, Points: &row.Points, Elapsed: row.Time.Milliseconds()}
		if t.Phase == tournament.Live && !t.SelfPaced() {
			p.Status, p.Done, p.Total, p.Elapsed = liveStatus(row), row.Live.Progress, tournament.Complete, row.Live.Time.Milliseconds()
		}
		s.Players = append(s.Players, p)
	}
}

func liveStatus(row referee.Row) engine.Status {
	switch {
	case row.Live.Solved:
		return engine.Won
	case row.Finished:
		return engine.Lost
	}
	return engine.Playing
}

func (v *textFormat) greetTournament(sight play.Sight) {
	t := sight.Tournament
	v.say(text.New("%s: %s. Players join with: %s", wording.TournamentTitle(t.Plan), text.Plural(t.Rounds, "%d round", "%d rounds"), v.Visitor.JoinLine(t.JoinCode(t.Code))))
	if sight.Rejoin != "" {
		v.say(text.New("To get your seat back after a dropped link: join %s --rejoin %s", t.Code, sight.Rejoin))
	}
	v.say(wording.Scoring(t.Rules.About.Ranking))
	if t.SelfPaced() && t.Phase != tournament.Over {
		v.say(wording.OpenUntil(t.Schedule))
	}
}

// tellTournament says what is new in a tournament, or if asked all of it.
func (v *textFormat) tellTournament(sight play.Sight, asked bool) {
	t, last := sight.Tournament, v.seen.Tournament
	if last != nil && last.ID != t.ID {
		v.greetTournament(sight)
	}
	movedOn := last == nil || last.Phase != t.Phase || last.Round != t.Round || last.Paused != t.Paused
	if t.Phase == tournament.Live && sight.View.Status().Ended() && (movedOn || !v.seen.View.Status().Ended()) {
		v.say(text.New("The game is %s. The round goes on for the others.", game.StatusName(sight.View.Status())))
	}
	switch {
	case asked || movedOn && t.Phase != tournament.Countdown && t.Phase != tournament.Live:
		for _, row := range shownRows(t) {
			v.say(describeRow(t, row))
		}
	case t.You < 0 && last != nil && last.Version != t.Version && !movedOn:
		for _, row := range t.Rows {
			if i := last.Find(row.Number); i < 0 || row.Finished && !last.Rows[i].Finished {
				v.say(describeRow(t, row))
			}
		}
	}
	if movedOn || asked {
		v.say(describePhase(sight, v.Visitor.Now()))
	}
	if movedOn && sight.Replayable {
		v.say(text.New("To see your round again later: replay %s", sight.Game))
	}
}

func describeRow(t *play.Tournament, row referee.Row) text.Message {
	switch {
	case t.SelfPaced() && t.Phase != tournament.Over:
		played := text.New("%d of %d rounds played", t.Played(row.Number), t.Rounds)
		return text.New("%s: %s.", row.Name, text.Join(", ", text.New("place %d", row.Place), wording.Points(row.Points), played))
	case t.Phase == tournament.Live:
		return text.New("%s: %s.", row.Name, text.Join(", ", game.StatusName(liveStatus(row)), wording.RoundResult(row.Live, t.Rules.About.Ranking)))
	case t.Scored() == 0:
		return text.New("%s has joined.", row.Name)
	}
	return text.New("%s: %s.", row.Name, text.Join(", ", text.New("place %d", row.Place), wording.Points(row.Points)))
}

func describePhase(sight play.Sight, now time.Time) text.Message {
	switch t := sight.Tournament; {
	case t.RoundsLeft():
		return text.Join(" ", wording.LastOwnRound(t), text.New("Type ready to start round %d of %d, or quit to play it later.", t.Round+1, t.Rounds))
	case t.Phase == tournament.Open:
		return text.Join(" ", wording.LastOwnRound(t), text.New("For the standings at any time: tournament results %s", t.Code))
	case t.Phase == tournament.Gathering:
		return text.New("Waiting for %s to start.", t.OrganiserName)
	case t.Phase == tournament.Over:
		return text.Join(" ", wording.Undealt(t.Course), text.New("The tournament is over. For all its results: tournament results %s", t.Code))
	case t.Phase == tournament.Countdown:
		return text.New("Round %d of %d starts in %.0f s.", t.Round, t.Rounds, math.Ceil(sight.Starts.Sub(now).Seconds()))
	case t.Phase == tournament.Live:
		return text.New("Round %d of %d is on.", t.Round, t.Rounds)
	case t.Paused:
		return text.New("Paused until %s goes on.", t.OrganiserName)
	default:
		return text.New("Round %d of %d starts in %.0f s.", t.Round+1, t.Rounds, max(math.Ceil(t.NextStart().Sub(now).Seconds()), 1))
	}
}
