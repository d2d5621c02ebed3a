// Package match is the rules of a match: two players get the same puzzle, each when
// they like, and the better game wins. It is pure. Package referee pairs the
// players, and the store decides a match in the commit that ends its second game.
package match

import (
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/rating"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// Countdown is the time from committing to a match until its board is shown.
const Countdown = 2500 * time.Millisecond

// The limits of matches that wait for a second player.
const (
	Life       = 7 * 24 * time.Hour
	MaxWaiting = 20 // of one account
	// MaxWaitingPerAddress leaves room for a class behind one address.
	MaxWaitingPerAddress = 500
)

// The refusals that callers tell apart.
var (
	ErrUnknown = text.Errorf("there is no such match of yours: it may have been declined, or have expired")
	ErrTooMany = text.Errorf("too many games wait for an opponent: an account may have %d, and an address %d", MaxWaiting, MaxWaitingPerAddress)
)

// An ID names a match. It is the id of its first game.
type ID string

const puzzlePrefix = "match "

// Puzzle returns the id of the match's puzzle.
func (id ID) Puzzle() room.PuzzleID { return room.PuzzleID(puzzlePrefix + id) }

// Of returns the match that a puzzle belongs to, if any.
func Of(puzzle room.PuzzleID) (ID, bool) {
	id, found := strings.CutPrefix(string(puzzle), puzzlePrefix)
	return ID(id), found
}

// A Kind says who plays second. It is stored.
type Kind string

// The kinds.
const (
	Open      Kind = "open"      // whoever asks for a match next
	Challenge Kind = "challenge" // a player whom the first has named
	Computer  Kind = "computer"
)

// A Match is one at a moment.
type Match struct {
	Plan
	ID      ID
	Created time.Time
	// Version grows with every change.
	Version int64
	// Sides are in the order of play.
	Sides [2]Side
}

// A Plan is what a match's first player sets up. It never changes.
type Plan struct {
	Kind  Kind
	Setup room.Setup
	// Class is [score.Solo] among people, or [score.Bot]. They never meet.
	Class score.Class
	Rated bool
	// Group, if set, keeps an open match for that group's members.
	Group room.Code
	// Pacer is the computer's game on the puzzle. The first player plays beside it,
	// and in a match against the computer it is the second side.
	Pacer Pacer
}

// SetupOf returns that of a match at a variant. It has the terms of a tournament's round.
func SetupOf(g game.Game, variant game.Variant) room.Setup {
	setup := room.SetupOf(room.Match, g, variant)
	setup.Terms.Limit = room.MatchLimit
	if game.Is[game.PenaltyRules](variant) {
		setup.Terms = setup.Terms.WithPenalty(room.UsualPenalty)
	}
	return setup
}

// Computer returns the strength of the second player, or zero for a person.
func (p Plan) Computer() game.Strength {
	if p.Kind != Computer {
		return 0
	}
	return p.Pacer.Strength
}

// A Pacer is a game of the computer's. It is stored as JSON.
type Pacer struct {
	Strength game.Strength `json:"strength"`
	Result   Result        `json:"result"`
	Trace    room.Trace    `json:"trace"`
}

// A Side is one player's part in a match. Until somebody takes it, the second side
// of an open match is zero, and that of a challenge has only its player.
type Side struct {
	// Player is zero for a guest, the computer and a deleted account.
	Player int64
	Name   string
	// Room, Game and Deadline are set once the player has committed to play.
	Room     room.ID
	Game     score.GameID
	Deadline time.Time
	// RoundTrip is that of the player's link, or zero if it is not known.
	RoundTrip time.Duration
	// Result is set once the game has ended, and Status changes once both have.
	Result *Result
	Status Status
	// Change is what the match did to the player's rating, or nil.
	Change *rating.Change
}

// Playing reports whether the side's game has begun and not ended.
func (s Side) Playing() bool { return s.Room != 0 && s.Result == nil }

// Decided reports whether both games have ended.
func (m *Match) Decided() bool { return m.Sides[0].Result != nil && m.Sides[1].Result != nil }

// Taken reports whether the second player has committed to play.
func (m *Match) Taken() bool { return m.Sides[1].Room != 0 || m.Kind == Computer }

// Outpaced reports whether the first player has solved the puzzle, and done better
// than the computer beside them.
func (m *Match) Outpaced() bool {
	first := m.Sides[0].Result
	return first != nil && first.Solved && Judge(*first, m.Pacer.Result) == Won
}

// SideOf returns the side that an account plays, or -1.
func (m *Match) SideOf(player int64) int {
	return slices.IndexFunc(m.Sides[:], func(s Side) bool { return s.Player == player && player != 0 })
}

// SideIn returns the side that plays in a room, which must be one of the match's.
func (m *Match) SideIn(played room.ID) int {
	return slices.IndexFunc(m.Sides[:], func(s Side) bool { return s.Room == played })
}

// Expires returns when the match lapses unless it has been taken.
func (m *Match) Expires() time.Time { return m.Created.Add(Life) }

// Seal keeps the puzzle secret until the last who could take it has had their time.
// It is opened earlier when the match is decided or declined.
func (m *Match) Seal() room.Seal {
	return room.Seal{Puzzle: m.ID.Puzzle(), Opens: m.Expires().Add(Countdown + m.Setup.Terms.Limit)}
}

// A Tally is the running score of two players, from the side of one.
type Tally struct{ Won, Lost, Drawn int }
