package minesweeper

import (
	"cmp"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

const (
	optionNoGuess = "--no-guess"
	optionGuess   = "--guess"
	optionGrade   = "--grade"
	optionOpening = "--opening"
	optionBoard   = "--board"
	optionStart   = "--start"
)

// A request is a command's words, sorted but not yet checked.
type request struct {
	size, code, start, grade string
	noGuess, guess, opening  bool
}

func (f definition) Parse(words []string) (game.Variant, error) {
	r, err := sortWords(strings.Fields(strings.ToLower(strings.Join(words, " "))))
	switch {
	case err != nil:
		return nil, err
	case r.code != "":
		return f.parseImported(r)
	case r.start != "":
		return nil, text.Errorf("--start goes with --board CODE: on other boards, open any cell first")
	case r.grade != "" && !slices.Contains(solver.Grades(), solver.Grade(r.grade)):
		return nil, text.Errorf("unknown grade %.40q: use easy, medium, hard or evil", r.grade)
	case r.grade != "" && r.guess:
		return nil, text.Errorf("a graded board needs no guess: use --grade or --guess, not both")
	}
	settings, err := rules.ParseSettings(cmp.Or(r.size, rules.Beginner().String()))
	if err != nil {
		return nil, err
	}
	return f.styled(settings, style{r.noGuess, solver.Grade(r.grade), r.opening})
}

// ParseRace deals boards that need no guess, unless the words say --guess.
func (f definition) ParseRace(words []string) (game.Variant, error) {
	return f.Parse(append([]string{optionNoGuess}, words...))
}

func sortWords(words []string) (request, error) {
	var r request
	valued := map[string]*string{optionBoard: &r.code, optionStart: &r.start, optionGrade: &r.grade}
	for i := 0; i < len(words); i++ {
		word := words[i]
		switch option, value, joined := strings.Cut(word, "="); {
		case word == optionNoGuess || word == optionGuess:
			r.noGuess, r.guess = word == optionNoGuess, word == optionGuess
		case word == optionOpening:
			r.opening = true
		case valued[option] != nil:
			if !joined && i+1 < len(words) {
				i++
				value = words[i]
			}
			if value == "" && option == optionGrade {
				return r, text.Errorf("--grade needs a value: use easy, medium, hard or evil")
			} else if value == "" {
				return r, text.Errorf("%s needs a value: use --board CODE [--start X,Y], as import prints it", option)
			}
			*valued[option] = value
		case strings.HasPrefix(word, "--"):
			return r, text.Errorf("unknown option %.40q: use [SIZE] [--no-guess|--guess] [--grade GRADE] [--opening], or --board CODE [--start X,Y]", word)
		case r.size != "" && continuesSize(r.size, word):
			r.size += " " + word
		case r.size != "":
			return r, text.Errorf("%.40q follows %.40q: give one size, which is beginner, intermediate, expert or WIDTHxHEIGHTxMINES", word, r.size)
		default:
			r.size = word
		}
	}
	return r, nil
}

// continuesSize reports whether a space fell inside a size, as in "30 x 16 x 99".
func continuesSize(size, word string) bool {
	const between = "x×/,"
	return strings.TrimRight(size, between) != size || strings.TrimLeft(word, between) != word
}

func (f definition) parseImported(r request) (game.Variant, error) {
	if r.size != "" || r.noGuess || r.grade != "" || r.opening {
		return nil, text.Errorf("--board is a fixed board for one player, and takes only --start X,Y")
	}
	layout, err := parseCode(r.code)
	if err != nil {
		return nil, err
	}
	b := board{layout: layout}
	if r.start != "" {
		start, err := files.ParseStart(r.start, layout)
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
