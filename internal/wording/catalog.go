package wording

import (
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
	case a.Mode == "":
		return text.New("in the lobby")
	case a.Mode.Shared() || a.Mode == room.Heat:
		return text.New("playing %s (%s)", Title(a.Title), ModeWord(a.Mode))
	}
	return text.New("playing %s", Title(a.Title))
}

// DoingBriefly is [Doing] for a narrow list: "Minesweeper, Expert".
func DoingBriefly(a presence.Activity) text.Message {
	switch {
	case a.Mode == "":
		return Doing(a)
	case a.Mode.Shared() || a.Mode == room.Heat:
		return text.New("%s (%s)", Title(a.Title), ModeWord(a.Mode))
	}
	return Title(a.Title)
}
