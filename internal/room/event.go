package room

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// A Kind is the type of an event. Kinds and their bodies are the stored format.
type Kind string

// The kinds, each with its body where it has one.
const (
	KindRound   Kind = "round"   // a [header]: a new game; seats a solo player
	KindDeal    Kind = "deal"    // "SECRET" or "SECRET MOVE"
	KindMove    Kind = "move"    // "MOVE"
	KindPenalty Kind = "penalty" // "MOVE" that would have lost, and cost time instead
	KindResign  Kind = "resign"  // the member's board is lost: gaveUp, timeUp, or nothing if it was abandoned
	KindUnkept  Kind = "unkept"  // means nothing, and stands only in logs of format 6
	KindHint    Kind = "hint"    // the member's board had help
	KindBot     Kind = "bot"     // the member's board is played by a script
	KindJoin    Kind = "join"
	KindLeave   Kind = "leave"
	KindRemove  Kind = "remove" // as leave, and the member may not return
	KindHost    Kind = "host"   // the member becomes host
	KindLock    Kind = "lock"   // "on" or "off"
	KindHide    Kind = "hide"   // "on" or "off": no watching
	KindReveal  Kind = "reveal" // "on" or "off": those who do not play may see a contest's boards
	KindReady   Kind = "ready"  // "on" or "off"
	KindCode    Kind = "code"   // "SECRET" for the other duellist; makes the member ready
	KindStart   Kind = "start"  // the ready members get boards; in a race, as a deal
	KindSay     Kind = "say"    // the text, or nothing once it has been erased
	KindClose   Kind = "close"
)

// BoardKinds matter only to the game that they are part of.
var BoardKinds = []Kind{KindDeal, KindMove, KindPenalty, KindResign, KindUnkept, KindHint, KindBot}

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

const (
	on, off = "on", "off"
	// The clock stops at the event for gaveUp, at the deadline for timeUp, and
	// otherwise at the last move.
	gaveUp, timeUp = "gave-up", "time-up"
)

// A header is the body of a [KindRound]: "RULES ID", or JSON if there is more to say.
type header struct {
	Rules int          `json:"rules"` // their version; see [game.Revised]
	ID    score.GameID `json:"id"`
	// Setup is zero for the one that the room was opened with, without its terms.
	Setup  Setup     `json:"setup,omitzero"`
	Starts time.Time `json:"starts,omitzero"`
}

func (h header) body() (string, error) {
	if h.Setup == (Setup{}) && h.Starts.IsZero() {
		return fmt.Sprint(h.Rules, " ", h.ID), nil
	}
	body, err := json.Marshal(h)
	return string(body), err
}

func parseHeader(body string) (h header, err error) {
	if strings.HasPrefix(body, "{") {
		err = json.Unmarshal([]byte(body), &h)
	} else {
		_, err = fmt.Sscan(body, &h.Rules, &h.ID)
	}
	return h, err
}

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
