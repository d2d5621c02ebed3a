package lobby

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// MaxRows is the longest leaderboard that can be asked for.
const MaxRows = 100

// A Leaderboard is the top of one board, and the visitor's own place.
type Leaderboard = store.Leaderboard

// Ranked is a row of a leaderboard.
type Ranked = store.Place

// Scores returns the first rows of a leaderboard. See [Visitor.Levels] for the
// levels; the class is [score.Solo] or [score.Bot].
func (v *Visitor) Scores(ctx context.Context, board score.Board, span score.Span, rows int) (Leaderboard, error) {
	if rows < 1 || rows > MaxRows {
		return Leaderboard{}, fmt.Errorf("a leaderboard shows from 1 to %d rows, not %d", MaxRows, rows)
	}
	if err := pace(ctx, v.moves); err != nil {
		return Leaderboard{}, err
	}
	return v.lobby.store.Leaderboard(ctx, board, span.Period(score.DayOf(v.Now())), rows, v.player().ID)
}

// FormatScore writes a game's score: "12.345 s" or "4 guesses".
func FormatScore(ranking game.Ranking, points int64) string {
	switch {
	case ranking == game.BestTime:
		return fmt.Sprintf("%d.%03d s", points/1000, points%1000)
	case points == 1:
		return "1 guess"
	}
	return fmt.Sprintf("%d guesses", points)
}

// FormatStanding writes a leaderboard row's score: "12.345 s", or an average
// with its number of games, "4.25 in 20".
func FormatStanding(ranking game.Ranking, s score.Standing) string {
	if ranking == game.BestTime {
		return FormatScore(ranking, s.Score)
	}
	return fmt.Sprintf("%.2f in %d", float64(s.Score)/1000, s.Games)
}

// GameStats are a player's statistics in one game.
type GameStats struct {
	About       game.About
	Played, Won int
	// Boards has those that were played on, in the order of the levels.
	Boards []BoardStats
}

// BoardStats are a player's statistics on one board.
type BoardStats struct {
	score.Board
	score.Record

	// Label is such as "Expert" or "Beginner, together".
	Label string
}

// Stats returns the visitor's statistics for every game.
func (v *Visitor) Stats(ctx context.Context) ([]GameStats, error) {
	records, err := v.lobby.store.Records(ctx, v.player().ID)
	if err != nil {
		return nil, err
	}
	var all []GameStats
	for _, g := range v.games {
		stats := GameStats{About: g.About()}
		for _, level := range append(slices.Clip(v.Levels(g)), Level{score.Custom, "Custom"}) {
			for _, class := range []score.Class{score.Solo, score.Together, score.Bot} {
				board := score.Board{Game: stats.About.Name, Level: level.ID, Class: class}
				if record, played := records[board]; played {
					stats.add(BoardStats{board, record, level.Label}, score.DayOf(v.Now()))
				}
			}
		}
		all = append(all, stats)
	}
	return all, nil
}

func (g *GameStats) add(b BoardStats, today score.Day) {
	if b.Class != score.Solo {
		b.Label += ", " + string(b.Class)
	}
	if b.Level == score.Daily {
		b.Streak = b.DailyStreak(today)
	}
	g.Played += b.Played
	g.Won += b.Won
	g.Boards = append(g.Boards, b)
}

// A PastGame is one of the visitor's results.
type PastGame struct {
	score.Result

	// Title is such as "Minesweeper, Expert".
	Title string
}

// History yields the visitor's results, the latest first.
func (v *Visitor) History(ctx context.Context) iter.Seq2[PastGame, error] {
	const page = 100
	return func(yield func(PastGame, error) bool) {
		for after := (score.Result{}); ; {
			results, err := v.lobby.store.Results(ctx, v.player().ID, after, page)
			if err != nil {
				yield(PastGame{}, err)
				return
			}
			for _, after = range results {
				if !yield(PastGame{after, v.title(after.Board)}, nil) {
					return
				}
			}
			if len(results) < page {
				return
			}
		}
	}
}

func (c catalog) title(board score.Board) string {
	g, err := c.Game(board.Game)
	if err != nil {
		return string(board.Game)
	}
	for _, level := range c.Levels(g) {
		if level.ID == board.Level {
			return g.About().Title.String() + ", " + level.Label
		}
	}
	return g.About().Title.String() + ", Custom"
}

// Moves returns the replay of one of the visitor's past games, or nil if it has
// expired or is today's daily. It is paced for reading many in a row.
func (v *Visitor) Moves(ctx context.Context, past PastGame) (*Replay, error) {
	if err := pace(ctx, v.moves); err != nil {
		return nil, err
	}
	replay, err := v.lobby.replay(ctx, past.ID)
	if errors.Is(err, ErrNoReplay) {
		return nil, nil
	}
	return replay, err
}
