package history

import (
	"context"
	"math"

	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/store"
)

// Tournaments lists all that the player has organised or joined.
func (h Reader) Tournaments(ctx context.Context) ([]store.Tournament, error) {
	return h.Store.OwnTournaments(ctx, h.Player(), math.MaxInt32)
}

// InTurn does a short piece of work on results, within the share of the reader's address.
func (h Reader) InTurn(ctx context.Context, work func() error) error {
	_, err := pool.Run(ctx, h.Replays, pool.Replay, func(context.Context) (struct{}, error) { return struct{}{}, work() })
	return err
}
