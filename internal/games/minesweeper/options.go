package minesweeper

import (
	"cmp"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var (
	noGuessOption = option.Switch("--no-guess", text.New("a board that logic alone clears, as in races"))
	guessOption   = option.Switch("--guess", text.New("any board, even in a race"))
	gradeOption   = option.Choice("--grade", solver.Grades(), text.New("a no-guess board that is easy, medium, hard or evil"))
	openingOption = option.Switch("--opening", text.New("the first cell is a zero, and opens an area"))
	boardOption   = option.Word("--board", "CODE", text.New("a board from a file, with the code that import prints"))
	startOption   = option.Word("--start", "X,Y", text.New("the cell of that board to open first"))
)

// Parse lets the later of --guess and --no-guess win.
func (f definition) Parse(words []string) (game.Variant, error) {
	about := f.About()
	line, err := about.Options.Parse(words, about.Usage())
	if err != nil {
		return nil, err
	}
	s := style{line.Place(noGuessOption) > line.Place(guessOption), gradeOption.In(line), openingOption.In(line)}
	switch {
	case line.Has(boardOption) && (len(line.Words) > 0 || s != style{}):
		return nil, text.Errorf("--board is a fixed board for one player, and takes only --start X,Y")
	case line.Has(boardOption):
		return f.parseImported(line)
	case line.Has(startOption):
		return nil, text.Errorf("--start goes with --board CODE: on other boards, open any cell first")
	case line.Has(gradeOption) && line.Has(guessOption) && !s.noGuess:
		return nil, text.Errorf("a graded board needs no guess: use --grade or --guess, not both")
	}
	settings, err := parseSize(line.Words)
	if err != nil {
		return nil, err
	}
	return f.styled(settings, s)
}

// ParseRace deals boards that need no guess, unless the words say --guess.
func (f definition) ParseRace(words []string) (game.Variant, error) {
	return f.Parse(append([]string{"--no-guess"}, words...))
}

func parseSize(words []string) (rules.Settings, error) {
	var size string
	for _, word := range words {
		word = strings.ToLower(word)
		if size != "" && !continuesSize(size, word) {
			return rules.Settings{}, text.Errorf("%.40q follows %.40q: give one size, which is beginner, intermediate, expert or WIDTHxHEIGHTxMINES", word, size)
		}
		size = strings.TrimSpace(size + " " + word)
	}
	return rules.ParseSettings(cmp.Or(size, rules.Beginner().String()))
}

// continuesSize reports whether a space fell inside a size, as in "30 x 16 x 99".
func continuesSize(size, word string) bool {
	const between = "x×/,"
	return strings.TrimRight(size, between) != size || strings.TrimLeft(word, between) != word
}

func (f definition) parseImported(line option.Line) (game.Variant, error) {
	layout, err := parseCode(strings.ToLower(boardOption.In(line)))
	if err != nil {
		return nil, err
	}
	b := board{layout: layout}
	if line.Has(startOption) {
		start, err := files.ParseStart(startOption.In(line), layout)
		if err != nil {
			return nil, err
		}
		b.start = &start
	}
	return f.importedVariant(b), nil
}

func (f definition) importedVariant(b board) variant {
	return variant{pool: f.pool, settings: b.layout.Settings(), imported: &b}
}
