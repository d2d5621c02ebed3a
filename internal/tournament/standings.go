package tournament

import (
	"cmp"
	"slices"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// A Number names an entrant within one tournament. It counts from 1, in order of arrival.
type Number int

// An Entrant is someone who has joined.
type Entrant struct {
	Number Number
	Name   string
	// First is the first round that they could have played in.
	First   int
	Removed bool
}

// A Result is how one player did in one round. It is stored as JSON, and is zero
// for one who made no move.
type Result struct {
	Game   score.GameID `json:"game,omitempty"`
	Solved bool         `json:"solved,omitempty"`
	// Score is in the unit of the game's ranking, and Time includes penalties. Both
	// are set only if the puzzle was solved.
	Score int64         `json:"score,omitempty"`
	Time  time.Duration `json:"time,omitempty"`
	// Progress is the share that was done of what the start left to do, in thousandths.
	Progress int `json:"progress,omitempty"`
	// Hits counts the mines or the like that were hit.
	Hits int `json:"hits,omitempty"`
}

// Complete is the progress of a solved puzzle.
const Complete = 1000

// ResultOf returns the result of a heat as it stands.
func ResultOf(a room.Attempt) Result {
	switch {
	case a.Solved:
		return Result{a.Game, true, a.Score, a.Time, Complete, a.Hits}
	case a.Moved:
		progress := a.Done * Complete / max(a.Total, 1)
		if a.Done > 0 {
			progress = max(progress, 1)
		}
		return Result{Game: a.Game, Progress: progress, Hits: a.Hits}
	}
	return Result{}
}

// Compare is the rule of a round, with the better result first: solving beats
// not solving, then the score, the time and the progress decide.
func Compare(a, b Result) int {
	return cmp.Or(cmp.Compare(count(b.Solved), count(a.Solved)),
		cmp.Compare(a.Score, b.Score), cmp.Compare(a.Time, b.Time), cmp.Compare(b.Progress, a.Progress))
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// A Standing is one player's line in the standings.
type Standing struct {
	Entrant

	// Place counts from 1, and equals share one. Climb is the places gained in the last round.
	Place, Climb int
	Points       int
	// Solved counts rounds, and Time sums theirs.
	Solved int
	Time   time.Duration
	Hits   int
	// Rounds has one for each that has been scored.
	Rounds []Earned
}

// Earned is a result with its points: one for each player beaten, and one for solving.
type Earned struct {
	Result

	Points int
}

// Standings ranks those who have not been removed, by each round's results. Of
// equal points, more rounds solved go first, and then less time.
func Standings(entrants []Entrant, rounds []map[Number]Result) []Standing {
	all := make([]Standing, 0, len(entrants))
	for _, e := range entrants {
		if !e.Removed {
			all = append(all, Standing{Entrant: e, Place: 1, Rounds: make([]Earned, len(rounds))})
		}
	}
	for i, results := range rounds {
		award(all, i+1, results)
		rank(all, i > 0)
	}
	return all
}

func award(all []Standing, round int, results map[Number]Result) {
	var field []Result
	for _, s := range all {
		if s.First <= round {
			field = append(field, results[s.Number])
		}
	}
	worstFirst := func(a, b Result) int { return Compare(b, a) }
	slices.SortFunc(field, worstFirst)
	for i := range all {
		s, result := &all[i], results[all[i].Number]
		beaten, _ := slices.BinarySearchFunc(field, result, worstFirst)
		earned := Earned{result, beaten + count(result.Solved)}
		s.Rounds[round-1] = earned
		s.Points += earned.Points
		s.Solved += count(result.Solved)
		s.Time += result.Time
		s.Hits += result.Hits
	}
}

func rank(all []Standing, placedBefore bool) {
	order := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Time, b.Time))
	}
	slices.SortFunc(all, func(a, b Standing) int { return cmp.Or(order(a, b), cmp.Compare(a.Number, b.Number)) })
	for i := range all {
		place := i + 1
		if i > 0 && order(all[i-1], all[i]) == 0 {
			place = all[i-1].Place
		}
		if placedBefore {
			all[i].Climb = all[i].Place - place
		}
		all[i].Place = place
	}
}
