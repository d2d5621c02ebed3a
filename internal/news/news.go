// Package news is what has happened that concerns a player: the kinds of event,
// the sentence for each, and where it leads. What is stored holds no words, so a
// line is in its reader's language and has everyone's present name.
package news

import (
	"fmt"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// The limits of one player's news. The oldest line makes room for a new one.
const (
	MaxLines = 50
	Life     = 30 * 24 * time.Hour
)

// A Kind says what has happened. It is stored, and is its name in JSON.
type Kind string

// The kinds. Each says what its [Event.Subject] is.
const (
	// The subject of these is a match's id.
	MatchWaiting  Kind = "match_waiting"
	MatchWon      Kind = "match_won"
	MatchLost     Kind = "match_lost"
	MatchDrawn    Kind = "match_drawn"
	MatchDeclined Kind = "match_declined"
	MatchExpired  Kind = "match_expired"
	// ChallengePlayed has the id of the reader's game, whose puzzle another played.
	ChallengePlayed Kind = "challenge_played"
	// PodiumLost has the key of a leaderboard.
	PodiumLost Kind = "podium_lost"
	// GroupTournament has a tournament's code.
	GroupTournament Kind = "group_tournament"
	// AccountRecovered has any fixed word.
	AccountRecovered Kind = "account_recovered"
)

// An Event is something to tell a player.
type Event struct {
	Kind Kind
	// Subject names what it is about. A later event with the same subject and the
	// same other player replaces it.
	Subject string
	Facts
	At time.Time
	// Until is when it stops being true, if that is before its [Life] ends.
	Until time.Time
}

// Facts are what an event's sentence needs. They are stored as JSON, and hold no
// player's name.
type Facts struct {
	Game game.Name `json:"game,omitempty"`
	// Level and, for a daily, Day say which leaderboard. Place is the reader's on it now.
	Level score.Level `json:"level,omitempty"`
	Day   score.Day   `json:"day,omitempty"`
	Place int         `json:"place,omitempty"`
	// Rating is the reader's after a rated match, and Change what they gained.
	Rating int `json:"rating,omitempty"`
	Change int `json:"change,omitempty"`
	// Title is a tournament's.
	Title string `json:"title,omitempty"`
	// Replay is the other's game of a challenge, and Beaten says that it was better.
	Replay score.GameID `json:"replay,omitempty"`
	Beaten bool         `json:"beaten,omitempty"`
}

// A Line is an event as its player reads it.
type Line struct {
	Event
	// Other is the present name of who did it. It is empty for a guest, and for an
	// account that has been deleted.
	Other string
	// Seen is when a menu first showed it, or zero.
	Seen time.Time
}

// A Destination is the kind of page that a line leads to.
type Destination int

// The destinations.
const (
	ToMatch Destination = iota
	// ToMatches is for a match that is gone, since it counts for nothing.
	ToMatches
	ToReplay
	ToLeaderboard
	ToTournament
	ToAccount
)

// Leads returns where a line of this kind leads.
func (k Kind) Leads() Destination {
	switch k {
	case MatchDeclined, MatchExpired:
		return ToMatches
	case ChallengePlayed:
		return ToReplay
	case PodiumLost:
		return ToLeaderboard
	case GroupTournament:
		return ToTournament
	case AccountRecovered:
		return ToAccount
	default:
		return ToMatch
	}
}

// Waits reports whether a line asks for an answer, and so stays news once seen.
func (k Kind) Waits() bool { return k == MatchWaiting }

// Say returns the line's sentence, given the words for its game or leaderboard.
// What matters most comes first, since a narrow menu cuts off the end.
func (l Line) Say(what text.Message) text.Message {
	other := text.Raw(l.Other)
	if l.Other == "" {
		other = text.New("someone")
	}
	switch l.Kind {
	case MatchWaiting:
		return text.New("%s challenges you at %s", other, what)
	case MatchWon:
		return l.withRating(text.New("You beat %s at %s", other, what))
	case MatchLost:
		return l.withRating(text.New("%s beat you at %s", other, what))
	case MatchDrawn:
		return l.withRating(text.New("You drew with %s at %s", other, what))
	case MatchDeclined:
		return text.New("%s declined your challenge at %s", other, what)
	case MatchExpired:
		return text.New("%s did not answer your challenge at %s", other, what)
	case ChallengePlayed:
		if l.Beaten {
			return text.New("%s beat your game of %s", other, what)
		}
		return text.New("%s did not beat your game of %s", other, what)
	case PodiumLost:
		return text.New("%s passed you: you are now number %d in %s", other, l.Place, what)
	case GroupTournament:
		return text.New("Your group has a tournament: %s", l.Title)
	case AccountRecovered:
		return text.New("An admin gave out a code to recover your account")
	}
	return text.Message{} // a kind from a newer version
}

func (l Line) withRating(result text.Message) text.Message {
	if l.Rating == 0 {
		return result
	}
	return text.Join(": ", result, text.Raw(fmt.Sprintf("%d (%+d)", l.Rating, l.Change)))
}
