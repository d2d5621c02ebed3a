package option

import (
	"slices"
	"strings"

	"example.com/arcade/internal/text"
)

// Text declares an option that takes the words up to the next option, since the
// client's shell has removed the quotes around them. Quotes that do arrive end it too.
func Text(name, placeholder string, meaning text.Message) Of[string] {
	word := Word(name, placeholder, meaning)
	o := New(name, placeholder, func(value string) (string, error) { return word.read(Unquote(value)) }, meaning)
	o.span = textSpan
	return o
}

// Unquote removes a pair of quotes from around a text. A lone one is an apostrophe.
func Unquote(s string) string {
	if len(s) >= 2 && strings.ContainsAny(s[:1], `"'`) && s[0] == s[len(s)-1] {
		return s[1 : len(s)-1]
	}
	return s
}

// textSpan never takes in a declared option, not even within quotes or with the
// wrong dashes, so that none is lost without a word.
func textSpan(words []string, among Set) int {
	end := slices.IndexFunc(words, func(word string) bool {
		name := strings.TrimLeft(word, "-–—")
		return name != word && among.find("--"+name) != nil
	})
	if end >= 0 {
		words = words[:end]
	}
	for i, word := range words {
		ends := words[0][:1] + word[len(word)-1:]
		if (i > 0 || len(word) > 1) && Unquote(ends) == "" {
			return i + 1
		}
	}
	if end := slices.IndexFunc(words, isOption); end >= 0 {
		return end
	}
	return len(words)
}
