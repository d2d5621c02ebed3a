package minesweeper

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A skill is how one of the computer's levels plays.
type skill struct {
	// knows is the hardest pattern that it sees. Where that is not enough, it guesses.
	knows solver.Pattern
	// click is the time for a click close by. All its other times are multiples.
	click time.Duration
	// slips and hesitates are the chances, for each click, that it lands on the
	// cell beside the one that was meant, and that a long pause comes first.
	slips, hesitates float64
	chords           bool
}

// skills are in order of strength. Their times on Intermediate are measured by
// the benchmark of package computer.
var skills = [game.Strongest]skill{
	{knows: solver.OneNumber, click: 880 * time.Millisecond, slips: 0.005, hesitates: 0.08},
	{knows: solver.Hole, click: 580 * time.Millisecond, slips: 0.003, hesitates: 0.05},
	{knows: solver.OneTwoTwoOne, click: 360 * time.Millisecond, slips: 0.001, hesitates: 0.03},
	{knows: solver.TwoNumbers, click: 245 * time.Millisecond, slips: 0.0005, hesitates: 0.02, chords: true},
	{knows: solver.SeveralNumbers, click: 115 * time.Millisecond, chords: true},
}

// What things take, in clicks.
const (
	clicksPerStep    = 0.2 // for each cell that the hand moves on
	clicksPerNumber  = 1.0 // to read each number of a pattern
	clicksToHesitate = 5.0
	clicksWhenStuck  = 8.0 // to search the whole board in vain
)

// Rated implements [game.Rated].
func (f definition) Rated() game.Variant {
	return f.variant(rules.Intermediate(), style{noGuess: true})
}

// Computer implements [game.Opponent].
func (variant) Computer(strength game.Strength, rng *rand.Rand) game.Computer {
	s := skills[strength-game.Weakest]
	s.click = game.Roughly(rng, s.click, 0.1) // a good day, or a bad one
	return &sweeper{skill: s, rng: rng}
}

// A sweeper is the computer in one game. It works its way along the open area,
// and flags only what is certain.
type sweeper struct {
	skill
	rng  *rand.Rand
	hand rules.Point
	// plan holds the moves that follow from what it last looked at.
	plan []rules.Move
}

func (s *sweeper) Next(ctx context.Context, view engine.View) (engine.Move, time.Duration, error) {
	position := view.(rules.View)
	// An opening, or a slip, may have done a part of the plan.
	s.plan = slices.DeleteFunc(s.plan, func(move rules.Move) bool { return position.At(move.At) != rules.Covered })
	var clicks float64
	if len(s.plan) == 0 {
		var err error
		if clicks, err = s.look(ctx, position); err != nil {
			return nil, 0, err
		}
	}
	move := s.aim(position, s.plan[0])
	s.plan = s.plan[1:]

	clicks += 1 + clicksPerStep*float64(distance(s.hand, move.At))
	if s.rng.Float64() < s.hesitates {
		clicks += clicksToHesitate
	}
	s.hand = move.At
	return move, game.Roughly(s.rng, time.Duration(clicks*float64(s.click)), 0.4), nil
}

// look makes a plan, and returns how many clicks' time that took.
func (s *sweeper) look(ctx context.Context, view rules.View) (clicks float64, err error) {
	reasons, err := solver.Glance(ctx, view)
	if err != nil {
		return 0, err
	}
	reasons = slices.DeleteFunc(reasons, func(r solver.Reason) bool { return !s.sees(r.Hardest) })
	if len(reasons) > 0 {
		easiest := slices.MinFunc(reasons, func(a, b solver.Reason) int { return s.effort(a) - s.effort(b) })
		s.plan = s.movesFor(view, easiest)
		return clicksPerNumber * float64(len(easiest.Numbers)), nil
	}

	cell := s.guess(view)
	if s.sees(solver.SeveralNumbers) {
		hint, err := solver.Hint(ctx, view, s.hand)
		if err != nil {
			return 0, err
		}
		if !hint.Flagged {
			cell = hint.Cell
		}
	}
	s.plan = []rules.Move{{Action: rules.Open, At: cell}}
	return clicksWhenStuck, nil
}

func (s *sweeper) sees(pattern solver.Pattern) bool {
	order := solver.Patterns()
	return slices.Index(order, pattern) <= slices.Index(order, s.knows)
}

// effort is lowest for a simple pattern near the hand.
func (s *sweeper) effort(r solver.Reason) int {
	return distance(s.hand, r.Numbers[0]) + 2*len(r.Numbers)
}

// movesFor returns the clicks that open a reason's safe cells. A slow player
// flags the mines to keep track of them, and a fast one only if a chord pays.
func (s *sweeper) movesFor(view rules.View, r solver.Reason) []rules.Move {
	var flags, opens []rules.Move
	for _, p := range r.Mines {
		if view.At(p) == rules.Covered {
			flags = append(flags, rules.Move{Action: rules.Flag, At: p})
		}
	}
	for _, p := range r.Safe {
		opens = append(opens, rules.Move{Action: rules.Open, At: p})
	}
	switch {
	case !s.chords:
		return append(flags, opens...)
	case r.Pattern != solver.OneNumber || len(flags) >= len(opens):
		return opens
	case len(flags) > 0:
		return flags // and the next look finds the chord
	}
	return []rules.Move{{Action: rules.Open, At: r.Numbers[0]}}
}

// aim returns the move that is made for one that was meant.
func (s *sweeper) aim(view rules.View, meant rules.Move) rules.Move {
	beside := around(view, meant.At, rules.Covered)
	if meant.Action == rules.Open && len(beside) > 0 && s.rng.Float64() < s.slips {
		meant.At = beside[s.rng.IntN(len(beside))]
	}
	return meant
}

// guess returns the covered cell that looks safest, by one number at a time.
func (s *sweeper) guess(view rules.View) rules.Point {
	covered := slices.DeleteFunc(slices.Collect(view.Settings().Points()), func(p rules.Point) bool {
		return view.At(p) != rules.Covered
	})
	s.rng.Shuffle(len(covered), func(i, j int) { covered[i], covered[j] = covered[j], covered[i] })

	elsewhere := ratio(view.MinesLeft(), len(covered))
	safest, least := covered[0], 1.0
	for _, p := range covered {
		risk, known := riskByNumbers(view, p)
		if !known {
			risk = elsewhere
		}
		if risk < least {
			safest, least = p, risk
		}
	}
	return safest
}

// riskByNumbers returns the highest risk that any one number gives a covered cell.
func riskByNumbers(view rules.View, cell rules.Point) (risk float64, known bool) {
	for number := range view.Settings().Neighbors(cell) {
		if view.At(number).IsOpen() {
			missing := int(view.At(number)) - len(around(view, number, rules.Flagged))
			risk = max(risk, ratio(missing, len(around(view, number, rules.Covered))))
			known = true
		}
	}
	return risk, known
}
