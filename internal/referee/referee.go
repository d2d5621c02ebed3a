// Package referee runs tournaments. Every node runs each one that is under way, and
// the store settles which node's step counts. With nobody connected, a round that is
// on runs out and no other is dealt. Each entrant plays each round in a [room.Heat] of their own.
// The package also has the [Matchmaker], which pairs the players of matches.
package referee

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"sync"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/cluster"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

const topic cluster.Topic = "tournaments"

// tournamentsPerDay is how many one address may set up through one node.
const tournamentsPerDay = 300

var errManyTournaments = text.Errorf("one address can set up %d tournaments a day: try again later", tournamentsPerDay)

// A Referee holds the tournaments that are in use or under way on this node. It
// is safe for concurrent use.
type Referee struct {
	rooms  *live.Rooms
	store  *store.Store
	logger *slog.Logger
	// allowance counts each address's new tournaments, whose results are kept for good.
	allowance *client.Allowance

	workers sync.WaitGroup
	// created receives when this node has set up a self-paced tournament.
	created chan struct{}

	mu     sync.Mutex
	loaded map[tournament.ID]*Tournament
	// start gives a tournament its goroutine. It is set while Run runs.
	start func(*Tournament)
}

// New returns a node's referee.
func New(rooms *live.Rooms) *Referee {
	r := &Referee{
		rooms: rooms, store: rooms.Store, logger: rooms.Logger, allowance: client.NewDailyAllowance(tournamentsPerDay),
		created: make(chan struct{}, 1), loaded: map[tournament.ID]*Tournament{},
	}
	rooms.Cluster.Follow(topic, r.catchUp)
	rooms.Presence.Observe(func(before, after presence.Session) {
		if before.Place.Tournament == 0 && after.Place.Tournament == 0 {
			return
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, id := range []tournament.ID{before.Place.Tournament, after.Place.Tournament} {
			if t := r.loaded[id]; t != nil {
				t.noteComingOrGoing()
			}
		}
	})
	return r
}

// Run moves tournaments on, those that were under way too, until ctx ends.
func (r *Referee) Run(ctx context.Context) {
	r.mu.Lock()
	r.start = func(t *Tournament) { r.workers.Go(func() { t.run(ctx) }) }
	for _, t := range r.loaded {
		r.start(t)
	}
	r.mu.Unlock()
	r.keepDeadlines(ctx)
	r.mu.Lock()
	r.start = nil
	r.mu.Unlock()
	r.workers.Wait()
}

// catchUp takes in what this node has not done itself.
func (r *Referee) catchUp(ctx context.Context) error {
	running, err := r.store.RunningTournaments(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, id := range running {
		r.load(id)
	}
	for _, t := range r.loaded {
		if t.users > 0 || t.State().attended() {
			t.expire()
		}
	}
	return err
}

// load needs r.mu.
func (r *Referee) load(id tournament.ID) *Tournament {
	t := r.loaded[id]
	if t == nil {
		t = newTournament(r, id)
		r.loaded[id] = t
		if r.start != nil {
			r.start(t)
		}
	}
	return t
}

// unload forgets a tournament unless it is in use or may be under way, and reports
// whether it has.
func (r *Referee) unload(t *Tournament) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t.users > 0 || t.mayBeRunning() {
		return false
	}
	delete(r.loaded, t.id)
	return true
}

// Acquire returns a tournament as it is now. The caller must release it.
func (r *Referee) Acquire(ctx context.Context, id tournament.ID) (*Tournament, error) {
	r.mu.Lock()
	t := r.load(id)
	t.users++
	r.mu.Unlock()
	if err := t.Refresh(ctx); err != nil {
		t.Release()
		return nil, err
	}
	return t, nil
}

// Retain adds a use to a tournament that the caller holds.
func (t *Tournament) Retain() {
	t.referee.mu.Lock()
	defer t.referee.mu.Unlock()
	t.users++
}

// Release gives up one use of the tournament.
func (t *Tournament) Release() {
	t.referee.mu.Lock()
	defer t.referee.mu.Unlock()
	t.users--
	room.Signal(t.wake)
}

// Create makes a tournament, once a puzzle has shown that its settings can be dealt.
func (r *Referee) Create(ctx context.Context, plan tournament.Plan, organiser store.PlayerID, from netip.Addr) (room.Code, error) {
	plan.Title, plan.Setup.Mode = text.Clean(plan.Title), room.Heat
	rules, err := r.rooms.Catalog.Rules(plan.Setup)
	if err != nil {
		return "", err
	}
	if _, hasPenalties := rules.Variant.(game.PenaltyRules); !hasPenalties {
		plan.Setup.Terms = plan.Setup.Terms.WithPenalty(0)
	}
	if err := plan.Check(); err != nil {
		return "", err
	}
	if _, err := deal(ctx, rules); err != nil {
		return "", err
	}
	if !r.allowance.Take(from, 1) {
		return "", errManyTournaments
	}
	defer r.noteCreated(plan)
	for {
		schedule := r.newSchedule(plan)
		if err := r.store.CreateTournament(ctx, schedule, organiser, from); !errors.Is(err, store.ErrTaken) {
			return schedule.Code, err
		}
	}
}

func deal(ctx context.Context, rules room.Rules) (room.Puzzle, error) {
	step, err := game.DealerOf(rules.Variant).Puzzle(ctx)
	return room.PuzzleOf(step), err
}
