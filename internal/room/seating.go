package room

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/arcade/pkg/engine"
)

// maxMembers bounds how many different people a room remembers.
const maxMembers = 200

// Join takes a seat, or returns to one.
func (a Actor) Join() Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		switch m := t.member(a.ID); {
		case t.closed || m.removed || m.seated:
			return nil, t.Admits(a.ID)
		case !t.Spec.Mode.Shared():
			return nil, fmt.Errorf("this is a solo game, which can only be watched: watch %s", t.Spec.Code)
		case t.locked:
			return nil, fmt.Errorf("the host has locked the seats, but you can try: watch %s", t.Spec.Code)
		case len(t.Seated()) >= t.Spec.Mode.Seats() || len(t.members) >= maxMembers:
			return nil, fmt.Errorf("the room is full with %d players, but you can try: watch %s", len(t.Seated()), t.Spec.Code)
		}
		return []Event{{Kind: KindJoin, Member: a.ID, Name: a.Name}}, nil
	}
}

// Leave frees the actor's seat, unless a board of their own waits for them.
func (a Actor) Leave() Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		waiting := t.Spec.Mode.Contest() && t.resignations(a.ID) != nil
		if !t.Spec.Mode.Shared() || t.closed || !t.member(a.ID).seated || waiting {
			return nil, nil
		}
		return []Event{{Kind: KindLeave, Member: a.ID}}, nil
	}
}

// Remove takes another member's seat for good. A board of theirs is lost.
func (a Actor) Remove(other MemberID) Command {
	return a.asHost(func(t *Table, _ time.Time) ([]Event, error) {
		if other == a.ID || !t.member(other).seated {
			return nil, errors.New("only another player of this room can be removed")
		}
		var events []Event
		if t.Spec.Mode.Contest() {
			events = t.resignations(other)
		}
		return append(events, Event{Kind: KindRemove, Member: other}), nil
	})
}

// Succeed replaces a host who is not present: with heir, or if that is zero
// with the first member who is.
func Succeed(present func(MemberID) bool, heir MemberID) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		seated := slices.DeleteFunc(t.Seated(), func(id MemberID) bool { return heir != 0 && id != heir })
		if i := slices.IndexFunc(seated, present); i >= 0 && !t.closed && !present(t.host) {
			return []Event{{Kind: KindHost, Member: seated[i]}}, nil
		}
		return nil, nil
	}
}

// Lock stops or allows new players.
func (a Actor) Lock(locked bool) Command {
	return a.asHost(func(t *Table, _ time.Time) ([]Event, error) {
		if !t.Spec.Mode.Shared() {
			return nil, errors.New("a solo game has no seats to lock")
		}
		return a.flip(KindLock, t.locked, locked), nil
	})
}

// Hide stops or allows watching.
func (a Actor) Hide(hidden bool) Command {
	return a.asPlayer(func(t *Table, _ time.Time) ([]Event, error) {
		return a.flip(KindHide, t.hidden, hidden), nil
	})
}

func (a Actor) flip(kind Kind, from, to bool) []Event {
	if from == to {
		return nil
	}
	return []Event{switchEvent(kind, a.ID, to)}
}

// Say adds a line of chat, which the caller has cleaned.
func (a Actor) Say(text string) Command {
	return a.asPlayer(func(t *Table, now time.Time) ([]Event, error) {
		if !t.Spec.Mode.Shared() {
			return nil, errors.New("a solo game has no chat")
		}
		recent := 0
		for _, m := range t.chat {
			if m.From == a.ID && now.Sub(m.At) < ChatWindow {
				recent++
			}
		}
		if recent >= ChatBurst {
			return nil, fmt.Errorf("slow down: at most %d messages in %v", ChatBurst, ChatWindow)
		}
		return []Event{{Kind: KindSay, Member: a.ID, Body: text}}, nil
	})
}

// Ready answers a race's ready check, or after the end asks for a rematch.
func (a Actor) Ready(ready bool) Command {
	return a.asPlayer(func(t *Table, _ time.Time) ([]Event, error) {
		if err := t.gathers(Race); err != nil {
			return nil, err
		}
		return a.flip(KindReady, t.member(a.ID).ready, ready), nil
	})
}

// SetCode sets the secret that the other duellist must find.
func (a Actor) SetCode(code engine.Secret) Command {
	return a.asPlayer(func(t *Table, _ time.Time) ([]Event, error) {
		if err := t.gathers(Duel); err != nil {
			return nil, err
		}
		blank, err := t.Rules.Variant.Start()
		if err == nil {
			_, err = blank.Deal(code)
		}
		return []Event{{Kind: KindCode, Member: a.ID, Body: string(code)}}, err
	})
}

// gathers reports why the table is not gathering players for such a contest.
func (t *Table) gathers(mode Mode) error {
	switch {
	case t.Spec.Mode != mode:
		return fmt.Errorf("that is only for a %s", mode)
	case t.Underway():
		return fmt.Errorf("the %s has started", mode)
	}
	return nil
}

// AllReady reports whether a contest can start: at least two are ready, and so
// is everyone who is present.
func (t *Table) AllReady(present func(MemberID) bool) bool {
	ready := 0
	for _, m := range t.members {
		if m.ready {
			ready++
		} else if m.seated && present(m.id) {
			return false
		}
	}
	return ready >= 2 && !t.closed
}

// Start starts a contest if all are ready. The step of a race is its puzzle.
func Start(o Opening, present func(MemberID) bool) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		if !t.AllReady(present) {
			return nil, nil
		}
		start := Event{Kind: KindStart}
		if t.Spec.Mode == Race {
			start.Body = stepEvent(0, o.Step).Body
		}
		if !t.Over() {
			return []Event{start}, nil
		}
		return append(Actor{}.opening(t, Opening{Game: o.Game}), start), nil
	}
}
