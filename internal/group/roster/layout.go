package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/arcade/internal/text"
)

const (
	noColumn = -1
	// maxTitleRows is how many rows may stand above the header.
	maxTitleRows = 15
)

// A layout says where the names of a list are.
type layout struct {
	firstRow int
	// first and last are the columns of the parts of a name, and whole that of all of it.
	first, last, whole int
}

// The headings of columns with names, as their [text.LooseKey].
var (
	firstHeading = regexp.MustCompile(`^(student|pupil|legal|preferred)?((first|given|christian|fore)names?|first|vornamen?|rufname)$`)
	lastHeading  = regexp.MustCompile(`^(student|pupil|legal|preferred)?((last|family|sur)names?|last|(nach|familien|zu|lang)namen?)$`)
	wholeHeading = regexp.MustCompile(`^((full|display|student|pupil|member|player|employee)?names?|namen|(anzeige|schüler|vollständiger)name|` +
		`(nach)?name(und)?vorname|vor(name)?(und)?(nach)?name|(last|sur)name(first|fore)name|` +
		`(student|pupil|member|player|participant|employee)s?|(schüler|teilnehmer|mitarbeiter|spieler)(in|innen)?|mitglied(er)?)$`)
)

// headerOf returns the layout that a row gives if it is a header.
func headerOf(r row) layout {
	keys := make([]string, len(r.cells))
	for i, cell := range r.cells {
		keys[i] = text.LooseKey(cell)
	}
	column := func(heading *regexp.Regexp) int { return slices.IndexFunc(keys, heading.MatchString) }
	l := layout{first: column(firstHeading), last: column(lastHeading), whole: column(wholeHeading)}
	// A column called just "Name" is the part that no other column has.
	plainName := slices.Index(keys, "name")
	switch {
	case l.first != noColumn && l.last == noColumn && plainName != noColumn:
		l.last = plainName
	case l.last != noColumn && l.first == noColumn && plainName != noColumn:
		l.first = plainName
	case plainName != noColumn:
		l.whole = plainName
	}
	return l
}

// repeatsHeader reports whether a row among the names is a header again, as where
// two lists were joined. A column beside the names may well say "student".
func (l layout) repeatsHeader(r row) bool {
	return headerOf(row{cells: []string{r.cell(max(l.first, l.last, l.whole))}}).strength() > 0 && headerOf(r).strength() >= l.strength()
}

// strength is zero for a row that is no header, and highest for one with both parts of a name.
func (l layout) strength() int {
	switch {
	case l.first != noColumn && l.last != noColumn:
		return 2
	case max(l.first, l.last, l.whole) != noColumn:
		return 1
	}
	return 0
}

// bullet matches the number or dash before an item of a list.
var bullet = regexp.MustCompile(`^(\d+[.)] ?|[-*•–] )`)

func (l layout) name(r row) string {
	if l.strength() == 2 || l.whole == noColumn {
		return strings.TrimSpace(r.cell(l.first) + " " + r.cell(l.last))
	}
	name := bullet.ReplaceAllString(r.cell(l.whole), "")
	if isRemark(name) {
		return name
	}
	return strings.Trim(lastNameFirst.ReplaceAllString(name, "$2 $1"), " ,")
}

func findLayout(rows []row) (layout, error) {
	best, width := layout{0, noColumn, noColumn, noColumn}, 0
	for i, r := range rows[:min(len(rows), maxTitleRows+1)] {
		// A title such as "Students" gives way to the wider header below it.
		header := headerOf(r)
		if header.strength() > 0 && header.strength() >= best.strength() && len(r.filled()) > width && !isData(r) {
			best, width = header, len(r.filled())
			best.firstRow = i + 1
		}
	}
	if best.strength() > 0 && (width > 1 || usualWidth(rows) == 1) {
		return best, nil
	}
	return guessLayout(rows, max(best.firstRow, titleRows(rows)))
}

// isData tells a row such as "Ella, student, 2014" from a header.
func isData(r row) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return notName.MatchString(cell) && len(cell) > 1 }) &&
		!strings.Contains(text.LooseKey(r.String()), "name")
}

// guessLayout is for a list without a header. Two columns of names are joined in
// the order that they have.
func guessLayout(rows []row, firstRow int) (layout, error) {
	body := rows[firstRow:]
	var columns []int
	for column := range maxColumns {
		if holdsNames(body, column) {
			columns = append(columns, column)
		}
	}
	switch len(columns) {
	case 0:
		return layout{}, ErrEmpty
	case 1:
		return layout{firstRow, noColumn, noColumn, columns[0]}, nil
	case 2:
		return layout{firstRow, columns[0], columns[1], noColumn}, nil
	}
	return layout{}, text.Errorf("line %d: %d columns could hold names: add a first line that calls them Name, or First name and Last name",
		body[0].line, len(columns))
}

// notName matches a number, a date, a class such as 7b, an address and a gender.
var notName = regexp.MustCompile(`(?i)^\d|@|^([mwfdx]|male|female|männlich|weiblich|divers)$`)

// holdsNames reports whether a column has more names than other things.
func holdsNames(rows []row, column int) bool {
	var balance int
	for _, r := range rows {
		switch cell := bullet.ReplaceAllString(r.cell(column), ""); {
		case r.cell(column) == "":
		case strings.ContainsFunc(cell, unicode.IsLetter) && !notName.MatchString(cell):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// titleWord matches what lists are called.
var titleWord = regexp.MustCompile(`(?i)\b(class|roster|register|group|course|klasse|kurs|gruppe)\b|^list\b|(names?|student|pupil) list\b|liste\b`)

// titleRows counts the rows at the top that are unlike the names below them.
func titleRows(rows []row) int {
	numbered := 0
	for _, r := range rows {
		if hasDigit(r) {
			numbered++
		}
	}
	width := usualWidth(rows)
	isTitle := func(r row) bool {
		line := r.String()
		isPhrase := len(r.filled()) == 1 && strings.Contains(line, " ")
		switch {
		case width > 1 && len(r.filled()) >= width:
			return false
		case isRemark(line), titleWord.MatchString(line):
			return true
		}
		return isPhrase && (width > 1 || hasDigit(r) && 2*numbered <= len(rows))
	}
	count := 0
	for count < min(len(rows)-1, maxTitleRows) && isTitle(rows[count]) {
		count++
	}
	return count
}

func hasDigit(r row) bool {
	return strings.ContainsFunc(bullet.ReplaceAllString(r.String(), ""), unicode.IsDigit)
}

// usualWidth returns the median number of cells that are filled.
func usualWidth(rows []row) int {
	if len(rows) == 0 {
		return 0
	}
	widths := make([]int, len(rows))
	for i, r := range rows {
		widths[i] = len(r.filled())
	}
	slices.Sort(widths)
	return widths[len(widths)/2]
}
