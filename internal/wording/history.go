package wording

import (
	"errors"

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

// Standing writes a leaderboard row's score: "12.345 s", or an average with its
// number of games, "4.25 in 20".
func Standing(ranking game.Ranking, s score.Standing) text.Message {
	if ranking == game.BestTime {
		return Score(ranking, s.Score)
	}
	return text.New("%.2f in %d", float64(s.Score)/1000, s.Games)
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

func historyError(err error) text.Message {
	if errors.Is(err, history.ErrNoReview) {
		return text.New("this game has no review")
	}
	if errors.Is(err, history.ErrNoPuzzle) {
		return text.New("that game has no board to play again: nothing was hidden, or the first move ended it")
	}
	if boards, ok := errors.AsType[history.BoardError](err); ok {
		return text.Plural(int(boards), "that game has only %d board", "that game has boards from 1 to %d")
	}
	if rows, ok := errors.AsType[history.RowsError](err); ok {
		return text.New("a leaderboard shows from 1 to %d rows, not %d", history.MaxRows, int(rows))
	}
	if e, ok := errors.AsType[history.FormatError](err); ok {
		if len(e.Known) == 0 {
			return text.New("%s has no file format: use replay with --json", e.Game.Title)
		}
		return text.New("unknown format %.20q: use one of %v", e.Format, e.Known)
	}
	switch e, ok := errors.AsType[history.NoReplayError](err); {
	case !ok:
		return text.Message{}
	case e.Embargoed && e.Round:
		return text.New("no replay until the round ends")
	case e.Embargoed:
		return text.New("no replay of today's daily until the day ends, at midnight UTC")
	case e.Unplayed:
		return text.New("no replay of %s: nothing was played", e.ID)
	default:
		return text.New("no replay of %.40q: the game is not over for everyone, has expired, or the id is wrong", e.ID)
	}
}
