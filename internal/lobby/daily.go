package lobby

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// ErrNoDaily refuses the daily of a game that has none.
var ErrNoDaily = errors.New("this game has no daily puzzle")

// Daily seats the visitor at today's puzzle, which uses up their attempt and
// may start the clock. Later that day it shows the same game, ended or not. A
// guest gets a practice board of their own.
func (v *Visitor) Daily(ctx context.Context, g game.Game) (*Seat, error) {
	daily, ok := g.(game.Daily)
	if !ok {
		return nil, ErrNoDaily
	}
	variant, shared := daily.Daily()
	spec := room.Spec{Mode: room.Solo, Game: g.About().Name, Args: variant.Args()}
	if v.Guest() {
		seat, err := v.soloSeat(ctx, spec, game.DealerOf(variant).Puzzle)
		if err == nil {
			seat.practice = true
		}
		return seat, err
	}
	spec.Mode, spec.Day = room.Daily, score.DayOf(v.Now())
	if !shared {
		return v.soloSeat(ctx, spec, game.DealerOf(variant).Puzzle)
	}
	return v.soloSeat(ctx, spec, func(ctx context.Context) (engine.Step, error) {
		return v.lobby.dailyPuzzle(ctx, spec, variant)
	})
}

// dailyPuzzle returns the puzzle that all nodes agree on, drawing it if need be.
func (l *Lobby) dailyPuzzle(ctx context.Context, spec room.Spec, variant game.Variant) (step engine.Step, err error) {
	puzzle, err := l.store.DailyPuzzle(ctx, spec.Game, spec.Day)
	if errors.Is(err, store.ErrNotFound) {
		if step, err = game.DealerOf(variant).Puzzle(ctx); err != nil {
			return step, err
		}
		offer := store.Puzzle{Secret: step.Secret}
		if step.Move != nil {
			offer.Move = step.Move.String()
		}
		puzzle, err = l.store.OfferDailyPuzzle(ctx, spec.Game, spec.Day, offer)
	}
	step = engine.Step{Secret: puzzle.Secret}
	if err == nil && puzzle.Move != "" {
		step.Move, err = variant.ParseMove(puzzle.Move)
	}
	return step, err
}

// A DailyState is how a visitor stands with one game's daily.
type DailyState struct {
	Day score.Day
	// Status is [engine.Ready] until today's attempt has begun.
	Status             engine.Status
	Streak, BestStreak int
}

// DailyState looks at today's daily without using the attempt.
func (v *Visitor) DailyState(ctx context.Context, g game.Game) (DailyState, error) {
	state := DailyState{Day: score.DayOf(v.Now()), Status: engine.Ready}
	daily, ok := g.(game.Daily)
	if !ok || v.Guest() {
		return state, nil
	}
	variant, _ := daily.Daily()
	name := g.About().Name
	_, err := v.lobby.store.SoloRoom(ctx, v.player().ID, room.Spec{Game: name, Args: variant.Args(), Day: state.Day})
	if err == nil {
		state.Status = engine.Playing
	} else if !errors.Is(err, store.ErrNotFound) {
		return state, err
	}
	records, err := v.lobby.store.Records(ctx, v.player().ID)
	for board, record := range records {
		if board.Game != name || board.Level != score.Daily {
			continue
		}
		state.Streak = max(state.Streak, record.DailyStreak(state.Day))
		state.BestStreak = max(state.BestStreak, record.BestStreak)
		if last := record.Recent[len(record.Recent)-1]; last.Day == state.Day && last.Won {
			state.Status = engine.Won
		} else if last.Day == state.Day {
			state.Status = engine.Lost
		}
	}
	return state, err
}
