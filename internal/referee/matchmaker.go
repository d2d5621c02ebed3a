package referee

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/arcade/internal/computer"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// pairingTries is how many waiting games a player may lose to others who ask at the
// same moment, before they play first.
const pairingTries = 4

// A Matchmaker begins matches, and tells those who follow one of its changes. The
// store decides them. It is safe for concurrent use.
type Matchmaker struct {
	rooms *live.Rooms
	store *store.Store
	pool  *pool.Pool
	// changed receives when this node may have changed a match.
	changed chan struct{}

	mu        sync.Mutex
	followers map[*Follower]struct{}
}

// NewMatchmaker returns a node's matchmaker. The computer plays in the pool.
func NewMatchmaker(rooms *live.Rooms, computers *pool.Pool) *Matchmaker {
	m := &Matchmaker{
		rooms: rooms, store: rooms.Store, pool: computers,
		changed: make(chan struct{}, 1), followers: map[*Follower]struct{}{},
	}
	rooms.Attempts.Subscribe(m.changed)
	rooms.Cluster.Follow(matchesTopic, m.tellFollowers)
	return m
}

// A Contender is someone who asks for a match.
type Contender struct {
	store.Contender
	// Actor returns who they are in a new room.
	Actor func(room.ID) room.Actor
}

// Pair gives a contender the waiting game that suits them best, or has them play
// first. It returns their room, which the caller must release.
func (m *Matchmaker) Pair(ctx context.Context, plan match.Plan, who Contender) (*live.Room, error) {
	for range pairingTries {
		id, err := m.store.NearestOpenMatch(ctx, plan, who.Player)
		if errors.Is(err, store.ErrNotFound) {
			break
		}
		if err != nil {
			return nil, err
		}
		played, err := m.Take(ctx, id, who)
		if !errors.Is(err, store.ErrTaken) && !errors.Is(err, match.ErrUnknown) {
			return played, err
		}
	}
	return m.Begin(ctx, plan, who, 0)
}

// Take makes a contender the second player of a match, or fails with
// [store.ErrTaken]. It returns their room, which the caller must release.
func (m *Matchmaker) Take(ctx context.Context, id match.ID, who Contender) (*live.Room, error) {
	waiting, err := m.store.Match(ctx, id)
	if err != nil {
		return nil, err
	}
	rules, err := m.rooms.Catalog.Rules(waiting.Setup)
	if err != nil {
		return nil, err
	}
	puzzle, err := m.rooms.Puzzle(ctx, waiting.Seal(), rules.Variant)
	if err != nil {
		return nil, err
	}
	return m.open(ctx, &waiting, room.NewGameID(), puzzle, who, func(opening room.Commit) error {
		return m.store.TakeMatch(ctx, id, who.Contender, opening)
	})
}

// Begin deals a new match, in which a contender plays first beside the computer at
// the strength of the plan's pacer. A challenge names its rival. It returns the
// contender's room, which the caller must release.
func (m *Matchmaker) Begin(ctx context.Context, plan match.Plan, who Contender, rival store.PlayerID) (*live.Room, error) {
	rules, err := m.rooms.Catalog.Rules(plan.Setup)
	if err != nil {
		return nil, err
	}
	puzzle, err := game.DealerOf(rules.Variant).Puzzle(ctx)
	if err != nil {
		return nil, err
	}
	plan.Pacer, err = pool.Run(ctx, m.pool, pool.Deal, func(ctx context.Context) (match.Pacer, error) {
		return pace(ctx, rules.Variant, puzzle, plan)
	})
	if err != nil {
		return nil, err
	}

	first := room.NewGameID()
	begun := match.Match{Plan: plan, ID: match.ID(first), Created: m.store.Now()}
	begun.Sides[1].Player = int64(rival)
	if plan.Kind == match.Computer {
		begun.Sides[1].Result = &plan.Pacer.Result
	}
	return m.open(ctx, &begun, first, puzzle, who, func(opening room.Commit) error {
		return m.store.CreateMatch(ctx, begun, room.PuzzleOf(puzzle), who.Contender, opening)
	})
}

// pace works out the computer's game on a puzzle.
func pace(ctx context.Context, variant game.Variant, puzzle engine.Step, plan match.Plan) (match.Pacer, error) {
	played, err := computer.Play(ctx, variant, puzzle, plan.Setup.Terms, plan.Pacer.Strength, game.Rand())
	if err != nil {
		return match.Pacer{}, err
	}
	return match.Pacer{
		Strength: plan.Pacer.Strength,
		Result:   match.ResultOf(played.Attempt(variant)),
		Trace:    room.TraceOf(variant, played.Record),
	}, nil
}

// open makes a contender's room. Nobody may watch it, since its progress would tell
// the second player what awaits them.
func (m *Matchmaker) open(ctx context.Context, of *match.Match, id score.GameID, puzzle engine.Step, who Contender, save func(room.Commit) error) (*live.Room, error) {
	defer room.Signal(m.changed)
	opening := room.Opening{Game: id, Step: puzzle, Starts: m.store.Now().Add(match.Countdown).Truncate(time.Millisecond), Hidden: true}
	first := func(id room.ID) room.Command { return who.Actor(id).Open(opening) }
	return m.rooms.OpenWith(ctx, room.Spec{Setup: of.Setup, Seal: of.Seal()}, first, save)
}

// Decline ends a challenge that a player has not answered.
func (m *Matchmaker) Decline(ctx context.Context, id match.ID, player store.PlayerID) error {
	defer room.Signal(m.changed)
	return m.store.DeclineMatch(ctx, id, player)
}

// NoteRoundTrip stores that of the player of one of a match's rooms.
func (m *Matchmaker) NoteRoundTrip(ctx context.Context, id match.ID, played room.ID, roundTrip time.Duration) error {
	defer room.Signal(m.changed)
	return m.store.NoteRoundTrip(ctx, id, played, roundTrip)
}

// Match returns a match as it stands, or [match.ErrUnknown].
func (m *Matchmaker) Match(ctx context.Context, id match.ID) (match.Match, error) {
	found, err := m.store.Match(ctx, id)
	if err != nil || !m.endOverdue(ctx, found) {
		return found, err
	}
	return m.store.Match(ctx, id)
}

// Undecided lists a player's matches that are not decided, the latest first.
func (m *Matchmaker) Undecided(ctx context.Context, player store.PlayerID) ([]match.Match, error) {
	all, err := m.store.UndecidedMatches(ctx, player)
	if err != nil || !m.endOverdue(ctx, all...) {
		return all, err
	}
	return m.store.UndecidedMatches(ctx, player)
}

// endOverdue ends the games whose time ran out with nobody in their room, and reports
// whether there were any. The sweep ends those that nobody asks about, or that fail here.
func (m *Matchmaker) endOverdue(ctx context.Context, all ...match.Match) (found bool) {
	now := m.store.Now()
	for _, undecided := range all {
		for _, side := range undecided.Sides {
			if side.Playing() && !now.Before(side.Deadline) {
				found = true
				_ = m.rooms.Expire(ctx, side.Room)
			}
		}
	}
	return found
}
