package lobby

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/play"
)

// Lesson starts a lesson.
func (v *Visitor) Lesson(ctx context.Context, g game.Game, id game.LessonID) (*play.Lesson, error) {
	return v.Learn(v.Learning.Lesson(ctx, g, id))
}

// Puzzles starts a drill or a rush. A drill first looks at the visitor's last
// game, since a loss in lines gets no review unasked.
func (v *Visitor) Puzzles(ctx context.Context, g game.Game, kind learn.Kind) (*play.Lesson, error) {
	if kind == learn.Drill && !v.Guest() {
		_ = v.noteLastLoss(ctx, g.About().Name) // the drill can do without
	}
	return v.Learn(v.Learning.Puzzles(ctx, g, kind))
}

func (v *Visitor) noteLastLoss(ctx context.Context, name game.Name) error {
	const recentGames = 20
	seen := 0
	for past, err := range v.History.Games(ctx) {
		seen++
		if err != nil || seen > recentGames {
			return err
		}
		if past.Game != name || past.Won {
			continue
		}
		replay, err := v.History.Replay(ctx, past.ID)
		if err != nil || replay.Spec.Mode.Shared() {
			return err
		}
		record := replay.Boards[0].Record
		review, err := v.History.Review(ctx, replay.Rules.Variant, record)
		if err != nil {
			return err
		}
		return v.Learning.NoteLoss(ctx, name, past.ID, record, review)
	}
	return nil
}
