package wording

import (
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// TournamentTitle returns the organiser's title, or else a plain one.
func TournamentTitle(plan tournament.Plan) text.Message {
	if plan.Title == "" {
		return text.New("Tournament")
	}
	return text.Raw(plan.Title)
}

// TournamentGame says what is played: "Minesweeper, Beginner, 3 rounds".
func TournamentGame(plan tournament.Plan, games *room.Catalog) text.Message {
	title := room.Title{Game: plan.Setup.Game, Args: plan.Setup.Args}
	games.Resolve(&title)
	return text.Join(", ", Title(title), text.Plural(plan.Rounds, "%d round", "%d rounds"))
}

// Scoring is the rule of a tournament.
func Scoring(ranking game.Ranking) text.Message {
	order := text.New("Solving beats not solving, then guesses, time, progress.")
	if ranking == game.BestTime {
		order = text.New("Solving beats not solving, then time, then progress.")
	}
	return text.Join(" ", order, text.New("A point for each player you beat, and one for solving."))
}

// Stage says in a few words where a tournament stands.
func Stage(r tournament.Schedule, phase tournament.Phase) text.Message {
	switch {
	case r.Vacant:
		return text.New("waiting for players")
	case phase == tournament.Gathering:
		return text.New("not started")
	case phase == tournament.Open:
		return text.New("open until %s", text.Date(r.Deadline()))
	case phase == tournament.Over:
		return text.New("over")
	case phase == tournament.Break && r.Paused:
		return text.New("paused after round %d of %d", r.Round, r.Rounds)
	case phase == tournament.Break:
		return text.New("after round %d of %d", r.Round, r.Rounds)
	case r.Paused:
		return text.New("round %d of %d, then paused", r.Round, r.Rounds)
	}
	return text.New("round %d of %d", r.Round, r.Rounds)
}

// Undealt says why a tournament has ended early, and is zero for one that has not.
func Undealt(c tournament.Course) text.Message {
	if !c.Undealt {
		return text.Message{}
	}
	return text.New("No puzzle with these settings was found for round %d, so the tournament has ended. Set up one with easier settings.", c.Round+1)
}

// Hits says how many mines or the like were hit, and is zero for none.
func Hits(n int, variant game.Variant) text.Message {
	if penaltyRules, ok := variant.(game.PenaltyRules); ok && n > 0 {
		return penaltyRules.Hits(n)
	}
	return text.Message{}
}

// Seconds writes a time to a tenth of a second.
func Seconds(d time.Duration) text.Message { return text.New("%.1f s", d.Seconds()) }

// RoundResult says how a player did in a round: "12.3 s", "4 guesses, 12.3 s" or "40%".
func RoundResult(r tournament.Result, ranking game.Ranking) text.Message {
	switch {
	case !r.Solved:
		return text.New("%d%%", 100*r.Progress/tournament.Complete)
	case ranking == game.BestTime:
		return Seconds(r.Time)
	}
	return text.Join(", ", Score(ranking, r.Score), Seconds(r.Time))
}

// Points writes a number of points.
func Points(n int) text.Message { return text.Plural(n, "%d point", "%d points") }

// OwnStanding tells a player where they stand.
func OwnStanding(s *referee.State, row referee.Row) text.Message {
	return text.New("You are in %s, with %s.", Place(row.Place, len(s.Rows)), Points(row.Points))
}

// OpenUntil says what a self-paced tournament is.
func OpenUntil(r tournament.Schedule) text.Message {
	return text.New("Each plays once, when they like, until %s. The boards stay secret until then.", text.Time(r.Deadline()))
}

// LastOwnRound says how a player of a self-paced tournament did in their latest round,
// and is zero before their first.
func LastOwnRound(t *play.Tournament) text.Message {
	if t.You < 0 || t.Round == 0 {
		return text.Message{}
	}
	result := t.Rows[t.You].Rounds[t.Round-1].Result
	if !result.Solved {
		return text.New("You came to %s in round %d.", RoundResult(result, t.Rules.About.Ranking), t.Round)
	}
	return text.New("You solved round %d: %s.", t.Round, RoundResult(result, t.Rules.About.Ranking))
}
