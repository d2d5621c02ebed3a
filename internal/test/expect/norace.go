//go:build !race

package expect

// Race reports whether the tests, and so the program, are built with the race detector.
const Race = false

// Slowness scales a time that work must fit into. It is more under the race detector.
const Slowness = 1
