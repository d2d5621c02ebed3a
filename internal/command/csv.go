package command

import (
	"encoding/csv"
	"io"
	"strings"
)

// A csvWriter writes rows in which a spreadsheet finds no formula.
type csvWriter struct{ out *csv.Writer }

func newCSVWriter(w io.Writer) csvWriter { return csvWriter{csv.NewWriter(w)} }

// row writes one row, with an apostrophe before each cell that starts as a
// formula does. After an error it writes nothing, and flush returns the error.
func (w csvWriter) row(cells ...string) {
	for i, cell := range cells {
		if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r\n") == 0 {
			cells[i] = "'" + cell
		}
	}
	_ = w.out.Write(cells)
}

func (w csvWriter) flush() error {
	w.out.Flush()
	return w.out.Error()
}
