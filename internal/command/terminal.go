package command

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/term"

	"example.com/arcade/internal/client"
)

// A lineTerminal carries lines under a PTY, which neither echoes nor edits them.
type lineTerminal struct {
	*term.Terminal

	unread bytes.Buffer
}

func newLineTerminal(c *client.Client) *lineTerminal {
	t := term.NewTerminal(rawTerminal{c.In, c.Out}, "")
	if width, height := c.Terminal.Size(); width > 0 {
		_ = t.SetSize(width, height) // it writes nothing before the first line
	}
	return &lineTerminal{Terminal: t}
}

func (t *lineTerminal) Read(p []byte) (int, error) {
	if t.unread.Len() == 0 {
		line, err := t.ReadLine()
		if err != nil && line == "" { // a pasted line comes with an error
			return 0, err
		}
		// The editor drops what is typed past this limit. One byte more has the
		// line refused and not cut.
		if utf8.RuneCountInString(line) >= client.MaxLine {
			line += " "
		}
		t.unread.WriteString(line + "\n")
	}
	return t.unread.Read(p)
}

type rawTerminal struct {
	in io.Reader
	io.Writer
}

// Read fails once an endless escape sequence has filled the editor's buffer,
// which would otherwise read nothing for ever.
func (t rawTerminal) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, io.ErrShortBuffer
	}
	return t.in.Read(p)
}
