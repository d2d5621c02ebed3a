package room

import (
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
)

// A Table is a room at one point of its log. It is immutable, and holds the
// secrets: viewers get a [Sight] of it.
type Table struct {
	*setting

	seq    int64
	at     time.Time
	roster Roster
	chat   []Message
	round  round
	closed bool
}

// A setting is what all the tables of a game share, so that a move does not copy it.
type setting struct {
	Spec Spec
	// Rules are in the version that the current game began under.
	Rules Rules

	mode     *Traits
	latest   game.Variant // the rules of the next game
	rulebook Rulebook
	opened   Setup // what a KindRound without a setup of its own plays
}

// A round is one game of a room.
type round struct {
	id       score.GameID
	firstSeq int64
	starts   time.Time // zero if the clock starts with the first move
	boards   []board   // none while a contest gathers its players
}

// A Message is a line of chat.
type Message struct {
	Seq  int64
	At   time.Time
	From MemberID
	Name string
	Text string
}

// Seq returns the number of the last event.
func (t *Table) Seq() int64 { return t.seq }

// Game returns the id of the current game.
func (t *Table) Game() score.GameID { return t.round.id }

// Host returns the member who is host, or zero in an empty room.
func (t *Table) Host() MemberID { return t.roster.Host }

// Hidden reports whether the players have turned watching off.
func (t *Table) Hidden() bool { return t.roster.Hidden }

// OtherNames returns those of all who have a seat, but for one member.
func (t *Table) OtherNames(id MemberID) (names []string) {
	for _, m := range t.roster.Members {
		if m.Seated && m.ID != id {
			names = append(names, m.Name)
		}
	}
	return names
}

// Members returns all who ever sat here, without the codes that they have set.
func (t *Table) Members() []Member {
	members := slices.Clone(t.roster.Members)
	for i := range members {
		members[i].Code = ""
	}
	return members
}

// Name returns the name under which a member sat down.
func (t *Table) Name(id MemberID) string { return t.roster.member(id).Name }

// SeatedSince returns the event with which a member last sat down.
func (t *Table) SeatedSince(id MemberID) int64 { return t.roster.member(id).Since }

// Over reports whether every board of the current game has ended.
func (t *Table) Over() bool {
	return len(t.round.boards) > 0 && !slices.ContainsFunc(t.round.boards, func(b board) bool { return !b.status().Ended() })
}

// underway reports whether a contest has started and not ended.
func (t *Table) underway() bool { return t.mode.Contest && len(t.round.boards) > 0 && !t.Over() }

// Deadline returns when the game's time limit ends. It is zero without one, and
// until the clock's start is known.
func (t *Table) Deadline() time.Time {
	if t.Spec.Terms.Limit == 0 || len(t.round.boards) == 0 || !t.round.boards[0].played() {
		return time.Time{}
	}
	return t.round.boards[0].started.Add(t.Spec.Terms.Limit)
}

func (t *Table) overdue(now time.Time) bool {
	deadline := t.Deadline()
	return !deadline.IsZero() && !now.Before(deadline)
}

// boardOf returns the board that a member plays on, or nil. Only the fold may
// change it.
func (t *Table) boardOf(id MemberID) *board {
	for i := range t.round.boards {
		if b := &t.round.boards[i]; b.owner == id || !t.mode.Contest {
			return b
		}
	}
	return nil
}

func (t *Table) shared() bool { return t.mode.Seats > 1 }

// A Summary is what the store indexes a room by. It changes rarely.
type Summary struct {
	Setup Setup
	// LoadFrom is where a fold without a [Checkpoint] must start.
	LoadFrom int64
	// Unfinished is set where there is something to come back to.
	Unfinished bool
	Empty      bool
	Closed     bool
}

// Summary sums the table up.
func (t *Table) Summary() Summary {
	s := Summary{Setup: t.Spec.Setup, LoadFrom: 1, Closed: t.closed, Empty: t.roster.Host == 0, Unfinished: !t.closed}
	if !t.shared() {
		b := t.boardOf(t.roster.Host)
		s.LoadFrom = t.round.firstSeq
		s.Unfinished = b != nil && len(b.turns) > 0 && !t.Over()
	}
	return s
}
