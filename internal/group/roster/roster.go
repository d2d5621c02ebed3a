// Package roster reads a list of names as people type it or spreadsheets save it:
// one name a line, or a table with a title, a header and other columns.
package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// The limits of a list.
const (
	MaxNames = 500
	MaxBytes = 1 << 20
	// MaxNameWidth is in columns, before a number tells two people apart.
	MaxNameWidth = 40
)

// ErrEmpty refuses a list without a name.
var ErrEmpty = text.Errorf("the list has no names: put one on each line")

// A List is what was read.
type List struct {
	// Names are in the order given. No two have the same [text.LooseKey]: the second Ella is "Ella 2".
	Names []string
	// Skipped has the lines that were taken for a title, a header or a remark.
	Skipped []string
}

// Read reads a list. It refuses one whose names it cannot tell from its other columns.
func Read(file []byte) (List, error) {
	rows, err := readRows(file)
	if err != nil {
		return List{}, err
	}
	layout, err := findLayout(rows)
	if err != nil {
		return List{}, err
	}
	var list List
	for i, row := range rows {
		name := layout.name(row)
		if i < layout.firstRow || isRemark(name) || layout.repeatsHeader(row) {
			list.Skipped = append(list.Skipped, row.String())
			continue
		}
		if err := Check(name); err != nil {
			return List{}, text.Errorf("line %d: %s", row.line, text.Of(err))
		}
		list.Names = append(list.Names, name)
	}
	switch {
	case len(list.Names) == 0:
		return List{}, ErrEmpty
	case len(list.Names) > MaxNames:
		return List{}, text.Errorf("the list has %d names, and a group has at most %d members", len(list.Names), MaxNames)
	}
	numberNamesakes(list.Names)
	return list, nil
}

// Append returns the list with further people, who are numbered if their names are in it.
func (l List) Append(names ...string) List {
	l.Names = slices.Concat(l.Names, names)
	numberNamesakes(l.Names)
	return l
}

// Has reports whether a name is in the list.
func (l List) Has(name string) bool {
	key := text.LooseKey(name)
	return slices.ContainsFunc(l.Names, func(other string) bool { return text.LooseKey(other) == key })
}

// Clean returns a name as it is stored: on one line, and of visible characters.
func Clean(name string) string { return norm.NFC.String(text.Clean(name)) }

// Check refuses a clean name that a member cannot have.
func Check(name string) error {
	switch {
	case !strings.ContainsFunc(name, unicode.IsLetter):
		return text.Errorf("%.40q is no name, as it has no letter", name)
	case screen.Width(name) > MaxNameWidth || utf8.RuneCountInString(name) > 3*MaxNameWidth:
		return text.Errorf("the name %.40q is too long: shorten it to %d characters", name, MaxNameWidth)
	}
	return nil
}

// numberNamesakes depends on the list alone, so the same list always gives the same names.
func numberNamesakes(names []string) {
	written, given := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		written[text.LooseKey(name)] = true
	}
	lastNumber := map[string]int{}
	for i, name := range names {
		key := text.LooseKey(name)
		for given[text.LooseKey(names[i])] || names[i] != name && written[text.LooseKey(names[i])] {
			lastNumber[key] = max(lastNumber[key], 1) + 1
			names[i] = fmt.Sprintf("%s %d", name, lastNumber[key])
		}
		given[text.LooseKey(names[i])] = true
	}
}

// remark matches a comment, a code fence, a label with its value, and the sum under a table.
var remark = regexp.MustCompile("(?i)^#|^```|:|^(total|sum|summe|gesamt|insgesamt|anzahl)( [0-9].*)?$")

func isRemark(name string) bool {
	return !strings.ContainsFunc(name, unicode.IsLetter) || remark.MatchString(name)
}
