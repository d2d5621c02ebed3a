package score

import (
	"maps"
	"slices"

	"example.com/arcade/internal/game"
)

// Progress is what a player has learnt of one game. It is stored as JSON. Its
// methods leave the slice and the map of a copy alone.
type Progress struct {
	Lessons []game.LessonID           `json:"lessons,omitempty"`
	Skills  map[game.SkillID]Practice `json:"skills,omitempty"`
	// LastLoss is the latest game whose mistake has been counted.
	LastLoss GameID `json:"last_loss,omitempty"`
}

// Practice is how a player has fared with one pattern.
type Practice struct {
	Solved int `json:"solved"`
	Missed int `json:"missed"`
	// Streak counts the puzzles solved since the last miss.
	Streak int `json:"streak"`
}

// MasteringStreak is how many puzzles in a row master a pattern.
const MasteringStreak = 3

// Mastered holds until the next miss.
func (p Practice) Mastered() bool { return p.Streak >= MasteringStreak }

// Done reports whether a lesson has been finished.
func (p *Progress) Done(lesson game.LessonID) bool { return slices.Contains(p.Lessons, lesson) }

// PuzzlesSolved counts the puzzles that were solved without help.
func (p Progress) PuzzlesSolved() (solved int) {
	for _, practice := range p.Skills {
		solved += practice.Solved
	}
	return solved
}

// Finish notes a finished lesson.
func (p *Progress) Finish(lesson game.LessonID) {
	if !p.Done(lesson) {
		p.Lessons = append(slices.Clip(p.Lessons), lesson)
	}
}

// Solve notes a puzzle that was solved without help.
func (p *Progress) Solve(skill game.SkillID) {
	was := p.Skills[skill]
	p.set(skill, Practice{was.Solved + 1, was.Missed, was.Streak + 1})
}

// Miss notes a pattern that was overlooked.
func (p *Progress) Miss(skill game.SkillID) {
	was := p.Skills[skill]
	p.set(skill, Practice{was.Solved, was.Missed + 1, 0})
}

// Merge takes in what the same player has learnt under another name.
func (p *Progress) Merge(other Progress) {
	for _, lesson := range other.Lessons {
		p.Finish(lesson)
	}
	for skill, theirs := range other.Skills {
		own := p.Skills[skill]
		p.set(skill, Practice{own.Solved + theirs.Solved, own.Missed + theirs.Missed, max(own.Streak, theirs.Streak)})
	}
}

func (p *Progress) set(skill game.SkillID, practice Practice) {
	skills := make(map[game.SkillID]Practice, len(p.Skills)+1)
	maps.Copy(skills, p.Skills)
	skills[skill], p.Skills = practice, skills
}
