// Package workbench has the commands that use the solvers without a server:
// [Analyze], [Deal] and [Autoplay]. Each is a command struct for kong.
package workbench

import (
	"encoding/json"
	"fmt"
	"io"
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A report is a result that marshals as JSON and prints as lines of text.
type report interface {
	text() string
}

// output is the flag of the commands that print a report.
type output struct {
	JSON bool `help:"Print JSON, one object a line."`
}

func (o output) print(w io.Writer, r report) error {
	if o.JSON {
		return json.NewEncoder(w).Encode(r)
	}
	_, err := io.WriteString(w, r.text())
	return err
}

// row is one labelled line of a report.
func row(label, format string, args ...any) string {
	return fmt.Sprintf("%-10s%s\n", label, fmt.Sprintf(format, args...))
}

// An interruptedError is the end of a run whose context ended first.
type interruptedError struct {
	when  string
	cause error
}

func (e interruptedError) Error() string { return "stopped " + e.when }

func (e interruptedError) Unwrap() error { return e.cause }
