package learn

import (
	"context"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// The terms of a rush. The penalty makes blind clicking slower than thinking.
const (
	RushTime    = 3 * time.Minute
	RushPenalty = 10 * time.Second
	// rushStage is how many solved puzzles lead on to the next pattern.
	rushStage = 2
)

// Rushes is the top of a game's rush leaderboard, and the player's own best. A
// guest's has no rank.
type Rushes = store.Rushes

// RushBest is a row of that leaderboard.
type RushBest = store.Rush

// Rushes returns the first rows of the leaderboard of people or of bots. For an account
// that a roster made, that is its group's.
func (l *Learner) Rushes(ctx context.Context, g game.Game, class score.Class, rows int) (Rushes, error) {
	return l.RushesAmong(ctx, "", g, class, rows)
}

// RushesAmong is [Learner.Rushes] for the members of a group, if one is given.
func (l *Learner) RushesAmong(ctx context.Context, group room.Code, g game.Game, class score.Class, rows int) (Rushes, error) {
	if err := l.Pace.Move(ctx); err != nil {
		return Rushes{}, err
	}
	name, player := g.About().Name, l.Player()
	rushes, err := l.Store.Rushes(ctx, group, name, class, rows, player)
	if player == 0 {
		l.mu.Lock()
		defer l.mu.Unlock()
		rushes.Own.Solved = l.guestRushes[name]
	}
	return rushes, err
}

func (l *Learner) offerRush(ctx context.Context, name game.Name, solved int) error {
	if player := l.Player(); player != 0 {
		return l.Store.OfferRush(ctx, player, name, l.Class, solved)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.guestRushes == nil {
		l.guestRushes = map[game.Name]int{}
	}
	l.guestRushes[name] = max(l.guestRushes[name], solved)
	return nil
}

// A rushPlan is a drill against the clock, which climbs alike for everyone. A
// best is saved as it grows, so a dropped link loses none.
type rushPlan struct {
	*drillPlan

	deadline time.Time
	best     int
}

func (p *rushPlan) next(ctx context.Context, _ bool) (game.Exercise, error) {
	skills, clock := p.subject.Skills, p.learner.Store.Now
	began := clock()
	exercise, err := p.pose(ctx, skills[min(p.score/rushStage, len(skills)-1)])
	if p.deadline.IsZero() {
		p.deadline = began.Add(RushTime)
	}
	p.deadline = p.deadline.Add(clock().Sub(began)) // a busy server costs no time
	return exercise, err
}

func (p *rushPlan) slip(ctx context.Context) error {
	if p.slipped {
		return nil
	}
	err := p.drillPlan.slip(ctx)
	if err == nil {
		p.deadline = p.deadline.Add(-RushPenalty)
	}
	return err
}

func (p *rushPlan) solve(ctx context.Context) error {
	if !p.slipped && p.score >= p.best {
		if err := p.learner.offerRush(ctx, p.subject.name(), p.score+1); err != nil {
			return err
		}
	}
	return p.drillPlan.solve(ctx)
}

func (p *rushPlan) describe(s *Snapshot) {
	p.drillPlan.describe(s)
	s.Kind, s.Deadline, s.Best, s.Over = Rush, p.deadline, p.best, !p.learner.Store.Now().Before(p.deadline)
}
