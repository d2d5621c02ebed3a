// Package learn runs the lessons and puzzles of any [game.Teacher], and remembers
// how a player fares: an account in the store, and a guest for the session. A
// [Run] is no room, so it is neither saved nor replayed. An organiser watches one
// through a [Mirror].
package learn

import (
	"context"
	"maps"
	"sync"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Learner is one session's way to learn. It is safe for concurrent use.
type Learner struct {
	Store   *store.Store
	Catalog *room.Catalog
	Pace    client.Pace
	// Player returns the session's account, or zero for a guest.
	Player func() store.PlayerID
	// Class is the leaderboard that the session's rushes go on.
	Class score.Class

	mu          sync.Mutex
	guest       map[game.Name]score.Progress
	guestRushes map[game.Name]int
}

// A Subject is a game's course, and how far the player has come in it.
type Subject struct {
	game.Course

	Game     game.Game
	Progress score.Progress
}

func (s Subject) name() game.Name { return s.Game.About().Name }

// NextLesson returns the first lesson that is not done, if there is one.
func (s Subject) NextLesson() (game.Lesson, bool) {
	for _, lesson := range s.Lessons {
		if !s.Progress.Done(lesson.ID) {
			return lesson, true
		}
	}
	return game.Lesson{}, false
}

// Mastered returns the patterns that the player has mastered.
func (s Subject) Mastered() (skills []game.Skill) {
	for _, skill := range s.Skills {
		if s.Progress.Skills[skill.ID].Mastered() {
			skills = append(skills, skill)
		}
	}
	return skills
}

// Subjects returns one for each game that teaches, in the order of the menu.
func (l *Learner) Subjects(ctx context.Context) ([]Subject, error) {
	progress, err := l.progress(ctx)
	if err != nil {
		return nil, err
	}
	var all []Subject
	for _, g := range l.Catalog.Games() {
		if teacher, ok := g.(game.Teacher); ok {
			all = append(all, Subject{teacher.Course(), g, progress[g.About().Name]})
		}
	}
	return all, nil
}

// Subject returns that of one game.
func (l *Learner) Subject(ctx context.Context, g game.Game) (Subject, error) {
	teacher, ok := g.(game.Teacher)
	if !ok {
		return Subject{}, text.Errorf("%s has no lessons or puzzles", g.About().Title)
	}
	progress, err := l.progress(ctx)
	return Subject{teacher.Course(), g, progress[g.About().Name]}, err
}

func (l *Learner) progress(ctx context.Context) (map[game.Name]score.Progress, error) {
	if player := l.Player(); player != 0 {
		return l.Store.Progress(ctx, player)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.guest), nil
}

func (l *Learner) edit(ctx context.Context, name game.Name, edit func(*score.Progress)) (score.Progress, error) {
	if player := l.Player(); player != 0 {
		return l.Store.EditProgress(ctx, player, name, edit)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.guest == nil {
		l.guest = map[game.Name]score.Progress{}
	}
	progress := l.guest[name]
	edit(&progress)
	l.guest[name] = progress
	return progress, nil
}

// NoteLoss has the puzzles return to the pattern that the last mistake of a lost
// game overlooked, if there was one. Noting the same game again changes nothing.
func (l *Learner) NoteLoss(ctx context.Context, name game.Name, id score.GameID, record game.Record, review game.Review) error {
	if record.Final.Status() != engine.Lost || len(review.Notes) == 0 {
		return nil
	}
	fatal := review.Notes[len(review.Notes)-1]
	if fatal.Missed == "" {
		return nil
	}
	_, err := l.edit(ctx, name, func(p *score.Progress) {
		if p.LastLoss != id {
			p.LastLoss = id
			p.Miss(game.SkillID(fatal.Missed))
		}
	})
	return err
}

// Adopt gives the account what the session learnt as a guest. Like a guest's
// games, their rushes stay off the leaderboard.
func (l *Learner) Adopt(ctx context.Context) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	for name, progress := range l.guest {
		if _, err := l.Store.EditProgress(ctx, l.Player(), name, func(p *score.Progress) { p.Merge(progress) }); err != nil {
			return err
		}
		delete(l.guest, name)
	}
	return nil
}
