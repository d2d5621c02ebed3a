package history

import (
	"context"
	"math"

	"example.com/arcade/internal/store"
)

// Tournaments lists all that the player has organised or joined.
func (h Reader) Tournaments(ctx context.Context) ([]store.Tournament, error) {
	return h.Store.OwnTournaments(ctx, h.Player(), math.MaxInt32)
}
