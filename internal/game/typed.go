package game

import (
	"slices"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Shorthand is a [Variant] that takes moves in more spellings than the one
// that is stored.
type Shorthand interface {
	// Expand returns the words of a line as ParseMove takes them, or unchanged if
	// they are no shorthand. There is at least one, and all are in lower case.
	Expand(view engine.View, words []string) ([]string, error)
}

// ReadMove reads a line that a player typed at view. It returns nil and no error
// if the line is not meant as a move.
func ReadMove(v Variant, view engine.View, line string) (engine.Move, error) {
	words := Words(line)
	if len(words) == 0 {
		return nil, nil
	}
	if shorthand, ok := v.(Shorthand); ok {
		var err error
		if words, err = shorthand.Expand(view, words); err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(v.Moves(), func(move Term) bool { return Words(move.Text)[0] == words[0] }) {
		return nil, nil
	}
	return v.ParseMove(strings.Join(words, " "))
}

// Words splits a typed line at spaces and commas, and puts it in lower case.
func Words(line string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(line), ",", " "))
}

// A PartDescriber is a [Variant] whose board can be read out a part at a time.
type PartDescriber interface {
	// Parts lists the lines that ask for a part: "show row Y".
	Parts() []Term
	// DescribePart takes the [Words] after "show". It returns no lines and no error if
	// they do not ask for a part.
	DescribePart(view engine.View, words []string) ([]text.Message, error)
}
