package history

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// MaxRows is the longest leaderboard that can be asked for.
const MaxRows = 100

// A Leaderboard is the top of one board, and the player's own place.
type Leaderboard = store.Leaderboard

// Ranked is a row of a leaderboard.
type Ranked = store.Place

// ScoresBy returns the first rows of a leaderboard, in one of a game's orders. Only that
// by score has spans. The board's level is one of [room.Catalog.Levels], and its class
// [score.Solo] or [score.Bot].
func (h Reader) ScoresBy(ctx context.Context, board score.Board, by score.By, span score.Span, rows int) (Leaderboard, error) {
	if rows < 1 || rows > MaxRows {
		return Leaderboard{}, text.Errorf("a leaderboard shows from 1 to %d rows, not %d", MaxRows, rows)
	}
	if err := h.Pace.Move(ctx); err != nil {
		return Leaderboard{}, err
	}
	period := by.Period()
	if by == score.ByScore {
		period = span.Period(score.DayOf(h.Store.Now()))
	}
	return h.leaderboard(ctx, board, period, rows)
}

// Among returns a reader whose leaderboards have only a group's members, or with "" all
// public accounts.
func (h Reader) Among(group room.Code) Reader {
	h.Group = func() room.Code { return group }
	return h
}

func (h Reader) leaderboard(ctx context.Context, board score.Board, period score.Period, rows int) (Leaderboard, error) {
	if h.group() == "" {
		return h.Store.Leaderboard(ctx, board, period, rows, h.Player())
	}
	return h.Store.GroupLeaderboard(ctx, h.Group(), board, period, rows, h.Player())
}

// A Place is a rank, from 1, among so many players. The zero value is no place.
type Place struct{ Rank, Of int }

// placed returns the top of a leaderboard, and the player's place on it.
func (h Reader) placed(ctx context.Context, board score.Board, period score.Period, rows int) (Leaderboard, Place, error) {
	l, err := h.leaderboard(ctx, board, period, rows)
	if err != nil || l.Own == nil {
		return l, Place{}, err
	}
	if h.group() == "" {
		l.Size, err = h.Store.CountPlaces(ctx, board, period)
	}
	return l, Place{l.Own.Rank, l.Size}, err
}

// top returns a leaderboard's first rows. It counts nobody's place, so its cost
// does not grow with the leaderboard.
func (h Reader) top(ctx context.Context, board score.Board, period score.Period, rows int) ([]Ranked, error) {
	h.Player = func() store.PlayerID { return 0 }
	found, err := h.leaderboard(ctx, board, period, rows)
	return found.Top, err
}

func (h Reader) group() room.Code {
	if h.Group == nil {
		return ""
	}
	return h.Group()
}

// RecentBoards returns the leaderboards of the player's last games, the latest
// first. A game played together stands for its level played alone.
func (h Reader) RecentBoards(ctx context.Context) ([]score.Board, error) {
	results, err := h.Store.Results(ctx, h.Player(), score.Result{}, score.RecentGames)
	var boards []score.Board
	for _, r := range results {
		if r.Class == score.Together {
			r.Class = score.Solo
		}
		if h.Catalog.Level(r.Game, r.Level).ID != score.Custom {
			boards = append(boards, r.Board)
		}
	}
	return boards, err
}

// An Achievement is what a finished game has made of its player's statistics.
type Achievement struct {
	Ranking      game.Ranking
	PersonalBest bool
	// Best is the best score besides this game's, or zero. Gap is how much higher
	// this game's is, and is set only for a win.
	Best int64
	Gap  *int64
	// Streak counts wins in a row at this level, or days in a row for a daily.
	Streak int
	// Place and PlaceToday are the player's on the leaderboards that the game
	// counted for, or else zero. A daily has only that of its day, as Place.
	Place, PlaceToday Place
	// Table is the top of a daily's day.
	Table Leaderboard
}

// AchievementOf returns that of the player's latest result on a board.
func (h Reader) AchievementOf(ctx context.Context, result score.Result) (Achievement, error) {
	records, err := h.Store.Statistics(ctx, h.Player())
	if err != nil {
		return Achievement{}, err
	}
	record := records[result.Board]
	s := Achievement{Ranking: result.Ranking, PersonalBest: record.BestGame == result.ID, Best: record.Best, Streak: record.Streak}
	if s.PersonalBest {
		s.Best = record.Beaten
	}
	if result.Won && s.Best > 0 {
		s.Gap = new(result.Score - s.Best)
	}
	const tableRows = 5
	today := score.Today.Period(result.Day)
	switch {
	case result.Level == score.Daily:
		s.Table, s.Place, err = h.placed(ctx, result.Board, today, tableRows)
	case result.Unranked != "", !result.Won && result.Ranking == game.BestTime:
	default:
		_, s.Place, err = h.placed(ctx, result.Board, score.AllTime.Period(result.Day), 0)
		if err == nil {
			_, s.PlaceToday, err = h.placed(ctx, result.Board, today, 0)
		}
	}
	return s, err
}
