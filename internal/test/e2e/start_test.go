package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

var hostKeyLine = regexp.MustCompile(`Host key: (SHA256:\S+)`)

func TestTheHostKeyIsMadeOnceAndKept(t *testing.T) {
	t.Parallel()
	server := &arcadetest.Server{Dir: t.TempDir()}
	server.Start(t)
	fingerprint := server.WaitLog(hostKeyLine)[1]
	expect.Contains(t, server.Log(), "ssh -p "+server.Port()+" localhost\n", "open to all")
	if files, _ := filepath.Glob(filepath.Join(server.Dir, "*")); len(files) != 2 {
		t.Errorf("the working directory holds %q, want data and hostkeys", files)
	}
	places := []string{filepath.Join(server.Dir, "data", "arcade.db"), filepath.Join(server.Dir, "hostkeys")}
	expect.Contains(t, server.Log(), append(places, "This database is new", "This host key is new")...)
	server.Stop()
	server.Restart()
	expect.Contains(t, server.Log(), places...)
	expect.Equal(t, strings.Contains(server.Log(), "is new"), false)
	if again := server.WaitLog(hostKeyLine)[1]; again != fingerprint {
		t.Errorf("the host key went from %s to %s", fingerprint, again)
	}
}

func TestWhatStopsAStartIsSaidInOneLine(t *testing.T) {
	t.Parallel()
	busy := listen(t).Addr().String()
	// No folder can be made beneath a file, not even by root.
	unwritable := filepath.Join(arcadetest.KeyFile(t), "folder")
	for flags, want := range map[string][]string{
		"--listen " + busy:          {busy, "in use", "--listen"},
		"--metrics " + busy:         {busy, "in use", "--metrics"},
		"--host-keys " + unwritable: {unwritable, "host key"},
		"--data " + unwritable:      {unwritable},
		"--allow missing":           {"missing", "allowed keys"},
		"--public-address a/b":      {"--public-address", "HOST:PORT"},
		"--max-sessions 0":          {"--max-sessions", "from 1"},
		"--trusted-proxies nowhere": {"--trusted-proxies", "10.0.0.0/24"},

		"--admins " + arcadetest.NewKey(t).PrivateFile(t): {"line 1", "private key"},
	} {
		got := arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), strings.Fields("serve --listen 127.0.0.1:0 "+flags)...))
		if wantError(t, got, want...); got.Out != "" {
			t.Errorf("%s printed %q", flags, got.Out)
		}
	}
}

func TestVariablesStandInForFlags(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	cmd := arcadetest.Command(t, dir)
	cmd.Env = []string{"TERM=xterm", "ARCADE_LISTEN=127.0.0.1:0", "ARCADE_HOST_KEYS=k", "ARCADE_DATA=d", "ARCADE_ALLOW=" + arcadetest.KeyFile(t)}
	console := arcadetest.OnConsole(t, cmd)
	console.WaitText("It is private")
	for _, name := range []string{"k", "d"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			t.Error(err)
		}
	}
	console.Type("\x03")
	if status := console.End(); status != 0 || strings.Contains(string(console.Raw()), "\x1b") {
		t.Errorf("after Ctrl-C the status is %d, and the terminal was sent %q", status, console.Raw())
	}
}

func TestVersion(t *testing.T) {
	t.Parallel()
	expect.Contains(t, arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), "--version")).Out, "arcade "+arcadetest.Version)
}

func TestTheLogIsStructuredAndHoldsNoCommand(t *testing.T) {
	t.Parallel()
	server, key := arcadetest.Start(t, "--log-format", "json"), arcadetest.NewKey(t)
	server.As(key).Run("link SECRET")
	var entry struct{ Key, Address string }
	expect.NoError(t, json.Unmarshal([]byte(server.WaitLog(regexp.MustCompile(`.*"session ended".*\n`))[0]), &entry))
	if entry.Key != string(key.Fingerprint()) || entry.Address != "127.0.0.1" || strings.Contains(server.Log(), "SECRET") {
		t.Errorf("the log is:\n%s", server.Log())
	}
}

func TestMistakesGetOneClearLine(t *testing.T) {
	t.Parallel()
	guest := arcadetest.Start(t).As(nil)
	for command, want := range map[string][]string{
		"tetris":               {"tetris", "minesweeper", "mastermind"},
		"minesweeper 101x5x5":  {"100"},
		"minesweeper 3x3x9":    {"8"},
		"mastermind --holes 7": {"3", "6"},
		"scp -t /tmp":          {"unknown command"},
		"\x1b[2J\x07":          {"unknown command"},
		// What kitty's ssh kitten sends in place of a command.
		`exec sh -c 'eval "$(echo "$0" | tr \\\v\\\f\\\r\\\b \\\047\\\134\\\n\\\041)"' ` + "'#\b/bin/sh\r'": {"plain ssh"},
	} {
		got := guest.Run(command)
		if wantError(t, got, want...); strings.ContainsAny(got.Err, "\x1b\x07") {
			t.Errorf("%q came back as %q", command, got.Err)
		}
	}
}
