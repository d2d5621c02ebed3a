//go:build race

package arcadetest

// Race reports whether the tests, and so the program, are built with the race detector.
const Race = true
