//go:build race

package expect

import "time"

// Race reports whether the tests, and so the program, are built with the race detector.
const Race = true

// Patience is how long anything is waited for. The race detector makes the same
// work take several times as long, and every test beside it too.
const Patience = 2 * time.Minute
