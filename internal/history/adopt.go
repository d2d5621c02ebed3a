package history

import (
	"cmp"
	"context"
	"errors"

	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// maxAdopted is how many of a guest's finished games pass to their account.
const maxAdopted = 200

// Adopt gives the player what they did as a guest in some seats, of which the
// first count most: games to continue, replays, and results, which stay unranked.
func (h Reader) Adopt(ctx context.Context, seats []store.Seat) error {
	left := maxAdopted
	for _, seat := range seats {
		games, err := h.Store.AdoptSeat(ctx, seat, h.Player(), left)
		if err != nil {
			return err
		}
		left -= len(games)
		for _, id := range games {
			if err := h.adopt(ctx, id, seat.Member); err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
	}
	return nil
}

func (h Reader) adopt(ctx context.Context, id score.GameID, member room.MemberID) error {
	t, err := pool.Run(ctx, h.Replays, pool.Replay, func(ctx context.Context) (*room.Table, error) {
		log, err := h.Store.GameLog(ctx, id)
		if err != nil {
			return nil, err
		}
		return room.Fold(log, h.Catalog.Rules)
	})
	if err != nil {
		return err
	}
	ending := t.Ending()
	result, played := ending.Results[member]
	if !played {
		return nil
	}
	result.Unranked, result.Forfeit = cmp.Or(result.Unranked, score.AsGuest), 0
	return h.Store.AdoptResult(ctx, h.Player(), result, !ending.Abandoned)
}
