package history

import (
	"context"
	"errors"
	"math"
	"slices"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/room"
)

// Matches lists all of the player's, those that are not decided first.
func (h Reader) Matches(ctx context.Context) ([]match.View, error) {
	undecided, err := h.Store.UndecidedMatches(ctx, h.Player())
	if err != nil {
		return nil, err
	}
	decided, err := h.Store.DecidedMatches(ctx, h.Player(), math.MaxInt32)
	return match.Views(slices.Concat(undecided, decided), int64(h.Player())), err
}

// addRival adds the other side of the match that a room's game was part of, if any.
func (h Reader) addRival(ctx context.Context, company *Company, played room.ID) error {
	m, err := h.Store.MatchIn(ctx, played)
	if errors.Is(err, match.ErrUnknown) {
		return nil
	}
	if err != nil {
		return err
	}
	v := m.View(m.SideIn(played))
	company.Place, company.Field = 1, len(m.Sides)
	company.Solved = v.You.Result != nil && v.You.Result.Solved
	if v.You.Status == match.Lost {
		company.Place = len(m.Sides)
	}
	if v.Rival.Name != "" {
		company.Others = []string{v.Rival.Name}
	}
	return nil
}
