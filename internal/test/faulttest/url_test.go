package faulttest

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// However these are misread, the only host and port in them is the test's own.
func TestWrongURLNeverPrintsThePassword(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	database := newDatabase(t)
	closed := newWire(t, database)
	closed.set(refusing)
	fill := strings.NewReplacer("OPEN", hostOf(t, database), "CLOSED", hostOf(t, closed.URL), "PW", "hunter2")
	const invalid = "URL is not valid"
	for words, reason := range map[string]string{
		"--database postgres://arcade:PW@CLOSED/db":                     "cannot use the PostgreSQL database",
		"--database postgres://arcade:PW@OPEN/missing":                  "does not exist",
		"--database postgresql://nobody:PW@OPEN/postgres":               "does not exist",
		"--database postgres://arcade@OPEN/missing?password=PW":         "does not exist",
		"--database postgres://arcade:PW%2F%40@OPEN/missing":            "does not exist",
		"--database postgres://arcade@OPEN/postgres?pasword=PW":         "pasword",
		"--database postgres://arcade:PW@OPEN/postgres?sslmode=require": "TLS",
		"--database postgres://arcade:PW@OPEN/postgres?sslmode=maybe":   invalid,
		"--database postgres://arcade:PW%zz@OPEN/missing":               invalid,
		"--database postgres://arcade:PW@OPEN:x/missing":                invalid,
		"--database postgres://OPEN/PW@OPEN/missing":                    invalid,
		"--database postgres://OPEN/missing?PW@OPEN/missing":            invalid,
		"--database postgres://arcade%3APW@OPEN/missing":                invalid,
		"--database postgres://arcade@OPEN/missing&password=PW":         invalid,
		"--database postgres://OPEN/missing?user=arcade;password=PW":    invalid,
		"--database postgres:/arcade:PW@OPEN/missing":                   invalid,
		"--database mysql://arcade:PW@OPEN/missing":                     invalid,
		"--database arcade:PW@OPEN/missing":                             invalid,
		"--database user=arcade password=PW":                            "unexpected argument",
		"--database postgres://arcade:two PW@OPEN/missing":              "unexpected argument",
		"postgres://arcade:PW@OPEN/missing":                             "unexpected argument",
		"--databse=postgres://arcade:PW@OPEN/missing":                   "unknown flag",
		"--max-sessions postgres://arcade:PW@OPEN/missing":              "whole number",
		"--data postgres://arcade:PW@OPEN/missing":                      "--database",
	} {
		t.Run(words, func(t *testing.T) {
			dir := t.TempDir()
			result := arcadetest.Exec(t, arcadetest.Command(t, dir, strings.Fields("serve --listen 127.0.0.1:0 "+fill.Replace(words))...))
			wantFailure(t, result, reason)
			wantUntold(t, "the operator", result.Out+result.Err, "hunter2")
			if made, _ := os.ReadDir(dir); len(made) > 0 {
				t.Errorf("it made %v", made)
			}
		})
	}
}

func hostOf(t *testing.T, database string) string {
	t.Helper()
	parsed, err := url.Parse(database)
	expect.NoError(t, err)
	return parsed.Host
}
