package e2e

import (
	"net"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestMain(m *testing.M) { arcadetest.Main(m) }

// check is for set-up that has no reason to fail.

// wantError checks for a failure that is explained in one line with all the parts.
func wantError(t *testing.T, got arcadetest.Result, parts ...string) {
	t.Helper()
	if got.Status <= 0 || strings.Count(got.Err, "\n") != 1 {
		t.Errorf("got %+v, want a failure with one line on standard error", got)
	}
	expect.Contains(t, got.Err, parts...)
}

// listen takes a free port of loopback until the test ends.
func listen(t *testing.T) *net.TCPListener {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	expect.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}
