package history

import (
	"context"
	"errors"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// Company is how and with whom a past game was played.
type Company struct {
	// Mode is empty once the game's replay has expired.
	Mode room.Mode
	// Place counts from 1 in a contest, where only the first has won and others
	// may have Solved their boards too.
	Place  int
	Solved bool
	// Others are in order of place.
	Others []string
}

// Company returns that of one of the player's games.
func (h Reader) Company(ctx context.Context, past PastGame) (Company, error) {
	id, lineup, err := h.Store.Lineup(ctx, past.ID)
	company := Company{Mode: lineup.Mode, Solved: past.Won}
	if errors.Is(err, store.ErrNotFound) {
		return company, nil
	} else if err != nil || !lineup.Mode.Shared() {
		return company, err
	}
	if len(lineup.Entries) == 0 {
		replay, err := h.Moves(ctx, past)
		if replay == nil {
			return company, err
		}
		lineup = replay.lineup
	}
	own, err := h.Store.MemberOf(ctx, id, h.Player())
	for _, entry := range lineup.Entries {
		if entry.Member == own {
			company.Place, company.Solved = entry.Place, entry.Solved
		} else {
			company.Others = append(company.Others, entry.Name)
		}
	}
	return company, err
}
