package roster

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/arcade/internal/text"
)

// These keep the work on a list small, whatever it holds.
const maxRows, maxColumns = 4 * MaxNames, 200

var errNotText = text.Errorf("this is not a list in plain text: in the spreadsheet, choose Save As and then CSV UTF-8")

// A row is a line that is not empty, cut into clean cells.
type row struct {
	line  int
	cells []string
}

// cell returns "" for a column that the row does not reach, and for noColumn.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) String() string { return strings.Join(r.filled(), ", ") }

func readRows(file []byte) ([]row, error) {
	if len(file) > MaxBytes {
		return nil, text.Errorf("the list is larger than %d KiB: keep only the columns with names", MaxBytes>>10)
	}
	content, err := decode(file)
	if err != nil {
		return nil, err
	}
	content = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)
	rows, err := split(content, separatorOf(content))
	if err != nil || len(rows) != 1 || len(rows[0].filled()) < 3 || hasDigit(rows[0]) || headerOf(rows[0]).strength() > 0 {
		return rows, err
	}
	// A single line such as "Ella, Ben, Mia" is a list.
	var list []row
	for _, name := range rows[0].filled() {
		list = append(list, row{rows[0].line, []string{name}})
	}
	return list, nil
}

func decode(file []byte) (string, error) {
	unmarked := encoding.Nop
	if !utf8.Valid(file) {
		unmarked = charmap.Windows1252 // what Excel's plain "CSV" is in English and German
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), file)
	if err != nil || bytes.ContainsRune(content, 0) {
		return "", errNotText
	}
	return string(content), nil
}

var (
	quoted = regexp.MustCompile(`"[^"\n]*"`)
	// lastNameFirst is a line such as "Meyer, Ella", whose comma parts no columns.
	lastNameFirst = regexp.MustCompile(`^([^,]+), ([^,]+)$`)
)

// separatorOf returns the separator that most lines have outside quotes.
func separatorOf(content string) rune {
	lines := map[rune]int{}
	for line := range strings.Lines(quoted.ReplaceAllString(content, "x")) {
		line = strings.TrimSpace(line)
		for _, separator := range "\t;|," {
			if strings.ContainsRune(line, separator) && (separator != ',' || !isOneName(line)) {
				lines[separator]++
			}
		}
	}
	return slices.MaxFunc([]rune("\t;|,"), func(a, b rune) int { return lines[a] - lines[b] })
}

// isOneName tells "Meyer, Ella" from a header such as "First name, Last name".
func isOneName(line string) bool {
	return lastNameFirst.MatchString(line) && headerOf(row{cells: strings.Split(line, ",")}).strength() == 0
}

func split(content string, separator rune) ([]row, error) {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	var rows []row
	for {
		cells, err := reader.Read()
		if err != nil {
			return rows, nil // with lazy quotes, only the end is an error
		}
		line, _ := reader.FieldPos(0)
		if swallowsLines(cells, separator) {
			return nil, text.Errorf("line %d: a quotation mark is not closed", line)
		}
		if strings.ContainsRune(strings.Join(cells, ""), utf8.RuneError) {
			return nil, text.Errorf("line %d: a letter is damaged: save the list again as CSV UTF-8", line)
		}
		r := row{line, cells[:min(len(cells), maxColumns)]}
		for i, cell := range r.cells {
			r.cells[i] = Clean(cell)
		}
		if len(r.filled()) > 0 && !strings.HasPrefix(r.cells[0], "sep=") {
			rows = append(rows, r)
		}
		if len(rows) > maxRows {
			return nil, text.Errorf("the list has more than %d lines, and a group has at most %d members", maxRows, MaxNames)
		}
	}
}

// swallowsLines reports whether a stray quotation mark has made one cell of the
// lines after it. A spreadsheet's own cell of several lines does not end a line.
func swallowsLines(cells []string, separator rune) bool {
	last := cells[len(cells)-1]
	alone := len(cells) == 1 || strings.ContainsRune(last, separator) && strings.HasSuffix(last, "\n")
	return alone && strings.Contains(strings.TrimSpace(last), "\n")
}
