package history

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// A DailyState is how a player stands with one game's daily.
type DailyState struct {
	Day score.Day
	// Room is that of today's attempt, or zero if there is none to go back to.
	Room room.ID
	// Status is [engine.Ready] until today's attempt has begun.
	Status             engine.Status
	Streak, BestStreak int
}

// DailyState looks at today's daily without using the attempt.
func (h Reader) DailyState(ctx context.Context, g game.Game) (DailyState, error) {
	state := DailyState{Day: score.DayOf(h.Store.Now()), Status: engine.Ready}
	daily, ok := g.(game.Daily)
	if !ok || h.Player() == 0 {
		return state, nil
	}
	variant, _ := daily.Daily()
	name := g.About().Name
	id, err := h.Store.SoloRoom(ctx, h.Player(), room.Spec{Setup: room.SetupOf(room.Daily, g, variant), Day: state.Day})
	if err == nil {
		state.Room, state.Status = id, engine.Playing
	} else if !errors.Is(err, store.ErrNotFound) {
		return state, err
	}
	records, err := h.Store.Statistics(ctx, h.Player())
	for board, record := range records {
		if board.Game != name || board.Level != score.Daily {
			continue
		}
		state.Streak = max(state.Streak, record.DailyStreak(state.Day))
		state.BestStreak = max(state.BestStreak, record.BestStreak)
		if last := record.Recent[len(record.Recent)-1]; last.Day == state.Day && last.Won {
			state.Status = engine.Won
		} else if last.Day == state.Day && state.Status != engine.Won {
			state.Status = engine.Lost
		}
	}
	return state, err
}
