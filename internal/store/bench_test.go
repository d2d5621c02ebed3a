package store_test

import (
	"context"
	"flag"
	"fmt"
	"net/netip"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/bench/archive"
	"example.com/arcade/internal/test/storetest"
)

var storedGames = flag.Int("games", 1_000_000, "the finished games that BenchmarkPages stores")

var databases = []struct {
	name  string
	empty func(testing.TB) store.Config
}{{"sqlite", storetest.SQLite}, {"postgres", storetest.Postgres}}

// A page makes the queries of one page, and returns the size of what it found.
type page struct {
	name string
	load func(context.Context) (int, error)
	want int
}

// BenchmarkPages has a target of 50 ms for each page.
func BenchmarkPages(b *testing.B) {
	for _, db := range databases {
		b.Run(db.name, func(b *testing.B) {
			for _, p := range pagesAmong(b, db.empty(b), *storedGames) {
				b.Run(p.name, func(b *testing.B) {
					for b.Loop() {
						p.check(b)
					}
				})
			}
		})
	}
}

func TestPagesFindArchivedGames(t *testing.T) {
	t.Parallel()
	for _, db := range databases {
		t.Run(db.name, func(t *testing.T) {
			for _, p := range pagesAmong(t, db.empty(t), 2000) {
				p.check(t)
			}
		})
	}
}

func (p page) check(tb testing.TB) {
	if got, err := p.load(tb.Context()); got != p.want || err != nil {
		tb.Fatalf("%s: got %d, %v; want %d", p.name, got, err, p.want)
	}
}

// pagesAmong stores games, and returns the pages of the best and the worst player.
// A place is counted from the top, so the last is the dearest.
func pagesAmong(tb testing.TB, config store.Config, games int) []page {
	tb.Helper()
	if err := archive.Fill(tb.Context(), config, games); err != nil {
		tb.Fatal(err)
	}
	l, players := newLobby(storetest.Open(tb, config)), games/archive.GamesEach
	enter := func(place int) *lobby.Visitor {
		_, v, err := l.Enter(tb.Context(), &client.Client{Key: archive.Key(store.PlayerID(place)), Addr: netip.IPv6Loopback()})
		if err != nil {
			tb.Fatal(err)
		}
		tb.Cleanup(v.SignOut)
		return v
	}
	first, last := enter(1), enter(players)
	return []page{
		{"leaderboard", func(ctx context.Context) (int, error) { return ownPlace(ctx, first) }, 1},
		{"last_place", func(ctx context.Context) (int, error) { return ownPlace(ctx, last) }, players},
		{"stats", func(ctx context.Context) (int, error) { return gamesPlayed(ctx, last) }, archive.GamesEach},
		{"history", func(ctx context.Context) (int, error) { return pastGames(ctx, last) }, archive.GamesEach},
		{"menu", func(ctx context.Context) (int, error) { return savedGames(ctx, last) }, 1},
	}
}

func ownPlace(ctx context.Context, v *lobby.Visitor) (int, error) {
	board, err := v.History.ScoresBy(ctx, archive.Board, score.ByScore, score.AllTime, history.MaxRows)
	if err != nil {
		return 0, err
	}
	if board.Own == nil || len(board.Top) != history.MaxRows {
		return 0, fmt.Errorf("the leaderboard has %d rows, and the player's is %v", len(board.Top), board.Own)
	}
	return board.Own.Rank, nil
}

func gamesPlayed(ctx context.Context, v *lobby.Visitor) (played int, err error) {
	all, err := v.History.StatsOf(ctx, v.Account.ID())
	for _, stats := range all {
		played += stats.Played
	}
	return played, err
}

func pastGames(ctx context.Context, v *lobby.Visitor) (n int, _ error) {
	for _, err := range v.History.Games(ctx) {
		if err != nil {
			return 0, err
		}
		n++
	}
	return n, nil
}

func savedGames(ctx context.Context, v *lobby.Visitor) (int, error) {
	if _, err := v.Learning.Subjects(ctx); err != nil {
		return 0, err
	}
	for _, g := range v.Catalog.Games() {
		if _, err := v.NextComputer(ctx, g.About().Name); err != nil {
			return 0, err
		}
	}
	digest, err := v.History.Digest(ctx)
	return len(digest.Saved), err
}
