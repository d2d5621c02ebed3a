package mastermind

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/mastermind"
)

// colorNames has the colour 1 first.
var colorNames = [mastermind.MaxColors]text.Message{
	text.New("red"), text.New("orange"), text.New("yellow"), text.New("blue"), text.New("brown"),
	text.New("green"), text.New("purple"), text.New("cyan"), text.New("pink"),
}

func guesses(n int) text.Message { return text.Plural(n, "%d guess", "%d guesses") }

func remaining(n int) text.Message { return text.Plural(n, "%d code remains.", "%d codes remain.") }

func pins(f mastermind.Feedback) text.Message {
	return text.New("%d black, %d white", f.Black, f.White)
}

// spell parts the digits, which a screen reader would take for one number.
func spell(code mastermind.Code) string {
	return strings.Join(strings.Split(string(code), ""), " ")
}

func rowText(index int, row mastermind.Row) text.Message {
	return text.New("Row %d: %s gets %s.", index+1, spell(row.Guess), pins(row.Feedback))
}

// lastRow returns the line of the newest row, if there is one.
func lastRow(view mastermind.View) []text.Message {
	rows := view.Rows()
	if len(rows) == 0 {
		return nil
	}
	last := len(rows) - 1
	line := rowText(last, rows[last])
	if twin := slices.Index(rows, rows[last]); twin < last {
		line = text.Join(" ", line, text.New("That repeats row %d.", twin+1))
	}
	return []text.Message{line}
}

// rowList names rows by their indexes: "rows 1, 2 and 4".
func rowList(indexes []int) text.Message {
	numbers := make([]string, len(indexes))
	for i, index := range indexes {
		numbers[i] = strconv.Itoa(index + 1)
	}
	last := len(numbers) - 1
	if last == 0 {
		return text.New("row %s", numbers[0])
	}
	return text.New("rows %s and %s", strings.Join(numbers[:last], ", "), numbers[last])
}

func evidence(rows ...int) (points []image.Point) {
	for _, row := range rows {
		points = append(points, image.Pt(0, row))
	}
	return points
}

// percent never rounds a doubt to a certainty, nor a chance to none.
func percent(chance float64) text.Message {
	switch {
	case 0 < chance && chance < 0.01:
		return text.New("under 1%%")
	case chance < 1:
		chance = min(chance, 0.99)
	}
	return text.New("%.0f%%", 100*chance)
}
