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

// The phases. Only contests gather, and only games with a set start count down.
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
	Rules *Rules
	Game  score.GameID
	Seq   int64
	Phase Phase
	// Version grows with every turn and every end on any of the game's boards.
	Version int
	// Starts is when the countdown ends, and Deadline when the time limit does.
	Starts, Deadline time.Time

	// May is what the viewer may do now.
	May Actions
	// Playable is set if the viewer can move on View now, Browsable if they may
	// choose among several boards, and Replayable if the game has a replay.
	Playable, Browsable, Replayable bool

	// View is never nil. Where the viewer may see no board it is an untouched
	// one, and Concealed is set.
	View      engine.View
	Concealed bool
	// Owner is whose board View is, in a contest.
	Owner MemberID
	// Started is when the clock started, or zero. Elapsed runs from there to the
	// last move, and includes Penalty. See [Sight.Clock].
	Started          time.Time
	Elapsed, Penalty time.Duration
	// Hits counts the mines or the like that were hit on View.
	Hits int
	// Last is the latest move on View, or nil.
	Last engine.Move
	// Outcome is set once the game is over and its solution may be seen.
	Outcome *game.Outcome
	// Unranked says why the game counts for no leaderboard, or is empty.
	Unranked score.Unranked
	// AtStake is set if help would now have the game count as lost.
	AtStake bool

	// Players are in order of arrival, and after a contest in order of place.
	Players                  []Player
	Chat                     []Message
	Locked, Hidden, Revealed bool
}

// A Player is a member as everyone may see them.
type Player struct {
	ID   MemberID
	Name string
	// Seated is false for one who has left but had a part in this game.
	Seated, Host, Ready bool
	// Wins is the running score: the contests that they have won in this room.
	Wins int
	// Status is that of the player's board, or "" without one. The rest is set
	// only with a board.
	Status engine.Status
	// Done of Total is the board's progress, and on a shared one this player's part.
	Done, Total int
	Moves       int
	// Finisher is set if this player's move ended the board's game, and OutOfTime
	// if the time limit did.
	Finisher, OutOfTime bool
	// Elapsed includes Penalty.
	Elapsed, Penalty time.Duration
	// Place counts from 1 once a contest is over.
	Place int
}

// Player returns the zero player for a stranger or a watcher.
func (s *Sight) Player(id MemberID) Player {
	if i := slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return s.Players[i]
	}
	return Player{}
}

// LivesLeft returns those of the board, and reports whether it has a number of them.
func (s *Sight) LivesLeft() (lives int, counted bool) {
	return max(s.Spec.Terms.Lives-s.Hits, 0), s.Spec.Terms.Lives > 0
}

// Clock returns what the game's timer shows at a time.
func (s *Sight) Clock(now time.Time) time.Duration {
	if s.Started.IsZero() || s.View.Status().Ended() || s.Phase == Over {
		return s.Elapsed
	}
	return max(s.Elapsed, now.Sub(s.Started)+s.Penalty)
}

// Sight returns what a member, or for zero a watcher, sees at a time. In a
// contest, focus asks for another's board where that is allowed.
func (t *Table) Sight(viewer, focus MemberID, now time.Time) Sight {
	s := Sight{
		Spec: t.Spec, Rules: &t.Rules, Game: t.round.id, Seq: t.seq, Phase: t.phase(now),
		Starts: t.round.starts, Started: t.round.starts, Deadline: t.Deadline(), May: t.Allowed(viewer, false, now),
		Chat: t.chat, Locked: t.roster.Locked, Hidden: t.roster.Hidden, Revealed: t.roster.Revealed,
	}
	s.Spec.Seal = Seal{} // it changes within a game, and Replayable tells of that
	for i := range t.round.boards {
		s.Version += len(t.round.boards[i].turns)
		if t.round.boards[i].stopped {
			s.Version++
		}
	}
	s.Players, s.Replayable = t.players(s.Phase), s.Phase == Over && !t.Sealed(now)
	b := t.visibleBoard(viewer, focus, now)
	if b == nil {
		s.View, s.Concealed = t.Blank().View, true
		return s
	}
	s.View, s.Owner, s.Last = b.view, b.owner, b.lastTurn().Move
	s.Started, s.Elapsed, s.Penalty = b.started, b.time(), b.penalty
	s.Hits = b.hits
	s.Playable, s.Browsable = s.May.Has(Move) && b == t.boardOf(viewer), t.mode.Contest && !t.confined(viewer)
	s.Unranked, s.AtStake = t.unranked(b), t.atStake(b)
	if t.solutionOpen(now) {
		s.Outcome = &b.outcome
	} else if b.status().Ended() {
		s.View = s.View.Sealed()
	}
	return s
}

