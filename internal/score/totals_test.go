package score_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
)

func randomResults(rng *rand.Rand, n int) []score.Result {
	results := make([]score.Result, n)
	for i := range results {
		results[i] = result(game.BestTime, monday.Add(i/10), rng.IntN(5) > 0, 1000+rng.Int64N(9000))
		results[i].Figures = score.Figures{game.Rate: {"speed": float64(rng.IntN(500)) / 100}, game.Feat: {"blind": float64(rng.IntN(2))}}
		if rng.IntN(6) == 0 {
			results[i].Unranked = score.WithHelp
		}
	}
	return results
}

// mostInARow returns the best streak and the mastery of the results that count.
func mostInARow(results []score.Result, counts func(score.Result) bool) (streak, mastery int) {
	for start := range results {
		run := slices.IndexFunc(results[start:], func(r score.Result) bool { return !counts(r) })
		if run < 0 {
			run = len(results) - start
		}
		window := slices.Clone(results[start:min(start+score.MasteryGames, len(results))])
		streak, mastery = max(streak, run), max(mastery, len(slices.DeleteFunc(window, func(r score.Result) bool { return !counts(r) })))
	}
	return streak, mastery
}

func TestTotalsAgreeWithTheWholeHistory(t *testing.T) {
	won := func(r score.Result) bool { return r.Won }
	ranked := func(r score.Result) bool { return r.Won && r.Unranked == "" }
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 0))
		results := randomResults(rng, 60+rng.IntN(400))
		var record score.Statistics
		var sum, blind, fastest int64
		var times, blindTimes []int64
		for _, r := range results {
			record.Add(r)
			if won(r) {
				sum, blind = sum+r.Score, blind+int64(r.Figures[game.Feat]["blind"])
			}
			if ranked(r) {
				times, fastest = append(times, r.Score), max(fastest, int64(r.Figures[game.Rate]["speed"]*100+.5))
			}
			if ranked(r) && r.Figures[game.Feat]["blind"] == 1 {
				blindTimes = append(blindTimes, r.Score)
			}
		}
		streak, mastery := mostInARow(results, won)
		expect.Equal(t, [2]int{record.BestStreak, record.Mastery}, [2]int{streak, mastery})
		streak, mastery = mostInARow(results, ranked)
		expect.Equal(t, [2]int64{record.Orders[score.ByStreak].Score, record.Orders[score.ByMastery].Score}, [2]int64{int64(streak), int64(mastery)})

		expect.Equal(t, record.AllWins().Average(), float64(sum)/float64(record.Won))
		expect.Equal(t, record.Measures["blind"].Total, float64(blind))
		expect.Equal(t, record.Orders["blind"].Score, slices.Min(blindTimes))
		expect.Equal(t, score.Order{Measure: game.Measure{Summing: game.Rate}}.Value(record.Orders["speed"]), float64(fastest)/100)
		sum = 0
		for _, time := range times[len(times)-score.RecentGames:] {
			sum += time
		}
		expect.Equal(t, record.Orders[score.ByAverage].Score, sum/score.RecentGames)
		for _, stretch := range record.Progress[:len(record.Progress)-1] {
			expect.Equal(t, stretch.Wins, record.Progress[0].Wins)
		}
	}
}

func TestAMissedDailyEndsTheRankedStreak(t *testing.T) {
	var r score.Statistics
	for _, day := range []int{0, 1, 3, 4} {
		daily := result(game.BestTime, monday.Add(day), true, 900)
		daily.Level = score.Daily
		r.Add(daily)
	}
	expect.Equal(t, r.Orders[score.ByStreak].Score, 2)
}

func TestTotalsStaySmall(t *testing.T) {
	var r score.Statistics
	for _, played := range randomResults(rand.New(rand.NewPCG(1, 0)), 10_000) {
		r.Add(played)
	}
	if stored := expect.Must(json.Marshal(r.Totals)); len(stored) > 3000 {
		t.Errorf("they take %d bytes: %s", len(stored), stored)
	}
}
