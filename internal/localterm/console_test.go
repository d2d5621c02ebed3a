package localterm

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestControlZIsAKeyOnWindows(t *testing.T) {
	console, keys := windowsConsole{strings.NewReader("a")}, make([]byte, 8)
	for _, want := range []string{"a", "\x1a"} {
		expect.Equal(t, string(keys[:expect.Must(console.Read(keys))]), want)
	}
}
