package e2e

import (
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestTheServersLanguageIsForScreensWithoutALocale(t *testing.T) {
	t.Parallel()
	guest := arcadetest.Start(t, "--lang", "de").As(nil)
	guest.Screen("", "TERM=xterm").WaitText("Tagesrätsel")
	guest.Screen("", "TERM=xterm", "LANG=en_US.UTF-8").WaitText("Daily puzzle")
	expect.Contains(t, guest.Output("who"), "Here now")
	expect.Contains(t, guest.Output("who --lang de"), "Gerade da")
	wantError(t, arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), "serve", "--lang", "xx")), "--lang", "use one of en, ")
}

func TestLocalPlayTakesALanguage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, args := range [][]string{{"play", "--lang", "de", "--data", dir, "stats"}, {"play", "--data", dir, "stats", "--lang=de"}} {
		expect.Contains(t, arcadetest.Exec(t, arcadetest.Command(t, dir, args...)).Out, "0 gespielt")
	}
}
