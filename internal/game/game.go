// Package game says what the arcade needs of a game beyond its rules: words,
// dealing, advice and scoring. Everything above it handles games only through
// these interfaces; the subpackages implement them.
package game

import (
	"context"
	"io"

	"example.com/arcade/pkg/engine"
)

// A Name is the word that starts a game, in lower case. It is stored.
type Name string

// Args are a variant's settings as the words that follow the game's name, in
// the one spelling that is stored: "expert --no-guess".
type Args string

// A Game is a family of variants. Its methods are safe for concurrent use.
type Game interface {
	About() About
	// Parse reads the words after the game's name, in any letter case. No words
	// give the default variant.
	Parse(words []string) (Variant, error)
	// Levels lists the variants that have a leaderboard, the default first.
	Levels() []Variant
	// Daily returns the variant of the daily puzzle, and whether all players get
	// the same secret.
	Daily() (variant Variant, shared bool)
	// Form returns the settings form, filled in from one of this game's variants.
	Form(from Variant) Form
	// Fill is the inverse of Form.
	Fill(fields []Field) (Variant, error)
}

// About is what the menu, the help and the leaderboards say of a game.
type About struct {
	Name    Name
	Title   string   // "Minesweeper"
	Tagline string   // at most 36 columns
	Usage   string   // "[SIZE] [--no-guess]"
	Options []Term   // what the words of Usage mean
	Rules   []string // paragraphs, not wrapped
	Coach   string   // the word for Adviser.Coach, in lower case: "odds"
	Ranking Ranking
	// RaceWords go before the host's own when a race is set up.
	RaceWords []string
	// SecretMove is set for a game that has duels. It is the verb of the move
	// whose argument has the form of a secret, so that a board can be used to
	// enter one: "guess".
	SecretMove string
}

// A Term is a word or line that a player can type, and what it does.
type Term struct {
	Text, Meaning string
}

// Ranking is how a game's leaderboards order players. Lower is better.
type Ranking string

// The rankings.
const (
	BestTime       Ranking = "time"    // the fastest win; scores are milliseconds
	AverageGuesses Ranking = "guesses" // the mean of recent games, lost ones too
)

// A Form describes a game's settings to a page that knows no game.
type Form struct {
	Presets []Preset
	Fields  []Field
}

// A Preset names the values of a form's first few fields.
type Preset struct {
	Label  string
	Values []int
}

// A Field is a number within a range. With the range 0 to 1 it is a switch.
type Field struct {
	Label           string
	Min, Max, Value int
}

// A Variant is a game at fixed settings. Methods that take a context may do
// solver work, and return promptly when it ends.
type Variant interface {
	// Args returns what [Game.Parse] turns back into this variant.
	Args() Args
	// Label names the variant for people: "Expert, no guessing".
	Label() string
	// Solitary reports whether the variant is for one player only, and is left
	// out of statistics.
	Solitary() bool
	Start() (engine.State, error)
	ParseMove(line string) (engine.Move, error)

	Dealer
	Narrator
	Adviser
	Judge
}

// A Dealer supplies chance, from a source that players cannot predict.
type Dealer interface {
	// Prepare returns what happens before a player's first move, which for most
	// variants is the zero step. It fails if the variant cannot be dealt.
	Prepare(ctx context.Context) (engine.Step, error)
	// Deal returns the secret for a move that [engine.ErrUndealt] refused.
	Deal(ctx context.Context, view engine.View, move engine.Move) (engine.Secret, error)
	// Puzzle returns a start that is fair to give to several players: a secret,
	// and the first move if that is a matter of luck.
	Puzzle(ctx context.Context) (engine.Step, error)
}

// An Importer is a [Game] that reads board files.
type Importer interface {
	// Import checks a file and returns the variant that plays it, with a
	// sentence on what it holds.
	Import(ctx context.Context, file io.Reader) (variant Variant, summary string, err error)
}

// An Exporter is a [Variant] whose finished games can be written as files.
type Exporter interface {
	// Formats lists what Export takes, in lower case.
	Formats() []Format
	Export(w io.Writer, format Format, record Record) error
}

// A Format is a kind of file, named by its extension.
type Format string
