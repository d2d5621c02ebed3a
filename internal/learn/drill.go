package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/score"
)

// revisitEvery is how often the drill returns to a pattern that was missed.
const revisitEvery = 3

// Puzzles starts a [Drill] or a [Rush].
func (l *Learner) Puzzles(ctx context.Context, g game.Game, kind Kind) (*Run, error) {
	subject, err := l.Subject(ctx, g)
	if err != nil {
		return nil, err
	}
	d := &drillPlan{learner: l, subject: subject, rng: game.Rand()}
	if kind == Drill {
		return l.start(ctx, d)
	}
	rushes, err := l.Rushes(ctx, g, l.Class, 0)
	if err != nil {
		return nil, err
	}
	return l.start(ctx, &rushPlan{drillPlan: d, best: rushes.Own.Solved})
}

// A drillPlan poses puzzles without end. Each counts once: as missed at its
// first slip, or else as solved.
type drillPlan struct {
	learner *Learner
	subject Subject
	rng     *rand.Rand

	posed, score int
	skill        game.Skill
	seed         uint64 // that the puzzle was drawn from
	slipped      bool
}

func (p *drillPlan) next(ctx context.Context, _ bool) (game.Exercise, error) {
	return p.pose(ctx, p.choose())
}

func (p *drillPlan) pose(ctx context.Context, skill game.Skill) (game.Exercise, error) {
	seed := p.rng.Uint64()
	exercise, err := p.subject.Pose(ctx, puzzleRand(seed), skill.ID)
	if err == nil {
		p.posed, p.skill, p.seed, p.slipped = p.posed+1, skill, seed, false
	}
	return exercise, err
}

// choose returns a missed pattern when that is due, and otherwise the easiest
// that has been solved too seldom. After the last it mixes the harder half.
func (p *drillPlan) choose() game.Skill {
	skills, practice := p.subject.Skills, p.subject.Progress.Skills
	missed := slices.DeleteFunc(slices.Clone(skills), func(s game.Skill) bool {
		return practice[s.ID].Missed == 0 || practice[s.ID].Mastered()
	})
	if len(missed) > 0 && p.posed%revisitEvery == 0 {
		return p.anyOf(missed)
	}
	for _, skill := range skills {
		if practice[skill.ID].Solved < score.MasteringStreak {
			return skill
		}
	}
	return p.anyOf(skills[len(skills)/2:])
}

func (p *drillPlan) anyOf(skills []game.Skill) game.Skill { return skills[p.rng.IntN(len(skills))] }

func (p *drillPlan) slip(ctx context.Context) error {
	if p.slipped {
		return nil
	}
	err := p.learner.update(ctx, &p.subject, func(progress *score.Progress) { progress.Miss(p.skill.ID) })
	p.slipped = err == nil
	return err
}

func (p *drillPlan) solve(ctx context.Context) error {
	if p.slipped {
		return nil
	}
	err := p.learner.update(ctx, &p.subject, func(progress *score.Progress) { progress.Solve(p.skill.ID) })
	if err == nil {
		p.score++
	}
	return err
}

func (p *drillPlan) describe(s *Snapshot) {
	s.Kind, s.Subject, s.Skill, s.Slipped, s.Score = Drill, p.subject, p.skill, p.slipped, p.score
}

func (p *drillPlan) locate(e *presence.Exercise) {
	e.Skill, e.Seed, e.Slipped = p.skill.ID, p.seed, p.slipped
}
