package tournament

import (
	"time"
)

// countdown is the time in which every player's heat is opened, so that the start
// itself waits for no database.
const countdown = 3 * time.Second

// A Stage is what a tournament is doing. It is stored.
type Stage string

// The stages, of which the first three repeat.
const (
	Waiting Stage = "" // for the first round or the next
	Playing Stage = "playing"
	Scoring Stage = "scoring" // no heat is opened, and those that are open are being closed
	Ended   Stage = "ended"
)

// A Course is how far a tournament has come. It is stored as JSON.
type Course struct {
	Stage Stage `json:"stage,omitempty"`
	// Round counts those that have begun, and Starts is when the last one's clock does.
	Round  int       `json:"round"`
	Starts time.Time `json:"starts,omitzero"`
	// Next is when the next round is to be dealt, or zero while that is up to the organiser.
	Next time.Time `json:"next,omitzero"`
	// Paused holds the next round back, and Last makes the current one the last.
	Paused bool `json:"paused,omitempty"`
	Last   bool `json:"last,omitempty"`
	// Vacant holds a round that is due back, until somebody connects.
	Vacant bool `json:"vacant,omitempty"`
	// Locked keeps new players out.
	Locked bool `json:"locked,omitempty"`
	// Undealt is set if it has ended because the next round could not be dealt.
	Undealt bool `json:"undealt,omitempty"`
}

// Running reports whether the tournament moves on without its organiser.
func (c Course) Running() bool { return c.InRound() || !c.Next.IsZero() && !c.Vacant }

// InRound reports whether a round has begun and has not been scored.
func (c Course) InRound() bool { return c.Stage == Playing || c.Stage == Scoring }

// Scored counts the rounds that have results.
func (c Course) Scored() int {
	if c.InRound() {
		return c.Round - 1
	}
	return c.Round
}

// A Change edits the course of a schedule, or refuses to. It sees the stored
// one, which nobody else changes meanwhile.
type Change func(r *Schedule, now time.Time) error

// Start has the next round begin at once. During a round it takes a pause back.
func Start(r *Schedule, now time.Time) error {
	switch {
	case r.Stage == Ended:
		return ErrOver
	case r.Stage == Waiting:
		r.Next, r.Vacant = now, false
	case r.SelfPaced(): // it is on from its creation
	case !r.Paused:
		return ErrRunning
	}
	r.Paused = false
	return nil
}

// Pause holds the next round back until [Start]. One that is on is played out.
func Pause(r *Schedule, _ time.Time) error {
	switch {
	case r.Stage == Ended:
		return ErrOver
	case r.SelfPaced():
		return ErrSelfPaced
	case r.Round == 0 && r.Next.IsZero():
		return ErrNotStarted
	case r.Last:
		return ErrLastRound
	}
	r.Paused, r.Vacant, r.Next = true, false, time.Time{}
	return nil
}

// End ends the tournament. A round that is on counts as it stands.
func End(r *Schedule, _ time.Time) error {
	switch r.Stage {
	case Ended:
		return ErrOver
	case Waiting:
		r.Stage = Ended
	case Playing, Scoring:
		r.Stage = Scoring
	}
	r.Last, r.Paused, r.Vacant, r.Next = true, false, false, time.Time{}
	return nil
}

// Skip ends the round that is on, which counts as it stands.
func Skip(r *Schedule, _ time.Time) error {
	if r.open() {
		return ErrSelfPaced
	}
	switch r.Stage {
	case Ended:
		return ErrOver
	case Waiting:
		return ErrNothingToSkip
	case Playing, Scoring:
		r.Stage = Scoring
	}
	return nil
}

// Lock stops or allows new players. Those who have joined can always come back.
func Lock(locked bool) Change {
	return func(r *Schedule, _ time.Time) error {
		if r.Stage == Ended {
			return ErrOver
		}
		r.Locked = locked
		return nil
	}
}

// awaits reports whether a round is the next, and needs no word from the organiser.
func (c Course) awaits(round int) bool {
	return c.Stage == Waiting && c.Round == round-1 && !c.Next.IsZero()
}

// Begin begins a round that is due. Like the changes that follow it does nothing if
// the course has moved on, so any number of nodes may try it.
func Begin(round int) Change {
	return func(r *Schedule, now time.Time) error {
		if r.awaits(round) {
			starts := now.Add(countdown).Truncate(time.Millisecond)
			r.Course = Course{Stage: Playing, Round: round, Starts: starts, Last: round == r.Rounds, Locked: r.Locked}
		}
		return nil
	}
}

// Vacate holds back a round that is due while nobody is connected.
func Vacate(round int) Change {
	return func(r *Schedule, _ time.Time) error {
		if r.awaits(round) {
			r.Vacant = true
		}
		return nil
	}
}

// Resume undoes [Vacate]. After a round it starts the break anew, so that the others
// can come back too.
func Resume(r *Schedule, now time.Time) error {
	if !r.Vacant {
		return nil
	}
	r.Vacant, r.Next = false, now
	if r.Round > 0 {
		r.Next = now.Add(r.Break)
	}
	return nil
}

// GiveUp ends a tournament whose next round cannot be dealt.
func GiveUp(round int) Change {
	return func(r *Schedule, now time.Time) error {
		if !r.awaits(round) {
			return nil
		}
		r.Undealt = true
		return End(r, now)
	}
}

// Stop ends the play of a round.
func Stop(round int) Change {
	return func(r *Schedule, _ time.Time) error {
		if r.Stage == Playing && r.Round == round {
			r.Stage = Scoring
		}
		return nil
	}
}

// Conclude follows the storing of a round's results.
func Conclude(round int) Change {
	return func(r *Schedule, now time.Time) error {
		switch {
		case r.Stage != Scoring || r.Round != round:
		case r.Last:
			r.Stage = Ended
		case r.Paused:
			r.Stage = Waiting
		default:
			r.Stage, r.Next = Waiting, now.Add(r.Break)
		}
		return nil
	}
}

// NextStart returns about when the next round's clock starts, after a break that is not paused.
func (c Course) NextStart() time.Time { return c.Next.Add(countdown) }
