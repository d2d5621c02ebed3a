package command

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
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
	var all bytes.Buffer
	if err := c.writeColumns(&all, r.writeText); err != nil {
		return err
	}
	_, err := all.WriteTo(c.out)
	return err
}

// writeColumns lines up the columns of what write writes.
func (c *call) writeColumns(w io.Writer, write func(textWriter)) error {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	write(textWriter{columns, c.language})
	return columns.Flush()
}

// A reportPart writes a piece of a report that is too long to hold whole.
type reportPart func(w io.Writer) error

// printInParts makes each part in its turn in the pool, and sends it before it makes
// the next. So any number of readers, slow ones too, cost one core and a part each.
func (c *call) printInParts(ctx context.Context, parts []reportPart) error {
	var made bytes.Buffer
	for _, part := range parts {
		if err := c.visitor.History.InTurn(ctx, func() error { return part(&made) }); err != nil {
			return err
		}
		if _, err := made.WriteTo(c.out); err != nil {
			return err
		}
	}
	return nil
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

// rowsOf makes a row of each item. With no items it is an empty list in JSON, never null.
func rowsOf[Item, Row any](items []Item, newRow func(Item) Row) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = newRow(item)
	}
	return rows
}

// A rankingLine is a row of a ranking as text shows it.
type rankingLine struct {
	rank    int
	name    string
	figures []text.Message
}

// writeRanking marks the reader's own row, and adds it if it lies below the others.
func writeRanking[Row interface{ line() rankingLine }](w textWriter, rows []Row, own *Row) {
	if own != nil && (*own).line().rank > len(rows) {
		rows = append(slices.Clip(rows), *own)
	}
	for _, row := range rows {
		line := row.line()
		name := text.Raw(line.name)
		if own != nil && line.rank == (*own).line().rank {
			name = text.Join(" ", name, text.New("(you)"))
		}
		w.indented(2, append([]text.Message{text.New("%d.", line.rank), name}, line.figures...)...)
	}
}
