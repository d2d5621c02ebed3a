package main

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

// The figures mean nothing at this size. What is checked is that every scenario
// still drives the server, finds its moves stored, and cleans up.
func TestEveryScenarioRuns(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("it builds and loads three servers, on Linux")
	}
	t.Setenv("TMPDIR", sharedTempDir(t))
	var out strings.Builder
	args := "--guests 2 --clients 1 --players 10 --watchers 2 --games 100 --rooms 2 --visitors 2 --entrants 2 --interval 20ms --long 100ms --duration 100ms --soak 300ms --settle 10ms"
	if err := run(t.Context(), strings.Fields(args), &out); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	for name := range scenarios {
		if !strings.Contains(out.String(), "\n"+name+": ") {
			t.Errorf("there is no table for %s in:\n%s", name, &out)
		}
	}
	if left, err := os.ReadDir(os.TempDir()); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

// sharedTempDir returns a folder that PostgreSQL's own user can enter.
func sharedTempDir(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for _, path := range []string{dir, dir + "/.."} {
		if err := os.Chmod(path, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLoadIsBounded(t *testing.T) {
	for args, want := range map[string]string{
		"--players 0": "from 1 to 20000", "--watchers 20001": "from 1 to 20000", "--games 0": "from 1 to",
		"--soak 2h": "to 1h", "--interval 0s": "from 1ms", "flood": "cursor", "--clients 5,1001": "from 1 to 1000",
	} {
		if err := run(t.Context(), strings.Fields(args), t.Output()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", args, err, want)
		}
	}
}
