package room

import (
	"slices"
	"time"
)

// Join takes a seat, or returns to one.
func (a Actor) Join() Command {
	return a.may(Sit, func(*Table, time.Time) ([]Event, error) {
		return []Event{{Kind: KindJoin, Member: a.ID, Name: a.Name}}, nil
	})
}

// Leave frees the actor's seat, unless a board of their own waits for them.
func (a Actor) Leave() Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		waiting := t.mode.Contest && t.abandon(a.ID, "") != nil
		if !t.shared() || t.Admits(a.ID) != nil || a.ID == 0 || waiting {
			return nil, nil
		}
		return []Event{{Kind: KindLeave, Member: a.ID}}, nil
	}
}

// Remove takes another member's seat for good. A board of theirs is lost.
func (a Actor) Remove(other MemberID) Command {
	return a.may(Remove, func(t *Table, _ time.Time) ([]Event, error) {
		if other == a.ID || !t.roster.member(other).Seated {
			return nil, ErrNotAPlayer
		}
		return t.vacate(other, KindRemove), nil
	})
}

// Evict frees the seat of a member who is gone for good. A board of theirs is lost.
func Evict(id MemberID) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		if !t.shared() || t.closed || !t.roster.member(id).Seated {
			return nil, nil
		}
		return t.vacate(id, KindLeave), nil
	}
}

func (t *Table) vacate(id MemberID, kind Kind) (events []Event) {
	if t.mode.Contest {
		events = t.abandon(id, "")
	}
	return append(events, Event{Kind: kind, Member: id})
}

// ReplaceHost replaces a host who is not present: with heir, or if that is zero
// with the first member who is.
func ReplaceHost(present func(MemberID) bool, heir MemberID) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		i := slices.IndexFunc(t.roster.Members, func(m Member) bool {
			return m.Seated && present(m.ID) && (heir == 0 || m.ID == heir)
		})
		if i < 0 || t.closed || present(t.roster.Host) {
			return nil, nil
		}
		return []Event{{Kind: KindHost, Member: t.roster.Members[i].ID}}, nil
	}
}

// Lock stops or allows new players.
func (a Actor) Lock(locked bool) Command {
	return a.flip(Lock, KindLock, locked, func(r *Roster) bool { return r.Locked })
}

// Hide stops or allows watching.
func (a Actor) Hide(hidden bool) Command {
	return a.flip(Hide, KindHide, hidden, func(r *Roster) bool { return r.Hidden })
}

// Reveal lets watchers and players who have finished see a contest's boards, or not.
func (a Actor) Reveal(revealed bool) Command {
	return a.flip(Reveal, KindReveal, revealed, func(r *Roster) bool { return r.Revealed })
}

func (a Actor) flip(action Actions, kind Kind, to bool, current func(*Roster) bool) Command {
	return a.may(action, func(t *Table, _ time.Time) ([]Event, error) {
		if current(&t.roster) == to {
			return nil, nil
		}
		return []Event{switchEvent(kind, a.ID, to)}, nil
	})
}

// Say adds a line of chat, which the caller has cleaned.
func (a Actor) Say(text string) Command {
	return a.may(Chat, func(t *Table, now time.Time) ([]Event, error) {
		recent := 0
		for _, m := range t.chat {
			if m.From == a.ID && now.Sub(m.At) < ChatWindow {
				recent++
			}
		}
		if recent >= ChatBurst {
			return nil, ErrChatTooFast
		}
		return []Event{{Kind: KindSay, Member: a.ID, Body: text}}, nil
	})
}
