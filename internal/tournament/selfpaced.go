package tournament

import (
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// MaxWithin is the longest that a self-paced tournament can last.
const MaxWithin = 90 * 24 * time.Hour

// The refusals of self-paced tournaments.
var (
	ErrBadWithin = text.Errorf("--within takes a time from 10s to %dd, such as 7d", int(MaxWithin.Hours()/24))
	ErrSelfPaced = text.Errorf("in this tournament each player starts their own rounds; to close it early, end it")
)

// minWithin leaves time for a countdown and a few moves.
const minWithin = 10 * time.Second

// SelfPaced reports whether each player plays the rounds when they like, with a clock
// of their own. All rounds are then on at once, from the creation to the deadline.
func (p Plan) SelfPaced() bool { return p.Within != 0 }

// NewCourse returns the course of a tournament that is created at a time.
func (p Plan) NewCourse(now time.Time) Course {
	if !p.SelfPaced() {
		return Course{}
	}
	return Course{Stage: Playing, Round: p.Rounds, Starts: now.Truncate(time.Millisecond), Last: true}
}

// open reports whether the tournament is self-paced and can be played.
func (r Schedule) open() bool { return r.SelfPaced() && r.Stage == Playing }

// Running reports whether the tournament needs a referee at work. A self-paced one
// needs none until its deadline.
func (r Schedule) Running() bool { return r.Course.Running() && !r.open() }

// Scored counts the rounds whose results are final.
func (r Schedule) Scored() int {
	if r.SelfPaced() && r.InRound() {
		return 0
	}
	return r.Course.Scored()
}

// Offers reports whether a heat of a round can be opened at a time.
func (r Schedule) Offers(round int, now time.Time) bool {
	on := round == r.Round || r.SelfPaced() && round >= 1 && round < r.Round
	return r.Stage == Playing && on && now.Before(r.Deadline())
}

// HeatAt returns the setup of a heat that is opened at a time, and when its clock
// starts. A player's own clock never runs past the deadline, when the puzzles open.
// It fails with [ErrNoRound] if that leaves no time to play.
func (r Schedule) HeatAt(now time.Time) (_ room.Setup, starts time.Time, err error) {
	if !r.SelfPaced() {
		return r.Setup, r.Starts, nil
	}
	setup, starts := r.Setup, now.Add(countdown).Truncate(time.Millisecond)
	setup.Terms.Limit = min(setup.Terms.Limit, r.Deadline().Sub(starts))
	if setup.Terms.Limit < time.Second {
		return setup, starts, ErrNoRound
	}
	return setup, starts, nil
}

// OpenUntil returns the deadline of a self-paced tournament in UTC, and zero for any other.
func (r Schedule) OpenUntil() time.Time {
	if !r.SelfPaced() {
		return time.Time{}
	}
	return r.Deadline().UTC()
}
