package room

import (
	"cmp"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// A Phase is the stage that a room's game is in.
type Phase string

// The phases. Only contests gather, and only races count down.
const (
	Gathering Phase = "gathering"
	Countdown Phase = "countdown"
	Live      Phase = "live"
	Over      Phase = "over"
)

// A Sight is all that one viewer may know of a table. It is the one filter
// between secrets and screens, text and JSON.
type Sight struct {
	Spec  Spec
	Game  score.GameID
	Seq   int64
	Phase Phase
	// Version grows with every turn and every end on any of the game's boards.
	Version int
	// Starts is when a race's countdown ends.
	Starts time.Time

	// View is never nil. Where the viewer may see no board it is an untouched
	// one, and Concealed is set.
	View      engine.View
	Concealed bool
	// Owner is whose board View is, in a contest.
	Owner MemberID
	// Playable is set if the viewer can move on View now.
	Playable bool
	// Started is when the clock started, or zero. Elapsed runs from there to the
	// last move. See [Sight.Clock].
	Started time.Time
	Elapsed time.Duration
	// Last is the latest move on View, or nil.
	Last engine.Move
	// Outcome is set once the game is over and the board may be seen.
	Outcome *game.Outcome
	// Unranked says why the game counts for no leaderboard, or is empty.
	Unranked string

	// Players are in order of arrival, and after a contest in order of place.
	Players []Player
	Chat    []Message
	Locked  bool
	Hidden  bool
}

// A Player is a member as everyone may see them.
type Player struct {
	ID   MemberID
	Name string
	// Seated is false for one who has left but had a part in this game.
	Seated, Host, Ready bool
	// Status is that of the player's board, or "" without one. The rest is set
	// only with a board.
	Status engine.Status
	// Done of Total is the board's progress, and in co-op this player's part of it.
	Done, Total int
	Moves       int
	// Finisher is set if this player's move ended the board's game.
	Finisher bool
	Elapsed  time.Duration
	// Place counts from 1 once a contest is over.
	Place int
}

// Clock returns what the game's timer shows at a time.
func (s *Sight) Clock(now time.Time) time.Duration {
	if s.Started.IsZero() || s.View.Status().Ended() || s.Phase == Over {
		return s.Elapsed
	}
	return max(s.Elapsed, now.Sub(s.Started))
}

// Sight returns what a member, or for zero a watcher, sees at a time. In a
// contest, focus asks for another's board where that is allowed.
func (t *Table) Sight(viewer, focus MemberID, now time.Time) Sight {
	s := Sight{
		Spec: t.Spec, Game: t.round.id, Seq: t.seq, Phase: t.phase(now), Starts: t.round.starts,
		Chat: t.chat, Locked: t.locked, Hidden: t.hidden, Started: t.round.starts,
	}
	for i := range t.round.boards {
		if s.Version += len(t.round.boards[i].turns); t.round.boards[i].resigned {
			s.Version++
		}
	}
	s.Players = t.players(s.Phase)
	b := t.visibleBoard(viewer, focus, now)
	if b == nil {
		s.View, s.Concealed = t.Blank().View, true
		return s
	}
	s.View, s.Owner, s.Started, s.Elapsed, s.Unranked = b.view, b.owner, b.started, b.elapsed, t.unranked(b)
	s.Playable = viewer != 0 && b == t.boardOf(viewer) && !s.View.Status().Ended()
	if len(b.turns) > 0 {
		s.Last = b.turns[len(b.turns)-1].Move
	}
	if s.Phase == Over {
		s.Outcome = &b.outcome
	} else if t.Spec.Mode.Contest() {
		s.View = s.View.Sealed()
	}
	return s
}

// Blank returns the sight of someone who may see nothing.
func (t *Table) Blank() Sight {
	blank, _ := t.Rules.Variant.Start() // its settings were checked when they were parsed
	return Sight{Spec: t.Spec, Game: t.round.id, Phase: Over, View: blank.View(), Concealed: true}
}

func (t *Table) phase(now time.Time) Phase {
	switch {
	case len(t.round.boards) == 0:
		return Gathering
	case t.Over():
		return Over
	case now.Before(t.round.starts):
		return Countdown
	}
	return Live
}

// Embargoed reports whether the table is a daily whose day has not ended.
func (t *Table) Embargoed(now time.Time) bool {
	return t.Spec.Mode == Daily && score.DayOf(now) <= t.Spec.Day
}

func (t *Table) visibleBoard(viewer, focus MemberID, now time.Time) *board {
	switch phase := t.phase(now); {
	case phase == Gathering, phase == Countdown, viewer == 0 && t.Embargoed(now):
		return nil
	case phase == Live && t.Spec.Mode == Race:
		return t.boardOf(viewer)
	}
	return cmp.Or(t.boardOf(focus), t.boardOf(viewer), &t.round.boards[0])
}

func (t *Table) players(phase Phase) []Player {
	players := make([]Player, 0, min(len(t.members), MaxSeats))
	for _, m := range t.members {
		p := Player{ID: m.id, Name: m.name, Seated: m.seated, Host: m.id == t.host, Ready: m.ready}
		b := t.boardOf(m.id)
		if b != nil && phase != Countdown {
			t.describe(&p, b, phase)
		}
		if m.seated || p.Moves > 0 || b != nil && b.owner == m.id {
			players = append(players, p)
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int {
		return cmp.Compare(cmp.Or(a.Place, MaxSeats+1), cmp.Or(b.Place, MaxSeats+1))
	})
	return players
}

func (t *Table) describe(p *Player, b *board, phase Phase) {
	p.Status, p.Elapsed = b.status(), b.elapsed
	p.Done, p.Total = b.view.Progress()
	var own share
	if i := slices.IndexFunc(b.shares, func(s share) bool { return s.member == p.ID }); i >= 0 {
		own = b.shares[i]
	}
	p.Moves, p.Finisher = own.moves, own.last
	if t.Spec.Mode == Coop {
		p.Done = own.progress
	}
	if phase == Over && t.Spec.Mode.Contest() {
		p.Place = t.place(b)
	}
}

// Record returns the whole of the board that [Table.Sight] shows, secret
// included. It reports false until the game is over for everyone.
func (t *Table) Record(viewer, focus MemberID, now time.Time) (game.Record, bool) {
	b := t.visibleBoard(viewer, focus, now)
	if b == nil || !t.Over() {
		return game.Record{}, false
	}
	return b.record(t.member(cmp.Or(b.owner, t.host)).name), true
}
