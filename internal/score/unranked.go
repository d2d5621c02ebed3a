package score

import (
	"cmp"
	"fmt"
	"strings"
)

// Unranked is the code for why a game counts for no leaderboard. It is stored,
// and empty for a ranked game.
type Unranked string

// The reasons, besides that of [TooEasy].
const (
	PlayedTogether Unranked = "together"
	CustomSettings Unranked = "custom"
	WithHelp       Unranked = "help"
	AfterTheDay    Unranked = "late"
	AsGuest        Unranked = "guest"
	ByAdmin        Unranked = "admin"
	KnownBoard     Unranked = "known"
)

const tooEasy = "easy "

// TooEasy returns the reason for a game's own verdict in English, and "" if it has none.
// The verdict goes with the code, because JSON gives its figures.
func TooEasy(verdict string) Unranked {
	if verdict == "" {
		return ""
	}
	return Unranked(tooEasy + verdict)
}

// Verdict returns what was given to [TooEasy].
func (u Unranked) Verdict() string { return strings.TrimPrefix(string(u), tooEasy) }

// sentences are what the first release stored in place of codes. Its verdicts
// had no code before them.
var sentences = map[string]Unranked{
	"played together": PlayedTogether, "custom settings": CustomSettings, "played with help": WithHelp,
	"finished after the day": AfterTheDay, "removed by an admin": ByAdmin,
}

// Scan reads a stored reason.
func (u *Unranked) Scan(src any) error {
	stored := fmt.Sprintf("%s", src)
	*u = cmp.Or(sentences[stored], Unranked(stored))
	return nil
}
