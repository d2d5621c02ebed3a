package room

import (
	"slices"

	"example.com/arcade/pkg/engine"
)

// A Roster is all that a shared room carries from one game into the next,
// besides its chat. It is stored as JSON.
type Roster struct {
	// Members are all who ever sat here, in order of arrival.
	Members  []Member `json:"members"`
	Host     MemberID `json:"host"`
	Locked   bool     `json:"locked,omitempty"`
	Hidden   bool     `json:"hidden,omitempty"`
	Revealed bool     `json:"revealed,omitempty"`
}

// A Member is someone who has sat in a room.
type Member struct {
	ID      MemberID      `json:"id"`
	Name    string        `json:"-"` // kept beside the log
	Seated  bool          `json:"seated,omitempty"`
	Removed bool          `json:"removed,omitempty"`
	Ready   bool          `json:"ready,omitempty"`
	Code    engine.Secret `json:"code,omitempty"` // set for another player to find
	Wins    int           `json:"wins,omitempty"`
	// Since is the event with which they last sat down.
	Since int64 `json:"since,omitempty"`

	command CommandID // the last one that was applied
}

// A Checkpoint is a shared room's roster just before the [KindRound] at Seq. With
// it a game can be folded without those before it.
type Checkpoint struct {
	Seq    int64
	Roster Roster
}

// Checkpoints works out those that a log lacks, because an earlier version wrote
// it. Chat and the events of [BoardKinds] may be left out.
func Checkpoints(events []Event) (all []Checkpoint) {
	var roster Roster
	for _, e := range events {
		if e.Kind == KindRound {
			all = append(all, Checkpoint{e.Seq, roster.Clone()})
		}
		roster.apply(e)
	}
	return all
}

// Clone returns a copy that shares nothing.
func (r Roster) Clone() Roster {
	r.Members = slices.Clone(r.Members)
	return r
}

// apply reports whether the event is of a kind that only the roster heeds.
func (r *Roster) apply(e Event) bool {
	switch m := r.edit(e.Member); e.Kind {
	case KindJoin:
		r.seat(e)
	case KindLeave, KindRemove:
		r.unseat(m, e.Kind == KindRemove)
	case KindHost:
		r.Host = e.Member
	case KindLock:
		r.Locked = e.Body == on
	case KindHide:
		r.Hidden = e.Body == on
	case KindReveal:
		r.Revealed = e.Body == on
	case KindReady:
		m.Ready, m.Code = e.Body == on, ""
	case KindCode:
		m.Ready, m.Code = true, engine.Secret(e.Body)
	case KindStart:
		for i := range r.Members {
			r.Members[i].Ready, r.Members[i].Code = false, ""
		}
		return false
	default:
		return false
	}
	return true
}

func (r *Roster) seat(e Event) {
	if r.member(e.Member).ID == 0 {
		r.Members = append(r.Members, Member{ID: e.Member})
	}
	m := r.edit(e.Member)
	m.Seated, m.Name, m.Since = true, e.Name, e.Seq
	if r.Host == 0 {
		r.Host = e.Member
	}
}

func (r *Roster) unseat(m *Member, removed bool) {
	m.Seated, m.Ready, m.Code, m.Removed = false, false, "", removed
	if r.Host != m.ID {
		return
	}
	if i := slices.IndexFunc(r.Members, seated); i >= 0 {
		r.Host = r.Members[i].ID
	} else {
		r.Host, r.Locked = 0, false
	}
}

// member returns the zero member for a stranger.
func (r *Roster) member(id MemberID) Member {
	for _, m := range r.Members {
		if m.ID == id {
			return m
		}
	}
	return Member{}
}

// edit returns a member for the fold to change. Changes to a stranger are lost.
func (r *Roster) edit(id MemberID) *Member {
	for i := range r.Members {
		if r.Members[i].ID == id {
			return &r.Members[i]
		}
	}
	return &Member{}
}

func (r *Roster) count(counts func(Member) bool) (n int) {
	for _, m := range r.Members {
		if counts(m) {
			n++
		}
	}
	return n
}

func seated(m Member) bool { return m.Seated }
