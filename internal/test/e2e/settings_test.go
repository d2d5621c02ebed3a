package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func startWith(t *testing.T, dir string, environ ...string) *arcadetest.Server {
	t.Helper()
	server := &arcadetest.Server{Dir: dir, Prepare: func(cmd *exec.Cmd) *exec.Cmd {
		cmd.Env = environ
		return cmd
	}}
	server.Start(t)
	return server
}

func TestAnEmptyAllowSettingIsAnError(t *testing.T) {
	t.Parallel()
	for _, flag := range [][]string{{"--allow", ""}, {"--allow="}} {
		args := append([]string{"--listen", "127.0.0.1:0"}, flag...)
		wantError(t, arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), args...)), "--allow", "empty")
	}
	cmd := arcadetest.Command(t, t.TempDir(), "--listen", "127.0.0.1:0")
	cmd.Env = []string{"ARCADE_ALLOW="}
	wantError(t, arcadetest.Exec(t, cmd), "ARCADE_ALLOW", "empty")
}

func TestEmptyVariablesMeanTheDefaults(t *testing.T) {
	t.Parallel()
	help := arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), "serve", "--help")).Out
	var environ []string
	for _, name := range regexp.MustCompile(`ARCADE_\w+`).FindAllString(help, -1) {
		if name != "ARCADE_ALLOW" {
			environ = append(environ, name+"=")
		}
	}
	server := startWith(t, t.TempDir(), environ...)
	expect.Must(os.Stat(filepath.Join(server.Dir, "data", "arcade.db")))
	expect.Must(os.Stat(filepath.Join(server.Dir, "hostkeys", "ssh_host_ed25519_key")))
}

// The URL names no host, so nothing could be reached with it.
func TestNoVariableHasItsPasswordPrinted(t *testing.T) {
	t.Parallel()
	const serve = "serve --listen 127.0.0.1:0"
	for _, test := range [][2]string{
		{"DATA", "backup x"}, {"DATA", "play help"}, {"DATA", serve}, {"HOST_KEYS", serve}, {"ALLOW", serve}, {"ADMINS", serve},
		{"MAX_SESSIONS", serve}, {"IDLE_TIMEOUT", serve}, {"PUBLIC_ADDRESS", serve}, {"TRUSTED_PROXIES", serve}, {"LOG_FORMAT", serve},
	} {
		cmd := arcadetest.Command(t, t.TempDir(), strings.Fields(test[1])...)
		cmd.Env = []string{"ARCADE_" + test[0] + "=postgres://u:SECRET@/d"}
		got := arcadetest.Exec(t, cmd)
		if wantError(t, got); strings.Contains(got.Out+got.Err, "SECRET") {
			t.Errorf("%s: %+v", test, got)
		}
	}
}

func TestThePublicAddressIsPrinted(t *testing.T) {
	t.Parallel()
	expect.Contains(t, arcadetest.Start(t, "--public-address", "play.example.com:2200").Log(), "ssh -p 2200 play.example.com\n")
}

// systemd reads a value to the end of its line, a comment included.
func TestSettingsInTheDocsSuitAnEnvironmentFile(t *testing.T) {
	t.Parallel()
	docs := readDoc(t, "../../../docs/cluster.md") + readDoc(t, "../../../deploy/arcade.env")
	settings := regexp.MustCompile(`(?m)^#?ARCADE_\w+=.*`).FindAllString(docs, -1)
	if len(settings) == 0 {
		t.Fatal("there are no settings")
	}
	for _, line := range settings {
		if strings.Contains(line, " #") {
			t.Errorf("a comment is part of the value in %q", line)
		}
	}
}

func TestTheLogHasTheStartAndTheStop(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	server.Stop()
	expect.Contains(t, server.Log(), `msg="server started" version=`+arcadetest.Version, `msg="server stopped" cause="terminated`)
}
