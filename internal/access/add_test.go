package access

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestAddingAKeyKeepsTheOthers(t *testing.T) {
	t.Parallel()
	first, second := arcadetest.NewKey(t), arcadetest.NewKey(t)
	line := expect.Must(ReadKeyLines(strings.NewReader("\ufeff# mine\r\n" + second.Line() + " me\r\n")))[0]
	for name, content := range map[string]string{
		"with a newline": first.Line() + "\n",
		"without one":    first.Line(),
		"in UTF-16":      "\xff\xfe" + strings.Join(strings.Split(first.Line(), ""), "\x00") + "\x00",
	} {
		path := filepath.Join(t.TempDir(), "keys")
		expect.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		expect.EqualFor(t, name, expect.Must(line.AddTo(path)), true)
		expect.EqualFor(t, name, expect.Must(line.AddTo(path)), false)
		keys, problems := parseKeys(expect.Must(os.ReadFile(path)))
		if len(keys) != 2 || len(problems) > 0 {
			t.Errorf("%s: %d keys, and %v", name, len(keys), problems)
		}
	}
}
