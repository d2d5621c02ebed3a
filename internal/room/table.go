package room

import (
	"slices"
	"time"

	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// A Table is a room at one point of its log. It is immutable, and holds the
// secrets: viewers get a [Sight] of it.
type Table struct {
	*setting

	seq     int64
	at      time.Time
	members []member // all who ever sat here, in order of arrival
	host    MemberID
	chat    []Message
	round   round

	locked, hidden, closed bool
}

// A setting is what all the tables of a room share, so that a move does not copy it.
type setting struct {
	Spec  Spec
	Rules Rules
}

type member struct {
	id      MemberID
	name    string
	code    engine.Secret // set for the other duellist
	command CommandID     // the last one that was applied

	seated, removed, ready bool
}

// A round is one game of a room.
type round struct {
	id       score.GameID
	firstSeq int64
	starts   time.Time // of a contest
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
func (t *Table) Host() MemberID { return t.host }

// Hidden reports whether the players have turned watching off.
func (t *Table) Hidden() bool { return t.hidden }

// Over reports whether every board of the current game has ended.
func (t *Table) Over() bool {
	return len(t.round.boards) > 0 && !slices.ContainsFunc(t.round.boards, func(b board) bool { return !b.status().Ended() })
}

// Seated returns the members who hold a seat, in order of arrival.
func (t *Table) Seated() []MemberID {
	var ids []MemberID
	for _, m := range t.members {
		if m.seated {
			ids = append(ids, m.id)
		}
	}
	return ids
}

// Knows reports whether the member ever sat here.
func (t *Table) Knows(id MemberID) bool { return t.member(id).id != 0 }

// Name returns the name under which a member sat down.
func (t *Table) Name(id MemberID) string { return t.member(id).name }

// member returns the zero member for a stranger.
func (t *Table) member(id MemberID) member {
	for _, m := range t.members {
		if m.id == id {
			return m
		}
	}
	return member{}
}

// boardOf returns the board that a member plays on, or nil. Only the fold may
// change it.
func (t *Table) boardOf(id MemberID) *board {
	for i := range t.round.boards {
		if b := &t.round.boards[i]; b.owner == id || !t.Spec.Mode.Contest() {
			return b
		}
	}
	return nil
}

// Underway reports whether a contest has started and not ended.
func (t *Table) Underway() bool {
	return t.Spec.Mode.Contest() && len(t.round.boards) > 0 && !t.Over()
}

// rival returns the other board of a duel.
func (t *Table) rival(b *board) *board {
	if b == &t.round.boards[0] {
		return &t.round.boards[1]
	}
	return &t.round.boards[0]
}

// A Summary is what the store indexes a room by. It changes rarely.
type Summary struct {
	// LoadFrom is the first event that is needed to fold the current table.
	LoadFrom int64
	// Unfinished is set where there is something to come back to.
	Unfinished bool
	Empty      bool
	Closed     bool
}

// Summary sums the table up.
func (t *Table) Summary() Summary {
	s := Summary{LoadFrom: 1, Closed: t.closed, Empty: t.host == 0, Unfinished: !t.closed}
	if !t.Spec.Mode.Shared() {
		b := t.boardOf(t.host)
		s.LoadFrom = t.round.firstSeq
		s.Unfinished = b != nil && len(b.turns) > 0 && !t.Over()
	}
	return s
}
