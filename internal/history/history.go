// Package history is what has been played: results, statistics, leaderboards,
// saved games and replays.
package history

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/arcade/internal/catalog"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/limit"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

const (
	// MaxRows is the longest leaderboard that can be asked for.
	MaxRows = 100
	// maxUnfinished is how many saved games the menu offers.
	maxUnfinished = 20
)

// A Reader reads history for one session, at its pace.
type Reader struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Pace    limit.Pace
	// Replays bounds how many games are read at once, and shares that by address.
	Replays *pool.Pool
	// Player returns the session's account, or zero for a guest.
	Player func() store.PlayerID
}

// A Leaderboard is the top of one board, and the player's own place.
type Leaderboard = store.Leaderboard

// Ranked is a row of a leaderboard.
type Ranked = store.Place

// A RowsError refuses a leaderboard of that many rows.
type RowsError int

func (e RowsError) Error() string { return fmt.Sprintf("leaderboard of %d rows", int(e)) }

// Scores returns the first rows of a leaderboard. The board's level is one of
// [catalog.Catalog.Levels], and its class [score.Solo] or [score.Bot].
func (h Reader) Scores(ctx context.Context, board score.Board, span score.Span, rows int) (Leaderboard, error) {
	if rows < 1 || rows > MaxRows {
		return Leaderboard{}, RowsError(rows)
	}
	if err := h.Pace.Move(ctx); err != nil {
		return Leaderboard{}, err
	}
	return h.Store.Leaderboard(ctx, board, span.Period(score.DayOf(h.Store.Now())), rows, h.Player())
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

	Settings catalog.Level
}

// Stats returns the player's statistics for every game.
func (h Reader) Stats(ctx context.Context) ([]GameStats, error) {
	records, err := h.Store.Records(ctx, h.Player())
	if err != nil {
		return nil, err
	}
	var all []GameStats
	for _, g := range h.Catalog.Games() {
		stats := GameStats{About: g.About()}
		for _, level := range append(slices.Clip(h.Catalog.Levels(g)), catalog.Level{ID: score.Custom}) {
			for _, class := range []score.Class{score.Solo, score.Together, score.Bot} {
				board := score.Board{Game: stats.About.Name, Level: level.ID, Class: class}
				if record, played := records[board]; played {
					stats.add(BoardStats{board, record, level}, score.DayOf(h.Store.Now()))
				}
			}
		}
		all = append(all, stats)
	}
	return all, nil
}

func (g *GameStats) add(b BoardStats, today score.Day) {
	if b.Level == score.Daily {
		b.Streak = b.DailyStreak(today)
	}
	g.Played += b.Played
	g.Won += b.Won
	g.Boards = append(g.Boards, b)
}

// A PastGame is one of the player's results.
type PastGame struct {
	score.Result

	// About is zero for a game that the arcade no longer has.
	About    game.About
	Settings catalog.Level
}

// Games yields the player's results, the latest first.
func (h Reader) Games(ctx context.Context) iter.Seq2[PastGame, error] {
	const page = 100
	return func(yield func(PastGame, error) bool) {
		for after := (score.Result{}); ; {
			results, err := h.Store.Results(ctx, h.Player(), after, page)
			if err != nil {
				yield(PastGame{}, err)
				return
			}
			for _, after = range results {
				if !yield(h.pastGame(after), nil) {
					return
				}
			}
			if len(results) < page {
				return
			}
		}
	}
}

func (h Reader) pastGame(r score.Result) PastGame {
	past := PastGame{Result: r, Settings: h.Catalog.Level(r.Game, r.Level)}
	if g, err := h.Catalog.Game(r.Game); err == nil {
		past.About = g.About()
	}
	return past
}

// A Saved is a room that the player can come back to.
type Saved struct {
	Room  room.ID
	Mode  room.Mode
	Title catalog.Title
}

// Unfinished lists what the player can continue, the latest first.
func (h Reader) Unfinished(ctx context.Context) ([]Saved, error) {
	if h.Player() == 0 {
		return nil, nil
	}
	specs, err := h.Store.Unfinished(ctx, h.Player(), maxUnfinished)
	var saved []Saved
	for _, spec := range specs {
		if rules, err := h.Catalog.Rules(spec.Setup); err == nil {
			saved = append(saved, Saved{spec.ID, spec.Mode, catalog.TitleOf(spec, rules)})
		}
	}
	return saved, err
}
