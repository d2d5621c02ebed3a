package e2e

import (
	"net"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
)

func TestMain(m *testing.M) { arcadetest.Main(m) }

// check is for set-up that has no reason to fail.
func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantError checks for a failure that is explained in one line with all the parts.
func wantError(t *testing.T, got arcadetest.Result, parts ...string) {
	t.Helper()
	if got.Status <= 0 || strings.Count(got.Err, "\n") != 1 {
		t.Errorf("got %+v, want a failure with one line on standard error", got)
	}
	wantParts(t, got.Err, parts...)
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// listen takes a free port of loopback until the test ends.
func listen(t *testing.T) *net.TCPListener {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}
