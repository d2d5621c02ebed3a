package text_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/texttest"
	"example.com/arcade/internal/text"
)

// asJSON leaves < and > as they are, for a line that is to be pasted.
func asJSON(value any) string {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings always encode
	return strings.TrimSpace(line.String())
}

func TestEveryLanguageHasAllMessagesAndNoOthers(t *testing.T) {
	for code, catalog := range expect.Must(text.Catalogs()) {
		var missing strings.Builder
		used := map[string]bool{}
		for _, use := range expect.Must(texttest.Uses()) {
			if key := use.Key(); !used[key] && catalog.Messages[key] == nil {
				english := asJSON(use.Format)
				if use.One != "" {
					english = asJSON(text.Forms{"one": use.One, "other": use.Format})
				}
				fmt.Fprintf(&missing, "%s: %s,\n", asJSON(key), english)
			}
			used[use.Key()] = true
		}
		if missing.Len() > 0 {
			t.Errorf("languages/%s lacks:\n%s", code, &missing)
		}
		for _, key := range slices.Sorted(maps.Keys(catalog.Messages)) {
			if !used[key] {
				t.Errorf("languages/%s has a message that is not used: %s", code, asJSON(key))
			}
		}
	}
}
