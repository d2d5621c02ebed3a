package files

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A link has the query b=SIZE&m=MINES. MINES has a digit for each five cells.
const (
	linkSite   = "https://llamasweeper.com/#/game/zini-explorer"
	linkDigits = "0123456789abcdefghijklmnopqrstuv"
	linkBits   = 5
)

var (
	linkSize  = regexp.MustCompile(`(?i)(?:^|[?&;])b=(\d+)`)
	linkMines = regexp.MustCompile(`(?i)(?:^|[?&;])m=(\w*)`)

	// linkLevels are the sizes that have a number of their own.
	linkLevels = map[string]minesweeper.Settings{"1": {Width: 9, Height: 9}, "2": {Width: 16, Height: 16}, "3": {Width: 30, Height: 16}}
)

// WriteLink writes a layout as a link to a ZiNi calculator, on one line.
func WriteLink(w io.Writer, layout minesweeper.Layout) error {
	size := layout.Settings()
	digits := make([]byte, linkLength(size))
	for p := range size.Points() {
		if i := p.Y*size.Width + p.X; layout.Mine(p) {
			digits[i/linkBits] |= 1 << (linkBits - 1 - i%linkBits)
		}
	}
	for i, value := range digits {
		digits[i] = linkDigits[value]
	}
	_, err := fmt.Fprintf(w, "%s?b=%s&m=%s\n", linkSite, formatLinkSize(size), digits)
	return err
}

func linkLength(size minesweeper.Settings) int {
	return (size.Width*size.Height + linkBits - 1) / linkBits
}

// formatLinkSize pads the sides so that the width is the first half, rounded down.
func formatLinkSize(size minesweeper.Settings) string {
	for number, level := range linkLevels {
		if level.Width == size.Width && level.Height == size.Height {
			return number
		}
	}
	widthDigits, heightDigits := len(strconv.Itoa(size.Width)), len(strconv.Itoa(size.Height))
	return fmt.Sprintf("%0*d%0*d", heightDigits-1, size.Width, widthDigits, size.Height)
}

func parseLinkSize(digits string) minesweeper.Settings {
	if level, isLevel := linkLevels[digits]; isLevel {
		return level
	}
	// Anything but a number gives a side of 0, which is refused later.
	width, _ := strconv.Atoi(digits[:len(digits)/2])
	height, _ := strconv.Atoi(digits[len(digits)/2:])
	return minesweeper.Settings{Width: width, Height: height}
}

// readLink reads a line that [linkSize] matches.
func readLink(line string) (Board, error) {
	size := parseLinkSize(linkSize.FindStringSubmatch(line)[1])
	if err := checkSides(size); err != nil {
		return Board{}, text.Errorf("the link's b= is no size: %s", text.Of(err))
	}
	var digits string
	if found := linkMines.FindStringSubmatch(line); found != nil {
		digits = strings.ToLower(found[1])
	}
	if len(digits) != linkLength(size) || strings.ContainsAny(digits, "wxyz_") {
		return Board{}, text.Errorf("the link is damaged or cut short: a board of %dx%d needs m= with %d characters from 0 to v", size.Width, size.Height, linkLength(size))
	}
	layout, err := layoutOfBits(size, func(i int) bool {
		return strings.IndexByte(linkDigits, digits[i/linkBits])>>(linkBits-1-i%linkBits)&1 == 1
	})
	return Board{Format: Link, Layout: layout}, err
}
