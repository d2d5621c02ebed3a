package wording

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// runTitle names a lesson, a drill or a rush.
func runTitle(s learn.Snapshot) text.Message {
	switch s.Kind {
	case learn.Lesson:
		return s.Lesson.Title
	case learn.Rush:
		return text.New("%s rush", s.Subject.Game.About().Title)
	default:
		return text.New("%s puzzles", s.Subject.Game.About().Title)
	}
}

// RunProgress says how far a run has come.
func RunProgress(s learn.Snapshot) text.Message {
	if s.Kind == learn.Lesson {
		return text.New("step %d of %d", s.Step, s.Steps)
	}
	return text.New("%d solved", s.Score)
}

// RushTerms explains a rush.
func RushTerms() text.Message {
	return text.New("Solve as many as you can in %s. A puzzle with a wrong move, a hint or a skip does not count, and costs %s.", Duration(learn.RushTime), Duration(learn.RushPenalty))
}

// Task returns the sentence of the task at hand. A drill names the pattern until
// the player has seen it once.
func Task(s learn.Snapshot) text.Message {
	if s.Kind == learn.Drill && s.Subject.Progress.Skills[s.Skill.ID].Solved == 0 {
		return text.Join(" ", text.New("New pattern: %s.", s.Skill.Name), s.Task.Prompt.Text)
	}
	return s.Task.Prompt.Text
}

// Solved returns praise for a solved board, and what to learn from it.
func Solved(s learn.Snapshot) (praise, moral text.Message) {
	switch practice := s.Subject.Progress.Skills[s.Skill.ID]; {
	case s.Kind == learn.Lesson && s.Over:
		return text.New("Lesson done!"), s.Moral.Text
	case s.Kind == learn.Lesson:
		return text.New("Right."), s.Moral.Text
	case s.Slipped:
		return text.New("Solved, with help."), text.New("The pattern was \"%s\", and it will come back.", s.Skill.Name)
	case practice.Streak == score.MasteringStreak:
		return text.New("Right."), text.New("You have mastered the pattern \"%s\".", s.Skill.Name)
	default:
		return text.New("Right."), text.New("The pattern was \"%s\": %d in a row.", s.Skill.Name, practice.Streak)
	}
}

// RushResult sums up a rush that is over.
func RushResult(s learn.Snapshot) text.Message {
	result := text.Plural(s.Score, "Time is up: you solved %d puzzle.", "Time is up: you solved %d puzzles.")
	switch {
	case s.Score > s.Best:
		return text.Join(" ", result, text.New("A personal best!"))
	case s.Best > 0:
		return text.Join(" ", result, text.New("Your best is %d.", s.Best))
	}
	return result
}

// Learnt sums up a player's mastered patterns, lessons and best rush.
func Learnt(r learn.Learnt) []text.Message {
	mastery := text.New("Patterns mastered: none of %d yet.", len(r.Skills))
	if mastered := r.Mastered(); len(mastered) > 0 {
		mastery = text.New("Patterns mastered, %d of %d: %s.", len(mastered), len(r.Skills), skillNames(mastered))
	}
	lines := []text.Message{mastery}
	if done := len(r.Progress.Lessons); done > 0 {
		lines = append(lines, text.New("Lessons done: %d of %d.", done, len(r.Lessons)))
	}
	if best := r.Rushes[score.Solo]; best > 0 {
		lines = append(lines, text.New("Best rush: %d solved.", best))
	}
	return lines
}

func skillNames(skills []game.Skill) text.Message {
	names := make([]text.Message, len(skills))
	for i, skill := range skills {
		names[i] = skill.Name
	}
	return text.Join(", ", names...)
}
