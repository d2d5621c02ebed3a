package command

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"example.com/arcade/internal/text"
)

// A report is a result that marshals as JSON and prints as text.
type report interface {
	writeText(w textWriter)
}

// A textWriter takes a report's text, in which tabs part columns.
type textWriter struct {
	io.Writer
	text.Language
}

// line writes one line, with a column for each message.
func (w textWriter) line(columns ...text.Message) { w.indented(0, columns...) }

func (w textWriter) indented(by int, columns ...text.Message) {
	fmt.Fprintln(w, strings.Repeat(" ", by)+w.Say(text.Join("\t", columns...)))
}

func (c *call) print(r report) error {
	if c.json {
		return json.NewEncoder(c.out).Encode(r)
	}
	var all strings.Builder
	columns := tabwriter.NewWriter(&all, 0, 0, 2, ' ', 0)
	r.writeText(textWriter{columns, c.language})
	if err := columns.Flush(); err != nil {
		return err
	}
	_, err := io.WriteString(c.out, all.String())
	return err
}

// A confirmation is the report of a command that has nothing else to tell.
type confirmation struct {
	Message text.Message `json:"message"`
}

func (r confirmation) writeText(w textWriter) { w.line(r.Message) }

// confirm prints a sentence unless there is an error.
func (c *call) confirm(err error, sentence text.Message) error {
	if err != nil {
		return err
	}
	return c.print(confirmation{sentence})
}
