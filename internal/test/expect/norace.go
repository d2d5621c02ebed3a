//go:build !race

package expect

import "time"

// Race reports whether the tests, and so the program, are built with the race detector.
const Race = false

// Patience is how long anything is waited for. It is generous, because only a
// test that is failing uses it up.
const Patience = 30 * time.Second
