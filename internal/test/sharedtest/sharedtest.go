// Package sharedtest finds reference data for tests. The data comes from other
// projects and is kept outside the module, in ../shared/data.
package sharedtest

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the path of a file or folder of the reference data, such as
// "boards/01.txt". It skips the test where there is no reference data, and
// fails it where only this name is missing.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := filepath.Join(moduleRoot(tb), "..", "shared", "data")
	if _, err := os.Stat(dir); err != nil {
		tb.Skipf("no reference data: %v", err)
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Fatal(err)
	}
	return path
}

func moduleRoot(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	tb.Skip("no reference data: the test runs outside the module")
	return ""
}
