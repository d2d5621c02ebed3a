package files

import (
	"strings"
	"unicode"
)

// isRemark reports whether a line is a comment, a rule or the fence of a chat's code
// block. A # is also a covered cell, so a comment must hold more than cells.
func isRemark(line string) bool {
	if strings.HasPrefix(line, "#") {
		cells := strings.ToUpper(withoutBlanks(line))
		beginsWithWord := isTitle(line) || strings.HasPrefix(line, "# ")
		return beginsWithWord && strings.Trim(cells, sheetAlphabet.symbols+lostSymbols) != ""
	}
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```") || len(line) > 2 && strings.Trim(line, "-=") == ""
}

// isTitle reports whether a line is words. A row with a wrong symbol or two must
// not pass, or the board would lose that row without a word.
func isTitle(line string) bool {
	letters := map[rune]bool{}
	for _, r := range strings.ToUpper(line) {
		if unicode.IsLetter(r) && !strings.ContainsRune(sheetAlphabet.symbols, r) {
			letters[r] = true
		}
	}
	return len(letters) > 2 || len(letters) == 2 && !strings.Contains(line, "*") && strings.Count(line, ".") < 2
}
