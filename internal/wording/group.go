package wording

import (
	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// Role names an account's role in a group.
func Role(role store.Role) text.Message {
	switch {
	case role.Plays && role.Organises:
		return text.New("organiser and member")
	case role.Organises:
		return text.New("organiser")
	}
	return text.New("member")
}

// Openness says whether a group is open.
func Openness(open bool) text.Message {
	if open {
		return text.Sense("a group", "open")
	}
	return text.Sense("a group", "closed")
}

// Added says how many names were added to a roster.
func Added(names int) text.Message {
	return text.Plural(names, "Added %d member.", "Added %d members.")
}

// Card returns the lines of a member's card.
func Card(card account.IssuedPass) []text.Message {
	if card.Line == "" {
		return Pass(card)
	}
	return []text.Message{text.New("To play, type this line. Keep it to yourself."), text.Raw(card.Line)}
}

// CardReplaced follows a member's new pass.
func CardReplaced(name string) text.Message {
	return text.New("The earlier cards of %s no longer work.", name)
}

// GroupDeletion says what deleting a group would destroy.
func GroupDeletion(report *group.Report) text.Message {
	made := 0
	for _, row := range report.Rows {
		if row.OnRoster {
			made++
		}
	}
	return text.Plural(made,
		"This deletes %[2]s for good, with its tournaments and the %[1]d account that it made, and all of that account's games and lessons.",
		"This deletes %[2]s for good, with its tournaments and the %[1]d accounts that it made, and all their games and lessons.", report.Title)
}

// MemberDeletion says what removing a name from a roster would destroy.
func MemberDeletion(name string) text.Message {
	return text.New("This deletes the account of %s for good, with their games, lessons and points.", name)
}

// courseOf returns a game's title and course, or only its name if the arcade no longer has it.
func courseOf(catalog *room.Catalog, name game.Name) (text.Message, game.Course) {
	g, err := catalog.Game(name)
	if err != nil {
		return text.Raw(string(name)), game.Course{}
	}
	return g.About().Title, game.CourseOf(g)
}

// Assignment says what a group is to do in a game.
func Assignment(catalog *room.Catalog, a store.Assignment) text.Message {
	var lessons, puzzles text.Message
	if len(a.Lessons) > 0 {
		lessons = text.Plural(len(a.Lessons), "%d lesson", "%d lessons")
	}
	if a.Puzzles > 0 {
		puzzles = text.Plural(a.Puzzles, "%d puzzle", "%d puzzles")
	}
	what := text.Join(", ", lessons, puzzles)
	if what.IsZero() {
		what = text.New("nothing")
	}
	title, _ := courseOf(catalog, a.Game)
	return text.Join(", ", title, what)
}

// TaskTitle names an assigned lesson or a number of puzzles, with its game.
func TaskTitle(catalog *room.Catalog, task group.Task) text.Message {
	title, _ := courseOf(catalog, task.Game)
	return text.New("%s: %s", title, TaskBriefly(catalog, task))
}

// TaskBriefly is [TaskTitle] without the game.
func TaskBriefly(catalog *room.Catalog, task group.Task) text.Message {
	if task.Lesson == "" {
		return text.Plural(task.Goal, "%d puzzle", "%d puzzles")
	}
	_, course := courseOf(catalog, task.Game)
	for _, lesson := range course.Lessons {
		if lesson.ID == task.Lesson {
			return lesson.Title
		}
	}
	return text.Raw(string(task.Lesson))
}

// TaskState says how far a member is with a task.
func TaskState(task group.Task) text.Message {
	switch {
	case task.IsDone():
		return text.New("done")
	case task.Solved > 0:
		return text.New("%d/%d", task.Solved, task.Goal)
	}
	return text.New("to do")
}

// Pattern names a pattern that members have missed.
func Pattern(catalog *room.Catalog, p group.Pattern) text.Message {
	_, course := courseOf(catalog, p.Game)
	for _, skill := range course.Skills {
		if skill.ID == p.Skill {
			return skill.Name
		}
	}
	return text.Raw(string(p.Skill))
}

// Misses says how often a pattern was missed, and by how many.
func Misses(p group.Pattern) text.Message {
	return text.Plural(p.Members, "%[2]d of %[3]d missed, by %[1]d member", "%[2]d of %[3]d missed, by %[1]d members", p.Missed, p.Missed+p.Solved)
}

// MemberDoing says what a member's session is doing, or for none that they are away.
func MemberDoing(catalog *room.Catalog, session presence.Session) text.Message {
	place := session.Place
	_, course := courseOf(catalog, place.Game)
	for _, lesson := range course.Lessons {
		if lesson.ID == place.Exercise.Lesson {
			return text.New("lesson: %s", lesson.Title)
		}
	}
	switch {
	case session.ID == 0:
		return text.New("away")
	case place.Exercise.Skill != "":
		return text.New("puzzle: %s", Pattern(catalog, group.Pattern{Game: place.Game, Skill: place.Exercise.Skill}))
	case place.Entrant != 0:
		return text.New("in a tournament")
	}
	return DoingBriefly(place.Doing())
}

// Supervised says in one line what a member who is watched is doing.
func Supervised(member *play.Supervised) text.Message {
	return text.Join(" ", text.Sentence(text.Join(", ", text.Raw(member.Name), MemberDoing(member.Catalog, member.Session))), member.Note.Text)
}
