package store

import (
	"context"

	"example.com/arcade/internal/news"
	"example.com/arcade/internal/rating"
)

// PostNews posts in a transaction of its own.
func (s *Store) PostNews(ctx context.Context, player, other PlayerID, e news.Event) error {
	return s.write(ctx, func(t tx) error { return postNews(t, player, other, e) })
}

// RatePair rates a match in a transaction of its own.
func (s *Store) RatePair(ctx context.Context, ladder Ladder, a, b PlayerID, outcome rating.Outcome) ([2]rating.Change, error) {
	return change(ctx, s, func(t tx) ([2]rating.Change, error) { return ratePair(t, ladder, [2]PlayerID{a, b}, outcome, s.Now()) })
}
