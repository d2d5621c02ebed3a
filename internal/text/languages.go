package text

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed languages/*/*.json
var files embed.FS

// Catalogs reads the folders in languages/, each of which is named after its
// code. The files of a folder add up to one catalogue.
func Catalogs() (map[string]Catalog, error) {
	names, err := fs.Glob(files, "languages/*/*")
	catalogs := map[string]Catalog{}
	for _, name := range names {
		code := path.Base(path.Dir(name))
		catalog := catalogs[code]
		data, _ := files.ReadFile(name) // it is embedded
		if err := json.Unmarshal(data, &catalog); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		catalogs[code] = catalog
	}
	return catalogs, err
}

var languages = sync.OnceValue(func() []Language {
	catalogs, err := Catalogs()
	if err != nil {
		panic(err) // the files are a part of the program
	}
	all := []Language{English}
	for code, c := range catalogs {
		l, err := c.Language(code)
		if err != nil {
			panic(err)
		}
		all = append(all, l)
	}
	slices.SortFunc(all[1:], func(a, b Language) int { return strings.Compare(a.code, b.code) })
	return all
})

// Languages lists the languages, English first.
func Languages() []Language { return slices.Clone(languages()) }

// Codes lists the codes of the [Languages].
func Codes() (codes []string) {
	for _, l := range languages() {
		codes = append(codes, l.Code())
	}
	return codes
}

// ParseLanguage takes a code, or a locale such as "de_AT.UTF-8". With its error it
// returns English.
func ParseLanguage(name string) (Language, error) {
	code := strings.ToLower(strings.TrimSpace(name))
	if end := strings.IndexAny(code, "_-.@"); end >= 0 {
		code = code[:end]
	}
	for _, l := range languages() {
		if l.Code() == code {
			return l, nil
		}
	}
	return English, Errorf("unknown language %+.20q: use one of %s", name, strings.Join(Codes(), ", "))
}

// UnmarshalText is [ParseLanguage].
func (l *Language) UnmarshalText(name []byte) (err error) {
	*l, err = ParseLanguage(string(name))
	return err
}

// ForLocale returns the language that a terminal's variables ask for, or English if
// there is no such language. It returns otherwise if they name no locale at all.
func ForLocale(environ []string, otherwise Language) Language {
	for _, name := range []string{"LC_ALL=", "LC_MESSAGES=", "LANG="} {
		for _, variable := range slices.Backward(environ) {
			if locale, found := strings.CutPrefix(variable, name); found && locale != "" {
				l, _ := ParseLanguage(locale)
				return l
			}
		}
	}
	return otherwise
}
