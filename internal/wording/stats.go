package wording

import (
	"math"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// A Figure is a value with its label.
type Figure struct{ Label, Value text.Message }

// Figures writes figures as sentences: "Streak: 3 days."
func Figures(figures []Figure) text.Message {
	sentences := make([]text.Message, len(figures))
	for i, f := range figures {
		sentences[i] = text.New("%s: %s.", f.Label, f.Value)
	}
	return text.Join(" ", sentences...)
}

// Average writes a mean score: "12.345 s" or "4.25 guesses".
func Average(ranking game.Ranking, points float64) text.Message {
	if ranking == game.BestTime {
		return Score(ranking, int64(math.Round(points)))
	}
	return text.New("%.2f guesses", points)
}

// Totals lists a board's statistics beyond its wins, streaks and best.
func Totals(about game.About, b history.BoardStats) (figures []Figure) {
	if all := b.AllWins(); all.Wins > 0 {
		figures = append(figures,
			Figure{text.New("Average"), Average(about.Ranking, all.Average())},
			Figure{text.New("Mastery"), mastery(b)})
	}
	for _, order := range score.OrdersOf(about) {
		m := order.Measure
		sum, summed := b.Measures[m.Key]
		if !summed {
			continue
		}
		value := text.Plural(int(sum.Total), "%d win", "%d wins")
		if m.Summing == game.Rate {
			value = m.Text(sum.Average())
		}
		if best, ranked := b.Orders[order.By]; ranked {
			value = text.New("%s, best %s", value, Ranked(order, best))
		}
		figures = append(figures, Figure{m.Label, value})
	}
	return figures
}

// mastery writes the most wins among so many games in a row, or among all if those are fewer.
func mastery(b history.BoardStats) text.Message {
	games := min(b.Played, score.MasteryGames)
	return text.Plural(games, "%[2]d of %[1]d game won", "%[2]d of %[1]d games won", b.Mastery)
}

// Measures writes a game's feats and rates: "No flags, 3BV/s 1.84, Efficiency 80%".
func Measures(about game.About, figures score.Figures) text.Message {
	var parts []text.Message
	for _, m := range about.Measures {
		switch value, known := figures.Of(m); {
		case known && m.Summing == game.Rate:
			parts = append(parts, text.New("%s %s", m.Label, m.Text(value)))
		case value != 0 && m.Summing == game.Feat:
			parts = slices.Insert(parts, 0, m.Label)
		}
	}
	return text.Join(", ", parts...)
}

// Order names what a leaderboard goes by.
func Order(o score.Order) text.Message {
	switch {
	case o.By == score.ByScore && o.Ranking == game.BestTime:
		return text.New("Best time")
	case o.By == score.ByScore:
		return text.New("Average guesses")
	case o.By == score.ByAverage:
		return text.New("Average time")
	case o.By == score.ByStreak:
		return text.New("Win streak")
	case o.By == score.ByMastery:
		return text.New("Mastery")
	}
	return o.Measure.Label
}

// OrderHelp says what a leaderboard goes by, where its name does not.
func OrderHelp(o score.Order) text.Message {
	switch {
	case o.By == score.ByMastery:
		return text.New("The most wins among %d games in a row.", score.MasteryGames)
	case o.By == score.ByAverage, o.By == score.ByScore && o.Ranking == game.AverageGuesses:
		return text.New("The average of each player's latest games.")
	}
	return text.Message{}
}

// Ranked writes what a leaderboard's row is ranked by.
func Ranked(o score.Order, row score.LeaderboardRow) text.Message {
	switch {
	case o.By == score.ByAverage:
		return overGames(Score(o.Ranking, row.Score), row.Games)
	case o.By == score.ByStreak:
		return text.New("%d in a row", row.Score)
	case o.By == score.ByMastery:
		return text.Plural(int(row.Score), "%d win", "%d wins")
	case o.Measure.Summing == game.Rate:
		return o.Measure.Text(o.Value(row))
	case o.Measure.Summing == game.Feat:
		return Score(o.Ranking, row.Score)
	}
	return RowScore(o.Ranking, row)
}

// Podiums lists a player's places among the first: "place 1 in Beginner".
func Podiums(podiums []history.Podium) text.Message {
	places := make([]text.Message, len(podiums))
	for i, p := range podiums {
		places[i] = text.New("place %d in %s", p.Place, Level(p.Settings))
	}
	return text.Join("; ", places...)
}

// Streaks gives a game's streak of dailies, and its longest of wins at any other level.
func Streaks(boards []history.BoardStats) text.Message {
	var daily, wins text.Message
	longest := 1
	for _, b := range boards {
		switch {
		case b.Class != score.Solo:
		case b.Level == score.Daily && b.BestStreak > 0:
			daily = text.Plural(b.Streak, "%d daily in a row (best %d)", "%d dailies in a row (best %d)", b.BestStreak)
		case b.BestStreak > longest:
			longest = b.BestStreak
			wins = text.New("%d wins in a row in %s", b.BestStreak, Level(b.Settings))
		}
	}
	return text.Join("; ", daily, wins)
}
