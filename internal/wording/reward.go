package wording

import (
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Share returns a daily's result as lines to paste into a chat, or else none. Its
// squares are written by one of [InEmoji] and [InLetters].
func Share(r play.Reward, write func([]game.Square) text.Message) []text.Message {
	if r.Share == nil {
		return nil
	}
	lines := []text.Message{Title(r.Title), r.Share.Summary}
	for _, row := range r.Share.Squares {
		lines = append(lines, write(row))
	}
	if standing := SharedStanding(r); !standing.IsZero() {
		lines = append(lines, standing)
	}
	if r.Line != "" {
		lines = append(lines, text.Raw(r.Line))
	}
	return lines
}

// SharedStanding is the line of a daily's result with its place and streak.
func SharedStanding(r play.Reward) text.Message {
	var place, streak text.Message
	if r.Place.Rank > 0 {
		place = text.New("Place %s", Rank(r.Place))
	}
	if r.Streak > 0 {
		streak = text.Plural(r.Streak, "Streak: %d day", "Streak: %d days")
	}
	return text.Join(". ", place, streak)
}

var emoji = strings.NewReplacer(string(game.Green), "🟩", string(game.Yellow), "🟨", string(game.Orange), "🟧", string(game.Red), "🟥", string(game.Blank), "⬜")

// InEmoji writes squares for a chat. No screen may show them, as their width varies.
func InEmoji(row []game.Square) text.Message { return text.Raw(emoji.Replace(string(row))) }

// InLetters writes squares as plain text.
func InLetters(row []game.Square) text.Message { return text.Raw(string(row)) }

// Rank writes a place on a leaderboard: "3 of 120".
func Rank(p history.Place) text.Message { return text.New("%d of %d", p.Rank, p.Of) }

// Reward lists what a game has made of its player's standing.
func Reward(r play.Reward, now time.Time) (figures []Figure) {
	add := func(applies bool, label, value text.Message) {
		if applies {
			figures = append(figures, Figure{label, value})
		}
	}
	daily := !r.Next.IsZero()
	add(r.Place.Rank > 0, text.New("Place"), Rank(r.Place))
	add(r.PlaceToday.Rank > 0, text.New("Today"), Rank(r.PlaceToday))
	if r.Gap != nil {
		gap := text.New("%s (%s)", Score(r.Ranking, r.Best), signed(r.Ranking, *r.Gap))
		add(r.PersonalBest, text.New("Old best"), gap)
		add(!r.PersonalBest, text.New("Your best"), gap)
	}
	add(daily && r.Streak > 0, text.New("Streak"), text.Plural(r.Streak, "%d day", "%d days"))
	add(!daily && r.Streak > 1, text.New("Streak"), text.Plural(r.Streak, "%d win", "%d wins"))
	add(daily, text.New("Next daily"), until(r.Next.Sub(now)))
	return figures
}

func signed(ranking game.Ranking, points int64) text.Message {
	if ranking == game.BestTime {
		return text.New("%+.3f s", float64(points)/1000)
	}
	return text.New("%+d", points)
}

func until(d time.Duration) text.Message {
	if d <= 0 {
		return text.New("open now")
	}
	minutes := int((d + time.Minute - 1) / time.Minute)
	return text.New("in %d h %02d min", minutes/60, minutes%60)
}

// RivalsResult says how the recorded game of a challenge ended: "won in 4 guesses".
func RivalsResult(r *history.Rival) text.Message {
	if r.Status == engine.Won {
		return text.New("won in %s", Score(r.Ranking, r.Score))
	}
	return text.New("lost")
}

// Versus compares a finished challenge with its rival's game, and is zero without one.
func Versus(r *history.Rival, status engine.Status, outcome game.Outcome) text.Message {
	if r == nil {
		return text.Message{}
	}
	gap := Score(r.Ranking, max(r.Score-outcome.Score, outcome.Score-r.Score))
	switch bothWon := status == engine.Won && r.Status == engine.Won; {
	case !bothWon && r.Own:
		return text.New("Last time, you %s.", RivalsResult(r))
	case !bothWon:
		return text.New("On this board, %s %s.", r.Name, RivalsResult(r))
	case outcome.Score == r.Score && r.Own:
		return text.New("That is the same as last time.")
	case outcome.Score == r.Score:
		return text.New("You are level with %s.", r.Name)
	case outcome.Score < r.Score && r.Own:
		return text.New("That is %s better than last time.", gap)
	case outcome.Score < r.Score:
		return text.New("You beat %s by %s.", r.Name, gap)
	case r.Own:
		return text.New("That is %s worse than last time.", gap)
	}
	return text.New("You are %s behind %s.", gap, r.Name)
}
