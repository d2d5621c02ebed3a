package referee

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// A Tournament is a tournament that is loaded on this node.
type Tournament struct {
	// Watchers are woken by every new [State]. Players are woken at once when the
	// course changes, and for other news once a [playerInterval] at most.
	Watchers, Players room.Audience

	referee *Referee
	rooms   *live.Rooms
	store   *store.Store

	id    tournament.ID
	users int // guarded by Referee.mu
	state atomic.Pointer[State]
	wake  chan struct{}
	// stale is set if the store may have news, and gone if it lacks the tournament.
	stale, gone atomic.Bool
	asked       atomic.Int64 // counts the calls of Refresh

	failedDeals int // of the next round; only run uses it

	// reading guards the rest.
	reading  sync.Mutex
	answered int64 // the calls of Refresh that the last read has served
	stored   stored
	heats    map[room.ID]*live.Room // those of the latest round
	// awaited has, for each entrant, until when a round waits for them if they are away.
	awaited  map[tournament.Number]time.Time
	loadedAt time.Time
	untold   bool // the players have not been woken for the latest state
}

// stored is what was last read. Its slices and maps are replaced, never changed.
type stored struct {
	store.Tournament

	rules     room.Rules
	puzzle    room.Puzzle
	entrants  []store.Entrant
	results   []map[tournament.Number]tournament.Result
	standings []tournament.Standing
	heats     map[tournament.Number]room.ID // of the latest round

	// In a self-paced tournament, heats has those that are unfinished, and finished counts
	// each entrant's others.
	finished map[tournament.Number]int
	count    store.HeatCount
}

func newTournament(r *Referee, id tournament.ID) *Tournament {
	t := &Tournament{
		referee: r, rooms: r.rooms, store: r.store, id: id, wake: make(chan struct{}, 1), loadedAt: r.store.Now(),
		heats: map[room.ID]*live.Room{}, awaited: map[tournament.Number]time.Time{},
	}
	t.stale.Store(true)
	return t
}

// State returns the latest state, without waiting.
func (t *Tournament) State() *State { return t.state.Load() }

// mayBeRunning also holds while the store may know of a start that the state lacks.
func (t *Tournament) mayBeRunning() bool {
	s := t.State()
	return !t.gone.Load() && (s == nil || t.stale.Load() || s.Running())
}

// expire has the tournament read again soon.
func (t *Tournament) expire() {
	t.stale.Store(true)
	room.Signal(t.wake)
}

// noteComingOrGoing has a session's arrival or departure taken in. While nobody was
// connected, the store was not read.
func (t *Tournament) noteComingOrGoing() {
	if !t.State().attended() {
		t.stale.Store(true)
	}
	room.Signal(t.wake)
}

// changed follows a write, and returns once the state shows it.
func (t *Tournament) changed(ctx context.Context, err error) error {
	t.rooms.Cluster.Changed(topic)
	if err == nil {
		err = t.Refresh(ctx)
	}
	if err != nil {
		t.expire() // it may have been stored all the same
	}
	return err
}

// Refresh reads the tournament again. Calls that wait together share one read, so
// that a crowd's arrival does not cost its square.
func (t *Tournament) Refresh(ctx context.Context) error {
	ticket := t.asked.Add(1)
	t.reading.Lock()
	defer t.reading.Unlock()
	if ticket <= t.answered {
		return nil
	}
	defer room.Signal(t.wake)
	upTo := t.asked.Load()
	next, err := t.read(ctx)
	if errors.Is(err, store.ErrNotFound) {
		t.gone.Store(true)
		return tournament.ErrUnknown
	} else if err != nil {
		return err
	}
	t.stored, t.answered = next, upTo
	t.publish()
	return nil
}

// read takes the course first, so that all that it reads next is at least as new.
func (t *Tournament) read(ctx context.Context) (next stored, err error) {
	next = t.stored
	if next.Tournament, err = t.store.Tournament(ctx, t.id); err != nil {
		return next, err
	}
	if next.rules, err = t.rooms.Catalog.Rules(next.Setup); err != nil {
		return next, err
	}
	readHeats := t.readRound
	if next.SelfPaced() {
		readHeats = t.readOwnHeats
	}
	newResults, err := readHeats(ctx, &next)
	if err != nil {
		return next, err
	}
	if next.entrants, err = t.store.Entrants(ctx, t.id); err != nil {
		return next, err
	}
	if !newResults && slices.Equal(next.entrants, t.stored.entrants) {
		next.entrants = t.stored.entrants
		return next, nil // all who look go on sharing one copy of the standings
	}
	entrants := make([]tournament.Entrant, len(next.entrants))
	for i, e := range next.entrants {
		entrants[i] = e.Entrant
	}
	next.standings = tournament.Standings(entrants, next.results)
	return next, nil
}

// readRound reads the puzzle and the heats of the latest round, and any results that are new.
func (t *Tournament) readRound(ctx context.Context, next *stored) (newResults bool, err error) {
	if next.Round != t.stored.Round && next.Stage == tournament.Playing {
		// A puzzle is swept long after its deadline, when no heat can be opened.
		next.puzzle, err = t.store.Puzzle(ctx, next.Seal(next.Round).Puzzle)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return false, err
		}
	}
	heats, err := t.store.Heats(ctx, t.id, min(len(next.results)+1, next.Round))
	if err != nil {
		return false, err
	}
	next.takeHeats(heats)
	return len(next.results) != len(t.stored.results), nil
}

func (s *stored) takeHeats(heats []store.Heat) {
	known := len(s.results)
	s.results, s.heats = s.results[:known:known], map[tournament.Number]room.ID{}
	for range s.Scored() - known {
		s.results = append(s.results, map[tournament.Number]tournament.Result{})
	}
	for _, h := range heats {
		if h.Round == s.Round {
			s.heats[h.Entrant] = h.Room
		}
		if known < h.Round && h.Round <= len(s.results) {
			s.results[h.Round-1][h.Entrant] = h.Result
		}
	}
}
