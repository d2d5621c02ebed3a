package wording

import (
	"fmt"

	"example.com/arcade/internal/computer"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Opponent names the other side of a match. It is zero until somebody takes an open one.
func Opponent(v match.View) text.Message {
	switch {
	case v.Computer() > 0:
		return computer.Name(v.Computer())
	case v.Rival.Name != "":
		return text.Raw(v.Rival.Name)
	case v.Rival.Room != 0:
		return text.New("someone")
	}
	return text.Message{}
}

// LaneName names whom a match's player plays beside.
func LaneName(m *play.Match) text.Message {
	if m.Lane.Computer > 0 {
		return computer.Name(m.Lane.Computer)
	}
	return Opponent(m.View)
}

// MatchResult says how one game of a match ended: "12.3 s", "gave up".
func MatchResult(r match.Result, ranking game.Ranking) text.Message {
	switch {
	case r.Forfeit == match.GaveUp:
		return text.New("gave up")
	case r.Forfeit == match.OutOfTime:
		return text.New("out of time")
	case !r.Solved:
		return text.New("lost at %s", RoundResult(r.Result, ranking))
	}
	return RoundResult(r.Result, ranking)
}

// MatchOpening says, as a match begins, who it is against.
func MatchOpening(m *play.Match) text.Message {
	opponent := Opponent(m.View)
	switch {
	case m.Instead:
		return text.New("Too many games wait for an opponent already, so you play against %s.", opponent)
	case m.First && m.Plan.Kind == match.Open:
		return text.New("You play first, beside %s. The next player gets the same puzzle.", LaneName(m))
	case m.First && m.Plan.Kind == match.Challenge:
		return text.New("You play first, beside %s. %s gets the same puzzle.", LaneName(m), opponent)
	case m.Plan.Rated:
		return text.New("You play against %s (%s).", opponent, m.RivalsRating.String())
	}
	return text.New("You play against %s.", opponent)
}

// MatchStakes says what a match counts for.
func MatchStakes(m *play.Match) text.Message {
	if !m.Plan.Rated {
		return text.New("The match is not rated.")
	}
	return text.New("It counts for your rating (%s), and giving up is a loss.", m.Rating.String())
}

// MatchVerdict says how a match stands for a player whose own game is over.
func MatchVerdict(m *play.Match) text.Message {
	opponent := Opponent(m.View)
	switch {
	case m.CalledOff:
		return text.New("%s declined, so the match counts for nothing.", opponent)
	case m.You.Status == match.Won:
		return text.New("You beat %s!", opponent)
	case m.You.Status == match.Lost:
		return text.New("%s beat you.", opponent)
	case m.You.Status == match.Drawn:
		return text.New("You drew with %s.", opponent)
	case m.Rival.Playing():
		return text.New("%s is playing now.", opponent)
	case opponent.IsZero():
		return text.Join(" ", againstPacer(m), text.New("Your game waits for the next player."))
	}
	return text.Join(" ", againstPacer(m), text.New("Your game waits for %s.", opponent))
}

// againstPacer gives one who has played first a result at once: that against the
// computer beside them. It is zero if neither has solved the puzzle.
func againstPacer(m *play.Match) text.Message {
	own, pacer := m.You.Result, m.Plan.Pacer
	if own == nil || !m.First || !own.Solved && !pacer.Result.Solved {
		return text.Message{}
	}
	switch name := computer.Name(pacer.Strength); match.Judge(*own, pacer.Result) {
	case match.Won:
		return text.New("You beat %s!", name)
	case match.Lost:
		return text.New("%s beat you.", name)
	default:
		return text.Message{}
	}
}

// MatchComparison sets a finished game beside the rival's, or until there is one
// beside the computer's: "You: 41.0 s, ann: 45.2 s."
func MatchComparison(m *play.Match) text.Message {
	if m.You.Result == nil {
		return text.Message{}
	}
	name, other := Opponent(m.View), m.Rival.Result
	if other == nil && m.First {
		name, other = computer.Name(m.Plan.Pacer.Strength), &m.Plan.Pacer.Result
	}
	ranking := m.Rules.About.Ranking
	own := text.New("You: %s.", MatchResult(*m.You.Result, ranking))
	if other == nil {
		return own
	}
	return text.Join(" ", own, text.New("%s: %s.", name, MatchResult(*other, ranking)))
}

// RatingChange writes a rating after a match with what it gained: "1662? (+162)".
func RatingChange(c rating.Change) text.Message {
	return text.Raw(fmt.Sprintf("%s (%+d)", c.After, c.Points()))
}

// NewRating says what a match did to the player's rating, and is zero if nothing.
func NewRating(m *play.Match) text.Message {
	if m.You.Change == nil {
		return text.Message{}
	}
	return text.New("Rating: %s.", RatingChange(*m.You.Change))
}

// Tally gives the running score of a match's two players, and is zero before their first.
func Tally(m *play.Match) text.Message {
	t := m.Tally
	switch {
	case t == match.Tally{}:
		return text.Message{}
	case t.Drawn > 0:
		return text.New("Wins so far: you %d, %s %d, and %d drawn.", t.Won, Opponent(m.View), t.Lost, t.Drawn)
	}
	return text.New("Wins so far: you %d, %s %d.", t.Won, Opponent(m.View), t.Lost)
}

// MatchState says in a word or two how a match in a list stands.
func MatchState(v match.View) text.Message {
	var change text.Message
	if v.You.Change != nil {
		change = text.Raw(fmt.Sprintf("%+d", v.You.Change.Points()))
	}
	switch {
	case v.YourTurn():
		return text.New("your turn")
	case v.You.Playing():
		return text.New("under way")
	case v.You.Status == match.Won:
		return text.Join(" ", text.New("won"), change)
	case v.You.Status == match.Lost:
		return text.Join(" ", text.New("lost"), change)
	case v.You.Status == match.Drawn:
		return text.Join(" ", text.New("drawn"), change)
	}
	return text.New("waiting")
}

// ListedOpponent is [Opponent] for a list, which has a word for nobody yet and marks bots.
func ListedOpponent(v match.View) text.Message {
	name := Opponent(v)
	if name.IsZero() {
		name = text.New("the next player")
	}
	if v.Plan.Class == score.Bot {
		return text.New("%s (bots)", name)
	}
	return name
}
