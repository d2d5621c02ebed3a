package command

import (
	"context"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/wording"
)

// learningStats is the part of a game's statistics that lessons and puzzles make.
type learningStats struct {
	Mastered []game.SkillID                  `json:"mastered"`
	Patterns map[game.SkillID]score.Practice `json:"patterns,omitempty"`
	Lessons  []game.LessonID                 `json:"lessons,omitempty"`
	Rushes   map[score.Class]int             `json:"rushes,omitempty"`

	record learn.Learnt
}

// addLearning adds a player's learning to their statistics.
func (c *call) addLearning(ctx context.Context, games []gameStats, player store.PlayerID) error {
	records, err := c.visitor.Learning.LearntBy(ctx, player)
	for i, g := range games {
		record, teaches := records[g.Game]
		if !teaches {
			continue
		}
		mastered := rowsOf(record.Mastered(), func(skill game.Skill) game.SkillID { return skill.ID })
		games[i].Learning = &learningStats{mastered, record.Progress.Skills, record.Progress.Lessons, record.Rushes, record}
	}
	return err
}

func (s *learningStats) write(w textWriter) {
	if s == nil {
		return
	}
	for _, line := range wording.Learnt(s.record) {
		w.indented(2, line)
	}
}
