package wording

import (
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Title names what is played in a room: "Minesweeper, Expert".
func Title(t room.Title) text.Message {
	switch {
	case t.Rules == nil:
		return text.Raw(string(t.Game))
	case t.Practice:
		return text.New("%s, daily practice", t.Rules.About.Title)
	case t.Challenge:
		return text.New("%s, %s, challenge", t.Rules.About.Title, t.Rules.Variant.Label())
	case t.Day != "":
		return text.New("%s, daily %s", t.Rules.About.Title, text.Date(t.Day.Start()))
	}
	return text.New("%s, %s", t.Rules.About.Title, t.Rules.Variant.Label())
}

// Playing names what a sight is of.
func Playing(s *play.Sight) text.Message {
	if member := s.Supervised; member != nil {
		return text.Join(" · ", text.Raw(member.Name), MemberDoing(member.Catalog, member.Session))
	}
	if s.Lesson != nil {
		return runTitle(*s.Lesson)
	}
	return Title(s.Title())
}

// Level names a level: "Expert".
func Level(l room.Level) text.Message {
	switch l.ID {
	case score.Daily:
		return text.New("Daily")
	case score.Custom:
		return text.New("Custom")
	}
	return l.Variant.Label()
}

// Doing says what someone does: "playing Minesweeper, Expert".
func Doing(a presence.Activity) text.Message {
	switch {
	case a.Watching:
		return text.New("watching")
	case a.Learning && a.Title.Rules != nil:
		return text.New("learning %s", a.Title.Rules.About.Title)
	case a.Mode == "":
		return text.New("in the lobby")
	case a.Mode.Together():
		return text.New("playing %s (%s)", Title(a.Title), ModeWord(a.Mode))
	}
	return text.New("playing %s", Title(a.Title))
}

// DoingBriefly is [Doing] for a narrow list: "Minesweeper, Expert".
func DoingBriefly(a presence.Activity) text.Message {
	switch {
	case a.Mode == "":
		return Doing(a)
	case a.Mode.Together():
		return text.New("%s (%s)", Title(a.Title), ModeWord(a.Mode))
	}
	return Title(a.Title)
}
