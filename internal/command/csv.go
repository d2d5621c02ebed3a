package command

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
)

var csvOption = option.Switch("--csv", text.New("prints CSV, for a spreadsheet"))

// byteOrderMark tells Excel that a file is in UTF-8.
const byteOrderMark = "\uFEFF"

// A csvWriter writes a file that Excel opens right by a double click, if it is set
// to the writer's language. After an error it writes nothing, and flush returns
// the error.
type csvWriter struct {
	out         *csv.Writer
	decimalMark string
}

func (c *call) newCSVWriter() csvWriter { return csvWriterFor(c.out, c.language) }

func csvWriterFor(w io.Writer, language text.Language) csvWriter {
	writer := csvWriter{csv.NewWriter(w), language.DecimalMark()}
	if writer.decimalMark == "," {
		writer.out.Comma = ';'
	}
	return writer
}

// A csvCell is a text or a number. The zero cell is empty.
type csvCell struct {
	value    string
	isNumber bool
}

// csvText returns a text, with an apostrophe in front if it starts as a formula does.
func csvText[T ~string](value T) csvCell {
	if strings.IndexAny(strings.TrimLeft(string(value), " "), "=+-@\t\r\n") == 0 {
		value = "'" + value
	}
	return csvCell{value: string(value)}
}

func csvInt[T ~int | ~int64](n T) csvCell { return csvCell{strconv.FormatInt(int64(n), 10), true} }

// csvDecimal returns a number with at most four decimals.
func csvDecimal(n float64) csvCell {
	return csvCell{strconv.FormatFloat(math.Round(n*1e4)/1e4, 'f', -1, 64), true}
}

// when returns the cell, or an empty one if it does not apply.
func (c csvCell) when(applies bool) csvCell {
	if !applies {
		return csvCell{}
	}
	return c
}

// header starts the file. The first name must need no quotes.
func (w csvWriter) header(names ...string) {
	cells := make([]csvCell, len(names))
	for i, name := range names {
		cells[i] = csvText(name)
	}
	cells[0].value = byteOrderMark + cells[0].value
	w.row(cells...)
}

func (w csvWriter) row(cells ...csvCell) {
	values := make([]string, len(cells))
	for i, cell := range cells {
		values[i] = cell.value
		if cell.isNumber {
			values[i] = strings.Replace(cell.value, ".", w.decimalMark, 1)
		}
	}
	_ = w.out.Write(values)
}

func (w csvWriter) flush() error {
	w.out.Flush()
	return w.out.Error()
}
