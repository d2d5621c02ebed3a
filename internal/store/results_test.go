package store_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

const monday score.Day = "2026-12-28"

// recordsAfter gives results to a new player, and returns their records.
func recordsAfter(t *testing.T, s *store.Store, name string, results ...score.Result) map[score.Board]score.Statistics {
	t.Helper()
	player := expect.Must(s.Register(t.Context(), client.Fingerprint(name), []store.Name{{Text: name, Key: name}}))
	expect.NoError(t, s.AddResults(t.Context(), player.ID, results))
	return expect.Must(s.Statistics(t.Context(), player.ID))
}

func TestALateLossLeavesTheNextDaysStreak(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		board, tuesday := score.Board{Game: "game", Level: score.Daily, Class: score.Solo}, monday.Add(1)
		record := recordsAfter(t, s, "ann",
			score.Result{Board: board, ID: "won", Won: true, Day: tuesday, At: tuesday.Start()},
			score.Result{Board: board, ID: "swept", Day: monday, At: tuesday.Start().Add(time.Hour)},
		)[board]
		if last := record.Recent[1]; record.DailyStreak(tuesday) != 1 || last.Day != tuesday || !last.Won {
			t.Errorf("got %+v", record)
		}
	})
}

func TestResultsMayArriveInAnyOrder(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		for seed := range uint64(8) {
			rng := rand.New(rand.NewPCG(seed, 0))
			board := score.Board{Game: "game", Level: []score.Level{score.Daily, "expert"}[seed%2], Class: score.Solo}
			results := make([]score.Result, 2+rng.IntN(3*score.RecentGames))
			day := monday
			for i := range results {
				day = day.Add(rng.IntN(3))
				results[i] = score.Result{
					Board: board, ID: score.GameID(fmt.Sprint(i)), Ranking: []game.Ranking{game.BestTime, game.AverageGuesses}[seed/2%2],
					Won: rng.IntN(4) > 0, Score: 1 + rng.Int64N(5), Day: day, At: day.Start().Add(time.Duration(i) * time.Minute),
					Unranked: []score.Unranked{"", "", "", score.WithHelp}[rng.IntN(4)],
					Figures:  score.Figures{game.Rate: {"speed": rng.Float64()}, game.Feat: {"blind": float64(rng.IntN(2))}},
				}
			}
			want := recordsAfter(t, s, fmt.Sprint("sorted", seed), results...)
			rng.Shuffle(len(results), reflect.Swapper(results))
			if got := recordsAfter(t, s, fmt.Sprint("shuffled", seed), results...); !reflect.DeepEqual(got, want) {
				t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
			}
		}
	})
}
