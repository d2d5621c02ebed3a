package history

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// Company is how and with whom a past game was played.
type Company struct {
	// Mode is empty once the game's replay has expired.
	Mode room.Mode
	// Place counts from 1 in a Field of so many, in a contest or a tournament's round.
	// In a contest only the first has won, though others may have Solved their boards.
	Place, Field int
	Solved       bool
	// Others are in order of place.
	Others []string
}

// Company returns that of one of the player's games.
func (h Reader) Company(ctx context.Context, past PastGame) (Company, error) {
	id, lineup, err := h.Store.Lineup(ctx, past.ID)
	company := Company{Mode: lineup.Mode, Solved: past.Won}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return company, nil
	case err == nil && lineup.Mode.InTournament():
		company.Place, company.Field, err = h.placeInRound(ctx, id)
		return company, err
	case err == nil && lineup.Mode.Together() && !lineup.Mode.Shared():
		err = h.addRival(ctx, &company, id)
		return company, err
	case err != nil || !lineup.Mode.Shared():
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
			company.Place, company.Field, company.Solved = entry.Place, len(lineup.Entries), entry.Solved
		} else {
			company.Others = append(company.Others, entry.Name)
		}
	}
	return company, err
}

// placeInRound returns zeros until a heat has been scored, and once its player or
// its tournament has been removed.
func (h Reader) placeInRound(ctx context.Context, heat room.ID) (place, field int, err error) {
	all, err := h.Store.RoundResults(ctx, heat)
	own := slices.IndexFunc(all, func(h store.Heat) bool { return h.Room == heat && h.Result.Game != "" })
	if err != nil || own < 0 {
		return 0, 0, err
	}
	for _, other := range all {
		if tournament.Compare(other.Result, all[own].Result) < 0 {
			place++
		}
	}
	return place + 1, len(all), nil
}
