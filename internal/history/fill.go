package history

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// A Filler works out, from their logs, the figures of games that were stored
// without. What is left to do is marked in the database, so it can stop at any
// moment, and any number of nodes may fill at once.
type Filler struct {
	Store   *store.Store
	Catalog *room.Catalog
	Logger  *slog.Logger
}

// Run fills once. What fails is tried again at the next start.
func (f Filler) Run(ctx context.Context) {
	if err := f.Fill(ctx); err != nil && ctx.Err() == nil {
		f.Logger.WarnContext(ctx, "counting earlier games failed", "error", err)
	}
}

// Fill goes through the players once. One who fails does not hold up the others.
func (f Filler) Fill(ctx context.Context) (failure error) {
	for player := store.PlayerID(0); ; {
		var err error
		if player, err = f.Store.NextUnsummed(ctx, player); errors.Is(err, store.ErrNotFound) {
			return failure
		} else if err != nil {
			return err
		}
		if err := f.fillPlayer(ctx, player); err != nil {
			failure = err
		}
	}
}

// fillPlayer rests after each batch for as long as it took, so that play comes first.
func (f Filler) fillPlayer(ctx context.Context, player store.PlayerID) error {
	for done := false; !done; {
		began := time.Now()
		games, err := f.Store.Unmeasured(ctx, player)
		if err != nil {
			return err
		}
		done = len(games) == 0
		if done {
			err = f.Store.SumUp(ctx, player)
		} else {
			err = f.fillGames(ctx, player, games)
		}
		if err != nil {
			return err
		}
		room.Sleep(ctx, time.Since(began))
	}
	return nil
}

func (f Filler) fillGames(ctx context.Context, player store.PlayerID, games []score.GameID) (err error) {
	figures := make(map[score.GameID]score.Figures, len(games))
	for _, id := range games {
		if figures[id], err = f.measure(ctx, player, id); err != nil {
			return err
		}
	}
	return f.Store.AddFigures(ctx, player, figures)
}

// measure returns no figures for a game whose log has expired or cannot be read.
func (f Filler) measure(ctx context.Context, player store.PlayerID, id score.GameID) (score.Figures, error) {
	log, err := f.Store.GameLog(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	t, err := room.Fold(log, f.Catalog.Rules)
	if err != nil {
		f.Logger.WarnContext(ctx, "cannot read an earlier game", "game", id, "error", err)
		return nil, nil
	}
	member, err := f.Store.MemberOf(ctx, t.Spec.ID, player)
	return t.Ending().Results[member].Figures, err
}
