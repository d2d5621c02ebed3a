package room

import (
	"time"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// Actions is a set of things that can be done in a room.
type Actions uint16

// The actions.
const (
	Move Actions = 1 << iota
	Resign
	Help    // hints and the coach
	Point   // show others one's cursor
	Restart // start the next game
	Ready
	SetCode
	StartNow // without those who are not ready
	Sit
	Chat
	Hide // turn watching off or on
	Reveal
	Lock
	Remove
	Change // the setup
	endOfActions

	playing = Move | Resign | Hide
	sharing = Sit | Chat | Lock | Remove | Change
	hosting = Restart | StartNow | Reveal | Lock | Remove | Change
	onBoard = Move | Resign | Help | Point
)

// Has reports whether the set holds any of the others.
func (a Actions) Has(others Actions) bool { return a&others != 0 }

// Allowed returns what a member, or for zero a watcher, may do at a time. With
// hostAway they may do what the host may, since they would become host by it.
func (t *Table) Allowed(id MemberID, hostAway bool, now time.Time) (allowed Actions) {
	for a := Move; a < endOfActions; a <<= 1 {
		if t.Allows(a, id, hostAway, now) {
			allowed |= a
		}
	}
	return allowed
}

// Allows is [Table.Allowed] for one action.
func (t *Table) Allows(a Actions, id MemberID, hostAway bool, now time.Time) bool {
	return t.mode.Actions.Has(a) && t.refusal(a, id, hostAway, now) == nil
}

// refusal is the one place that decides who may do what. It returns nil for yes.
func (t *Table) refusal(a Actions, id MemberID, hostAway bool, now time.Time) error {
	switch {
	case a == Sit:
		return t.seatRefusal(id)
	case id == 0:
		return ErrWatching
	}
	if refusal := t.Admits(id); refusal != nil {
		return refusal
	}
	// A shared board is the host's to give up.
	if (hosting.Has(a) || a == Resign && !t.mode.Contest) && t.roster.Host != id && !hostAway {
		return ErrNotHost
	}
	if !t.mode.Actions.Has(a) {
		return t.notOffered(a)
	}
	if onBoard.Has(a) {
		return t.boardRefusal(id, now)
	}
	return t.stageRefusal(a, id)
}

func (t *Table) notOffered(a Actions) error {
	switch a {
	case Help:
		return text.Errorf("there is no help in a %s", t.mode.Name)
	case Restart:
		if t.Spec.Day != "" {
			return text.Errorf("the daily has one attempt: the next one comes at midnight UTC")
		}
		return ErrOneAttempt
	case Chat:
		return text.Errorf("a solo game has no chat")
	case Lock:
		return text.Errorf("a solo game has no seats to lock")
	case Remove:
		return ErrNotAPlayer
	case Ready, StartNow, Reveal:
		return text.Errorf("that is only for a race")
	case SetCode:
		return text.Errorf("that is only for a duel")
	default:
		return ErrOnlyShared
	}
}

// Admits reports why a member, or for zero a watcher, cannot be in the room.
func (t *Table) Admits(id MemberID) error {
	switch m := t.roster.member(id); {
	case t.closed:
		return ErrClosed
	case id == 0 && t.roster.Hidden:
		return ErrHidden
	case m.Removed:
		return ErrRemoved
	case id != 0 && !m.Seated:
		return ErrLeft
	}
	return nil
}

func (t *Table) seatRefusal(id MemberID) error {
	switch m := t.roster.member(id); {
	case t.closed:
		return ErrClosed
	case m.Removed:
		return ErrRemoved
	case m.Seated:
		return errSeated
	case !t.mode.Actions.Has(Sit):
		return text.Errorf("this is a solo game, which can only be watched: watch %s", t.Spec.Code)
	case t.roster.Locked:
		return text.Errorf("the host has locked the seats, but you can try: watch %s", t.Spec.Code)
	case t.roster.count(seated) >= t.mode.Seats || len(t.roster.Members) >= maxMembers:
		return text.Errorf("the room is full with %d players, but you can try: watch %s", t.roster.count(seated), t.Spec.Code)
	}
	return nil
}

func (t *Table) boardRefusal(id MemberID, now time.Time) error {
	switch b := t.boardOf(id); {
	case len(t.round.boards) == 0 && t.mode.Actions.Has(SetCode):
		return text.Errorf("the duel starts when both players have set a code")
	case len(t.round.boards) == 0:
		return text.Errorf("the %s starts when everyone is ready", t.mode.Name)
	case b == nil:
		return ErrNoBoard
	case now.Before(t.round.starts):
		return ErrCountdown
	case b.status().Ended():
		return engine.ErrEnded
	case t.overdue(now):
		return ErrTimeUp
	}
	return nil
}

func (t *Table) stageRefusal(a Actions, id MemberID) error {
	switch {
	case a.Has(Restart|Change) && t.underway():
		return text.Errorf("the %s is not over: wait for the others, or remove those who have gone", t.mode.Name)
	case a.Has(Ready|SetCode|StartNow) && t.underway():
		return text.Errorf("the %s has started", t.mode.Name)
	case a == Restart && len(t.round.boards) == 0:
		return text.Errorf("the %s has not started yet", t.mode.Name)
	case a == StartNow && t.roster.count(func(m Member) bool { return m.Ready && m.ID != id }) == 0:
		return ErrNobodyReady
	}
	return nil
}
