package wording

import (
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Share returns a daily's result as lines to paste into a chat, or else none.
func Share(r play.Reward) []text.Message {
	if len(r.Share) == 0 {
		return nil
	}
	lines := append([]text.Message{Title(r.Title)}, r.Share...)
	if r.Streak > 1 {
		lines = append(lines, text.New("Streak: %d days", r.Streak))
	}
	if r.Line != "" {
		lines = append(lines, text.Raw(r.Line))
	}
	return lines
}

// Reward lists what a game has made of its player's standing.
func Reward(r play.Reward, now time.Time) (figures []Figure) {
	add := func(applies bool, label, value text.Message) {
		if applies {
			figures = append(figures, Figure{label, value})
		}
	}
	daily := !r.Next.IsZero()
	add(r.Place > 0 && daily, text.New("Place"), text.New("%d of the day", r.Place))
	add(r.Place > 0 && !daily, text.New("Place"), text.New("%d of all time, %d today", r.Place, r.PlaceToday))
	if r.Gap != nil {
		gap := text.New("%s (%s)", Score(r.Ranking, r.Best), signed(r.Ranking, *r.Gap))
		add(r.PersonalBest, text.New("Old best"), gap)
		add(!r.PersonalBest, text.New("Your best"), gap)
	}
	add(daily, text.New("Streak"), text.Plural(r.Streak, "%d day", "%d days"))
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
	switch {
	case r == nil:
		return text.Message{}
	case status != engine.Won || r.Status != engine.Won:
		return text.New("On this board, %s %s.", r.Name, RivalsResult(r))
	case outcome.Score < r.Score:
		return text.New("You beat %s by %s.", r.Name, Score(r.Ranking, r.Score-outcome.Score))
	case outcome.Score > r.Score:
		return text.New("%s was better by %s.", r.Name, Score(r.Ranking, outcome.Score-r.Score))
	}
	return text.New("You are level with %s.", r.Name)
}
