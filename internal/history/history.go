// Package history is what has been played: results, statistics, leaderboards,
// saved games and replays.
package history

import (
	"context"
	"iter"
	"math"
	"slices"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// maxUnfinished is how many saved games the menu offers.
const maxUnfinished = 20

// A Reader reads history for one session, at its pace.
type Reader struct {
	Store   *store.Store
	Catalog *room.Catalog
	Pace    client.Pace
	// Replays bounds how many games are read at once, and shares that by address.
	Replays *pool.Pool
	// Player returns the session's account, or zero for a guest.
	Player func() store.PlayerID
	// Group, if set, returns the group that leaderboards are narrowed to, or "".
	Group func() room.Code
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
	score.Statistics

	Settings room.Level
}

// StatsOf returns anyone's statistics, which are as public as leaderboards.
func (h Reader) StatsOf(ctx context.Context, player store.PlayerID) ([]GameStats, error) {
	records, err := h.Store.Statistics(ctx, player)
	if err != nil {
		return nil, err
	}
	var all []GameStats
	for _, g := range h.Catalog.Games() {
		stats := GameStats{About: g.About()}
		for _, level := range append(slices.Clip(h.Catalog.Levels(g)), room.Level{ID: score.Custom}) {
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
	g.Played += b.Played - b.TakenOver
	g.Won += b.Won
	g.Boards = append(g.Boards, b)
}

// A PastGame is one of the player's results.
type PastGame struct {
	score.Result

	// About is zero for a game that the arcade no longer has.
	About    game.About
	Settings room.Level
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
	Title room.Title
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
			saved = append(saved, Saved{spec.ID, spec.Mode, room.TitleOf(spec, rules)})
		}
	}
	return saved, err
}

// Tournaments lists all that the player has organised or joined.
func (h Reader) Tournaments(ctx context.Context) ([]store.Tournament, error) {
	return h.Store.OwnTournaments(ctx, h.Player(), math.MaxInt32)
}

// InTurn does a short piece of work on results, within the share of the reader's address.
func (h Reader) InTurn(ctx context.Context, work func() error) error {
	_, err := pool.Run(ctx, h.Replays, pool.Replay, func(context.Context) (struct{}, error) { return struct{}{}, work() })
	return err
}
