package score

import (
	"fmt"
	"time"
)

// A Day is a date in UTC, as 2006-01-02. Days sort as text.
type Day string

// DayOf returns the day that t falls on.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Start returns the first instant of the day, or the zero time for no day.
func (d Day) Start() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Add returns the day that many days later.
func (d Day) Add(days int) Day { return DayOf(d.Start().AddDate(0, 0, days)) }

// A Span is the stretch of time that a leaderboard covers, seen from today.
type Span string

// The spans. A week starts on Monday.
const (
	Today     Span = "today"
	Yesterday Span = "yesterday"
	ThisWeek  Span = "week"
	ThisMonth Span = "month"
	AllTime   Span = "all"
)

// A Period is one particular day, one ISO week, one month, or all time.
type Period string

// Period returns the period that the span means on a given day.
func (s Span) Period(today Day) Period {
	switch s {
	case Today:
		return Period(today)
	case Yesterday:
		return Period(today.Add(-1))
	case ThisWeek:
		year, week := today.Start().ISOWeek()
		return Period(fmt.Sprintf("%d-W%02d", year, week))
	case ThisMonth:
		return Period(today.Start().Format("2006-01"))
	case AllTime:
	}
	return Period(AllTime)
}

// lastShown returns a day after which no leaderboard shows the period that the
// span means on day, or "" if there is none.
func (s Span) lastShown(day Day) Day {
	switch s {
	case AllTime:
		return ""
	case ThisMonth:
		return day.Add(31)
	default:
		return day.Add(7)
	}
}
