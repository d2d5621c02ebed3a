package wording

import (
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// ModeName returns a noun for a mode, as it stands within a sentence.
func ModeName(mode room.Mode) text.Message {
	return map[room.Mode]text.Message{
		room.Solo:  text.New("solo"),
		room.Daily: text.New("daily"),
		room.Coop:  text.New("co-op"),
		room.Race:  text.New("race"),
		room.Duel:  text.New("duel"),
	}[mode]
}

// ModeSummary explains a mode that can be hosted, in at most 36 columns.
func ModeSummary(mode room.Mode) text.Message {
	return map[room.Mode]text.Message{
		room.Coop: text.New("Everyone plays on one board."),
		room.Race: text.New("The same puzzle for all; first wins."),
		room.Duel: text.New("Each sets a code for the other."),
	}[mode]
}

// Status returns a word for the state of a board.
func Status(status engine.Status) text.Message {
	return map[engine.Status]text.Message{
		engine.Ready:   text.New("ready"),
		engine.Playing: text.New("playing"),
		engine.Won:     text.New("won"),
		engine.Lost:    text.New("lost"),
	}[status]
}
