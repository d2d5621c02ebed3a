package mastermind

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"example.com/arcade/pkg/engine/mastermind"
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

func guesses(n int) string { return count(n, "guess", "guesses") }

func remaining(n int) string { return count(n, "code remains.", "codes remain.") }

func pins(f mastermind.Feedback) string { return fmt.Sprintf("%d black, %d white", f.Black, f.White) }

// spell parts the digits, which a screen reader would take for one number.
func spell(code mastermind.Code) string { return strings.Join(strings.Split(string(code), ""), " ") }

func rowText(index int, row mastermind.Row) string {
	return fmt.Sprintf("Row %d: %s gets %s.", index+1, spell(row.Guess), pins(row.Feedback))
}

// rowList names rows by their indexes: "rows 1, 2 and 4".
func rowList(indexes []int) string {
	numbers := make([]string, len(indexes))
	for i, index := range indexes {
		numbers[i] = strconv.Itoa(index + 1)
	}
	last := len(numbers) - 1
	if last == 0 {
		return "row " + numbers[0]
	}
	return "rows " + strings.Join(numbers[:last], ", ") + " and " + numbers[last]
}

func evidence(rows ...int) (points []image.Point) {
	for _, row := range rows {
		points = append(points, image.Pt(0, row))
	}
	return points
}

// percent never rounds a doubt to a certainty, nor a chance to none.
func percent(chance float64) string {
	switch {
	case 0 < chance && chance < 0.01:
		return "under 1%"
	case chance < 1:
		chance = min(chance, 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
