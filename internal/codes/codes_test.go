package codes

import (
	"slices"
	"strings"
	"testing"
)

func TestRoomCodes(t *testing.T) {
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(words)))); distinct != 272 || len(words) != 272 {
		t.Errorf("there are %d distinct words among %d, want 272", distinct, len(words))
	}
	code := NewRoom()
	for _, spacing := range []string{"-", " ", " - ", "_"} {
		if typed := strings.ToUpper(strings.ReplaceAll(string(code), "-", spacing)); ParseRoom(typed) != code {
			t.Errorf("%q reads as %q", typed, ParseRoom(typed))
		}
	}
}
