package store_test

import (
	"errors"
	"testing"

	"example.com/arcade/internal/news"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

var peopleAtChess = store.Ladder{Game: "chess", Class: score.Solo}

func TestAMatchRatesBothPlayersOrNeither(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, ann, bob := t.Context(), playerCalled(t, s, "ann"), playerCalled(t, s, "bob")
		changes := expect.Must(s.RatePair(ctx, peopleAtChess, ann, bob, rating.Loss))
		expect.Equal(t, changes[0].Points(), -241)
		expect.Equal(t, expect.Must(s.Rating(ctx, peopleAtChess, bob)).String(), "1741?")
		expect.Equal(t, expect.Must(s.Rating(ctx, store.Ladder{Game: "chess", Class: score.Bot}, bob)), rating.New())

		expect.NoError(t, s.DeletePlayer(ctx, bob))
		_, err := s.RatePair(ctx, peopleAtChess, ann, bob, rating.Win)
		expect.Equal(t, errors.Is(err, store.ErrNotFound), true)
		expect.Equal(t, expect.Must(s.Number(ctx, `SELECT count(*) FROM ratings`)), 1)
		expect.Equal(t, expect.Must(s.Number(ctx, `SELECT count(*) FROM rating_history`)), 1)
	})
}

func TestLinkingKeepsTheRatingWithMoreMatches(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, ann, laptop, bob := t.Context(), playerCalled(t, s, "ann"), playerCalled(t, s, "laptop"), playerCalled(t, s, "bob")
		expect.Must(s.RatePair(ctx, peopleAtChess, ann, bob, rating.Win))
		expect.Must(s.RatePair(ctx, peopleAtChess, laptop, bob, rating.Loss))
		last := expect.Must(s.RatePair(ctx, peopleAtChess, laptop, bob, rating.Loss))[0].After

		link(t, s, ann, laptop)
		expect.Equal(t, expect.Must(s.Rating(ctx, peopleAtChess, ann)).Value, last.Value)
		history := expect.Must(s.RatingHistory(ctx, peopleAtChess, ann))
		expect.Equal(t, len(history), 2)
		expect.Equal(t, history[1].Points, last.Points())
	})
}

func TestRatingsListThePublicOrOneGroup(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, ann, bob, ella := t.Context(), playerCalled(t, s, "ann"), playerCalled(t, s, "bob"), playerCalled(t, s, "ella")
		expect.NoError(t, s.Exec(ctx, `UPDATE players SET roster = 'class' WHERE name = 'ella'`,
			`INSERT INTO members (group_code, player, plays, organises, listed_as, puzzles_before)
			SELECT 'class', id, TRUE, FALSE, name, '{}' FROM players WHERE name <> 'ann'`))
		expect.Must(s.RatePair(ctx, peopleAtChess, ella, bob, rating.Win))
		expect.Must(s.RatePair(ctx, peopleAtChess, ann, bob, rating.Win))

		for group, leader := range map[room.Code]string{"": "ann", "class": "ella"} {
			listed := expect.Must(s.Ratings(ctx, peopleAtChess, group, 1, bob))
			expect.Equal(t, listed.Top[0].Name, leader)
			expect.Equal(t, listed.Own.Rank, 2)
		}

		for _, reader := range []store.PlayerID{ann, bob} {
			expect.NoError(t, s.PostNews(ctx, reader, ella, news.Event{Kind: news.MatchLost, At: s.Now()}))
		}
		expect.Equal(t, headlines(t, s, ann), "[]")
		expect.Equal(t, headlines(t, s, bob), "[ella beat you at chess]")
	})
}
