package files

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/arcade/internal/text"
)

const (
	maxLine   = 64 << 10
	sniffSize = 256
	// dosEnd is the Ctrl-Z with which some Windows tools end a text file.
	dosEnd = '\x1a'
)

// newDecoder reads UTF-16 after its byte order mark, and otherwise UTF-8.
func newDecoder() transform.Transformer { return utf.BOMOverride(transform.Nop) }

// isText reports whether a file begins without control characters.
func isText(head []byte) bool {
	start, _, err := transform.Bytes(newDecoder(), head[:min(len(head), sniffSize)])
	return err == nil && !bytes.ContainsFunc(bytes.TrimSuffix(start, []byte{dosEnd}), func(r rune) bool {
		return r < ' ' && !unicode.IsSpace(r)
	})
}

// isBlank reports whether r leaves no mark, like a space or a byte order mark.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == dosEnd || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func withoutBlanks(s string) string {
	return strings.Join(strings.FieldsFunc(s, isBlank), "")
}

// A lineNumber counts from 1, blank lines included.
type lineNumber int

// at puts the line's number before a fault.
func (n lineNumber) at(fault error) error {
	return text.Errorf("line %d: %s", int(n), text.Of(fault))
}

// lines is a cursor on the lines of a file that are not blank.
type lines struct {
	scanner *bufio.Scanner
	text    string     // the current line, trimmed; empty at the end
	number  lineNumber // of the current line, or at the end of the last one
	err     error      // why the lines ended early
}

func newLines(file io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(file)}
	l.scanner.Buffer(nil, maxLine)
	l.scanner.Split(splitLines)
	l.advance()
	return l
}

func (l *lines) more() bool { return l.text != "" }

func (l *lines) advance() {
	for l.text = ""; l.text == "" && l.scanner.Scan(); l.number++ {
		l.text = strings.TrimFunc(l.scanner.Text(), isBlank)
	}
	err := l.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = (l.number + 1).at(text.Errorf("the line is longer than the limit of %d KiB", maxLine>>10))
	}
	if err != nil {
		l.text, l.err = "", err
	}
}

// splitLines is a [bufio.SplitFunc] for lines that end in LF, CRLF or CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, !atEOF && string(data[end:]) == "\r":
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}
