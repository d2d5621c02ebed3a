package score_test

import (
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
)

const monday score.Day = "2026-12-28"

func result(ranking game.Ranking, day score.Day, won bool, points int64) score.Result {
	return score.Result{ID: "id", Ranking: ranking, Won: won, Score: points, Day: day, At: day.Start()}
}

func TestPeriods(t *testing.T) {
	for _, test := range []struct {
		span score.Span
		day  score.Day
		want score.Period
	}{
		{score.Today, monday, "2026-12-28"},
		{score.Yesterday, "2027-01-01", "2026-12-31"},
		{score.ThisWeek, monday.Add(-1), "2026-W52"},
		{score.ThisWeek, monday, "2026-W53"},
		{score.ThisWeek, "2027-01-03", "2026-W53"},
		{score.AllTime, monday, "all"},
	} {
		if got := test.span.Period(test.day); got != test.want {
			t.Errorf("%s on %s is %s, want %s", test.span, test.day, got, test.want)
		}
	}
}

func TestOnlyARankedWinSetsABestTime(t *testing.T) {
	var r score.Statistics
	helped := result(game.BestTime, monday, true, 1)
	helped.Unranked = score.WithHelp
	for _, played := range []score.Result{
		result(game.BestTime, monday, true, 900), result(game.BestTime, monday, false, 2), helped,
		result(game.BestTime, monday.Add(1), true, 950), result(game.BestTime, monday.Add(1), true, 990),
	} {
		r.Add(played)
	}
	if r.Played != 5 || r.Won != 4 || r.Streak != 3 || r.Best != 900 {
		t.Errorf("got %+v", r)
	}
	for period, want := range map[score.Period]int64{"all": 900, "2026-W53": 900, "2026-12-28": 900, "2026-12-29": 950} {
		if got := r.Standings[period].Score; got != want {
			t.Errorf("the best of %s is %d, want %d", period, got, want)
		}
	}
}

func TestAnAverageCoversRecentGamesAndNeedsSeveral(t *testing.T) {
	var lucky, steady score.Statistics
	lucky.Add(result(game.AverageGuesses, monday, true, 1))
	for range 30 {
		steady.Add(result(game.AverageGuesses, monday, false, 8))
	}
	for range score.RecentGames - 1 {
		steady.Add(result(game.AverageGuesses, monday.Add(1), true, 4))
	}
	all, today := steady.Standings["all"], steady.Standings["2026-12-29"]
	if all.Score != 4200 || all.Games != 20 || today.Score != 4000 || today.Games != 19 {
		t.Errorf("got %+v in all and %+v today", all, today)
	}
	if lucky.Standings["all"].Order <= all.Order {
		t.Error("one lucky game ranks above twenty good ones")
	}
}

func TestARecordStaysSmall(t *testing.T) {
	var r score.Statistics
	for day := range 1000 {
		r.Add(result(game.AverageGuesses, monday.Add(day), true, 4))
	}
	if len(r.Standings) > 14 || len(r.Recent) != score.RecentGames || len(r.Ranked) != score.RecentGames {
		t.Errorf("it holds %d standings, %d recent and %d ranked games", len(r.Standings), len(r.Recent), len(r.Ranked))
	}
}
