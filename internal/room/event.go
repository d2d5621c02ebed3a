package room

import (
	"strings"
	"time"

	"example.com/arcade/pkg/engine"
)

// rulesVersion is written at the start of every game. A change to a game's
// rules or to the fold must raise it, and keep the old behaviour for old games.
const rulesVersion = "1"

// A Kind is the type of an event. Kinds and their bodies are the stored format.
type Kind string

// The kinds, each with its body where it has one.
const (
	KindRound  Kind = "round"  // "VERSION GAME-ID": a new game; seats a solo player
	KindDeal   Kind = "deal"   // "SECRET" or "SECRET MOVE"
	KindMove   Kind = "move"   // "MOVE"
	KindResign Kind = "resign" // the member's board is given up
	KindHint   Kind = "hint"   // the member's board had help
	KindBot    Kind = "bot"    // the member's board is played by a script
	KindJoin   Kind = "join"
	KindLeave  Kind = "leave"
	KindRemove Kind = "remove" // as leave, and the member may not return
	KindHost   Kind = "host"   // the member becomes host
	KindLock   Kind = "lock"   // "on" or "off"
	KindHide   Kind = "hide"   // "on" or "off": no watching
	KindReady  Kind = "ready"  // "on" or "off"
	KindCode   Kind = "code"   // "SECRET" for the other duellist; makes the member ready
	KindStart  Kind = "start"  // the ready members get boards; in a race, as a deal
	KindSay    Kind = "say"    // the text, or nothing once it has been erased
	KindClose  Kind = "close"
)

// A CommandID lets a retried command be recognised. Zero matches nothing.
type CommandID int64

// An Event is one entry of a room's log.
type Event struct {
	Seq     int64
	At      time.Time // whole milliseconds, never before the last event
	Kind    Kind
	Member  MemberID
	Command CommandID
	Body    string
	// Name goes with an event that seats a member. It is kept beside the log, so
	// that renaming or deleting an account needs no change to the log.
	Name string
}

const on, off = "on", "off"

func switchEvent(kind Kind, by MemberID, value bool) Event {
	if value {
		return Event{Kind: kind, Member: by, Body: on}
	}
	return Event{Kind: kind, Member: by, Body: off}
}

func stepEvent(by MemberID, step engine.Step) Event {
	switch {
	case step.Secret == "":
		return Event{Kind: KindMove, Member: by, Body: step.Move.String()}
	case step.Move == nil:
		return Event{Kind: KindDeal, Member: by, Body: string(step.Secret)}
	}
	return Event{Kind: KindDeal, Member: by, Body: string(step.Secret) + " " + step.Move.String()}
}

// step is the inverse of stepEvent.
func (r Rules) step(e Event) (step engine.Step, err error) {
	line := e.Body
	if e.Kind != KindMove {
		var secret string
		secret, line, _ = strings.Cut(e.Body, " ")
		step.Secret = engine.Secret(secret)
	}
	if line != "" {
		step.Move, err = r.Variant.ParseMove(line)
	}
	return step, err
}
