package wording

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Score writes a game's score: "12.345 s" or "4 guesses".
func Score(ranking game.Ranking, points int64) text.Message {
	if ranking == game.BestTime {
		return text.New("%.3f s", float64(points)/1000)
	}
	return text.Plural(int(points), "%d guess", "%d guesses")
}

// RowScore writes a leaderboard row's score: "12.345 s", or an average with its
// number of games, "4.25 guesses, 20 games".
func RowScore(ranking game.Ranking, s score.LeaderboardRow) text.Message {
	if ranking == game.BestTime {
		return Score(ranking, s.Score)
	}
	return overGames(Average(ranking, float64(s.Score)/1000), s.Games)
}

func overGames(average text.Message, games int) text.Message {
	return text.Join(", ", average, text.Plural(games, "%d game", "%d games"))
}

// DailyScore writes a row of one day's daily, which rests on one game.
func DailyScore(ranking game.Ranking, s score.LeaderboardRow) text.Message {
	return Score(ranking, int64(score.Order{By: score.ByScore, Ranking: ranking}.Value(s)))
}

// Board names a part of a player's statistics: "Beginner, together".
func Board(b history.BoardStats) text.Message {
	switch b.Class {
	case score.Together:
		return text.New("%s, together", Level(b.Settings))
	case score.Bot:
		return text.New("%s, bot", Level(b.Settings))
	default:
		return Level(b.Settings)
	}
}

// Class says how a game was played.
func Class(class score.Class) text.Message {
	return map[score.Class]text.Message{
		score.Solo:     text.New("solo"),
		score.Bot:      text.New("bot"),
		score.Together: text.New("together"),
	}[class]
}

// PastGame names what a result is of: "Minesweeper, Expert".
func PastGame(p history.PastGame) text.Message {
	if p.About.Name == "" {
		return text.Raw(string(p.Game))
	}
	return text.New("%s, %s", p.About.Title, Level(p.Settings))
}
