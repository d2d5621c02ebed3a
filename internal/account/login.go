package account

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/text"
)

// nameFromLogin returns the name that an SSH user name suggests, or "" for none.
// SCHOOL\mia.k suggests mia.k, lea@schule.example lea, and one that is too long
// its beginning.
func nameFromLogin(user string) string {
	if codes.IsRoom(user) || codes.ParsePass(user).Fragment() {
		return ""
	}
	person := user[strings.LastIndex(user, `\`)+1:]
	person, _, _ = strings.Cut(person, "@")
	letters := []rune(joinWords(norm.NFKC.String(text.Clean(person))))
	letters = letters[:min(len(letters), maxNameRunes)]
	for len(letters) > 0 && nameWidth(string(letters)) > MaxNameWidth {
		letters = letters[:len(letters)-1]
	}
	name, err := parseName(string(letters))
	if err != nil {
		return ""
	}
	return name.Text
}

// joinWords makes one word of a name as people write it: Anna Lena becomes
// Anna-Lena, and O'Neill becomes ONeill.
func joinWords(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(name)
	return strings.Join(strings.FieldsFunc(name, unicode.IsSpace), "-")
}