// Blank returns the sight of someone who may see nothing.
func (t *Table) Blank() Sight {
	s := t.Rules.Blank()
	s.Spec, s.Game = t.Spec, t.round.id
	return s
}

// Blank is [Table.Blank] where there is no table.
func (r *Rules) Blank() Sight {
	blank, _ := r.Variant.Start() // its settings were checked when they were parsed
	return Sight{Rules: r, Phase: Over, View: blank.View(), Concealed: true}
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

func (t *Table) solutionOpen(now time.Time) bool {
	return t.Over() && (!t.mode.hidesSolution || !t.Sealed(now))
}

// confined reports whether a viewer may see no board but their own.
func (t *Table) confined(viewer MemberID) bool {
	own := t.boardOf(viewer)
	return t.mode.private && !t.Over() && (!t.roster.Revealed || own != nil && !own.status().Ended())
}

func (t *Table) visibleBoard(viewer, focus MemberID, now time.Time) *board {
	switch phase := t.phase(now); {
	case phase == Gathering, phase == Countdown, viewer == 0 && t.Sealed(now):
		return nil
	case t.confined(viewer):
		return t.boardOf(viewer)
	}
	return cmp.Or(t.boardOf(focus), t.boardOf(viewer), &t.round.boards[0])
}

func (t *Table) players(phase Phase) []Player {
	players := make([]Player, 0, min(len(t.roster.Members), MaxSeats))
	for _, m := range t.roster.Members {
		p := Player{ID: m.ID, Name: m.Name, Seated: m.Seated, Host: m.ID == t.roster.Host, Ready: m.Ready, Wins: m.Wins}
		b := t.boardOf(m.ID)
		if b != nil && phase != Countdown {
			t.describe(&p, b, phase)
		}
		if m.Seated || p.Moves > 0 || b != nil && b.owner == m.ID {
			players = append(players, p)
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int {
		return cmp.Compare(cmp.Or(a.Place, MaxSeats+1), cmp.Or(b.Place, MaxSeats+1))
	})
	return players
}

func (t *Table) describe(p *Player, b *board, phase Phase) {
	p.Status, p.Elapsed, p.Penalty = b.status(), b.time(), b.penalty
	p.OutOfTime = b.stopped && t.overdue(b.started.Add(b.elapsed))
	p.Done, p.Total = b.view.Progress()
	var own share
	if i := slices.IndexFunc(b.shares, func(s share) bool { return s.member == p.ID }); i >= 0 {
		own = b.shares[i]
	}
	p.Moves, p.Finisher = own.moves, own.last
	if t.shared() && !t.mode.Contest {
		p.Done = own.progress
	}
	if phase == Over && t.mode.Contest {
		p.Place = t.place(b)
	}
}

// Record returns the whole of the board that [Table.Sight] shows, secret
// included. It reports false until the game is over for everyone.
func (t *Table) Record(viewer, focus MemberID, now time.Time) (game.Record, bool) {
	b := t.visibleBoard(viewer, focus, now)
	if b == nil || !t.solutionOpen(now) {
		return game.Record{}, false
	}
	return b.record(t.Name(cmp.Or(b.owner, t.roster.Host))), true
}
