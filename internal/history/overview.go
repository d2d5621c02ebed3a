package history

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// An Overview is a player's statistics in one game, with how they stand among others.
type Overview struct {
	GameStats
	// Rating has no games until a match has been rated. Past are its values after
	// the last matches, oldest first.
	Rating rating.Rating
	Past   []store.PastRating
	// Beaten is the strongest of the computer's levels that the player has beaten, or zero.
	Beaten game.Strength
	// Podiums are the leaderboards of all time on which the player is among the first.
	Podiums []Podium
}

// A Podium is one of the first places on a board.
type Podium struct {
	BoardStats
	Place int
}

// Ratings returns the first rows of a ladder and the player's own.
func (h Reader) Ratings(ctx context.Context, ladder store.Ladder, rows int) (store.Ratings, error) {
	pace := h.Pace.Move
	if rows > MaxRows {
		pace = h.Pace.Costly
	}
	if err := pace(ctx); err != nil {
		return store.Ratings{}, err
	}
	return h.Store.Ratings(ctx, ladder, h.group(), rows, h.Player())
}

// OverviewOf returns anyone's overview for every game.
func (h Reader) OverviewOf(ctx context.Context, player store.PlayerID) ([]Overview, error) {
	games, err := h.StatsOf(ctx, player)
	if err != nil {
		return nil, err
	}
	all := make([]Overview, len(games))
	for i, stats := range games {
		o, ladder := Overview{GameStats: stats}, store.Ladder{Game: stats.About.Name, Class: score.Solo}
		if o.Rating, err = h.Store.Rating(ctx, ladder, player); err != nil {
			return nil, err
		}
		if o.Past, err = h.Store.RatingHistory(ctx, ladder, player); err != nil {
			return nil, err
		}
		beaten, err := h.Store.ComputerBeaten(ctx, ladder, player)
		if err != nil {
			return nil, err
		}
		if len(beaten) > 0 {
			o.Beaten = slices.Max(beaten)
		}
		if o.Podiums, err = h.podiums(ctx, player, stats.Boards); err != nil {
			return nil, err
		}
		all[i] = o
	}
	return all, nil
}

func (h Reader) podiums(ctx context.Context, player store.PlayerID, boards []BoardStats) ([]Podium, error) {
	var podiums []Podium
	allTime := score.Period(score.AllTime)
	for _, board := range boards {
		if _, ranked := board.Standings[allTime]; !ranked || board.Class != score.Solo {
			continue
		}
		top, err := h.top(ctx, board.Board, allTime, score.PodiumPlaces)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(top, func(p Ranked) bool { return p.Player == player }); i >= 0 {
			podiums = append(podiums, Podium{board, top[i].Rank})
		}
	}
	return podiums, nil
}
