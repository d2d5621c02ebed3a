// Package tournament is the rules of a tournament: what is played, how one round
// leads to the next, and how results become standings. It is pure. Package
// referee runs tournaments by these rules.
package tournament

import (
	"cmp"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"example.com/arcade/internal/room"
)

// The limits of a tournament.
const (
	MaxRounds  = 20
	MaxPlayers = 500
	// MaxEntrants includes those who were removed.
	MaxEntrants = 2 * MaxPlayers
	MaxTitle    = 60 // characters
	MaxBreak    = 10 * time.Minute
	// MaxOpen is how many of one organiser's may be unfinished.
	MaxOpen = 20
)

// What a tournament has where nothing else is asked for.
const (
	UsualRounds = 3
	UsualLimit  = 3 * time.Minute
	UsualBreak  = 10 * time.Second
)

// UsualTerms returns those of a round where no others are asked for.
func UsualTerms() room.Terms { return room.Terms{Limit: UsualLimit}.WithPenalty(room.UsualPenalty) }

// An ID names a tournament. No room has the same number.
type ID int64

// A Plan is what an organiser sets up. It never changes, and is stored as JSON.
type Plan struct {
	Title string `json:"title,omitempty"`
	// Setup is that of each [room.Heat].
	Setup  room.Setup `json:"setup"`
	Rounds int        `json:"rounds"`
	// Break is how long the standings are shown before the next countdown.
	Break time.Duration `json:"break"`
	// Within, if set, is how long a self-paced tournament lasts.
	Within time.Duration `json:"within,omitempty"`
	// Listed is set if anyone may be told the code.
	Listed bool `json:"listed,omitempty"`
	// Group is the code of the group whose members alone may enter and look, if any.
	Group room.Code `json:"group,omitempty"`
}

// Check refuses a plan that is out of range.
func (p Plan) Check() error {
	switch {
	case p.Rounds < 1 || p.Rounds > MaxRounds:
		return ErrBadRounds
	case utf8.RuneCountInString(p.Title) > MaxTitle:
		return ErrLongTitle
	case p.Break < time.Second || p.Break > MaxBreak:
		return ErrBadBreak
	case p.SelfPaced() && (p.Within < minWithin || p.Within > MaxWithin):
		return ErrBadWithin
	case p.Setup.Terms.Limit == 0:
		return room.ErrBadLimit
	}
	return p.Setup.Terms.Check()
}

// A Schedule is a tournament without its players: its plan, and how far that has come.
type Schedule struct {
	Plan
	Course

	ID      ID
	Code    room.Code
	Created time.Time
}

// Deadline returns when the time limit of the current round ends, or a self-paced
// tournament does.
func (r Schedule) Deadline() time.Time { return r.Starts.Add(cmp.Or(r.Within, r.Setup.Terms.Limit)) }

// Seal returns that of a round that is on. Its puzzle opens at the deadline, or when
// the round has been scored.
func (r Schedule) Seal(round int) room.Seal {
	return room.Seal{Puzzle: room.PuzzleID(r.ID.PuzzlePrefix() + strconv.Itoa(round)), Opens: r.Deadline()}
}

// JoinCode returns the code that leads players to the tournament of a code. A group's
// players come by its page, since a pupil has to pick their name first.
func (p Plan) JoinCode(code room.Code) room.Code { return cmp.Or(p.Group, code) }

// PuzzlePrefix is how the ids of a tournament's puzzles begin.
func (id ID) PuzzlePrefix() string { return fmt.Sprintf("round %d ", id) }

// A Phase is a stage as players are told of it.
type Phase string

// The phases.
const (
	Gathering Phase = "gathering"
	Countdown Phase = "countdown"
	Live      Phase = "live"
	Break     Phase = "break"
	Over      Phase = "over"
	// Open is that of a self-paced tournament, for all who are not in a heat of it.
	Open Phase = "open"
)

// Phase returns the phase at a time. A round is live until it has been scored.
func (r Schedule) Phase(now time.Time) Phase {
	switch {
	case r.Stage == Ended:
		return Over
	case r.SelfPaced():
		return Open
	case r.Round == 0:
		return Gathering
	case r.Stage == Waiting:
		return Break
	case now.Before(r.Starts):
		return Countdown
	}
	return Live
}
