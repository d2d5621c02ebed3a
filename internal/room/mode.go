package room

import (
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// A Mode names a way to play. It is stored. All that sets one mode apart from
// the others is in its [Traits], in a file of its own.
type Mode string

var modes = []*Traits{&solo, &daily, &challenge, &coop, &race, &duel, &heat, &match}

// Traits are what a mode answers: who may do what, what is visible, and how a
// game starts, ends and ranks. The hooks may be nil.
type Traits struct {
	Mode Mode
	// Name is a noun as it stands within a sentence. Summary explains a mode that
	// can be hosted, in at most 36 columns.
	Name, Summary text.Message
	// Word is set if --mode takes another word than the name.
	Word  text.Message
	Seats int
	// Actions are all that can ever be done in the mode.
	Actions Actions
	// Contest gives each player a board, once they are ready and the countdown has
	// passed. The countdown is part of the log's format.
	Contest   bool
	Countdown time.Duration
	// Puzzle is set if players compete on the same deal, which must then be fair.
	Puzzle bool
	// Terms are those that the menu proposes.
	Terms Terms
	// Resumed gives an account one room for each game, settings and day.
	Resumed bool
	// Life is how long an unused room stays open after its last event.
	Life time.Duration
	// Class is where games count in statistics, and Level overrides their own.
	Class score.Class
	Level score.Level
	// NoReplayYet refuses the replay of a game whose puzzle is still sealed.
	NoReplayYet text.Message

	// repeats gives every game the first one's start, and keeps it out of statistics.
	repeats bool
	// private hides a contest's boards from others while it is on.
	private bool
	// hidesSolution keeps it from a game's own player too, while the game is sealed.
	hidesSolution bool

	suits    func(game.Variant) bool
	waits    func(t *Table, b *board) bool // for another player's turn
	settle   func(t *Table)                // ends boards that can no longer win
	tiebreak func(a, b *board) bool        // between winners of equal score
	unranked func(t *Table, b *board) score.Unranked
}

// Modes lists every mode.
func Modes() []Mode {
	names := make([]Mode, len(modes))
	for i, m := range modes {
		names[i] = m.Mode
	}
	return names
}

// SharedModes lists the ways in which a variant can be played together.
func SharedModes(v game.Variant) []Mode {
	return slices.DeleteFunc(Modes(), func(m Mode) bool {
		suits := m.Traits().suits
		return !m.Shared() || game.Solitary(v) || suits != nil && !suits(v)
	})
}

// Traits returns the mode's traits, which must not be changed. A mode from a
// newer version has no seats, and allows nothing.
func (m Mode) Traits() *Traits {
	for _, traits := range modes {
		if traits.Mode == m {
			return traits
		}
	}
	return &Traits{Mode: m, Name: text.Raw(string(m))}
}

// Shared reports whether others can join.
func (m Mode) Shared() bool { return m.Traits().Seats > 1 }

// Together reports whether its games are played with or against others.
func (m Mode) Together() bool { return m.Traits().Class == score.Together }

// InTournament reports whether its rooms are a tournament's.
func (m Mode) InTournament() bool { return m == Heat }

// Contest reports whether each player has a board and plays against the others.
func (m Mode) Contest() bool { return m.Traits().Contest }

// Offers reports whether an action can ever be taken in the mode.
func (m Mode) Offers(a Actions) bool { return m.Traits().Actions.Has(a) }

const (
	day            = 24 * time.Hour
	sharedRoomLife = 7 * day
)
