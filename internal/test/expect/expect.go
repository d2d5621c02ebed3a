// Package expect has the few assertions that tests everywhere share, and how long they wait.
package expect

import (
	"strings"
	"testing"
	"time"
)

// Patience is how long anything is waited for. It is generous, because only a
// test that is failing uses it up.
const Patience = Slowness * 30 * time.Second

// Must returns the value of a call that a test does not expect to fail. It
// panics, since a call with two results leaves no room for a [testing.TB].
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ErrOf returns the error of a call with two results.
func ErrOf[T any](_ T, err error) error { return err }

// NoError ends the test if there is an error.
func NoError(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Error ends the test unless there is an error whose text contains want.
func Error(tb testing.TB, err error, want string) {
	tb.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		tb.Fatalf("got the error %v, want one with %q", err, want)
	}
}

// Equal ends the test if got and want differ.
func Equal[T comparable](tb testing.TB, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("\ngot  %v\nwant %v", got, want)
	}
}

// EqualFor is [Equal] in a loop, where the line does not tell which case failed.
func EqualFor[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Contains fails the test for each of wants that is not in text.
func Contains(tb testing.TB, text string, wants ...string) {
	tb.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			tb.Errorf("no %q in:\n%s", want, text)
		}
	}
}
