// Package game says what the arcade needs of a game beyond its rules. [Game] and
// [Variant] are all that a game must supply. Every other interface here is an
// optional part, which menus, commands and lines offer only where it exists.
// The games themselves are in internal/games.
package game

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	json "github.com/go-json-experiment/json/v1"

	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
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
	// NewBoard returns what draws the game on one player's screen.
	NewBoard() screen.Board
}

// A Variant is a game at fixed settings. The views and moves that it is given
// are those of its own rules.
type Variant interface {
	engine.Game

	// Args returns what [Game.Parse] turns back into this variant.
	Args() Args
	// Label names the variant for people: "Expert, no guessing".
	Label() text.Message
	// Moves lists the lines that ParseMove takes.
	Moves() []Term
	// Show returns the view as lines for a screen reader.
	Show(view engine.View) []text.Message
	// Tell returns a sentence or two on what a move did. One that is also a line
	// of Show is left out where the board has just been shown.
	Tell(before engine.View, move engine.Move, after engine.View) []text.Message
	// Fields returns the game's own part of a JSON reply.
	Fields(view engine.View) Fields
	// Outcome scores a finished game. It is quick and runs no solver.
	Outcome(record Record) Outcome
}

// Is reports whether a game or a variant has the optional part P.
func Is[P any](gameOrVariant any) bool {
	_, has := gameOrVariant.(P)
	return has
}

// Has reports whether a game, or its default variant, has the optional part P.
func Has[P any](g Game) bool { return Is[P](g) || Is[P](g.Levels()[0]) }

// About is what the menu, the help and the leaderboards say of a game.
type About struct {
	Name    Name
	Title   text.Message // "Minesweeper"
	Tagline text.Message // at most 36 columns
	Words   []Term       // the settings that are no options, such as SIZE
	Options option.Set
	Rules   []text.Message // paragraphs, not wrapped
	Mouse   text.Message   // shown before the first move, if the buttons differ; at most 40 columns
	Ranking Ranking
	// Measures are the facts that statistics, history and leaderboards keep.
	Measures []Measure
}

// Usage returns the command that plays the game: "minesweeper [SIZE] [--no-guess]".
func (a About) Usage() string {
	words := []string{string(a.Name)}
	for _, word := range a.Words {
		words = append(words, "["+word.Text+"]")
	}
	return a.Options.Usage(strings.Join(words, " "))
}

// A Term is a word or line that a player can type, and what it does.
type Term struct {
	Text    string
	Meaning text.Message
}

// Ranking is how a game's leaderboards order players. Lower is better.
type Ranking string

// The rankings.
const (
	BestTime       Ranking = "time"    // the fastest win; scores are milliseconds
	AverageGuesses Ranking = "guesses" // the mean of recent games, lost ones too
)

// Fields is a struct with JSON tags.
type Fields any

// MarshalWith returns one JSON object with the members of reply, which is such a
// struct too, and then those of fields.
func MarshalWith[T any](reply T, fields Fields) ([]byte, error) {
	members, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Reply  T              `json:",embed"`
		Fields jsontext.Value `json:",embed"`
	}{reply, members})
}
