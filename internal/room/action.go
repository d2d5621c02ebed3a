package room

import (
	"cmp"
	"time"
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
	return t.mode.Actions.Has(a) && t.refusal(a, id, hostAway, now) == ""
}

// refusal is the one place that decides who may do what. It returns "" for yes.
func (t *Table) refusal(a Actions, id MemberID, hostAway bool, now time.Time) RefusalError {
	switch {
	case a == Sit:
		return t.seatRefusal(id)
	case id == 0:
		return ErrWatching
	}
	if refusal := t.admission(id); refusal != "" {
		return refusal
	}
	// A shared board is the host's to give up.
	if (hosting.Has(a) || a == Resign && !t.mode.Contest) && t.roster.Host != id && !hostAway {
		return ErrNotHost
	}
	if !t.mode.Actions.Has(a) {
		return notOffered(a)
	}
	if onBoard.Has(a) {
		return t.boardRefusal(id, now)
	}
	return t.stageRefusal(a, id)
}

func notOffered(a Actions) RefusalError {
	return cmp.Or(map[Actions]RefusalError{
		Help: ErrNoHelp, Restart: ErrOneAttempt, Chat: ErrNoChat, Lock: ErrNoSeats, Remove: ErrNotAPlayer,
		Ready: ErrOnlyRace, StartNow: ErrOnlyRace, Reveal: ErrOnlyRace, SetCode: ErrOnlyDuel,
	}[a], ErrOnlyShared)
}

// Admits reports why a member, or for zero a watcher, cannot be in the room.
func (t *Table) Admits(id MemberID) error { return t.refuse(t.admission(id)) }

func (t *Table) admission(id MemberID) RefusalError {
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
	return ""
}

func (t *Table) seatRefusal(id MemberID) RefusalError {
	switch m := t.roster.member(id); {
	case t.closed:
		return ErrClosed
	case m.Removed:
		return ErrRemoved
	case m.Seated:
		return errSeated
	case !t.mode.Actions.Has(Sit):
		return ErrOnlyWatched
	case t.roster.Locked:
		return ErrLocked
	case t.roster.count(seated) >= t.mode.Seats || len(t.roster.Members) >= maxMembers:
		return ErrFull
	}
	return ""
}

func (t *Table) boardRefusal(id MemberID, now time.Time) RefusalError {
	switch b := t.boardOf(id); {
	case len(t.round.boards) == 0:
		return ErrGathering
	case b == nil:
		return ErrNoBoard
	case now.Before(t.round.starts):
		return ErrCountdown
	case b.status().Ended():
		return errEnded
	case t.overdue(now):
		return ErrTimeUp
	}
	return ""
}

func (t *Table) stageRefusal(a Actions, id MemberID) RefusalError {
	switch {
	case a.Has(Restart|Change) && t.underway():
		return ErrNotOver
	case a.Has(Ready|SetCode|StartNow) && t.underway():
		return ErrStarted
	case a == Restart && len(t.round.boards) == 0:
		return ErrNotStarted
	case a == StartNow && t.roster.count(func(m Member) bool { return m.Ready && m.ID != id }) == 0:
		return ErrNobodyReady
	}
	return ""
}
