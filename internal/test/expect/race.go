//go:build race

package expect

// Race reports whether the tests, and so the program, are built with the race detector.
const Race = true

// Slowness scales a time that work must fit into. The race detector makes that work
// take several times as long, and every test beside it too.
const Slowness = 3
