package wording

import (
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Duration writes a limit or a penalty: "3 min" or "90 s".
func Duration(d time.Duration) text.Message {
	if d%time.Minute == 0 {
		return text.New("%d min", int(d/time.Minute))
	}
	return text.New("%g s", d.Seconds())
}

// Milliseconds writes a round trip, rounded up: "150 ms".
func Milliseconds(d time.Duration) text.Message {
	return text.New("%d ms", (d + time.Millisecond - 1).Milliseconds())
}

// RoundTrip says how slow a link is: "round trip 150 ms".
func RoundTrip(d time.Duration) text.Message { return text.New("round trip %s", Milliseconds(d)) }

// TimeLeft writes the time until a deadline, in seconds that have begun.
func TimeLeft(d time.Duration) text.Message {
	seconds := int((max(d, 0) + time.Second - 1) / time.Second)
	return text.New("%d:%02d left", seconds/60, seconds%60)
}

// Terms explains a game's time limit, penalty and lives, and is zero without them.
func Terms(terms room.Terms, variant game.Variant) text.Message {
	var limit, penalty, lives text.Message
	if terms.Limit > 0 {
		limit = text.New("The time limit is %s.", Duration(terms.Limit))
	}
	if penaltyRules, ok := variant.(game.PenaltyRules); ok && terms.Penalty > 0 {
		penalty, _ = penaltyRules.Penalty(Duration(terms.Penalty))
	}
	if terms.Lives > 0 {
		lives = text.Plural(terms.Lives, "You have %d life.", "You have %d lives.")
	}
	return text.Join(" ", limit, penalty, lives)
}

// Penalty tells a player that their move has cost time, and is zero if it has not.
func Penalty(cost time.Duration, variant game.Variant) (verdict text.Message) {
	if penaltyRules, ok := variant.(game.PenaltyRules); ok && cost > 0 {
		_, verdict = penaltyRules.Penalty(Duration(cost))
	}
	return verdict
}

// RunningScore lists the players' wins, the most first. It is zero until one has any.
func RunningScore(players []room.Player) text.Message {
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(a, b room.Player) int { return b.Wins - a.Wins })
	if len(players) == 0 || players[0].Wins == 0 {
		return text.Message{}
	}
	scores := make([]text.Message, len(players))
	for i, p := range players {
		scores[i] = text.New("%s %d", p.Name, p.Wins)
	}
	return text.New("Score: %s.", text.Join(", ", scores...))
}

// Place writes a place in a contest, and is zero for none.
func Place(place, players int) text.Message {
	if place == 0 {
		return text.Message{}
	}
	return text.New("place %d of %d", place, players)
}

// Company says how a past game was played: "race against ann, bob".
func Company(c history.Company) text.Message {
	switch others := strings.Join(c.Others, ", "); {
	case others == "":
		return ModeName(c.Mode)
	case c.Mode.Contest():
		return text.New("%s against %s", ModeName(c.Mode), others)
	default:
		return text.New("%s with %s", ModeName(c.Mode), others)
	}
}

// Result says how a past game ended: "won in 4 guesses, place 1 of 3".
func Result(past history.PastGame, c history.Company) text.Message {
	result := text.New("lost")
	if past.Won && c.Place <= 1 {
		result = text.New("won in %s", Score(past.Ranking, past.Score))
	} else if c.Solved {
		result = text.New("solved in %s", Score(past.Ranking, past.Score))
	}
	return text.Join(", ", result, Place(c.Place, c.Field))
}

// Finish says how one board of a contest or a round ended, and is zero for other games.
func Finish(replay *history.Replay, board *history.Recording) text.Message {
	switch place := Place(board.Place, replay.Field); {
	case place.IsZero():
		return place
	case board.Final.Status() == engine.Won:
		return text.New("%s solved it: %s in the %s.", board.Player, place, ModeName(replay.Spec.Mode))
	default:
		return text.New("%s did not solve it: %s in the %s.", board.Player, place, ModeName(replay.Spec.Mode))
	}
}

// Lives says how many are left on a board that is being played, if they are counted.
func Lives(s *room.Sight) text.Message {
	lives, counted := s.LivesLeft()
	if !counted || s.Concealed || s.Phase != room.Live || s.View.Status().Ended() {
		return text.Message{}
	}
	return text.Plural(lives, "%d life", "%d lives")
}
