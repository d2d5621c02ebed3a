package files

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/minesweeper"
)

var (
	// tathamID finds the size and the description in a game id of Simon Tatham's
	// Mines, which may end a link. A random seed has # in place of the colon.
	tathamID = regexp.MustCompile(`(?i)(?:^|[\s#])(\d+)x(\d+)(?:n\d+)?a?((?::|#|%23)[\w,]+)`)
	// tathamMines has the first cell, m if the mines are masked, and their hex digits.
	tathamMines = regexp.MustCompile(`^:(?:(\d+),(\d+),)?([mu]?)([0-9a-f]*)$`)
)

// readTatham reads a line that [tathamID] matches.
func readTatham(line string) (Board, error) {
	id := tathamID.FindStringSubmatch(strings.ToLower(line))
	sides, _ := parsePair(id[1:3]) // what is too large is out of range
	size, description := minesweeper.Settings{Width: sides.X, Height: sides.Y}, id[3]
	if err := checkSides(size); err != nil {
		return Board{}, err
	}
	if description[0] != ':' || description[1] == 'r' {
		return Board{}, text.Errorf("this id of Tatham's Mines does not hold the mines yet: open a cell there, then copy the game id and not the random seed")
	}
	parts, length := tathamMines.FindStringSubmatch(description), (size.Width*size.Height+3)/4
	if parts == nil || len(parts[4]) != length {
		return Board{}, text.Errorf("this game id of Tatham's Mines is damaged or cut short: a board of %dx%d needs %d hex digits", size.Width, size.Height, length)
	}
	bits, _ := hex.DecodeString(parts[4] + strings.Repeat("0", length%2)) // it was matched
	if parts[3] == "m" {
		unmaskTatham(bits, size.Width*size.Height)
	}
	layout, err := layoutOfBytes(size, bits)
	first, hasFirst := parsePair(parts[1:3])
	if err != nil || !hasFirst {
		return Board{Format: Tatham, Layout: layout}, err
	}
	start, err := ParseStart(FormatCell(first), layout)
	return Board{Format: Tatham, Layout: layout, Start: &start}, err
}

// unmaskTatham undoes what keeps an id from spoiling its game: each half of the
// bytes is combined with SHA-1 hashes of the other.
func unmaskTatham(bits []byte, cells int) {
	front, back := bits[:len(bits)/2], bits[len(bits)/2:]
	subtle.XORBytes(back, back, tathamMask(front, len(back)))
	bits[len(bits)-1] &= 0xFF << (8*len(bits) - cells)
	subtle.XORBytes(front, front, tathamMask(back, len(front)))
}

func tathamMask(seed []byte, length int) (mask []byte) {
	for i := 0; len(mask) < length; i++ {
		hash := sha1.Sum(fmt.Appendf(nil, "%s%d", seed, i))
		mask = append(mask, hash[:]...)
	}
	return mask
}
