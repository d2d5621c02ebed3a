package rating

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/arcade/internal/test/expect"
)

var noon = time.Date(2026, time.December, 29, 12, 0, 0, 0, time.UTC)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestGlickmansExample(t *testing.T) {
	t.Parallel()
	got := update(Rating{Value: 1500, Deviation: 200, Volatility: 0.06}, []meeting{
		{Rating{Value: 1400, Deviation: 30}, Win},
		{Rating{Value: 1550, Deviation: 100}, Loss},
		{Rating{Value: 1700, Deviation: 300}, Loss},
	}, 1, 0.5)
	// The paper rounds each step to four places, which moves its last digit.
	near(t, "the rating", got.Value, 1464.06, 0.01)
	near(t, "the deviation", got.Deviation, 151.52, 0.01)
	near(t, "the volatility", got.Volatility, 0.05999, 0.00001)
}

func TestAFirstMatch(t *testing.T) {
	t.Parallel()
	winner, loser := Match(New(), New(), Win, noon)
	expect.Equal(t, winner.After.String(), "1741?")
	expect.Equal(t, loser.Points(), -241)
	expect.Equal(t, loser.After.Games, 1)

	drawn, _ := Match(New(), New(), Draw, noon)
	expect.Equal(t, drawn.Points(), 0)
}

func TestDeviationStaysWithinItsBounds(t *testing.T) {
	t.Parallel()
	r := New()
	for range 200 {
		change, _ := Match(r, r, Draw, noon)
		r = change.After
	}
	expect.Equal(t, r.Deviation, 45)
	expect.Equal(t, r.String(), "1500")
	expect.Equal(t, r.Aged(noon.Add(-time.Hour)), r)

	// The rate of growth takes a regular player from 60 to provisional in a year.
	regular := Rating{Value: 1500, Deviation: 60, Volatility: 0.06, At: noon}
	near(t, "the deviation after a year", regular.Aged(noon.AddDate(1, 0, 0)).Deviation, 110, 0.01)
	expect.Equal(t, regular.Aged(noon.AddDate(100, 0, 0)).Deviation, 500)
}

func TestAWinNeverCostsPoints(t *testing.T) {
	t.Parallel()
	ratings := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{
			Value:      rapid.Float64Range(0, 3500).Draw(t, "value"),
			Deviation:  rapid.Float64Range(45, 500).Draw(t, "deviation"),
			Volatility: rapid.Float64Range(0.01, 0.2).Draw(t, "volatility"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		winner, loser := Match(ratings.Draw(t, "winner"), ratings.Draw(t, "loser"), Win, noon)
		if !(winner.After.Value >= winner.Before.Value && loser.After.Value <= loser.Before.Value && loser.After.Volatility > 0) {
			t.Errorf("got %+v and %+v", winner, loser)
		}
	})
}
