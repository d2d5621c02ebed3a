package learn

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// Learnt is all that is kept of a player's learning in one game.
type Learnt struct {
	Subject

	// Rushes has the best as a person and as a bot, where there is one.
	Rushes map[score.Class]int
}

// LearntBy returns what any account has learnt, in each game that teaches.
func (l *Learner) LearntBy(ctx context.Context, player store.PlayerID) (map[game.Name]Learnt, error) {
	theirs := Learner{Store: l.Store, Catalog: l.Catalog, Pace: l.Pace, Player: func() store.PlayerID { return player }}
	subjects, err := theirs.Subjects(ctx)
	if err != nil {
		return nil, err
	}
	records := map[game.Name]Learnt{}
	for _, subject := range subjects {
		record := Learnt{subject, map[score.Class]int{}}
		for _, class := range []score.Class{score.Solo, score.Bot} {
			rushes, err := theirs.Rushes(ctx, subject.Game, class, 0)
			if err != nil {
				return nil, err
			}
			if rushes.Own.Solved > 0 {
				record.Rushes[class] = rushes.Own.Solved
			}
		}
		records[subject.name()] = record
	}
	return records, nil
}
