package wording

import (
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// ModeName returns a noun for a mode, as it stands within a sentence.
func ModeName(mode room.Mode) text.Message { return mode.Traits().Name }

// ModeWord is [ModeName], but in English the word that --mode takes.
func ModeWord(mode room.Mode) text.Message {
	word := mode.Traits().Word
	if word.IsZero() {
		return ModeName(mode)
	}
	return word
}

// ModeSummary explains a mode that can be hosted, in at most 36 columns.
func ModeSummary(mode room.Mode) text.Message { return mode.Traits().Summary }
