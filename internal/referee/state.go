package referee

import (
	"cmp"
	"slices"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// A round waits this long for a player whose link has dropped, and for those whom
// a node has yet to see after it has started.
const dropGrace, restartGrace = 3 * time.Second, 15 * time.Second

// A State is a tournament at one moment. It is immutable and shared by all who
// look, and what it exports gives no puzzle away.
type State struct {
	store.Tournament

	Rules room.Rules
	Phase tournament.Phase
	// Version grows whenever anything here changes.
	Version int
	// Rows are in the order of the standings, or while a round is live in its order.
	Rows []Row
	// Standings count the rounds that have been scored.
	Standings []tournament.Standing
	// Here counts the players who are connected, and Solved those who have solved
	// the live round. Watching counts sessions.
	Here, Solved, Watching int

	entrants []store.Entrant
	heats    map[tournament.Number]room.ID
	finished map[tournament.Number]int
	count    store.HeatCount
	scored   int
	puzzle   room.Puzzle
	rows     map[tournament.Number]int
	played   bool // nobody whom the round waits for is still playing
	awaiting bool // the round waits for somebody, who may be away
	toldAt   time.Time
}

// A Row is a player as everyone may see them.
type Row struct {
	*tournament.Standing

	Here bool
	// Live is how they stand in the live round, and Finished whether that is final.
	Live     tournament.Result
	Finished bool
}

// Find returns the index of an entrant's row, or -1 if they have none.
func (s *State) Find(number tournament.Number) int {
	if i, found := s.rows[number]; found {
		return i
	}
	return -1
}

// HeatOf returns an entrant's room in the latest round, if they have begun it.
func (s *State) HeatOf(number tournament.Number) (id room.ID, begun bool) {
	id, begun = s.heats[number]
	return id, begun
}

// Scored counts the rounds that the standings have. In a self-paced tournament that is
// all of them, as far as they have been played.
func (s *State) Scored() int { return s.scored }

// Name returns an entrant's name.
func (s *State) Name(number tournament.Number) string { return s.entrants[number-1].Name }

// Entrants lists all who have joined, in order of number, the removed too. The slice
// must not be changed.
func (s *State) Entrants() []store.Entrant { return s.entrants }

// attended reports whether anybody is connected. The state may be nil.
func (s *State) attended() bool { return s != nil && s.Here+s.Watching > 0 }

func (s *State) openHeats() map[room.ID]bool {
	ids := map[room.ID]bool{}
	if s.InRound() && !s.SelfPaced() {
		for _, id := range s.heats {
			ids[id] = true
		}
	}
	return ids
}

// publish makes the state anew, and wakes those to whom it is news. It needs t.reading.
func (t *Tournament) publish() {
	now, from, last := t.store.Now(), &t.stored, cmp.Or(t.State(), &State{})
	s := &State{
		Tournament: from.Tournament, Rules: from.rules, Phase: from.Phase(now), Standings: from.standings, Version: last.Version,
		entrants: from.entrants, heats: from.heats, puzzle: from.puzzle, toldAt: last.toldAt,
		finished: from.finished, count: from.count, scored: len(from.results),
	}
	here := map[tournament.Number]bool{}
	for _, session := range t.sessions() {
		if number := session.Place.Entrant; number == 0 {
			s.Watching++
		} else {
			here[number], t.awaited[number] = true, now.Add(dropGrace)
		}
	}
	t.addRows(s, here, now)

	// At the end of the countdown each player is woken by their own heat.
	urgent := s.Course != last.Course || s.Players < last.Players || s.Successor != last.Successor || namesChanged(last, s)
	news := urgent || s.count != last.count || s.Phase != last.Phase || s.Watching != last.Watching || !slices.EqualFunc(s.Rows, last.Rows, sameRow)
	if news {
		s.Version++
		t.untold = true
		defer t.Watchers.Wake()
	}
	if urgent || t.untold && now.Sub(s.toldAt) >= playerInterval*time.Duration(1+len(s.Rows)/playerStep) {
		s.toldAt, t.untold = now, false
		defer t.Players.Wake()
	}
	t.state.Store(s)
}

// namesChanged reports whether anybody has been renamed or let back in.
func namesChanged(before, after *State) bool {
	known := after.entrants[:min(len(before.entrants), len(after.entrants))]
	return !slices.Equal(before.entrants, known)
}

func sameRow(a, b Row) bool {
	return a.Entrant == b.Entrant && a.Here == b.Here && a.Live == b.Live && a.Finished == b.Finished
}

func (t *Tournament) addRows(s *State, here map[tournament.Number]bool, now time.Time) {
	var finished, finishedHere, unfinished, awaited int
	s.Rows = make([]Row, len(s.Standings))
	for i := range s.Standings {
		row := Row{Standing: &s.Standings[i], Here: here[s.Standings[i].Number]}
		id, began := s.heats[row.Number]
		if heat := t.heats[id]; heat != nil && s.Phase == tournament.Live {
			attempt := heat.Table().Attempt()
			row.Live, row.Finished = tournament.ResultOf(attempt), attempt.Ended
			row.Live.Game = "" // its replay is for after the round
		}
		s.Rows[i] = row
		s.Here += count(row.Here)
		s.Solved += count(row.Live.Solved)
		until, seen := t.awaited[row.Number]
		if !seen && t.loadedAt.After(s.Starts) {
			until = t.loadedAt.Add(restartGrace)
		}
		finished += count(row.Finished)
		finishedHere += count(row.Finished && row.Here)
		unfinished += count(!row.Finished && began)
		awaited += count(!row.Finished && now.Before(until))
	}
	s.awaiting = awaited > 0
	// With nobody here, an unfinished heat is waited for until the limit.
	s.played = finished > 0 && awaited == 0 && (finishedHere > 0 || unfinished == 0)
	if s.Phase == tournament.Live {
		slices.SortStableFunc(s.Rows, func(a, b Row) int { return tournament.Compare(a.Live, b.Live) })
	}
	s.rows = make(map[tournament.Number]int, len(s.Rows))
	for i, row := range s.Rows {
		s.rows[row.Number] = i
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
